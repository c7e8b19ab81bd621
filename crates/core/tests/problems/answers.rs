//! Verdicts, blame, Solve and the search, against brute force.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use quay_lui_core::problems::queens::Queens;
use quay_lui_core::problems::subsequence::Increasing;
use quay_lui_core::problems::subset_sum::SubsetSum;
use quay_lui_core::problems::sudoku::{CLASSIC, Sudoku, symbol};
use quay_lui_core::search::{Event, Find, Machine, Move, Problem};
use quay_lui_core::{Puzzle, Verdict, comma_list, solve};

use crate::cases::{Case, Cases};
use crate::{read, seeded};

fn set(moves: &[Move]) -> BTreeSet<Move> {
    moves.iter().copied().collect()
}

fn keeping(solutions: &[Vec<Move>], moves: &[Move]) -> Vec<BTreeSet<Move>> {
    solutions
        .iter()
        .map(|solution| set(solution))
        .filter(|solution| solution.is_superset(&set(moves)))
        .collect()
}

pub fn check_verdict<P: Puzzle>(case: &Case) {
    let puzzle = case.puzzle::<P>();
    let reachable = keeping(&case.solutions, &case.moves);
    match puzzle.verdict() {
        Verdict::Conflict(clashes) => assert!(!case.legal && !clashes.is_empty()),
        Verdict::Solved => assert!(reachable.contains(&set(&case.moves))),
        Verdict::Open(rest) => {
            assert!(case.legal && !reachable.contains(&set(&case.moves)));
            let hinted = puzzle.with_moves(&[&case.moves[..], &rest[..1]].concat());
            assert!(matches!(hinted.verdict(), Verdict::Open(_) | Verdict::Solved));
            assert!(reachable.contains(&set(&[case.moves.clone(), rest].concat())));
        }
        Verdict::Doomed => {
            assert!(case.legal && reachable.is_empty());
            check_blame::<P>(case, &puzzle.blame());
        }
    }

    let solution = puzzle.solution();
    assert_eq!(solution.is_some(), !case.solutions.is_empty());
    if let Some(solution) = solution {
        let candidates =
            if reachable.is_empty() { keeping(&case.solutions, &[]) } else { reachable };
        assert!(candidates.contains(&set(&solution)));
    }

    check_fewest(&puzzle, &case.solutions);
    if !P::ORDERED {
        // Moves from many different fillings make a position that is much further from a solution.
        let strays = case.fillings.iter().zip(0..12).filter_map(|(filling, turn)| {
            filling.get((5 * turn + case.moves.len()) % filling.len().max(1))
        });
        let moves: BTreeSet<Move> = strays.chain(&case.moves).copied().collect();
        check_fewest(&puzzle.with_moves(&Vec::from_iter(moves)), &case.solutions);
    }
}

/// Solve takes back as few moves as the nearest of all the `solutions`, and knows that it does.
fn check_fewest<P: Puzzle>(puzzle: &P, solutions: &[Vec<Move>]) {
    let made = puzzle.moves();
    let taken_back = |solution: &Vec<Move>| {
        let is_kept = |choice: &&Move| solution.contains(choice);
        let moves = made.iter();
        made.len()
            - if P::ORDERED {
                moves.take_while(is_kept).count()
            } else {
                moves.filter(is_kept).count()
            }
    };
    let (solution, fewest) = (solve(puzzle), solutions.iter().map(taken_back).min());
    assert_eq!(solution.as_ref().map(|solution| solution.taken_back), fewest);
    if let Some(solution) = solution {
        assert!(solution.is_fewest);
        assert_eq!(taken_back(&solution.moves), solution.taken_back);
        assert_eq!(puzzle.with_moves(&solution.moves).verdict(), Verdict::Solved);
    }
}

fn check_blame<P: Puzzle>(case: &Case, blame: &[Move]) {
    let doomed = |moves: &[Move]| keeping(&case.solutions, moves).is_empty();
    assert_eq!(blame.is_empty(), case.solutions.is_empty());
    assert!(set(blame).is_subset(&set(&case.moves)));
    for culprit in blame {
        if P::ORDERED {
            let place = case.moves.iter().position(|choice| choice == culprit).unwrap();
            assert!(doomed(&case.moves[..=place]) && !doomed(&case.moves[..place]));
        } else {
            let others: Vec<Move> =
                blame.iter().copied().filter(|other| other != culprit).collect();
            assert!(doomed(blame) && !doomed(&others));
        }
    }
}

pub fn check_searches<P: Puzzle + Cases>(case: &Case) {
    let expected = if case.legal { keeping(&case.fillings, &case.moves) } else { Vec::new() };
    for &find in P::FINDS {
        for mut search in crate::searches(&case.puzzle::<P>(), find) {
            let (mut found, mut records) = (Vec::new(), Vec::new());
            while !search.is_done() {
                search.step();
                if search.snapshot().event == Event::Solution {
                    let made =
                        search.path().into_iter().filter(|choice| !P::SKIPS || choice.value() == 1);
                    found.push(made.chain(case.moves.clone()).collect::<BTreeSet<_>>());
                    records.extend(search.snapshot().details.score);
                }
            }
            assert!(found.iter().all(|solution| expected.contains(solution)));
            if P::Problem::OPTIMISES {
                let merit = |score: i64| if P::MINIMISES { -score } else { score };
                let place = |own| case.fillings.iter().position(|it| set(it) == own).unwrap();
                assert!(found.into_iter().map(|own| case.scores[place(own)]).eq(records.clone()));
                assert!(records.is_sorted_by(|&a, &b| merit(a) < merit(b)));
                let all = case.fillings.iter().zip(&case.scores);
                let reachable =
                    all.filter(|(it, _)| case.legal && set(it).is_superset(&set(&case.moves)));
                assert_eq!(records.pop().map(merit), reachable.map(|(_, &it)| merit(it)).max());
            } else if find == Find::First {
                assert_eq!(found.len(), expected.len().min(1));
            } else if P::IN_ORDER {
                assert_eq!(found, expected, "in lexicographic order");
            } else {
                assert_eq!(found.len(), expected.len());
                assert_eq!(BTreeSet::from_iter(&found), BTreeSet::from_iter(&expected));
            }
        }
    }
}

