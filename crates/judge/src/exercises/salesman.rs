//! A choice is the next city. The trip starts and ends at city 1, which is no choice.

use quay_lui_core::Random;

use super::pick;
use crate::Case;
use crate::exercise::{Exercise, Goal, Scoring, Task, USUAL};

fn cost(case: &Case, cities: &[i64]) -> i64 {
    let trip = [&[1], cities, &[1]].concat();
    trip.windows(2).map(|leg| case.rows[leg[0] as usize - 1][leg[1] as usize - 1]).sum()
}

/// By Held and Karp's method: the cheapest way through each set of cities to each of them.
fn cheapest(case: &Case) -> Option<i64> {
    let n = case.n();
    let mut cheapest = vec![i64::MAX / 2; n << n];
    cheapest[n] = 0;
    for set in (1..1_usize << n).step_by(2) {
        for last in (0..n).filter(|last| set >> last & 1 == 1) {
            for next in (0..n).filter(|next| set >> next & 1 == 0) {
                let longer = (set | 1 << next) * n + next;
                cheapest[longer] =
                    cheapest[longer].min(cheapest[set * n + last] + case.rows[last][next]);
            }
        }
    }
    (0..n).map(|last| cheapest[((1 << n) - 1) * n + last] + case.rows[last][0]).min()
}

fn matrix(n: usize, mut cost: impl FnMut(usize, usize) -> i64) -> Case {
    let mut row = |from| (0..n).map(|to| if from == to { 0 } else { cost(from, to) }).collect();
    Case::new(&[n], (0..n).map(&mut row).collect())
}

/// The cheap roads lead to the next few cities, so a good trip is found early and any bound cuts much.
fn ring(random: &mut Random, n: usize) -> Case {
    matrix(n, |from, to| {
        if (to + n - from) % n <= 3 { pick(random, 1..=30) } else { pick(random, 200..=1000) }
    })
}

pub const TSP: Exercise = Exercise {
    name: "tsp",
    task: Task::Best(Scoring { score: cost, is_lower_better: true, shortcut: Some(cheapest) }),
    choices: |case| (2..=case.head[0]).collect(),
    broken_rule: |_, cities, city| cities.contains(&city).then_some("city-twice"),
    goal: Goal::Length(|case| case.n() - 1),
    is_valid: |case| {
        let is_cost = |from: usize, to: usize| (from == to) == (case.rows[from][to] == 0);
        case.n() >= 2
            && case.rows.len() == case.n()
            && case.has_items(13, 0..=1000)
            && (0..case.n()).all(|from| (0..case.n()).all(|to| is_cost(from, to)))
    },
    samples: &["3/0 2 9/4 0 3/1 8 0"],
    edge_cases: &[
        "2/0 1/2 0",
        "3/0 2 1/1 0 2/2 1 0",
        "3/0 2 2/1 0 2/2 2 0",
        "3/0 1000 1000/1000 0 1000/1000 1000 0",
    ],
    random_case: |random, size| {
        let dearest = [5, 30][random.below(2)];
        matrix(3 + size * 2 / 5, |_, _| pick(random, 2..=dearest))
    },
    hard_cases: |random| vec![matrix(9, |_, _| pick(random, 1..=100)), ring(random, 13)],
    cases_in_a_run: 1,
    smaller: Case::with_smaller_matrix,
    ..USUAL
};
