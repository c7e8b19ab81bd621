//! A choice is the digit of the next blank, in reading order.

use quay_lui_core::Random;

use super::{parse_all, pick, pick_distinct};
use crate::Case;
use crate::exercise::{Answer, Exercise, Goal, Rule, Task};
use crate::notation::{Grid, Notation, square};

/// Cells are counted from 0.
fn blanks(case: &Case) -> impl Iterator<Item = usize> {
    (0..81).filter(|cell| case.rows[cell / 9][cell % 9] == 0)
}

fn filled(case: &Case, digits: &[i64]) -> [i64; 81] {
    let mut digits = digits.iter().copied();
    std::array::from_fn(|cell| match case.rows[cell / 9][cell % 9] {
        0 => digits.next().unwrap_or(0),
        given => given,
    })
}

fn rows(cells: &[i64]) -> Vec<Vec<i64>> {
    cells.chunks(9).map(<[i64]>::to_vec).collect()
}

fn clash(cells: &[i64; 81], cell: usize, digit: i64) -> Option<Rule> {
    let box_of = |cell: usize| (cell / 27, cell % 9 / 3);
    (0..81).filter(|&other| other != cell && cells[other] == digit).find_map(|other| match () {
        () if other / 9 == cell / 9 => Some("digit-in-row"),
        () if other % 9 == cell % 9 => Some("digit-in-column"),
        () => (box_of(other) == box_of(cell)).then_some("digit-in-box"),
    })
}

fn read(case: &Case, cells: &[i64]) -> Result<Answer, Rule> {
    if cells.len() != 81 {
        return Err("grid-size");
    }
    let digits: Answer = blanks(case).map(|cell| cells[cell]).collect();
    if filled(case, &digits) == cells { Ok(digits) } else { Err("given-changed") }
}

/// A full grid in a fixed pattern, with its digits renamed, and its rows and columns shuffled within their bands.
fn random_solution(random: &mut Random) -> [i64; 81] {
    let mut lines = || -> Vec<i64> {
        let bands = pick_distinct(random, 3, 0..=2);
        bands.iter().flat_map(|band| pick_distinct(random, 3, 3 * band..=3 * band + 2)).collect()
    };
    let (rows, columns, digits) = (lines(), lines(), pick_distinct(random, 9, 1..=9));
    std::array::from_fn(|cell| {
        digits[((3 * rows[cell / 9] + rows[cell / 9] / 3 + columns[cell % 9]) % 9) as usize]
    })
}

fn random_puzzle(random: &mut Random, blank_count: usize) -> Case {
    let mut cells = random_solution(random);
    // Blanks that lie close together leave several candidates, and so call for backtracking.
    let (start, span) = (pick(random, 0..=80), (3 * blank_count as i64 / 2 + 2).min(81));
    let blanks = pick_distinct(random, blank_count, start..=start + span - 1);
    blanks.iter().for_each(|&cell| cells[cell as usize % 81] = 0);
    // One more digit that breaks no rule often leaves no solution.
    if let Some(cell) =
        blanks.first().filter(|_| random.below(4) == 0).map(|&cell| cell as usize % 81)
    {
        cells[cell] = pick_distinct(random, 9, 1..=9)
            .into_iter()
            .find(|&digit| clash(&cells, cell, digit).is_none())
            .unwrap_or(0);
    }
    Case::new(&[], rows(&cells))
}

