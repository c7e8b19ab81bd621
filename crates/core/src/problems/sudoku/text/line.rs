//! A whole puzzle as one run of symbols, whatever else is on its line: a rating, a solution,
//! markup, or the rest of a link.

use super::bad_lines::{BadLines, not_a_puzzle};
use super::symbols::{self, is_blank, is_cell};
use super::{Found, MOST_PUZZLES};
use crate::problems::sudoku::{Grid, SHAPES, Shape, Sudoku};
use crate::{Fault, Params, Puzzle};

/// A shorter run may be a row of a grid.
const SHORTEST_ATTEMPT: usize = 20;
/// In bytes: several times a 16×16 game with every note.
const LONGEST_LINK: usize = 1 << 16;
/// A SHA-256 in hexadecimal.
const LONGEST_ID: usize = 64;

/// What a line holds that was meant as puzzles.
#[derive(Default)]
pub struct Attempt<'a> {
    /// Each with the text before it.
    pub puzzles: Vec<(&'a str, Found)>,
    pub broken: BadLines,
}

impl<'a> Attempt<'a> {
    fn of_one(line: usize, result: Result<Found, Fault>) -> Self {
        let mut attempt = Self::default();
        match result {
            Ok(puzzle) => attempt.puzzles.push(("", puzzle)),
            Err(fault) => attempt.broken.add(line, fault),
        }
        attempt
    }

    fn add(&mut self, label: &'a str, puzzle: Found) {
        let size = |puzzle: &Found| puzzle.givens.shape().side.min(9);
        match self.puzzles.last_mut() {
            // A small grid's worth of digits beside a real puzzle is an id.
            Some((_, earlier)) if size(&puzzle) < size(earlier) => {}
            Some((_, earlier)) if size(&puzzle) > size(earlier) => {
                self.puzzles = vec![(label, puzzle)]
            }
            // A full grid next to a puzzle is its solution, in either order.
            Some((_, earlier))
                if puzzle.is_full() && (!earlier.is_full() || puzzle == *earlier) => {}
            Some((_, earlier)) if earlier.is_full() && earlier.continues(&puzzle) => {
                *earlier = puzzle
            }
            _ => self.puzzles.push((label, puzzle)),
        }
    }
}

/// `None` if the line is no attempt at a puzzle. Reading stops one past [`MOST_PUZZLES`].
pub fn attempt(line: usize, text: &str) -> Option<Attempt<'_>> {
    if let Some(puzzle) = plain_classic(line, text) {
        return Some(Attempt::of_one(line, Ok(puzzle)));
    }
    if let Some((_, query)) = text.split_once("#/sudoku?") {
        return Some(Attempt::of_one(line, own_link(line, query)));
    }
    let content = text.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c));
    let (mut attempt, mut doubt) = (Attempt::default(), None);
    let (mut at, mut label_from) = (0, 0);
    for piece in text.split_inclusive(|character| !is_in_run(character)) {
        let run = piece.trim_end_matches(|character| !is_in_run(character));
        match read_run(line, at, run, run.len() == content.len()) {
            Some(Ok(puzzle)) => {
                attempt.add(&text[label_from..at], puzzle);
                label_from = at + run.len();
            }
            Some(Err(fault)) if is_surely_a_puzzle(run) => attempt.broken.add(line, fault),
            Some(Err(fault)) if attempt.puzzles.is_empty() => doubt = doubt.or(Some(fault)),
            _ => {}
        }
        if attempt.puzzles.len() > MOST_PUZZLES {
            return Some(attempt);
        }
        at += piece.len();
    }
    // Beside a broken puzzle, a full grid is its solution and must not stand in for it.
    if attempt.puzzles.iter().all(|(_, puzzle)| puzzle.is_full()) {
        let rounded = rounded_number(text)
            .map(|number| Fault::new("text-rounded").with("line", line).with("value", number));
        if let Some(fault) = rounded.or(doubt.filter(|_| attempt.broken.count == 0)) {
            return Some(Attempt::of_one(line, Err(fault)));
        }
    }
    if attempt.broken.count > 0 {
        attempt.puzzles.retain(|(_, puzzle)| !puzzle.is_full());
    }
    (!attempt.puzzles.is_empty() || attempt.broken.count > 0).then_some(attempt)
}

