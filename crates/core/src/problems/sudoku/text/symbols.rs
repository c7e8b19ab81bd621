//! Lines, and what their characters can stand for.

use std::borrow::Cow;

use crate::problems::sudoku::{Grid, Shape, digit_of, symbol};
use crate::{Fault, typed};

pub type Line<'a> = (usize, Cow<'a, str>);

/// Numbered from 1, with look-alike characters replaced by ASCII. Nothing is trimmed: an empty
/// row of a spreadsheet is only tabs.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(plain))
}

fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let ascii = |character| match character {
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '│' | '┃' | '║' | '┊' | '┆' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => typed::plain(character),
    };
    line.replace('…', "...")
        .chars()
        .filter(|&character| !typed::is_invisible(character))
        .map(ascii)
        .collect()
}

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '-' | '_' | 'x' | 'X' | '?')
}

/// Whether it can be a cell of a grid with `cells` in a row, or in all. Only 16×16 has letters.
pub fn is_cell(character: char, allows_letters: bool) -> bool {
    character.is_ascii_digit()
        || is_blank(character)
        || allows_letters && digit_of(character).is_some()
}

/// `#1` numbers a puzzle, and `#/` starts a link.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let after_hash = line.strip_prefix('#');
    line.starts_with("//")
        || after_hash
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '/'))
}

/// A line drawn across a grid.
pub fn is_rule(line: &str) -> bool {
    line.contains(['-', '=', '_', '*', '~'])
        && line.chars().all(|character| "-=_*~+|!:.' \t".contains(character))
}

pub fn unquoted(token: &str) -> &str {
    token.trim().trim_matches(['"', '\'']).trim()
}

/// The digit of one cell as a table or a program writes it, 0 for a blank.
pub fn value(token: &str) -> Option<usize> {
    let mut characters = token.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(0),
        (Some(only), None) => {
            if is_blank(only) {
                Some(0)
            } else {
                digit_of(only)
            }
        }
        _ if ["-1", "..", "--", "none", "null", "nil", "nan"]
            .iter()
            .any(|blank| token.eq_ignore_ascii_case(blank)) =>
        {
            Some(0)
        }
        _ => {
            let whole = token.trim_end_matches(".0").trim_end_matches('.');
            whole.parse().ok().filter(|_| whole.len() <= 2 && !whole.starts_with('+'))
        }
    }
}

/// The grid of these cells, each with its line and column.
pub fn grid<'a>(
    shape: &'static Shape,
    cells: impl Iterator<Item = (&'a str, usize, usize)>,
) -> Result<Grid, Fault> {
    let mut grid = Grid::empty(shape);
    let (mut zero, mut other_blank) = (None, false);
    for (cell, (token, line, column)) in cells.enumerate() {
        let fault =
            |code| Fault::new(code).with("line", line).with("column", column).with("value", token);
        let digit = value(token).filter(|&digit| digit <= shape.side);
        let digit = digit.ok_or_else(|| fault("text-symbol").with("last", symbol(shape.side)))?;
        grid.set(cell, digit);
        // Some 16×16 puzzles count from 0 to F, and reading their 0 as a blank would lose givens.
        if digit == 0 && shape.side == 16 {
            other_blank |= token != "0";
            zero = zero.or_else(|| (token == "0").then(|| fault("text-zero")));
        }
    }
    zero.filter(|_| other_blank).map_or(Ok(grid), Err)
}

/// Each character as a token.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, character)| &text[at..at + character.len_utf8()])
}
