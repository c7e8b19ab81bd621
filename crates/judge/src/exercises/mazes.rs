//! Every path from the top left of a maze to its bottom right.

use quay_lui_core::Random;

use super::parse_all;
use crate::Case;
use crate::case::codes;
use crate::exercise::{Exercise, Goal, Rule, USUAL};
use crate::notation::Notation;

/// Counted from 0.
type Cell = (i64, i64);

fn step((row, column): Cell, letter: i64) -> Cell {
    match letter as u8 {
        b'D' => (row + 1, column),
        b'L' => (row, column - 1),
        b'R' => (row, column + 1),
        _ => (row - 1, column),
    }
}

fn end(path: &[i64]) -> Cell {
    path.iter().fold((0, 0), |cell, &letter| step(cell, letter))
}

fn is_at_exit(case: &Case, path: &[i64]) -> bool {
    end(path) == (case.head[0] - 1, case.head[0] - 1)
}

fn broken_rule(case: &Case, path: &[i64], letter: i64) -> Option<Rule> {
    let next = step(end(path), letter);
    match case.rows.get(next.0 as usize).and_then(|row| row.get(next.1 as usize)) {
        _ if case.rows[0][0] == 0 => Some("start-closed"),
        _ if is_at_exit(case, path) => Some("past-exit"),
        None => Some("off-maze"),
        Some(0) => Some("wall"),
        _ => {
            let mut cells = path
                .iter()
                .scan((0, 0), |cell, &letter| Some(std::mem::replace(cell, step(*cell, letter))));
            cells.any(|cell| cell == next).then_some("cell-twice")
        }
    }
}

fn random_maze(random: &mut Random, size: usize) -> Case {
    let n = 2 + size * 3 / 5;
    let mut rows: Vec<Vec<i64>> =
        (0..n).map(|_| (0..n).map(|_| (random.below(4) > 0).into()).collect()).collect();
    (rows[0][0], rows[n - 1][n - 1]) = (1, 1);
    Case::new(&[n], rows)
}

pub const DOWN_RIGHT: Exercise = Exercise {
    name: "maze-down-right",
    notation: Notation::Letters,
    choices: |_| codes("DR"),
    broken_rule,
    goal: Goal::Test(is_at_exit, "short-of-exit"),
    is_valid: |case| case.n() >= 2 && case.rows.len() == case.n() && case.has_items(8, 0..=1),
    samples: &["3/1 1 0/1 1 1/0 1 1", "2/1 0/0 1"],
    edge_cases: &[
        "2/1 1/1 1",
        "2/1 1/0 1",
        "2/1 0/1 1",
        "2/0 1/1 1",
        "2/1 1/1 0",
        "3/1 1 1/1 1 1/1 1 1",
    ],
    random_case: random_maze,
    hard_cases: |_| {
        vec![Case::new(
            &[8],
            (0..8)
                .map(|row| (0..8).map(|column| (row != 4 || column != 3).into()).collect())
                .collect(),
        )]
    },
    smaller: Case::with_smaller_matrix,
    ..USUAL
};

pub const ALL_PATHS: Exercise = Exercise {
    name: "maze-all-paths",
    choices: |_| codes("DLRU"),
    samples: &["3/1 1 0/1 1 0/0 1 1", "2/1 0/0 1"],
    hard_cases: |_| {
        // The second has one path, which winds through the whole maze.
        parse_all(&[
            "4/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1",
            "8/1 0 1 1 1 1 1 1/1 0 1 0 0 0 0 1/1 0 1 0 1 1 1 1/1 0 1 0 1 0 0 0/\
             1 0 1 0 1 1 1 1/1 0 1 0 0 0 0 1/1 0 1 0 0 0 0 1/1 1 1 0 0 0 0 1",
        ])
    },
    ..DOWN_RIGHT
};
