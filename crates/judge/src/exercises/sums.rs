//! Numbers that add up to a target.

use std::collections::HashMap;

use quay_lui_core::Random;

use super::{
    distinct, occurrences, parse_all, pick, pick_distinct, pick_many, places, subset_forms,
};
use crate::Case;
use crate::exercise::{Exercise, Goal, Rule, Scoring, Task, USUAL};
use crate::notation::{Notation, SQUARE_BRACKETS};

fn sum(values: &[i64]) -> i64 {
    values.iter().sum()
}

fn passes(target: i64, chosen: &[i64], item: i64) -> Option<Rule> {
    (sum(chosen) + item > target).then_some("sum-too-large")
}

fn goes_down(chosen: &[i64], item: i64) -> Option<Rule> {
    chosen.last().is_some_and(|&last| item < last).then_some("not-ascending")
}

/// For a subset in any order.
fn unusable(case: &Case, chosen: &[i64], item: i64) -> Option<Rule> {
    let is_used_up = occurrences(chosen, item) == occurrences(case.items(), item);
    is_used_up.then_some("used-up").or(passes(case.target(), chosen, item))
}

/// The target is often the sum of some of the items.
fn with_target(random: &mut Random, items: Vec<i64>) -> Case {
    let some: i64 = items.iter().filter(|_| random.below(2) == 0).sum();
    let target = if random.below(3) == 0 { pick(random, 1..=sum(&items) + 1) } else { some };
    Case::new(&[items.len(), target as usize], vec![items])
}

pub const SUBSETS: Exercise = Exercise {
    name: "subsets-with-sum",
    notation: SQUARE_BRACKETS,
    choices: |case| distinct(case.items()),
    broken_rule: |case, chosen, item| goes_down(chosen, item).or(unusable(case, chosen, item)),
    goal: Goal::Test(|case, chosen| sum(chosen) == case.target(), "sum-too-small"),
    other_forms: subset_forms,
    is_valid: |case| {
        case.has_items(10, 1..=100)
            && (1..=100).contains(&case.target())
            && distinct(case.items()).len() == case.n()
    },
    samples: &["4 7/3 4 1 6", "2 4/2 3"],
    edge_cases: &[
        "1 1/1",
        "1 1/2",
        "1 2/1",
        "2 3/2 1",
        "3 3/1 2 3",
        "3 12/10 2 12",
        "10 55/10 9 8 7 6 5 4 3 2 1",
        "2 100/100 1",
    ],
    random_case: |random, n| {
        let items = pick_distinct(random, n, 1..=2 * n as i64);
        with_target(random, items)
    },
    smaller: Case::with_fewer_items,
    ..USUAL
};

pub const WITH_REUSE: Exercise = Exercise {
    name: "sums-with-reuse",
    broken_rule: |case, chosen, item| {
        goes_down(chosen, item).or(passes(case.target(), chosen, item))
    },
    other_forms: |case, answer| {
        vec![answer.iter().flat_map(|&item| places(case.items(), &[item])).collect()]
    },
    is_valid: |case| {
        case.has_items(20, 1..=100)
            && (1..=100).contains(&case.target())
            && distinct(case.items()) == case.items()
    },
    samples: &["3 6/2 3 6", "2 7/2 4"],
    edge_cases: &["1 1/1", "1 1/2", "1 2/1", "1 3/2", "2 3/1 2", "3 12/2 10 12"],
    random_case: |random, size| {
        let items = distinct(&pick_many(random, size.div_ceil(2), 1..=2 + size as i64));
        Case::new(&[items.len(), 1 + random.below(2 * size)], vec![items])
    },
    hard_cases: |_| {
        parse_all(&[
            "1 100/1",
            "20 100/19 23 25 29 31 33 37 41 43 47 50 53 59 61 67 71 73 79 81 100",
        ])
    },
    ..SUBSETS
};

pub const PARTITIONS: Exercise = Exercise {
    name: "partitions",
    task: Task::CountAndList,
    notation: Notation::Bracketed('(', ')'),
    choices: |case| (1..=case.head[0]).rev().collect(),
    broken_rule: |case, chosen, part| {
        let goes_up = chosen.last().is_some_and(|&last| part > last);
        goes_up.then_some("not-descending").or(passes(case.head[0], chosen, part))
    },
    goal: Goal::Test(|case, chosen| sum(chosen) == case.head[0], "sum-too-small"),
    samples: &["3", "4"],
    ..USUAL
};

