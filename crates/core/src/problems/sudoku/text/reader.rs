//! Goes down the lines of a text, and collects its puzzles and its bad lines.

use super::bad_lines::{BadLines, not_a_puzzle};
use super::line::{self, Attempt};
use super::row::Row;
use super::{Collection, Found, MOST_PUZZLES, literal, symbols, table};
use crate::Fault;

/// Unbroken rows are cut into grids after this many, a multiple of every side, to bound memory.
const ROWS_HELD: usize = 720;
/// More than the rows, rules and labels of any one grid.
const MOST_WAITING: usize = 40;

#[derive(Default)]
pub struct Reader {
    puzzles: Vec<Found>,
    bad_lines: BadLines,
    /// The rows since the last gap, and those before it that are too few for a grid.
    rows: Vec<Row>,
    waiting: Vec<Row>,
    /// The text since the last puzzle that was not one, in lower case: a title or a key.
    heading: Option<String>,
    /// How many puzzles had a heading.
    headed: usize,
    /// The lines of text since a one-line puzzle, unless a gap, a rule or markup has come since.
    suspects: Option<BadLines>,
    /// The suspects that another such puzzle followed.
    strays: BadLines,
}

impl Reader {
    pub fn take(&mut self, number: usize, text: &str) -> Result<(), Fault> {
        if symbols::is_comment(text) {
            return Ok(());
        }
        if let Some(attempt) = line::attempt(number, text) {
            return self.add_attempt(attempt);
        }
        if symbols::is_rule(text) {
            self.suspects = None;
        }
        let mut listed = literal::rows(number, text).peekable();
        if listed.peek().is_some() {
            return listed.try_for_each(|(label, row)| self.add_row(row, label));
        }
        match Row::of_line(number, text) {
            Some(row) => return self.add_row(row, ""),
            None if symbols::is_rule(text) => {}
            None if text.contains(char::is_alphanumeric) => self.add_heading(number, text),
            None => {
                self.suspects = None;
                self.end_group();
            }
        }
        check_count(self.puzzles.len())
    }

    fn add_attempt(&mut self, Attempt { puzzles, broken }: Attempt) -> Result<(), Fault> {
        check_count(puzzles.len())?;
        self.end_block();
        self.strays.merge(self.suspects.replace(BadLines::default()).unwrap_or_default());
        self.bad_lines.merge(broken);
        for (label, puzzle) in puzzles {
            self.add(puzzle, &label.to_lowercase(), false);
        }
        check_count(self.puzzles.len())
    }

    fn add_heading(&mut self, number: usize, text: &str) {
        self.end_block();
        self.heading = Some(text.to_lowercase());
        if text.trim_start().starts_with(['<', '[', '{', '"']) {
            self.suspects = None;
        }
        self.suspect(number);
    }

    fn suspect(&mut self, line: usize) {
        if let Some(suspects) = &mut self.suspects {
            suspects.add(line, not_a_puzzle(line));
        }
    }

    fn add_row(&mut self, row: Row, label: &str) -> Result<(), Fault> {
        if label.contains(char::is_alphabetic) {
            self.end_block();
            self.heading = Some(label.to_lowercase());
        }
        if row.is_whole_puzzle() {
            self.end_block();
        }
        self.rows.push(row);
        if self.rows.len() == ROWS_HELD || self.rows[0].is_whole_puzzle() {
            self.end_block();
        }
        check_count(self.puzzles.len())
    }

    /// An empty line may part two grids, or the bands of one.
    fn end_group(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        if table::is_tall_enough(&self.rows) {
            self.read_waiting();
        }
        self.waiting.append(&mut self.rows);
        if self.waiting.len() > MOST_WAITING || table::is_tall_enough(&self.waiting) {
            self.read_waiting();
        }
    }

    fn end_block(&mut self) {
        self.end_group();
        self.read_waiting();
    }

    fn read_waiting(&mut self) {
        let rows = std::mem::take(&mut self.waiting);
        let lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
        let Some(&first_line) = lines.first() else { return };
        let has_digits = rows.iter().any(Row::has_digits);
        let grids = table::grids(rows);
        if grids.is_empty() {
            lines.into_iter().for_each(|line| self.suspect(line));
            // A number or a date is a title too.
            self.heading = self.heading.take().or(has_digits.then(String::new));
        }
        for grid in grids {
            match grid {
                Ok(puzzle) => {
                    self.suspects = None;
                    self.add(puzzle, "", true);
                }
                Err(fault) => self.bad_lines.add(first_line, fault),
            }
        }
    }

    /// A later state of the puzzle before, or its solution, is not a puzzle of its own.
    fn add(&mut self, puzzle: Found, label: &str, is_grid: bool) {
        self.headed += usize::from(self.heading.is_some());
        let heading = self.heading.take().unwrap_or_default();
        let says = |words: &[&str]| {
            words.iter().any(|word| heading.contains(word) || label.contains(word))
        };
        let is_answer = || is_grid || says(&["solution", "solved", "answer", "giải", "đáp án"]);
        match self.puzzles.last_mut() {
            Some(earlier)
                if says(&["state", "current", "progress"]) && puzzle.continues(earlier) =>
            {
                earlier.entries = Some(puzzle.givens)
            }
            Some(earlier)
                if puzzle.is_full()
                    && !earlier.is_full()
                    && is_answer()
                    && puzzle.continues(earlier) => {}
            _ => self.puzzles.push(puzzle),
        }
    }

    pub fn finish(mut self) -> Result<Collection, Fault> {
        self.end_block();
        check_count(self.puzzles.len())?;
        // Text between puzzles is a broken one, unless each has a title above or a caption below.
        if self.headed + usize::from(self.heading.is_some()) < self.puzzles.len() {
            self.bad_lines.merge(self.strays);
        }
        let (bad_lines, faults) = (self.bad_lines.count, self.bad_lines.into_faults());
        if self.puzzles.is_empty() {
            return Err(faults.into_iter().next().unwrap_or(Fault::new("text-empty")));
        }
        Ok(Collection { puzzles: self.puzzles, faults, bad_lines })
    }
}

fn check_count(puzzles: usize) -> Result<(), Fault> {
    if puzzles > MOST_PUZZLES {
        Err(Fault::new("text-too-many").with("max", MOST_PUZZLES))
    } else {
        Ok(())
    }
}
