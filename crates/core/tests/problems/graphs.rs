//! Counts that are known from the literature, and graphs too large for brute force.

use proptest::prelude::*;
use quay_lui_core::problems::colouring::{Colouring, Strategy};
use quay_lui_core::problems::sums::Sums;
use quay_lui_core::problems::tsp::Salesman;
use quay_lui_core::search::{Find, Machine};
use quay_lui_core::{Puzzle, Verdict, comma_list};

use crate::{read, searches, seeded};

const PETERSEN: &str = "1-2,2-3,3-4,4-5,1-5,1-6,2-7,3-8,4-9,5-10,6-8,8-10,7-10,7-9,6-9";

fn check_count<P: Puzzle>(query: &str, count: u64) {
    for mut search in searches(&read::<P>(query), Find::All) {
        search.run_to(u64::MAX);
        assert_eq!(search.counters().solutions, count, "{query}");
    }
}

fn edges(n: usize, joined: impl Fn(usize, usize) -> bool) -> String {
    let pairs = (0..n).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|&(a, b)| joined(a, b));
    comma_list(pairs.map(|(a, b)| format!("{}-{}", a + 1, b + 1)))
}

#[test]
fn known_counts() {
    for (n, partitions) in [(5, 7), (10, 42), (40, 37_338)] {
        check_count::<Sums>(&format!("items={}&target={n}", comma_list(1..=n)), partitions);
    }
    check_count::<Colouring>("edges=1-2,2-3,1-3", 6);
    check_count::<Colouring>(&format!("edges={PETERSEN}"), 120);
    let sudoku = edges(16, |a, b| a / 4 == b / 4 || a % 4 == b % 4 || a & 10 == b & 10);
    check_count::<Colouring>(&format!("edges={sudoku}&colours=4"), 288);
}

#[test]
fn a_generated_salesman_keeps_its_costs() {
    assert_eq!(read::<Salesman>("n=3").write().to_string(), "n=3&costs=0,36,39,36,0,29,39,29,0");
}

/// Plain backtracking would try 19! colourings of the clique.
#[test]
fn a_clique_with_too_few_colours_is_refuted() {
    let clique = edges(40, |a, _| a >= 20);
    let painted = comma_list((1..=19).map(|at| format!("{at}:{at}")));
    let puzzle = read::<Colouring>(&format!("edges={clique}&colours=19&painted={painted}"));
    assert_eq!((puzzle.verdict(), puzzle.blame()), (Verdict::Doomed, Vec::new()));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_the_search(
        (n, colours) in (12..=24_usize, 3..=4_usize),
        chances in prop::collection::vec(0..100_usize, 24 * 24),
        painted in prop::collection::vec((1..=12, 1..=3), 0..4),
    ) {
        let edges = edges(n, |a, b| chances[a * n + b] * n < 400 * (colours - 2));
        let painted = comma_list(painted.iter().map(|(at, colour)| format!("{at}:{colour}")));
        let puzzle = read::<Colouring>(&format!("n={n}&edges={edges}&colours={colours}&painted={painted}"));
        let mut search = puzzle.search(Strategy::Mrv, Find::First);
        search.run_to(u64::MAX);
        let rest = puzzle.completion();
        assert_eq!(rest.is_some(), search.counters().solutions == 1);
        if let Some(rest) = rest {
            let whole = puzzle.with_moves(&[puzzle.moves(), rest].concat());
            assert!(whole.clashes().is_empty() && whole.moves().len() == n);
        }
    }
}