pub const ONE_SUBSET: Exercise = Exercise {
    name: "print-subset",
    task: Task::One,
    broken_rule: unusable,
    is_valid: |case| case.has_items(15, 1..=100) && (0..=1000).contains(&case.target()),
    samples: &["5 12/8 7 5 3 9", "2 4/2 3"],
    edge_cases: &[
        "1 0/1",
        "1 1/1",
        "1 1/2",
        "1 2/1",
        "2 2/1 1",
        "3 5/4 3 2",
        "3 5/2 3 4",
        "3 3/2 1 2",
    ],
    random_case: |random, size| {
        let items = pick_many(random, 1 + size / 2, 1..=9);
        with_target(random, items)
    },
    hard_cases: |_| {
        parse_all(&[
            "15 101/40 42 44 46 48 50 52 54 56 58 60 62 64 66 68",
            "12 1000/100 100 100 99 100 100 100 2 100 100 100 1",
            "15 99/40 42 44 46 48 50 52 54 56 58 60 62 64 66 57",
        ])
    },
    ..SUBSETS
};

/// A choice is the part, from 1, to which the next number goes.
pub const EQUAL_PARTS: Exercise = Exercise {
    name: "equal-parts",
    task: Task::Exists,
    choices: |case| (1..=case.target()).collect(),
    broken_rule: |case, parts, part| {
        let held: i64 = parts
            .iter()
            .zip(case.items())
            .filter(|&(&other, _)| other == part)
            .map(|(_, item)| item)
            .sum();
        ((held + case.items()[parts.len()]) * case.target() > sum(case.items()))
            .then_some("part-too-large")
    },
    is_valid: |case| case.has_items(10, 1..=100) && (1..=case.head[0]).contains(&case.target()),
    samples: &["4 2/1 2 3 4", "3 2/1 2 5"],
    edge_cases: &[
        "1 1/1",
        "2 2/1 1",
        "2 2/1 2",
        "2 2/1 3",
        "3 2/2 2 2",
        "4 3/1 2 3 3",
        "5 3/3 2 2 1 1",
        "4 3/3 2 2 2",
        "6 2/3 3 2 2 2 2",
    ],
    random_case: |random, n| {
        let (parts, mut items) = (1 + random.below(n.min(4)), pick_many(random, n, 1..=7));
        // Most totals that cannot be divided evenly are made so, since they are refused without a search.
        if random.below(5) > 0 {
            items[0] += (-sum(&items)).rem_euclid(parts as i64);
        }
        Case::new(&[n, parts], vec![items])
    },
    hard_cases: |_| {
        parse_all(&[
            "10 3/100 71 13 58 29 42 87 35 64 98",
            "10 5/90 80 70 60 50 50 40 30 20 10",
            "9 3/5 2 10 9 3 3 4 3 9",
        ])
    },
    smaller: Case::with_fewer_items,
    ..USUAL
};

fn fewest_notes(case: &Case) -> Option<i64> {
    let mut fewest = HashMap::from([(0, 0)]);
    for note in case.items() {
        for (total, count) in
            fewest.clone().into_iter().filter(|(total, _)| total + note <= case.target())
        {
            let known = fewest.entry(total + note).or_insert(count + 1);
            *known = (count + 1).min(*known);
        }
    }
    fewest.get(&case.target()).copied()
}

/// Thirty notes, of which four or five fill the sum, so that cutting at the sum is enough.
fn many_notes(random: &mut Random, is_payable: bool) -> Case {
    let notes: Vec<i64> =
        pick_many(random, 30, 20..=45).iter().map(|note| note * 1_000_000).collect();
    let sum = notes[3] + notes[11] + notes[20] + notes[29] + i64::from(!is_payable);
    Case::new(&[30, sum as usize], vec![notes])
}

pub const FEWEST_NOTES: Exercise = Exercise {
    name: "fewest-notes",
    task: Task::Best(Scoring {
        score: |_, notes| notes.len() as i64,
        is_lower_better: true,
        shortcut: Some(fewest_notes),
    }),
    is_valid: |case| {
        case.has_items(30, 1..=1_000_000_000) && (1..=1_000_000_000).contains(&case.target())
    },
    samples: &["4 7/1 2 4 5", "2 4/2 3"],
    edge_cases: &[
        "1 1/1",
        "1 1/2",
        "1 2/1",
        "2 2/1 1",
        "3 2/1 1 2",
        "3 2/2 1 1",
        "5 6/4 3 3 1 1",
        "2 1000000000/999999999 1",
        "3 1000000000/1000000000 1000000000 1000000000",
    ],
    random_case: |random, n| {
        let notes = pick_many(random, n, 1..=12);
        with_target(random, notes)
    },
    hard_cases: |random| {
        vec![
            many_notes(random, true),
            many_notes(random, false),
            Case::parse("12 12/1 1 1 1 1 1 1 1 1 1 1 1"),
        ]
    },
    ..SUBSETS
};