/// Every solution on each board up to 12×12.
static QUEENS: LazyLock<Vec<Vec<Vec<Move>>>> = LazyLock::new(|| {
    fn extend(n: usize, queens: &mut Vec<Move>, lines: [u32; 3], all: &mut Vec<Vec<Move>>) {
        if queens.len() == n {
            all.push(queens.clone());
        }
        let [cols, left, right] = lines;
        for col in (0..n).filter(|col| (cols | left | right) >> col & 1 == 0) {
            let bit = 1 << col;
            queens.push(Move::new(queens.len(), col));
            extend(n, queens, [cols | bit, (left | bit) << 1, (right | bit) >> 1], all);
            queens.pop();
        }
    }
    let solutions = |n| {
        let mut all = Vec::new();
        extend(n, &mut Vec::new(), [0; 3], &mut all);
        all
    };
    (0..=12).map(solutions).collect()
});

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn solve_takes_back_the_fewest_queens(
        n in 7..=12_usize,
        squares in prop::collection::vec((0..144_usize, 0..144_usize), 1..40),
        may_clash: bool,
    ) {
        let mut puzzle = read::<Queens>(&format!("n={n}"));
        for queen in squares.into_iter().map(|(row, col)| Move::new(row % n, col % n)) {
            let more = puzzle.with_moves(&[puzzle.moves(), vec![queen]].concat());
            if !puzzle.moves().contains(&queen) && (may_clash || more.clashes().is_empty()) {
                puzzle = more;
            }
        }
        check_fewest(&puzzle, &QUEENS[n]);
    }

    /// Without its first givens, the classic puzzle has from one solution to hundreds.
    #[test]
    fn solve_takes_back_the_fewest_digits(
        erased in 0..22_usize,
        digits in prop::collection::vec(0..=9_usize, 81),
    ) {
        let blank = read::<Sudoku>(&format!("grid={}{}", ".".repeat(erased), &CLASSIC[erased..]));
        let entries = |digit: &dyn Fn(usize) -> usize| -> Vec<Move> {
            let cells = blank.givens().blanks().filter(|&cell| digit(cell) > 0);
            cells.map(|cell| Move::new(cell, digit(cell))).collect()
        };
        let grids = blank.givens().solutions(usize::MAX);
        let solutions: Vec<_> = grids.iter().map(|grid| entries(&|cell| grid.get(cell))).collect();
        check_fewest(&blank.with_moves(&entries(&|cell| digits[cell])), &solutions);
    }
}

/// How many moves Solve takes back, and whether that is proved to be the fewest.
fn taken_back<P: Puzzle>(query: &str) -> (usize, bool) {
    let puzzle = read::<P>(query);
    let solution = solve(&puzzle).unwrap();
    assert_eq!(puzzle.with_moves(&solution.moves).verdict(), Verdict::Solved);
    (solution.taken_back, solution.is_fewest)
}

#[test]
fn one_early_mistake_costs_one_move() {
    assert_eq!(taken_back::<Queens>("n=8&queens=r7c2,r5c5,r4c8,r2c1,r1c7"), (1, true));
    assert_eq!(taken_back::<SubsetSum>("items=5,1,2,3&target=6&picks=1,2,3,4"), (1, true));
}

#[test]
fn of_equally_few_moves_the_latest_goes() {
    let kept = |query| solve(&read::<SubsetSum>(query)).unwrap().moves;
    assert_eq!(kept("items=4,4&target=4&picks=1,2"), [Move::new(0, 1)]);
    assert_eq!(kept("items=4,4&target=4&picks=2,1"), [Move::new(1, 1)]);
    let queens = solve(&read::<Queens>("n=4&queens=r1c3,r1c2")).unwrap();
    assert_eq!(queens.moves[0], Move::new(0, 2));
}

#[test]
fn the_longest_lists_are_solved_exactly() {
    let (items, picks) = (comma_list([1_000_000_000_000_i64; 40]), comma_list(1..=40));
    let query = format!("items={items}&target=39000000000000&picks={picks}");
    assert_eq!(taken_back::<SubsetSum>(&query), (1, true));
    let (items, picks) = (comma_list((0..200).map(|item| item ^ 1)), comma_list(1..=200));
    assert_eq!(taken_back::<Increasing>(&format!("items={items}&picks={picks}")), (100, true));
}

#[test]
fn a_crowded_large_board_is_solved_without_a_proof() {
    let digit = |cell: usize| symbol(cell * cell % 1009 % 16 + 1);
    let (grid, entries) = (".".repeat(256), String::from_iter((0..256).map(digit)));
    assert!(!taken_back::<Sudoku>(&format!("grid={grid}&entries={entries}")).1);
}
