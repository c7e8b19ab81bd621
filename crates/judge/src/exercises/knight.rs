//! A choice is the knight's next square. The first is the start.

use super::{parse_all, squares};
use crate::Case;
use crate::exercise::{Answer, Exercise, Goal, Rule, Task, USUAL};
use crate::notation::{Grid, Notation, row_and_column, square};

fn board(case: &Case) -> Vec<i64> {
    squares(case.head[0], case.head[1])
}

fn broken_rule(case: &Case, tour: &[i64], next: i64) -> Option<Rule> {
    let Some(&last) = tour.last() else {
        return (next != square(case.head[2], case.head[3])).then_some("wrong-start");
    };
    let (from, to) = (row_and_column(last), row_and_column(next));
    if ((from.0 - to.0) * (from.1 - to.1)).abs() != 2 {
        return Some("no-knight-move");
    }
    tour.contains(&next).then_some("cell-twice")
}

fn write(case: &Case, tour: &[i64]) -> Vec<Vec<i64>> {
    super::places(tour, &board(case)).chunks(case.head[1] as usize).map(<[i64]>::to_vec).collect()
}

fn read(case: &Case, numbers: &[i64]) -> Result<Answer, Rule> {
    let board = board(case);
    if numbers.len() != board.len() {
        return Err("grid-size");
    }
    let square_of = |place| Some(board[numbers.iter().position(|&number| number == place)?]);
    (1..=board.len() as i64).map(square_of).collect::<Option<_>>().ok_or("not-numbered")
}

pub const TOUR: Exercise = Exercise {
    name: "knights-tour",
    task: Task::One,
    notation: Notation::Grid(Grid {
        write,
        read,
        square: |_, tour| tour[tour.len() - 1],
        chooses_squares: true,
    }),
    choices: board,
    broken_rule,
    goal: Goal::Length(|case| (case.head[0] * case.head[1]) as usize),
    is_valid: |case| {
        matches!(case.head[..], [rows @ ..=6, columns @ ..=6, row, column]
            if rows * columns <= 20 && (1..=rows).contains(&row) && (1..=columns).contains(&column))
    },
    samples: &["3 4 1 1", "3 3 1 1"],
    edge_cases: &[
        "1 1 1 1", "1 2 1 2", "2 3 1 1", "3 3 2 2", "4 3 1 1", "3 4 3 4", "4 3 4 3", "3 4 2 1",
        "3 4 1 2", "4 3 1 2",
    ],
    random_case: |random, size| {
        let [rows, columns] =
            [(); 2].map(|()| if size > 4 { 3 + random.below(2) } else { 1 + random.below(6) });
        Case::new(&[rows, columns, 1 + random.below(rows), 1 + random.below(columns)], Vec::new())
    },
    hard_cases: |_| parse_all(&["4 5 1 1", "5 4 3 4", "6 3 1 1"]),
    cases_in_a_run: 10,
    ..USUAL
};
