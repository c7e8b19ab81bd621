//! A choice is the place of the next item that is taken. The rows are the weights and the values.

use quay_lui_core::Random;

use super::{flags, pick, pick_many};
use crate::Case;
use crate::exercise::{Answer, Exercise, Goal, Scoring, Task, USUAL};
use crate::notation::SQUARE_BRACKETS;

fn at_places(row: &[i64], places: &[i64]) -> Answer {
    places.iter().map(|&place| row[place as usize - 1]).collect()
}

fn total(row: &[i64], places: &[i64]) -> i64 {
    places.iter().map(|&place| row[place as usize - 1]).sum()
}

fn best_value(case: &Case) -> Option<i64> {
    let mut best = vec![0; case.target() as usize + 1];
    for (&weight, value) in case.rows[0].iter().zip(&case.rows[1]) {
        for room in (weight as usize..best.len()).rev() {
            best[room] = best[room].max(best[room - weight as usize] + value);
        }
    }
    best.pop()
}

/// Nearly all items fit, so the capacity cuts little and a bound cuts much. Early items are worth more.
fn roomy(random: &mut Random) -> Case {
    let (weights, mut values) = (pick_many(random, 24, 40..=100), pick_many(random, 24, 1..=100));
    values.sort_unstable_by_key(|value| -value);
    let capacity = weights.iter().sum::<i64>() - 150;
    Case::new(&[24, capacity as usize], vec![weights, values])
}

pub const KNAPSACK: Exercise = Exercise {
    name: "knapsack",
    task: Task::Best(Scoring {
        score: |case, taken| total(&case.rows[1], taken),
        is_lower_better: false,
        shortcut: Some(best_value),
    }),
    notation: SQUARE_BRACKETS,
    broken_rule: |case, taken, place| match taken.last() {
        Some(&last) if place <= last => Some("not-ascending"),
        _ => (total(case.items(), taken) + total(case.items(), &[place]) > case.target())
            .then_some("too-heavy"),
    },
    goal: Goal::Test(|_, _| true, "too-short"),
    other_forms: |case, taken| {
        vec![
            flags(case.n(), taken),
            at_places(&case.rows[0], taken),
            at_places(&case.rows[1], taken),
        ]
    },
    is_valid: |case| case.has_items(24, 1..=100) && (1..=2400).contains(&case.target()),
    samples: &["4 8/5 4 3 4/10 7 4 8", "2 2/3 4/5 6"],
    edge_cases: &[
        "1 1/1/1",
        "1 1/2/1",
        "2 2/1 1/1 1",
        "2 1/1 1/1 2",
        "2 1/1 1/2 1",
        "3 4/3 2 2/5 3 3",
        "2 2400/100 100/100 100",
    ],
    random_case: |random, n| {
        let [weights, values] = [(); 2].map(|()| pick_many(random, n, 1..=9));
        Case::new(&[n, pick(random, 1..=weights.iter().sum()) as usize], vec![weights, values])
    },
    hard_cases: |random| vec![roomy(random), Case::new(&[24, 2400], vec![vec![100; 24]; 2])],
    smaller: Case::with_fewer_items,
    ..USUAL
};
