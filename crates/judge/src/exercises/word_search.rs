//! A choice is the square of the word's next letter.

use quay_lui_core::Random;

use super::{parse_all, pick_many, squares};
use crate::Case;
use crate::exercise::{Exercise, Goal, Rule, Task, USUAL};
use crate::notation::{Notation, row_and_column};

const LETTERS: std::ops::RangeInclusive<i64> = 'A' as i64..='C' as i64;

fn letter_at(case: &Case, square: i64) -> i64 {
    let (row, column) = row_and_column(square);
    case.words[row as usize - 1][column as usize - 1]
}

fn are_neighbours(first: i64, second: i64) -> bool {
    matches!(row_and_column((first - second).abs()), (0, 1) | (1, 0))
}

fn broken_rule(case: &Case, path: &[i64], next: i64) -> Option<Rule> {
    if path.last().is_some_and(|&last| !are_neighbours(last, next)) {
        Some("not-neighbour")
    } else if letter_at(case, next) != case.word()[path.len()] {
        Some("wrong-letter")
    } else {
        path.contains(&next).then_some("cell-twice")
    }
}

/// The word is read off a walk, which now and then comes back to a square.
fn random_case(random: &mut Random, size: usize) -> Case {
    let [rows, columns] = [(); 2].map(|()| 1 + random.below(1 + size / 2));
    let mut case = Case::new(&[rows, columns], Vec::new());
    case.words = (0..rows).map(|_| pick_many(random, columns, LETTERS)).collect();
    let all = squares(case.head[0], case.head[1]);
    let mut walk = vec![all[random.below(all.len())]];
    for _ in 0..random.below(size) + size / 3 {
        let may_return = random.below(5) == 0;
        let is_next = |square: &&i64| {
            are_neighbours(walk[walk.len() - 1], **square) && (may_return || !walk.contains(square))
        };
        let next: Vec<_> = all.iter().filter(is_next).collect();
        walk.extend(next.get(random.below(next.len())).copied());
    }
    let word = match random.below(5) {
        0 => pick_many(random, walk.len(), LETTERS),
        _ => walk.iter().map(|&square| letter_at(&case, square)).collect(),
    };
    case.words.push(word);
    case
}

fn smaller(case: &Case) -> Vec<Case> {
    let (rows, columns) = (case.n(), case.target() as usize);
    let without_row = [0, rows - 1].map(|row| {
        case.changed(|case| {
            case.head[0] -= 1;
            case.words.remove(row);
        })
    });
    let without_column = [0, columns - 1].map(|column| {
        case.changed(|case| {
            case.head[1] -= 1;
            case.words[..rows].iter_mut().for_each(|row| _ = row.remove(column));
        })
    });
    [&without_row[..], &without_column, &case.with_shorter_word()].concat()
}

pub const WORD_SEARCH: Exercise = Exercise {
    name: "word-search",
    task: Task::Exists,
    notation: Notation::Squares,
    choices: |case| squares(case.head[0], case.head[1]),
    broken_rule,
    goal: Goal::Length(|case| case.word().len()),
    is_valid: |case| {
        case.head.iter().all(|side| (1..=6).contains(side))
            && case.words.len() == case.n() + 1
            && case.words[0].len() as i64 == case.target()
            && (1..=12).contains(&case.word().len())
    },
    samples: &["2 3/QUA/ILY/QUAY", "2 3/QUA/ILY/LUU"],
    edge_cases: &[
        "1 1/A/A",
        "1 1/A/B",
        "1 1/A/AA",
        "1 2/AB/AB",
        "1 2/AB/BA",
        "2 1/A/B/AB",
        "2 1/A/B/BA",
        "1 2/AB/ABA",
        "1 3/AAB/AAB",
        "1 3/BAA/AAB",
        "1 3/ABC/AC",
        "3 1/A/B/C/AC",
        "2 2/AB/BC/AC",
        "2 3/AAA/BAC/AAAAB",
    ],
    random_case,
    hard_cases: |_| parse_all(&["6 6/ABABAB/CCCCCA/ABABCB/CCCCCA/ABABCB/CCCCCZ/BABABABABZ"]),
    smaller,
    ..USUAL
};
