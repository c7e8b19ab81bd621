//! Verdicts, blame, Solve and the search, against brute force.

use std::collections::BTreeSet;

use quay_lui_core::search::{Event, Find, Machine, Move, Problem};
use quay_lui_core::{Puzzle, Verdict};

use crate::brute_force::Case;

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

pub fn check_searches<P: Puzzle>(case: &Case) {
    let expected = if case.legal { keeping(&case.fillings, &case.moves) } else { Vec::new() };
    let has_skips = P::KEYS.contains(&"items");
    for &find in P::FINDS {
        for mut search in crate::searches(&case.puzzle::<P>(), find) {
            let mut found = Vec::new();
            while !search.is_done() {
                search.step();
                if search.snapshot().event == Event::Solution {
                    let made = search
                        .path()
                        .into_iter()
                        .filter(|choice| !has_skips || choice.value() == 1);
                    found.push(made.chain(case.moves.clone()).collect::<BTreeSet<_>>());
                }
            }
            assert!(found.iter().all(|solution| expected.contains(solution)));
            if P::Problem::OPTIMISES {
                assert!(found.is_sorted_by(|a, b| a.len() < b.len()));
                assert_eq!(
                    found.last().map(BTreeSet::len),
                    expected.iter().map(BTreeSet::len).max()
                );
            } else if find == Find::First {
                assert_eq!(found.len(), expected.len().min(1));
            } else if P::NAME == "enumerate" {
                assert_eq!(found, expected, "in lexicographic order");
            } else {
                assert_eq!(found.len(), expected.len());
                assert_eq!(BTreeSet::from_iter(&found), BTreeSet::from_iter(&expected));
            }
        }
    }
}
