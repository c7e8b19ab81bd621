//! Goes down the lines of a text, and collects its puzzles and its bad lines.

use super::bad_lines::{BadLines, not_a_puzzle};
use super::line::{self, Attempt};
use super::row::Row;
use super::table::{self, Item, Line};
use super::{Collection, Form, Found, MOST_PUZZLES, literal, symbols};
use crate::Fault;

/// To bound memory, the lines that wait are made into grids once there are this many.
const MOST_WAITING: usize = 4096;
/// So many of them wait on, so that every grid is cut with its neighbours in view.
const LOOKAHEAD: usize = 512;

#[derive(Default)]
pub struct Reader {
    puzzles: Vec<Found>,
    /// The forms in which the last puzzle has been given.
    forms: Vec<Form>,
    bad_lines: BadLines,
    /// The lines since the last one-line puzzle that are not yet made into grids.
    waiting: Vec<Line>,
    /// The last title since the last puzzle, in lower case.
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
        if text.is_empty() {
            self.wait(Line::Blank(number));
        } else if symbols::is_comment(text) {
            self.wait(Line::Divider);
        } else if let Some(attempt) = line::attempt(number, text) {
            check_count(attempt.puzzles.len())?;
            self.add_attempt(attempt);
        } else {
            self.take_rows(number, text)?;
        }
        check_count(self.puzzles.len())
    }

    fn take_rows(&mut self, number: usize, text: &str) -> Result<(), Fault> {
        let mut listed = literal::rows(number, text).peekable();
        if listed.peek().is_none() {
            match Row::of_line(number, text) {
                Some(row) => self.add_row(row),
                None => self.wait(without_cells(number, text)),
            }
        }
        for (opening, row) in listed {
            if let Some(opening) = opening {
                self.wait(without_cells(number, opening));
            }
            self.add_row(row);
            check_count(self.puzzles.len())?;
        }
        Ok(())
    }

    fn add_attempt(&mut self, Attempt { puzzles, broken }: Attempt) {
        self.read_waiting();
        self.strays.merge(self.suspects.replace(BadLines::default()).unwrap_or_default());
        self.bad_lines.merge(broken);
        for (label, puzzle) in puzzles {
            self.add_puzzle(puzzle, Form::Line, &label.to_lowercase());
        }
    }

    fn add_row(&mut self, row: Row) {
        if row.is_whole_puzzle() {
            self.read_waiting();
            self.add_item(table::whole_puzzle(&row));
        } else {
            self.wait(Line::Row(row));
        }
    }

    fn wait(&mut self, line: Line) {
        self.waiting.push(line);
        if self.waiting.len() < MOST_WAITING {
            return;
        }
        let mut items = table::items(&self.waiting, true);
        items.retain(|placed| placed.start <= MOST_WAITING - LOOKAHEAD);
        // The lines that wait on start with a grid that needs no context, if one is near.
        let mut late = items.iter().rev().take_while(|placed| placed.start > MOST_WAITING / 2);
        let stop =
            late.find(|placed| placed.is_certain).or(items.last()).map_or(0, |placed| placed.start);
        self.waiting.drain(..stop);
        let done = items.into_iter().take_while(|placed| placed.start < stop);
        done.for_each(|placed| self.add_item(placed.item));
    }

    fn read_waiting(&mut self) {
        if !self.waiting.is_empty() {
            let items = table::items(&self.waiting, false);
            self.waiting.clear();
            items.into_iter().for_each(|placed| self.add_item(placed.item));
        }
    }

    fn add_item(&mut self, item: Item) {
        match item {
            Item::Puzzle(puzzle, form) => {
                self.suspects = None;
                self.add_puzzle(puzzle, form, "");
            }
            Item::Bad(line, fault) => self.bad_lines.add(line, fault),
            Item::Gap => self.suspects = None,
            Item::Title(line, words) => {
                if words.trim_start().starts_with(['<', '[', '{', '"']) {
                    self.suspects = None;
                }
                if let Some(suspects) = &mut self.suspects {
                    suspects.add(line, not_a_puzzle(line));
                }
                // A number or a date does not replace the words above it.
                self.heading = self.heading.take().filter(|_| words.is_empty()).or(Some(words));
            }
        }
    }

    /// The puzzle before, given again, played further or solved, is not a puzzle of its own.
    fn add_puzzle(&mut self, puzzle: Found, form: Form, label: &str) {
        self.headed += usize::from(self.heading.is_some());
        let heading = self.heading.take().unwrap_or_default();
        let says = |words: &[&str]| {
            let is_said =
                |text: &str| !text.is_empty() && words.iter().any(|word| text.contains(word));
            is_said(&heading) || is_said(label)
        };
        // A list may hold a puzzle twice on purpose, but then in the same form.
        let is_new_form = !self.forms.contains(&form);
        let is_state = says(&["state", "current", "progress"]);
        let is_answer = || {
            form != Form::Line
                || is_new_form
                || says(&["solution", "solved", "answer", "giải", "đáp án"])
        };
        match self.puzzles.last_mut() {
            Some(earlier) if is_state && puzzle.continues(earlier) => {
                earlier.entries = Some(puzzle.givens)
            }
            Some(earlier)
                if puzzle.is_full()
                    && !earlier.is_full()
                    && is_answer()
                    && puzzle.continues(earlier) =>
            {
                return;
            }
            Some(earlier) if is_new_form && puzzle.continues(earlier) => {
                earlier.join(puzzle);
                if form == Form::PencilMarks {
                    self.join_last_two();
                }
            }
            Some(earlier) if is_new_form && earlier.continues(&puzzle) => {
                let played = std::mem::replace(earlier, puzzle);
                earlier.join(played);
            }
            _ => {
                self.puzzles.push(puzzle);
                self.forms.clear();
            }
        }
        self.forms.push(form);
    }

    /// Simple Sudoku and HoDoKu copy three grids: the givens, the game so far, and pencil marks.
    fn join_last_two(&mut self) {
        if let [.., givens, played] = &mut self.puzzles[..]
            && self.forms == [Form::Grid]
            && played.continues(givens)
        {
            // A cell with one pencil mark left is not yet an entry.
            givens.join(Found { entries: None, ..played.clone() });
            self.puzzles.pop();
        }
    }

    /// `ends_in_cell` is whether the text ends without so much as a line break.
    pub fn finish(mut self, ends_in_cell: bool) -> Result<Collection, Fault> {
        if ends_in_cell {
            self.restore_last_tabs();
        }
        self.read_waiting();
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

    /// Whatever trimmed the end of a spreadsheet's text took the last row's empty fields with it.
    fn restore_last_tabs(&mut self) {
        let Some((Line::Row(last), above)) = self.waiting.split_last_mut() else { return };
        let untrimmed = above
            .iter()
            .rev()
            .map_while(Line::row)
            .find(|row| row.is_tabbed && row.ends_in_empty_field());
        if let Some(row) = untrimmed.filter(|_| last.is_tabbed || last.tokens.len() == 1) {
            last.tokens.resize(row.tokens.len().max(last.tokens.len()), String::new());
        }
    }
}

fn without_cells(number: usize, text: &str) -> Line {
    if text.contains(char::is_alphanumeric) {
        Line::Text(number, text.to_lowercase())
    } else if text.trim().is_empty() {
        Line::Blank(number)
    } else {
        Line::Divider
    }
}

fn check_count(puzzles: usize) -> Result<(), Fault> {
    if puzzles > MOST_PUZZLES {
        Err(Fault::new("text-too-many").with("max", MOST_PUZZLES))
    } else {
        Ok(())
    }
}
