//! What characters and tokens can stand for.

use super::Found;
use crate::Fault;
use crate::problems::sudoku::{Alphabet, Grid, Shape};

/// The [`value`]s of three letters: where letters start, and where two alphabets end.
const A: usize = 10;
const G: usize = 16;
pub const P: usize = 25;

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '-' | '_' | 'x' | 'X' | '?')
}

/// Whether it can be a cell. Only 16×16 has letters.
pub fn is_cell(character: char, allows_letters: bool) -> bool {
    character.is_ascii_digit()
        || is_blank(character)
        || allows_letters && matches!(character, 'A'..='P' | 'a'..='p')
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

/// The number in one cell as a table or a program writes it: 0 for a blank, and 10 to 25 for the
/// letters A to P. Which digit that is depends on the alphabet of the whole grid.
pub fn value(token: &str) -> Option<usize> {
    let is_blank_word = || {
        let words = ["-1", "..", "--", "none", "null", "nil", "nan"];
        words.iter().any(|word| token.eq_ignore_ascii_case(word))
    };
    match *token.as_bytes() {
        [] => Some(0),
        [only] if is_blank(only.into()) => Some(0),
        [only] => char::from(only).to_digit(P as u32 + 1).map(|value| value as usize),
        _ if is_blank_word() => Some(0),
        _ => {
            let whole = token.strip_suffix(".0").or(token.strip_suffix('.')).unwrap_or(token);
            whole.parse().ok().filter(|_| whole.len() <= 2 && !whole.starts_with('+'))
        }
    }
}

/// A cell's token, line and column.
pub type Cell<'a> = (&'a str, usize, usize);

/// The puzzle of these cells, which starts at `line`.
pub fn puzzle<'a>(
    line: usize,
    shape: &'static Shape,
    cells: impl Iterator<Item = Cell<'a>> + Clone,
) -> Result<Found, Fault> {
    let alphabet = if shape.side == 16 { alphabet(cells.clone())? } else { Alphabet::Standard };
    let mut givens = Grid::empty(shape);
    for (index, cell) in cells.enumerate() {
        let digit = digit(cell.0, alphabet).filter(|&digit| digit <= shape.side);
        let unknown = || {
            in_cell(Fault::new("text-symbol"), cell)
                .with("first", alphabet.symbol(1))
                .with("last", alphabet.symbol(shape.side))
        };
        givens.set(index, digit.ok_or_else(unknown)?);
    }
    Ok(Found { alphabet, ..Found::new(line, givens) })
}

fn in_cell(fault: Fault, (token, line, column): Cell) -> Fault {
    fault.with("line", line).with("column", column).with("value", token)
}

fn is_zero(token: &str) -> bool {
    token.starts_with('0') && value(token) == Some(0)
}

fn is_letter(token: &str) -> bool {
    token.len() == 1 && value(token).is_some_and(|value| value >= A)
}

fn digit(token: &str, alphabet: Alphabet) -> Option<usize> {
    match (alphabet, value(token)?) {
        (Alphabet::Hexadecimal, 0) => Some(is_zero(token).into()),
        (Alphabet::Hexadecimal, value) => Some(value + 1),
        (Alphabet::Letters, value @ 1..) => is_letter(token).then(|| value - A + 1),
        (_, value) => Some(value),
    }
}

/// Tells the alphabet of a 16×16 grid from the symbols that it uses.
fn alphabet<'a>(cells: impl Iterator<Item = Cell<'a>> + Clone) -> Result<Alphabet, Fault> {
    let count = |is_wanted: fn(&str, usize) -> bool| {
        let is_wanted = |token| value(token).is_some_and(|value| is_wanted(token, value));
        cells.clone().filter(|cell| is_wanted(cell.0)).count()
    };
    let late_letters = count(|token, value| value > G && is_letter(token));
    if late_letters > 0 && late_letters > count(|_, value| (1..A).contains(&value)) {
        return Ok(Alphabet::Letters);
    }
    let Some(zero) = cells.clone().find(|cell| is_zero(cell.0)) else {
        return Ok(Alphabet::Standard);
    };
    let zeros = count(|token, _| is_zero(token));
    let has_other_blanks = count(|_, value| value == 0) > zeros;
    let zero_can_be_digit = zeros <= 16 && count(|_, value| value == G) == 0;
    let is_full_of_symbols = || zeros == 16 && count(|token, _| is_letter(token)) > 0;
    if zero_can_be_digit && (has_other_blanks || is_full_of_symbols()) {
        Ok(Alphabet::Hexadecimal)
    } else if has_other_blanks {
        Err(in_cell(Fault::new("text-zero"), zero))
    } else {
        Ok(Alphabet::Standard)
    }
}

/// Each character as a token.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(at, character)| &text[at..at + character.len_utf8()])
}
