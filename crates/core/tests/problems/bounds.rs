//! Branch and bound: every bound is optimistic, and one that is not loses the best answer.

use proptest::prelude::*;
use quay_lui_core::problems::bounding::{PESSIMISTIC_BOUND, Strategy};
use quay_lui_core::problems::knapsack::Knapsack;
use quay_lui_core::problems::tsp::{Roads, Salesman};
use quay_lui_core::search::{Event, Find, Jump, Machine, Move, Problem, Run, Timeline};
use quay_lui_core::{Params, Puzzle, problems};

use crate::cases::{Case, Cases};
use crate::seeded;

/// At each step, the bound is at least as good as every filling in the candidate's branch, and the
/// candidate is cut exactly when that bound cannot beat the record.
pub fn check<P: Puzzle + Cases>(case: &Case) {
    let merit = |score: i64| if P::MINIMISES { -score } else { score };
    let is_in = |filling: &[Move], choice: &Move| match choice.value() {
        0 if P::SKIPS => !filling.contains(&Move::new(choice.slot(), 1)),
        _ => filling.contains(choice),
    };
    for mut search in crate::searches(&case.puzzle::<P>(), P::FINDS[0]) {
        while P::Problem::OPTIMISES && !search.is_done() {
            search.step();
            let step = search.snapshot();
            let Some(node) = step.tried.last().filter(|_| step.event != Event::Undone) else {
                continue;
            };
            assert_eq!((node.is_cut(), node.prospect), (step.is_cut(), step.details.prospect));
            let Some(bound) = node.prospect.and_then(|prospect| prospect.bound) else { continue };
            let is_beaten = step.details.score.is_some_and(|record| merit(bound) <= merit(record));
            assert_eq!(step.is_cut(), is_beaten);
            let branch = [&case.moves[..], &step.path, &[node.choice]].concat();
            for (filling, &score) in case.fillings.iter().zip(&case.scores) {
                let is_below = branch.iter().all(|choice| is_in(filling, choice));
                assert!(!is_below || merit(score) <= merit(bound), "{branch:?}");
            }
        }
    }
}

/// The steps that a search of a page's example takes, and its last record.
fn outcome(page: &str, strategy: &str, bug: Option<&str>) -> (u64, i64) {
    let puzzle = problems::open(page, &Params::default()).unwrap();
    let mut search = puzzle.search(strategy, Find::All, bug).unwrap();
    search.run_to(u64::MAX);
    (search.steps(), search.record().unwrap().score)
}

#[test]
fn on_the_examples_a_better_bound_takes_fewer_steps() {
    let outcomes =
        |page| ["plain", "bound", "strong"].map(|strategy| outcome(page, strategy, None));
    assert_eq!(outcomes("knapsack"), [(65, 20), (41, 20), (27, 20)]);
    assert_eq!(outcomes("tsp"), [(231, 27), (111, 27), (73, 27)]);
}

#[test]
fn on_the_examples_a_pessimistic_bound_loses_the_best_answer() {
    let bests = |page| ["bound", "strong"].map(|it| outcome(page, it, Some(PESSIMISTIC_BOUND)).1);
    assert_eq!(bests("knapsack"), [15, 19]);
    assert_eq!(bests("tsp"), [44, 36]);
}

/// A full bag has one item of each pair, and the second is worth a little more. So the search
/// counts upwards in binary, with a record at every number.
#[test]
fn a_long_history_of_records_is_thinned_but_keeps_the_last() {
    let items = (0..9).rev().flat_map(|pair| {
        let weight = 1024 * 3_i64.pow(pair);
        [(weight, weight), (weight, weight + (1 << pair))]
    });
    let (weights, values): (Vec<i64>, Vec<i64>) = items.unzip();
    let puzzle = Knapsack::new(&weights, &values, weights.iter().sum::<i64>() / 2).unwrap();
    let mut run = Timeline::new(puzzle.search(Strategy::Plain, Find::All).fork());
    run.aim(Jump::END);
    while !run.work() {}
    let (records, found) = (run.overview().records, run.snapshot().counters.solutions);
    assert!(
        found == 512
            && (128..=256).contains(&records.len())
            && records.is_sorted_by_key(|record| record.score)
    );
    assert_eq!(records.last().copied(), run.cursor().record());
}

fn searched_best<P: Puzzle<Strategy = Strategy>>(puzzle: &P) -> i64 {
    let mut search = puzzle.search(Strategy::Strong, Find::All);
    search.run_to(u64::MAX);
    search.record().unwrap().score
}

// Too large for brute force, so the solver and the search, which share no code, check each other.
proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_largest_knapsacks(items in prop::collection::vec((1..=1_000_000_000_i64, 0..=1_000_000_000_i64), 40)) {
        let (weights, values): (Vec<i64>, Vec<i64>) = items.into_iter().unzip();
        let puzzle = Knapsack::new(&weights, &values, weights.iter().sum::<i64>() / 2).unwrap();
        let load = puzzle.load(&puzzle.solution().unwrap());
        assert!(load.weight <= puzzle.capacity());
        assert_eq!(load.value, searched_best(&puzzle));
    }

    #[test]
    fn large_tours(n in 10..=14_usize, seed: u64) {
        let puzzle = Salesman::new(Roads::generate(n, seed));
        let route = puzzle.route(&puzzle.solution().unwrap());
        assert_eq!(puzzle.roads().total(&route), searched_best(&puzzle));
    }
}