pub const SOLVE: Exercise = Exercise {
    name: "sudoku-solve",
    task: Task::One,
    notation: Notation::Grid(Grid {
        write: |case, digits| rows(&filled(case, digits)),
        read,
        square: |case, digits| {
            blanks(case)
                .nth(digits.len() - 1)
                .map_or(0, |cell| square(cell as i64 / 9 + 1, cell as i64 % 9 + 1))
        },
        chooses_squares: false,
    }),
    choices: |_| (1..=9).collect(),
    broken_rule: |case, digits, digit| {
        clash(&filled(case, digits), blanks(case).nth(digits.len())?, digit)
    },
    goal: Goal::Length(|case| blanks(case).count()),
    other_forms: |case, digits| vec![filled(case, digits).to_vec()],
    is_valid: |case| {
        let cells = filled(case, &[]);
        blanks(case).count() <= 50
            && (0..81).all(|cell| cells[cell] == 0 || clash(&cells, cell, cells[cell]).is_none())
    },
    samples: &[
        "/5 3 0 0 7 8 9 0 2/6 0 2 1 9 5 0 4 0/0 9 8 3 0 2 5 6 7/8 5 0 7 6 0 4 0 3/4 0 6 8 0 3 7 0 1/\
                7 1 0 9 2 0 8 5 6/0 6 1 5 0 7 2 8 0/2 8 0 4 1 9 0 3 5/3 0 5 0 8 6 1 7 9",
    ],
    edge_cases: &[
        "/1 2 3 4 5 6 7 8 9/4 5 6 7 8 9 1 2 3/7 8 9 1 2 3 4 5 6/2 3 4 5 6 7 8 9 1/5 6 7 8 9 1 2 3 4/\
         8 9 1 2 3 4 5 6 7/3 4 5 6 7 8 9 1 2/6 7 8 9 1 2 3 4 5/9 1 2 3 4 5 6 7 8",
        "/0 2 3 4 5 6 7 8 0/4 5 6 7 8 9 1 2 3/7 8 9 1 2 3 4 5 6/2 3 4 5 6 7 8 9 1/5 6 7 8 9 1 2 3 4/\
         8 9 1 2 3 4 5 6 7/3 4 5 6 7 8 9 1 2/6 7 8 9 1 2 3 4 5/9 1 2 3 4 5 6 7 0",
        "/0 1 3 4 5 6 7 8 9/4 5 6 7 8 9 1 2 3/7 8 9 1 2 3 4 5 6/2 3 4 5 6 7 8 9 1/5 6 7 8 9 1 2 3 4/\
         8 9 1 2 3 4 5 6 7/3 4 5 6 7 8 9 1 2/6 7 8 9 1 2 3 4 5/9 0 2 3 4 5 6 7 8",
    ],
    random_case: |random, size| random_puzzle(random, 3 * size),
    hard_cases: |_| {
        // Filling the cell with the fewest candidates, and never backtracking, fails on the first.
        parse_all(&[
            "/0 0 4 6 7 0 0 0 0/0 0 2 1 0 5 3 0 8/0 0 0 3 0 2 0 6 0/8 5 0 7 0 0 4 2 3/4 2 0 0 0 3 0 0 0/\
             7 1 0 9 2 0 0 0 0/9 6 0 0 0 0 0 0 0/2 0 0 4 1 0 0 3 5/0 0 0 2 0 0 0 0 9",
            "/5 3 0 0 7 0 0 0 2/6 0 0 1 9 5 0 0 0/0 9 8 0 0 0 0 6 0/8 0 0 0 6 0 0 0 3/4 0 0 8 0 3 0 0 1/\
             7 0 0 0 2 0 0 0 6/0 6 0 0 0 0 2 8 0/0 0 0 4 1 9 0 0 5/0 0 0 0 8 0 0 7 9",
        ])
    },
    cases_in_a_run: 5,
    smaller: with_blanks_filled,
    size: |case| blanks(case).count() as i64,
};

/// With half of its blanks, or one, filled in from a solution.
fn with_blanks_filled(case: &Case) -> Vec<Case> {
    let Some(solution) = SOLVE.answers(case, 1).pop() else { return Vec::new() };
    let count = solution.len();
    let parts = [0..count / 2, count / 2..count]
        .into_iter()
        .chain((0..count).map(|blank| blank..blank + 1));
    let fill = |part: std::ops::Range<usize>| {
        let digits: Answer = (0..count)
            .map(|blank| if part.contains(&blank) { solution[blank] } else { 0 })
            .collect();
        Case::new(&[], rows(&filled(case, &digits)))
    };
    parts.map(fill).collect()
}

pub const COUNT: Exercise = Exercise {
    name: "sudoku-count",
    task: Task::Count,
    samples: &[
        "/5 3 0 0 7 8 9 0 2/6 0 2 1 9 5 0 4 0/0 9 8 3 0 2 5 6 7/8 5 0 7 6 0 4 0 0/4 0 6 8 0 0 7 0 0/\
                7 1 0 9 2 0 8 5 6/0 6 1 5 0 7 2 8 0/2 8 0 4 1 9 0 3 5/3 0 5 0 8 6 1 7 9",
    ],
    ..SOLVE
};
