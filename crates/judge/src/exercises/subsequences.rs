//! A choice is the next item that is kept.

use super::{distinct, flags, parse_all, pick_many};
use crate::Case;
use crate::exercise::{Answer, Exercise, Goal, Rule, Task, USUAL};
use crate::notation::SQUARE_BRACKETS;

/// The earliest places, from 1, at which these values come in this order.
fn places_in_order(case: &Case, values: &[i64]) -> Option<Answer> {
    let mut items = (1..).zip(case.items());
    values.iter().map(|value| Some(items.find(|(_, item)| *item == value)?.0)).collect()
}

fn out_of_place(case: &Case, kept: &[i64], item: i64) -> Option<Rule> {
    places_in_order(case, &[kept, &[item]].concat()).is_none().then_some("not-subsequence")
}

pub const INCREASING: Exercise = Exercise {
    name: "longest-increasing",
    task: Task::Longest,
    notation: SQUARE_BRACKETS,
    choices: |case| distinct(case.items()),
    broken_rule: |case, kept, item| {
        kept.last()
            .is_some_and(|&last| item < last)
            .then_some("goes-down")
            .or_else(|| out_of_place(case, kept, item))
    },
    goal: Goal::Test(|_, _| true, "too-short"),
    other_forms: |case, kept| {
        let places = places_in_order(case, kept).unwrap_or_default();
        vec![flags(case.n(), &places), places]
    },
    is_valid: |case| case.has_items(15, -100..=100),
    samples: &["7/2 7 3 3 8 4 6", "5/5 6 2 3 4"],
    edge_cases: &[
        "1/1",
        "1/0",
        "1/-5",
        "2/1 1",
        "2/1 2",
        "2/2 1",
        "3/1 2 3",
        "3/3 1 2",
        "3/-100 0 100",
        "3/1 3 4",
        "3/1 2 4",
    ],
    random_case: |random, n| Case::new(&[n], vec![pick_many(random, n, -3..=9)]),
    hard_cases: |_| parse_all(&["15/-100 -73 -48 -25 -4 15 32 47 60 71 80 87 92 95 96"]),
    smaller: Case::with_fewer_items,
    ..USUAL
};

pub const ACCELERATING: Exercise = Exercise {
    name: "longest-accelerating",
    broken_rule: |case, kept, item| {
        let is_broken = matches!(*kept, [.., first, middle] if 2 * middle <= first + item);
        is_broken.then_some("not-accelerating").or_else(|| out_of_place(case, kept, item))
    },
    samples: &["6/1 2 6 9 10 3", "3/1 2 3"],
    ..INCREASING
};
