//! Reading puzzles from links and typed text.

use std::fmt::Debug;

use proptest::prelude::*;
use quay_lui_core::problems::picks;
use quay_lui_core::problems::subsequence::Accelerating;
use quay_lui_core::problems::sudoku::Sudoku;
use quay_lui_core::problems::word_search::WordSearch;
use quay_lui_core::{Params, Puzzle, Verdict, problems, typed};

use crate::read;

pub fn check_round_trip<P: Puzzle + PartialEq + Debug>(puzzle: &P) {
    assert_eq!(&read::<P>(&puzzle.write().to_string()), puzzle);
}

/// Queries with the right keys and values that are nearly right.
pub fn garbled(keys: &'static [&'static str]) -> impl Strategy<Value = String> {
    let value = prop_oneof![
        "-?[0-9]{1,2}",
        "([0-9],){1,6}",
        "(r[0-6]c[0-6](:[0-9]{0,2})?,){0,5}",
        "([0-4][-:][0-4],){1,5}",
        "([-0-9],){9}",
        "[.0-5]{16}",
        "[0-9]{18,22}",
        "combinations|permutations",
        "[aăÂ\u{301}ßﬁ１, ;\n]{0,8}",
        "\\PC{0,6}",
    ];
    let pairs = prop::collection::vec((prop::sample::select(keys), value), 0..4);
    pairs.prop_map(|pairs| {
        pairs.iter().fold(Params::default(), |all, (key, value)| all.with(key, value)).to_string()
    })
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed() {
    for (page, query, fault) in [
        ("queens", "n=0", "range; key n; value 0; min 1; max 32"),
        ("queens", "n=-1", "range; key n; value -1; min 1; max 32"),
        ("queens", "n=50", "range; key n; value 50; min 1; max 32"),
        ("queens", "n=abc", "range; key n; value abc; min 1; max 32"),
        ("queens", "n=4&queens=r5c1", "square; key queens; value r5c1; last r4c4"),
        ("sudoku", "grid=123", "grid-length; found 3; key grid"),
        ("sudoku", "grid=...5............", "grid-symbol; value 5; place 4; last 4; key grid"),
        ("sudoku", "entries=1...............", "entries-length; found 16; need 81"),
        ("sudoku", "grid=1...............&entries=2...............", "entries-given; cell r1c1"),
        ("subset-sum", "items=4,-2", "negative-item; key items; value -2"),
        ("word-search", "grid=ABC,AB", "ragged; row 2; found 2; need 3"),
        ("enumerate", "kind=combinations&n=3&k=4", "range; key k; value 4; min 1; max 3"),
        ("sums", "items=2,3,2", "repeated-item; key items; value 2"),
        ("sums", "items=0,3", "range; key items; value 0; min 1; max 1000000"),
        ("sums", "items=2,3&parts=4", "choice; key parts; value 4; allowed 2,3"),
        ("knapsack", "weights=1,2&values=3", "unpaired; weights 2; values 1"),
        ("tsp", "n=2&costs=0,1,2", "costs-length; n 2; found 3; need 4"),
        ("tsp", "costs=0,-4,2,0", "cost; value -4; max 1000000000"),
        ("colouring", "n=3&edges=1-4", "edge; key edges; value 1-4; max 3"),
        ("colouring", "edges=2-2", "loop; value 2-2"),
        ("colouring", "n=2&painted=1:4", "paint; key painted; value 1:4; n 2; colours 3"),
        ("chess", "", "page; value chess"),
    ] {
        assert_eq!(problems::open(page, &Params::parse(query)).err().unwrap().to_string(), fault);
    }
}

#[test]
fn each_limit_holds_at_its_value_and_is_named_just_over_and_far_over() {
    type Value = fn(u64) -> String;
    let plain: Value = |value| value.to_string();
    let ones: Value = |count| "1,".repeat(count as usize);
    let letters: Value = |count| "A".repeat(count as usize);
    let rows: Value = |count| format!("{},", "A".repeat(20)).repeat(count as usize);
    let squares: Value = |count| "r1c2,".repeat(count as usize);
    for (page, query, value, limit) in [
        ("queens", "n=", plain, 32),
        ("knight", "n=", plain, 12),
        ("maze", "n=", plain, 41),
        ("maze", "seed=", plain, 999_999_999_999),
        ("maze", "n=2&path=", squares, 20),
        ("enumerate", "kind=permutations&n=", plain, 20),
        ("enumerate", "kind=binary&n=20&listed=", plain, (1 << 20) - 1),
        ("enumerate", "word=", letters, 20),
        ("subset-sum", "items=", ones, 40),
        ("subset-sum", "items=", plain, 1_000_000_000_000),
        ("subset-sum", "target=", plain, 40_000_000_000_000),
        ("increasing", "items=", ones, 200),
        ("increasing", "items=-", plain, 1_000_000_000_000),
        ("accelerating", "items=", ones, 200),
        ("sums", "items=1&target=", plain, 1000),
        ("sums", "items=1000,1001&target=", plain, 1_000_000),
        ("knapsack", "values=1&weights=", plain, 1_000_000_000),
        ("knapsack", "capacity=", plain, 40_000_000_000),
        ("tsp", "n=", plain, 16),
        ("colouring", "n=", plain, 40),
        ("colouring", "colours=", plain, 40),
        ("word-search", "word=", letters, 400),
        ("word-search", "grid=", letters, 20),
        ("word-search", "grid=", rows, 20),
    ] {
        let open = |size| problems::open(page, &Params::parse(&format!("{query}{}", value(size))));
        open(limit).unwrap_or_else(|fault| panic!("{page}?{query}: {fault}")).verdict();
        for over in [limit + 1, limit * 100] {
            let fault = open(over).err().unwrap().to_string();
            assert!(fault.ends_with(&format!("max {limit}")), "{page}?{query}: {fault}");
        }
    }
}

#[test]
fn automatic_notes_outlive_a_wrong_digit() {
    let mut sudoku = read::<Sudoku>("auto-notes=1");
    sudoku.enter(2, 7);
    sudoku.note(10, 4);
    sudoku.enter(2, 0);
    assert_eq!(sudoku.notes()[10].iter().collect::<Vec<_>>(), [2, 7]);
}

#[test]
fn a_hint_in_a_gap_keeps_the_sequence_accelerating() {
    let verdict = read::<Accelerating>("items=1,6,10,13&picks=1,4").verdict();
    assert_eq!(verdict, Verdict::Open(vec![picks::take(2), picks::take(1)]));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "8,6,7",
        "{8, 6; 7}",
        "[8 6 7]",
        "8,6, 7",
        "8\r\n6\r\n7\r\n",
        "X = [8,6,7];",
        "８，６、７",
        "\u{feff}8\t6\u{a0}+7,",
    ] {
        assert_eq!(typed::numbers("items", text, 9), Ok(vec![8, 6, 7]), "{text}");
    }
    assert_eq!(typed::numbers("items", "−3 100", 9), Ok(vec![-3, 100]));
    assert_eq!(typed::numbers("items", "100,200,300", 9), Ok(vec![100, 200, 300]));
    for (text, fault) in [
        ("1 2.5", "not-whole; key items; value 2.5"),
        ("1e3", "not-whole; key items; value 1e3"),
        ("1000000000001", "too-large; key items; value 1000000000001; max 1000000000000"),
        ("1,000", "comma; key items; value 1,000"),
        ("2,500 7", "comma; key items; value 2,500"),
        ("2,5; 3", "comma; key items; value 2,5"),
        ("2,5 3,5", "comma; key items; value 2,5"),
        ("7\n2,5\n", "comma; key items; value 2,5"),
        ("[ ]", "no-numbers; key items"),
    ] {
        assert_eq!(typed::numbers("items", text, 9).unwrap_err().to_string(), fault);
    }
}

#[test]
fn letters_are_the_same_however_they_were_typed() {
    let puzzle = |grid: &str, word: &str| {
        WordSearch::read(&Params::default().with("grid", grid).with("word", word))
    };
    let clean = puzzle("VIỆ,ĐAT", "VIỆT").unwrap();
    assert_eq!(clean.cells().len(), 6);
    for grid in [
        "vie\u{323}\u{302}\nđat\n",
        "V I Ệ\r\nĐ A T",
        "V,I,Ệ\nĐ,A,T",
        "[['V','I','Ệ'],['Đ','A','T']]",
        "việ đat",
    ] {
        assert_eq!(puzzle(grid, "vie\u{302}\u{323} t"), Ok(clean.clone()), "{grid}");
    }
}

#[test]
fn a_character_that_composes_into_a_separator_is_one() {
    check_round_trip(&read::<WordSearch>("grid=AB,CD&word=A\u{37e}B"));
}
