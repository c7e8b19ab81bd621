//! The first exercises of a course: list every string or combination of a kind.

use super::{distinct, flags, occurrences, parse_all, pick_distinct, pick_many, places};
use crate::Case;
use crate::case::codes;
use crate::exercise::{Exercise, Goal, USUAL};
use crate::notation::{Notation, SQUARE_BRACKETS};

const A: i64 = 'A' as i64;
const OPEN: i64 = '(' as i64;

pub const BINARY_STRINGS: Exercise = Exercise {
    name: "binary-strings",
    notation: Notation::Digits,
    choices: |_| vec![0, 1],
    samples: &["2", "3"],
    ..USUAL
};

pub const COMBINATIONS: Exercise = Exercise {
    name: "combinations",
    notation: SQUARE_BRACKETS,
    broken_rule: |_, chosen, choice| {
        chosen.last().is_some_and(|&last| choice <= last).then_some("not-ascending")
    },
    goal: Goal::Length(|case| case.target() as usize),
    other_forms: |case, answer| vec![flags(case.n(), answer)],
    is_valid: |case| case.n() <= 12 && (1..=case.head[0]).contains(&case.target()),
    samples: &["3 2", "4 3"],
    edge_cases: &["1 1", "12 1"],
    random_case: |random, n| Case::new(&[n, 1 + random.below(n)], Vec::new()),
    hard_cases: |_| parse_all(&["12 6", "12 12"]),
    ..USUAL
};

pub const PERMUTATIONS: Exercise = Exercise {
    name: "string-permutations",
    notation: Notation::Letters,
    choices: |case| distinct(case.word()),
    broken_rule: |case, chosen, letter| {
        (occurrences(chosen, letter) == occurrences(case.word(), letter)).then_some("used-up")
    },
    goal: Goal::Length(|case| case.word().len()),
    other_forms: |case, answer| {
        let mut sorted = case.word().to_vec();
        sorted.sort_unstable();
        vec![places(&sorted, answer)]
    },
    is_valid: |case| (1..=7).contains(&case.word().len()) && case.word() == distinct(case.word()),
    samples: &["/AB", "/ABC"],
    edge_cases: &["/A", "/Z", "/AZ"],
    random_case: |random, size| {
        Case::of_word(distinct(&pick_distinct(random, size.div_ceil(2), A..=A + 25)))
    },
    hard_cases: |_| parse_all(&["/ACEHMSZ"]),
    smaller: Case::with_shorter_word,
    ..USUAL
};

pub const REPEATED_LETTERS: Exercise = Exercise {
    name: "repeated-letters",
    is_valid: |case| (1..=10).contains(&case.word().len()),
    samples: &["/ABA", "/OTTO"],
    edge_cases: &["/A", "/AA", "/BA", "/ZAZ"],
    random_case: |random, size| Case::of_word(pick_many(random, 1 + size / 2, A..=A + 2)),
    hard_cases: |_| parse_all(&["/ZEBRAB", "/BABACABABA"]),
    ..PERMUTATIONS
};

pub const BRACKETS: Exercise = Exercise {
    name: "balanced-brackets",
    notation: Notation::Letters,
    choices: |_| codes("()"),
    broken_rule: |case, chosen, bracket| {
        let opened = occurrences(chosen, OPEN);
        match bracket {
            OPEN => (opened == case.n()).then_some("too-many-opened"),
            _ => (2 * opened == chosen.len()).then_some("nothing-to-close"),
        }
    },
    goal: Goal::Length(|case| 2 * case.n()),
    is_valid: |case| (1..=8).contains(&case.n()),
    samples: &["2", "3"],
    hard_cases: |_| parse_all(&["8"]),
    ..USUAL
};
