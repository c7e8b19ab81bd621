//! A whole puzzle as one run of symbols, whatever else is on its line: a rating, a solution,
//! markup, or the rest of a link.

use super::Found;
use super::symbols::{self, is_blank, is_cell};
use crate::problems::sudoku::{Grid, SHAPES, Shape, Sudoku};
use crate::search::Move;
use crate::{Fault, Params, Puzzle};

/// A shorter run may be a row of a grid.
const SHORTEST_ATTEMPT: usize = 20;

/// Each puzzle with the text before it, in lower case. `None` if the line is no attempt at one.
pub fn puzzles(line: usize, text: &str) -> Option<Result<Vec<(String, Found)>, Fault>> {
    if let Some((_, query)) = text.split_once("#/sudoku?") {
        return Some(own_link(line, query).map(|puzzle| vec![(String::new(), puzzle)]));
    }
    let (mut found, mut fault) = (Vec::<(String, Found)>::new(), None);
    let (mut at, mut label_from) = (0, 0);
    for piece in text.split_inclusive(|character| !is_in_run(character)) {
        let run = piece.trim_end_matches(|character| !is_in_run(character));
        let is_alone = run.len()
            == text.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c)).len();
        match read_run(line, at, run, is_alone) {
            Some(Ok(puzzle)) => {
                add(&mut found, text[label_from..at].to_lowercase(), puzzle);
                label_from = at + run.len();
            }
            Some(Err(bad))
                if found.is_empty()
                    || text[label_from..at].contains(['"', '\'']) && run.contains(is_blank) =>
            {
                fault = fault.or(Some(bad));
            }
            _ => {}
        }
        at += piece.len();
    }
    if let Some(number) =
        rounded_number(text).filter(|_| found.iter().all(|(_, puzzle)| puzzle.is_full()))
    {
        return Some(Err(Fault::new("text-rounded").with("line", line).with("value", number)));
    }
    // A small grid's worth of digits beside a real puzzle is an id.
    let largest = found.iter().map(|(_, puzzle)| puzzle.givens.shape().side.min(9)).max();
    found.retain(|(_, puzzle)| Some(puzzle.givens.shape().side.min(9)) == largest);
    match fault {
        // Beside a broken puzzle, a full grid is its solution and must not stand in for it.
        Some(fault) if found.len() != 1 || found[0].1.is_full() => Some(Err(fault)),
        _ => (!found.is_empty()).then_some(Ok(found)),
    }
}

fn is_in_run(character: char) -> bool {
    character.is_alphanumeric() || is_blank(character) || character == '+'
}

/// On one line, a full grid next to a puzzle is its solution, in either order.
fn add(found: &mut Vec<(String, Found)>, label: String, puzzle: Found) {
    match found.last_mut() {
        Some((_, earlier)) if puzzle.is_full() && (!earlier.is_full() || puzzle == *earlier) => {}
        Some((_, earlier)) if earlier.is_full() && earlier.continues(&puzzle) => *earlier = puzzle,
        _ => found.push((label, puzzle)),
    }
}

fn read_run(line: usize, at: usize, run: &str, is_alone: bool) -> Option<Result<Found, Fault>> {
    if run.len() < 16 || run.chars().all(|character| "-_*+xX".contains(character)) {
        return None;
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
    let cells = after_plus.filter(|cell| givens.shape().cells().contains(cell));
    let entries: Vec<Move> = cells.map(|cell| Move::new(cell, givens.get(cell))).collect();
    entries.iter().for_each(|entry| givens.set(entry.slot(), 0));
    Found {
        entries: (!entries.is_empty()).then(|| Grid::empty(givens.shape()).with(&entries)),
        line,
        givens,
    }
}

fn own_link(line: usize, query: &str) -> Result<Found, Fault> {
    let params = Params::parse(query.split([' ', '"', ')', '>']).next().unwrap_or(query));
    params.get("grid").ok_or(Fault::new("text-empty"))?;
    let sudoku = Sudoku::read(&params)?;
    Ok(Found {
        line,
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
