//! Texts, each with what its parts are taken for or why it is refused.

use quay_lui_core::problems::maze::Maze;
use quay_lui_core::problems::subsequence::Increasing;
use quay_lui_core::problems::subset_sum::SubsetSum;
use quay_lui_core::problems::word_search::WordSearch;
use quay_lui_core::{Params, Puzzle, input};

use crate::{ENGLISH, VIETNAMESE, check, described};

/// The link of the puzzle that a paste makes of the `current` one.
fn pasted<P: Puzzle>(current: &str, text: &str) -> String {
    let params = input::read::<P>(text, ENGLISH).unwrap().laid_over(Params::parse(current));
    P::read(&params).unwrap().write().to_string()
}

#[test]
fn files_give_their_puzzles() {
    let judge = pasted::<SubsetSum>("", include_str!("data/subset-judge.txt"));
    assert_eq!(judge, "items=3,5,8,9&target=10");
    let statement = pasted::<SubsetSum>("", include_str!("data/subset-statement.txt"));
    assert_eq!(statement, "items=3,5,8&target=11");
    let maze = pasted::<Maze>("", include_str!("data/maze-matrix.txt"));
    assert_eq!(Maze::read(&Params::parse(&maze)), Maze::read(&Params::parse("n=4&walls=5460")));
}

#[test]
fn a_paste_keeps_what_it_does_not_give_and_drops_the_moves() {
    assert_eq!(pasted::<SubsetSum>("items=1,2&target=7&picks=2", "3 4"), "items=3,4&target=7");
    assert_eq!(pasted::<SubsetSum>("items=1,2&target=7", "sum = 3"), "items=1,2&target=3");
    assert_eq!(pasted::<Increasing>("strict=1&picks=1", "3 4"), "items=3,4&strict=1");
    assert_eq!(pasted::<WordSearch>("word=AB&path=r1c1", "ab\ncd"), "grid=AB,CD&word=AB");
    let maze = input::read::<Maze>("00\n00", ENGLISH).unwrap();
    assert_eq!(maze.laid_over(Params::parse("n=7&seed=3&path=r1c2")).to_string(), "n=2&walls=");
}

#[test]
fn a_link_replaces_the_whole_puzzle() {
    let link = "See https://example.org/app/#/maze?n=7&seed=3.";
    assert_eq!(pasted::<Maze>("n=2&walls=4", link), "n=7&seed=3");
    check::<Maze>(
        ENGLISH,
        &[
            (link, "link #/maze?n=7&seed=3; unused See"),
            ("https://example.org/#/queens?n=7", "input-other-page; value queens"),
        ],
    );
}

#[test]
fn numbers_as_judges_give_them() {
    check::<SubsetSum>(
        ENGLISH,
        &[
            ("4 10\n3 5 8 9\n", "count 4; target 10; items 3, 5, 8, 9"),
            ("4\n3 5 8 9\n10", "count 4; items 3, 5, 8, 9; target 10"),
            ("10 4\n3 5 8 9", "target 10; count 4; items 3, 5, 8, 9"),
            ("1\n4\n3 5 8 9", "cases 1; count 4; items 3, 5, 8, 9"),
            ("2\n2 7\n3 4\n1 5\n5", "cases 2; count 2; target 7; items 3, 4; later-cases 1 5 5"),
            ("4,100\n3,5,8,9", "count 4; target 100; items 3, 5, 8, 9"),
            ("[100,200,300]\n500", "items 100, 200, 300; target 500"),
            ("Input\n2 7\n3 4\nOutput\n1", "count 2; target 7; items 3, 4; unused Output 1"),
            ("3 5 8 9", "items 3, 5, 8, 9"),
            ("{8, 6; 7}", "items 8, 6, 7"),
            ("3, 5, 8,\n9, 10", "items 3, 5, 8, 9, 10"),
            ("4,10,,\n3,5,8,9", "count 4; target 10; items 3, 5, 8, 9"),
            ("Weights\n8\n6\n7", "items 8, 6, 7; unused Weights"),
            ("1\n2\n3\n4", "items 1, 2, 3, 4"),
            ("5 10\n3 5 8 9", "input-count; value 5 10"),
            ("10\n3 5 8 9", "input-count; value 10"),
            ("5\n10\n3 5 8 9", "input-count; value 5"),
            ("2\n4 10\n3 5 8 9", "input-count; value 2"),
            ("3 2.5 8", "not-whole; key items; value 2.5"),
            ("1. 5\n2. 7", "input-not-number; value 1."),
            ("[3, 5, 8", "input-bracket"),
            (" \n", "input-nothing"),
        ],
    );
    check::<Increasing>(ENGLISH, &[("[3,5,8]\n11", "input-unclear; value 3,5,8]\n11")]);
}

#[test]
fn a_count_in_a_column_is_doubtful() {
    let column = input::read::<Increasing>("3\n5\n8\n9", ENGLISH);
    assert!(column.as_ref().unwrap().is_doubtful);
    assert_eq!(described(column), "count 3; items 5, 8, 9");
    for text in ["3\n5 8 9", "4\n5\n8\n9", "n = 3\n5\n8\n9"] {
        assert!(!input::read::<Increasing>(text, ENGLISH).unwrap().is_doubtful, "{text}");
    }
}

