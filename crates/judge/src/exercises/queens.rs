//! A choice is the column of the next row's queen.

use std::collections::HashSet;

use super::{parse_all, pick_many};
use crate::Case;
use crate::exercise::{Exercise, Goal, Rule, Scoring, Task, USUAL};

fn attack(_: &Case, queens: &[i64], column: i64) -> Option<Rule> {
    queens.iter().rev().zip(1..).find_map(|(other, distance)| match (other - column).abs() {
        0 => Some("same-column"),
        apart => (apart == distance).then_some("same-diagonal"),
    })
}

pub const COUNT: Exercise = Exercise {
    name: "queens-count",
    task: Task::Count,
    broken_rule: attack,
    samples: &["4", "6"],
    hard_cases: |_| parse_all(&["9", "10"]),
    ..USUAL
};

pub const BOARD: Exercise = Exercise {
    name: "queens-board",
    task: Task::One,
    is_valid: |case| (1..=12).contains(&case.n()),
    samples: &["4", "3"],
    hard_cases: |_| parse_all(&["9", "10", "11", "12"]),
    ..COUNT
};

pub const SCORE: Exercise = Exercise {
    name: "queens-score",
    task: Task::Best(Scoring {
        score: |case, queens| {
            case.rows.iter().zip(queens).map(|(row, &column)| row[column as usize - 1]).sum()
        },
        is_lower_better: false,
        shortcut: None,
    }),
    choices: |_| (1..=8).collect(),
    goal: Goal::Length(|_| 8),
    is_valid: |case| case.rows.iter().flatten().all(|score| (1..=99).contains(score)),
    samples: &["/9 1 1 1 1 1 1 1/1 1 1 1 1 1 1 1/1 1 5 1 1 1 1 1/1 1 1 1 1 7 1 1/\
                1 1 1 1 1 1 1 1/1 1 1 1 1 1 1 1/1 4 1 1 1 1 1 1/1 1 1 1 1 1 1 8"],
    random_case: |random, size| {
        Case::new(
            &[],
            (0..8).map(|_| pick_many(random, 8, 1..=(size * size).min(99) as i64)).collect(),
        )
    },
    hard_cases: |_| boards_for_every_square(),
    // Trying all 8! boards is slow, yet a judge accepts it, so a run has few cases.
    cases_in_a_run: 2,
    smaller: |case| (0..8).map(|row| case.changed(|case| case.rows[row].fill(1))).collect(),
    ..COUNT
};

/// On each board one solution is the best by far, and together these solutions use every square.
fn boards_for_every_square() -> Vec<Case> {
    let (solutions, mut used) = (COUNT.answers(&Case::parse("8"), usize::MAX), HashSet::new());
    std::iter::from_fn(|| {
        let unused = |queens: &Vec<i64>| {
            queens.iter().enumerate().filter(|square| !used.contains(square)).count()
        };
        let best = solutions
            .iter()
            .filter(|queens| unused(queens) > 0)
            .max_by_key(|queens| unused(queens))?;
        used.extend(best.iter().enumerate());
        let row =
            |&queen: &i64| (1..=8).map(|column| if column == queen { 99 } else { 1 }).collect();
        Some(Case::new(&[], best.iter().map(row).collect()))
    })
    .collect()
}
