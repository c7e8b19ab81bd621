//! A whole puzzle as one run of symbols, whatever else is on its line: a rating, a solution,
//! markup, or the rest of a link.

use std::cell::LazyCell;

use super::bad_lines::BadLines;
use super::symbols::{self, is_blank, is_cell};
use super::{Found, MOST_PUZZLES, link, opensudoku};
use crate::Fault;
use crate::problems::sudoku::{Grid, SHAPES, Shape};

/// A shorter run may be a row of a grid.
const SHORTEST_ATTEMPT: usize = 20;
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

    /// Returns whether there is room for more puzzles.
    fn append(&mut self, other: Self) -> bool {
        self.puzzles.extend(other.puzzles);
        self.broken.merge(other.broken);
        self.puzzles.len() <= MOST_PUZZLES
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
    if text.contains(opensudoku::GAME_START) {
        return Some(games(line, text));
    }
    if text.contains("sudoku?") && link::queries(text).next().is_some() {
        return Some(links(line, text));
    }
    runs(line, text)
}

/// An export of OpenSudoku is one line, in which games that were never opened may be plain runs.
fn games(line: usize, text: &str) -> Attempt<'_> {
    let mut all = Attempt::default();
    for element in text.split('<') {
        let game = opensudoku::game(line, element).map(|game| Attempt::of_one(line, game));
        if !all.append(game.or_else(|| runs(line, element)).unwrap_or_default()) {
            break;
        }
    }
    all
}

fn links(line: usize, text: &str) -> Attempt<'_> {
    let (mut all, mut before) = (Attempt::default(), None);
    // Markdown and HTML give a link twice, as its target and as its text.
    for query in link::queries(text).filter(|&query| before.replace(query) != Some(query)) {
        if !all.append(Attempt::of_one(line, link::puzzle(line, query))) {
            break;
        }
    }
    all
}

fn runs(line: usize, text: &str) -> Option<Attempt<'_>> {
    let has_words = LazyCell::new(|| text.split_whitespace().any(is_word));
    let content = text.trim_matches(|c: char| c.is_whitespace() || "\"',;[]{}".contains(c));
    let (mut attempt, mut doubt) = (Attempt::default(), None);
    let (mut at, mut label_from) = (0, 0);
    for piece in text.split_inclusive(|character| !is_in_run(character)) {
        let run = piece.trim_end_matches(|character| !is_in_run(character));
        let ends_sentence = || !piece.ends_with(['"', '\'', ',']) && *has_words;
        let run = without_full_stop(run, ends_sentence).unwrap_or(run);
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

fn is_word(text: &str) -> bool {
    let word = text.trim_end_matches([':', ',', '.', '?', '!']);
    word.len() > 1 && word.chars().all(char::is_alphabetic)
}

/// The run without a last `.`, `?` or `...`, if that is punctuation and not a cell too many.
fn without_full_stop(run: &str, ends_sentence: impl Fn() -> bool) -> Option<&str> {
    let fits =
        |mark: &&str| run.ends_with(mark) && Shape::with_cells(run.len() - mark.len()).is_some();
    let mark = [".", "?", "..."].into_iter().find(fits)?;
    let cells = run.strip_suffix(mark)?;
    let has_other_blanks = cells.contains(is_blank) && !cells.contains(&mark[..1]);
    // A cell too many in the middle would shift the rest, which nearly always makes a clash.
    let is_sound = || {
        read_run(0, 0, cells, false)
            .is_some_and(|read| read.is_ok_and(|found| found.clash().is_none()))
    };
    (has_other_blanks && cells.len() > 16 || ends_sentence() && is_sound()).then_some(cells)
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
    let is_given =
        |c: char| c.is_ascii_digit() || nearest.side == 16 && is_cell(c, true) && !is_blank(c);
    let read = |shape| {
        symbols::puzzle(line, shape, cells().map(|(symbol, column)| (symbol, line, column)))
    };
    let puzzle = match Shape::with_cells(length) {
        _ if 8 * strangers > length => return None,
        // Alone, sixteen symbols may also be a row, which only its neighbours can tell.
        Some(shape) if shape.side == 4 => read(shape)
            .ok()
            .filter(|found| !is_alone && (run.contains('.') || found.clash().is_none()))?,
        Some(shape) => match read(shape) {
            Ok(found) => found,
            Err(fault) => return Some(Err(fault)),
        },
        None if length < SHORTEST_ATTEMPT || !run.contains(is_given) => {
            return None;
        }
        None => {
            return Some(Err(Fault::new("text-length")
                .with("line", line)
                .with("found", length)
                .with("need", nearest.cells().len())));
        }
    };
    Some(Ok(without_entries(puzzle, run)))
}

/// HoDoKu writes a plus before each digit that the player made.
fn without_entries(puzzle: Found, run: &str) -> Found {
    let after_plus =
        run.match_indices('+').enumerate().map(|(earlier, (at, _))| at.saturating_sub(earlier));
    let (shape, mut givens, mut entries) = (puzzle.givens.shape(), puzzle.givens, None);
    for cell in after_plus.filter(|cell| shape.cells().contains(cell)) {
        let entries = entries.get_or_insert_with(|| Grid::empty(shape));
        entries.set(cell, givens.get(cell).max(entries.get(cell)));
        givens.set(cell, 0);
    }
    Found { givens, entries, ..puzzle }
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