/// A short cut for what large collections are made of: 81 digits and dots.
fn plain_classic(line: usize, text: &str) -> Option<Found> {
    let givens: Grid = (text.len() == 81).then(|| text.parse().ok())??;
    Some(Found::new(line, givens))
}

/// Whether a run that does not read is more than an id or a solution beside the puzzle.
fn is_surely_a_puzzle(run: &str) -> bool {
    let blanks = run.matches(is_blank).count();
    3 * blanks > run.len() || blanks > 0 && run.len() > LONGEST_ID
}

fn is_in_run(character: char) -> bool {
    character.is_alphanumeric() || is_blank(character) || character == '+'
}

fn read_run(line: usize, at: usize, run: &str, is_alone: bool) -> Option<Result<Found, Fault>> {
    if run.len() < 16 || run.chars().all(|character| "-_*+xX".contains(character)) {
        return None;
    }
    if let Some(puzzle) = plain_classic(line, run) {
        return Some(Ok(puzzle));
    }
    let cells = || symbols::characters(run).zip(at + 1..).filter(|(symbol, _)| *symbol != "+");
    let length = run.chars().filter(|&character| character != '+').count();
    let nearest = SHAPES[2..].iter().min_by_key(|shape| shape.cells().len().abs_diff(length))?;
    let strangers = run
        .chars()
        .filter(|&character| character != '+' && !is_cell(character, nearest.side == 16))
        .count();
    let read = |shape| symbols::grid(shape, cells().map(|(symbol, column)| (symbol, line, column)));
    let givens = match Shape::with_cells(length) {
        _ if 8 * strangers > length => return None,
        // Alone, sixteen symbols may also be a row, which only its neighbours can tell.
        Some(shape) if shape.side == 4 => read(shape)
            .ok()
            .filter(|grid| !is_alone && (run.contains('.') || grid.clashes().is_empty()))?,
        Some(shape) => match read(shape) {
            Ok(grid) => grid,
            Err(fault) => return Some(Err(fault)),
        },
        None if length < SHORTEST_ATTEMPT
            || !run.contains(|character: char| character.is_ascii_digit()) =>
        {
            return None;
        }
        None => {
            return Some(Err(Fault::new("text-length")
                .with("line", line)
                .with("found", length)
                .with("need", nearest.cells().len())));
        }
    };
    Some(Ok(without_entries(line, givens, run)))
}

/// HoDoKu writes a plus before each digit that the player made.
fn without_entries(line: usize, mut givens: Grid, run: &str) -> Found {
    let after_plus =
        run.match_indices('+').enumerate().map(|(earlier, (at, _))| at.saturating_sub(earlier));
    let (shape, mut entries) = (givens.shape(), None);
    for cell in after_plus.filter(|cell| shape.cells().contains(cell)) {
        let entries = entries.get_or_insert_with(|| Grid::empty(shape));
        entries.set(cell, givens.get(cell).max(entries.get(cell)));
        givens.set(cell, 0);
    }
    Found { entries, ..Found::new(line, givens) }
}

fn own_link(line: usize, query: &str) -> Result<Found, Fault> {
    let query = query.split([' ', '"', ')', '>']).next().unwrap_or(query);
    if query.len() > LONGEST_LINK {
        return Err(not_a_puzzle(line));
    }
    let params = Params::parse(query);
    params.get("grid").ok_or(Fault::new("text-empty"))?;
    let sudoku = Sudoku::read(&params)?;
    Ok(Found {
        line,
        alphabet: sudoku.alphabet,
        entries: Some(sudoku.entries).filter(|entries| !entries.is_empty()),
        givens: sudoku.givens,
    })
}

/// What a spreadsheet makes of 81 digits: `4.30021E+78`.
fn rounded_number(text: &str) -> Option<&str> {
    let is_rounded = |word: &&str| {
        word.split_once(['E', 'e']).is_some_and(|(digits, power)| {
            digits.starts_with(|character: char| character.is_ascii_digit())
                && digits.chars().all(|character| character.is_ascii_digit() || character == '.')
                && power
                    .strip_prefix('+')
                    .and_then(|power| power.parse::<u32>().ok())
                    .is_some_and(|power| power > 15)
        })
    };
    text.contains('+').then(|| text.split(|character| !is_in_run(character)).find(is_rounded))?
}
