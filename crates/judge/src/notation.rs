//! How answers are written, and how a program's output is read back.

use crate::Case;
use crate::case::{codes, letters, spaced};
use crate::exercise::{Answer, Rule};

#[derive(Clone, Copy)]
pub(crate) enum Notation {
    /// `DDRR`
    Letters,
    /// `0110`
    Digits,
    /// `[1 6]`, with these brackets.
    Bracketed(char, char),
    /// `2 4 1 3`
    Numbers,
    /// `(1, 2) (1, 3)`. Only messages write this.
    Squares,
    Grid(Grid),
}

/// The answer is printed as a whole grid of numbers.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub write: fn(&Case, &[i64]) -> Vec<Vec<i64>>,
    pub read: fn(&Case, &[i64]) -> Result<Answer, Rule>,
    /// The square of the last of these choices.
    pub square: fn(&Case, &[i64]) -> i64,
    /// Whether a choice is itself a square.
    pub chooses_squares: bool,
}

pub(crate) const SQUARE_BRACKETS: Notation = Notation::Bracketed('[', ']');

/// A square as one choice: row 2, column 3 is 203.
pub(crate) const fn square(row: i64, column: i64) -> i64 {
    100 * row + column
}

pub(crate) const fn row_and_column(square: i64) -> (i64, i64) {
    (square / 100, square % 100)
}

#[derive(PartialEq)]
pub(crate) enum Meaning {
    Number(i64),
    Answer(Answer),
    Unreadable,
}

/// A number or an answer in an output.
pub(crate) struct Printed<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the output.
    pub offset: usize,
    pub meaning: Meaning,
}

impl Notation {
    pub fn write(self, case: &Case, answer: &[i64]) -> String {
        match self {
            Self::Grid(grid) => (grid.write)(case, answer)
                .iter()
                .map(|row| spaced(row))
                .collect::<Vec<_>>()
                .join("\n"),
            _ => self.brief(answer),
        }
    }

    /// On one line. It may be only the beginning of an answer.
    pub fn brief(self, chosen: &[i64]) -> String {
        match self {
            Self::Letters => letters(chosen),
            Self::Digits => chosen.iter().map(i64::to_string).collect(),
            Self::Bracketed(open, close) => format!("{open}{}{close}", spaced(chosen)),
            _ => chosen.iter().map(|&choice| self.choice(choice)).collect::<Vec<_>>().join(" "),
        }
    }

    pub fn choice(self, choice: i64) -> String {
        match self {
            Self::Letters => letters(&[choice]),
            Self::Squares | Self::Grid(Grid { chooses_squares: true, .. }) => {
                let (row, column) = row_and_column(choice);
                format!("({row}, {column})")
            }
            _ => choice.to_string(),
        }
    }

    /// White space counts only where it parts two numbers or words.
    pub fn read(self, output: &str) -> Vec<Printed<'_>> {
        let (mut printed, mut rest) = (Vec::new(), output.trim_start());
        while !rest.is_empty() {
            let (text, after) = rest.split_at(self.first_length(rest));
            printed.push(Printed {
                text,
                offset: output.len() - rest.len(),
                meaning: self.meaning(text),
            });
            rest = after.trim_start();
        }
        printed
    }

    fn first_length(self, text: &str) -> usize {
        let end = match self {
            Self::Bracketed(open, close) if text.starts_with(open) => text[1..]
                .find([open, close])
                .map(|end| end + 1 + usize::from(text[end + 1..].starts_with(close))),
            Self::Bracketed(open, _) => {
                text.find(|letter: char| letter.is_whitespace() || letter == open)
            }
            _ => text.find(char::is_whitespace),
        };
        end.unwrap_or(text.len())
    }

    fn meaning(self, text: &str) -> Meaning {
        let answer = match self {
            Self::Letters if text.parse::<i64>().is_err() => Some(codes(text)),
            Self::Digits => text.chars().map(|digit| digit.to_digit(10).map(i64::from)).collect(),
            Self::Bracketed(open, close) => text.strip_prefix(open).and_then(|text| {
                text.strip_suffix(close)?.split_whitespace().map(|it| it.parse().ok()).collect()
            }),
            _ => None,
        };
        answer
            .map(Meaning::Answer)
            .or(text.parse().ok().map(Meaning::Number))
            .unwrap_or(Meaning::Unreadable)
    }
}