#[test]
fn numbers_as_statements_give_them() {
    check::<SubsetSum>(
        ENGLISH,
        &[
            (
                "Example 1:\nInput: nums = [3,5], target = 8\nOutput: true\nExplanation: 3 + 5 = 8",
                "items 3, 5; target 8; unused Example 1: Output: true Explanation: 3 + 5 = 8",
            ),
            ("N = 2, arr[] = {3, 34}, sum = 9", "count 2; items 3, 34; target 9"),
            ("int a[2] = {3, 4};\nint S = 7;", "items 3, 4; target 7"),
            ("{\"nums\": [3, 4], \"target\": 7}", "items 3, 4; target 7"),
            ("S = 3, 4 and T = 1,234,567", "items 3, 4; target 1,234,567"),
            ("target = 10\n3 5 8", "target 10; items 3, 5, 8"),
            ("coins = [1, 2]\n3", "items 1, 2; target 3; unused coins"),
            ("n = 3, nums = [1, 2]", "input-count; value 3"),
            ("n = 3\n1 2", "input-count; value 3"),
            ("target = 2,5", "not-whole; key target; value 2,5"),
            ("nums = [1], nums = [2]", "input-twice; value nums"),
            ("nums = [1], target = 1, limit = 7", "input-unclear; value 7"),
        ],
    );
    check::<SubsetSum>(
        VIETNAMESE,
        &[
            (
                "Cho dãy A = {3, 5} và S = 8. Tìm tập con.",
                "items 3, 5; target 8; unused Tìm tập con",
            ),
            ("Dãy số: 1.000, 2.500\nTổng cần đạt: 3.500", "items 1.000, 2.500; target 3.500"),
            ("to\u{302}\u{309}ng = 7", "target 7"),
            ("Đầu vào:\n1 7\n7\nKết quả:\nYES", "count 1; target 7; items 7; unused Kết quả: YES"),
            ("2,5 3,5 4", "comma; key items; value 2,5"),
        ],
    );
}

#[test]
fn grids_of_letters() {
    check::<WordSearch>(
        ENGLISH,
        &[
            ("board = [[\"A\",\"B\"],[\"C\",\"D\"]], word = \"ABD\".", "grid AB / CD; word ABD"),
            ("[[\"A\",\"B\"],[\"C\",\"D\"]]\n\"AB\"", "grid AB / CD; word AB"),
            ("2 2\nAB\nCD\nAB", "rows 2; columns 2; grid AB / CD; word AB"),
            ("2 2\nABD\nA B\nC D", "rows 2; columns 2; word ABD; grid AB / CD"),
            ("1\n2\nAB\nCD\nABD", "cases 1; rows 2; grid AB / CD; word ABD"),
            ("m = 1, n = 2\nAB", "rows 1; columns 2; grid AB"),
            ("AB\nCD\nAB", "grid AB / CD / AB"),
            ("AB\nCD\n\nAB", "grid AB / CD; word AB"),
            ("quay lui\nAB\nCD", "word QUAYLUI; grid AB / CD"),
            ("A,B\nC,D\n\nE,F", "grid AB / CD / EF"),
            ("```text\nAB\nCD\n```", "grid AB / CD"),
            ("AB/CD", "grid AB / CD"),
            ("12\n34", "grid 12 / 34"),
            ("grid = AB,CD word = ABD", "grid AB / CD; word ABD"),
            ("Bảng chữ:\nvi\nệt\nTừ cần tìm: việt", "grid VI / ỆT; word VIỆT"),
            ("3 2\nAB\nCD", "input-count; value 3 2"),
            ("3 4\nABCE\nSFCS", "input-count; value 3 4"),
            ("ABC\nDE\nFGH", "input-ragged; row 2; found 2; need 3"),
            ("A B C\nD E F\nG H", "input-ragged; row 3; found 2; need 3"),
        ],
    );
}

#[test]
fn mazes() {
    check::<Maze>(
        ENGLISH,
        &[
            ("1\n2\n1 0\n1 1", "cases 1; rows 2; maze 10 / 11; open 1; wall 0"),
            ("2 2\n01\n00", "rows 2; columns 2; maze 01 / 00; open 0; wall 1"),
            ("S#\n.E", "maze S# / .E; open .; wall #"),
            ("N = 2, m[][] = {{1, 0}, {1, 1}}", "rows 2; maze 10 / 11; open 1; wall 0"),
            ("[1 0; 1 1]", "maze 10 / 11; open 1; wall 0"),
            ("3\n1 0\n1 1", "input-count; value 3"),
            ("1 0 1\n1 1 1", "input-maze-square; rows 2; cols 3"),
            ("1 1\n1 0", "input-maze-corner; open 1"),
            ("#.\n..", "input-maze-corner; open ."),
            ("1 0\n2 1", "input-maze-symbol; value 2; row 2"),
        ],
    );
}

#[test]
fn the_limit_on_size_holds_at_its_value() {
    let padded = |bytes: usize| format!("7{}", " ".repeat(bytes - 1));
    let (full, over) = (padded(input::MOST_BYTES), padded(input::MOST_BYTES + 1));
    check::<Increasing>(ENGLISH, &[(&full, "items 7"), (&over, "input-size; max 200")]);
}
