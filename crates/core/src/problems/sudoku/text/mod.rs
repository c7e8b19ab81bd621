//! Puzzles as people save and paste them.
//!
//! The shape is recognised before any symbol is trusted. A line of text is a whole puzzle
//! ([`line`]), one or more rows ([`row`], [`literal`]), or something else; neighbouring rows
//! make a grid ([`table`]). Nothing is padded or cut: what does not fit is a [`Fault`].

mod line;
mod literal;
mod row;
mod symbols;
mod table;
mod write;

use row::Row;
pub use write::Format;

use super::{Grid, Sudoku, symbol};
use crate::Fault;

pub const MOST_PUZZLES: usize = 500_000;
pub const MOST_BYTES: usize = 100 * 1024 * 1024;
/// Further bad lines are only counted.
const FAULTS_NAMED: usize = 20;
/// Unbroken rows are cut into grids after this many, a multiple of every side, to bound memory.
const ROWS_HELD: usize = 720;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where it starts, from 1.
    pub line: usize,
    pub givens: Grid,
    /// A player's digits, in a saved game.
    pub entries: Option<Grid>,
}

impl Found {
    fn new(line: usize, givens: Grid) -> Self {
        Self { line, givens, entries: None }
    }

    pub fn sudoku(&self) -> Sudoku {
        let mut sudoku = Sudoku::new(self.givens.clone());
        self.entries
            .iter()
            .flat_map(Grid::filled)
            .for_each(|entry| sudoku.enter(entry.slot(), entry.value()));
        sudoku
    }

    /// The first two givens that clash, if any do. Such a puzzle was read, but is surely mistyped.
    pub fn clash(&self) -> Option<Fault> {
        let (shape, clash) = (self.givens.shape(), self.givens.clashes().into_iter().next()?);
        let [first, second] = clash.moves[..] else { return None };
        let unit = shape.shared_unit(first.slot(), second.slot())?;
        let fault =
            Fault::new("text-clash").with("line", self.line).with("digit", symbol(first.value()));
        let fault = fault.with("unit", shape.unit_kind(unit)).with("number", unit % shape.side + 1);
        Some(
            fault
                .with("first", shape.square(first.slot()))
                .with("second", shape.square(second.slot())),
        )
    }

    /// Whether it is the `earlier` puzzle, with at least as much filled in.
    fn continues(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.givens, &earlier.givens);
        now.shape() == then.shape()
            && now.shape().cells().all(|cell| [0, now.get(cell)].contains(&then.get(cell)))
            && !then.is_empty()
    }

    fn is_full(&self) -> bool {
        self.givens.blanks().next().is_none()
    }
}

/// At least one puzzle, and the lines that were meant as puzzles but are not.
#[derive(Debug, Default)]
pub struct Collection {
    pub puzzles: Vec<Found>,
    /// The first few of them.
    pub faults: Vec<Fault>,
    pub bad_lines: usize,
}

/// Reads one puzzle or many, in any of the usual forms.
///
/// ```
/// use quay_lui_core::problems::sudoku::text;
///
/// let found = text::read("board = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]")?;
/// assert_eq!(found.puzzles[0].givens.to_string(), "1.....3..4.....2");
/// # Ok::<(), quay_lui_core::Fault>(())
/// ```
pub fn read(text: &str) -> Result<Collection, Fault> {
    check_size(text.len())?;
    let mut reader = Reader::default();
    let mut lines = symbols::lines(text);
    while let Some((number, line)) = lines.next() {
        reader.take(number, &literal::closed(line, &mut lines));
        if reader.collection.puzzles.len() > MOST_PUZZLES {
            break;
        }
    }
    reader.finish()
}

/// Refuses a text of this many bytes, so that a caller need not load it first.
pub fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > MOST_BYTES {
        Err(Fault::new("file-size").with("max", MOST_BYTES >> 20))
    } else {
        Ok(())
    }
}

#[derive(Default)]
struct Reader {
    collection: Collection,
    /// The rows since the last gap, and those before it that are too few for a grid.
    rows: Vec<Row>,
    waiting: Vec<Row>,
    /// The text since the last puzzle that was not one, in lower case: a title or a key.
    heading: String,
    /// Lines of such text directly after a one-line puzzle, and how many puzzles had a heading.
    stray: Option<usize>,
    strays: Vec<usize>,
    headed: usize,
    previous_line_puzzle: Option<usize>,
}

impl Reader {
    fn take(&mut self, number: usize, text: &str) {
        if symbols::is_comment(text) {
            return;
        }
        let attempt = line::puzzles(number, text);
        if let Some(Ok(puzzles)) = attempt {
            self.end_block();
            self.strays.extend(self.stray.take().filter(|&stray| stray + 1 == number));
            self.previous_line_puzzle = Some(number);
            return puzzles.into_iter().for_each(|(label, puzzle)| self.add(puzzle, &label, false));
        }
        let rows = literal::rows(number, text)
            .or_else(|| Row::of_line(number, text).map(|row| vec![(String::new(), row)]));
        match (attempt, rows) {
            (Some(Err(fault)), _) => {
                self.end_block();
                self.fail(fault);
            }
            (_, Some(rows)) => rows.into_iter().for_each(|(label, row)| self.add_row(row, &label)),
            _ if symbols::is_rule(text) => {}
            _ if !text.contains(char::is_alphanumeric) => self.end_group(),
            _ => self.add_heading(number, text),
        }
    }

    fn add_heading(&mut self, number: usize, text: &str) {
        self.end_block();
        self.heading = text.to_lowercase();
        let is_markup = text.trim_start().starts_with(['<', '[', '{', '"']);
        self.stray =
            (self.previous_line_puzzle == Some(number - 1) && !is_markup).then_some(number);
    }

    fn add_row(&mut self, row: Row, label: &str) {
        if label.contains(char::is_alphabetic) {
            self.end_block();
            self.heading = label.to_lowercase();
        }
        if row.is_whole_puzzle() {
            self.end_block();
        }
        self.rows.push(row);
        if self.rows.len() == ROWS_HELD || self.rows[0].is_whole_puzzle() {
            self.end_block();
        }
    }

    /// An empty line may part two grids, or the bands of one.
    fn end_group(&mut self) {
        if table::is_tall_enough(&self.rows) {
            self.read_waiting();
        }
        self.waiting.append(&mut self.rows);
        if table::is_tall_enough(&self.waiting) {
            self.read_waiting();
        }
    }

    fn end_block(&mut self) {
        if !self.rows.is_empty() || !self.waiting.is_empty() {
            self.end_group();
            self.read_waiting();
        }
    }

    fn read_waiting(&mut self) {
        let rows = std::mem::take(&mut self.waiting);
        let first_line = rows.first().map(|row| row.line);
        let grids = table::grids(rows);
        if let (Some(line), []) = (first_line, &grids[..]) {
            self.stray = (self.previous_line_puzzle == Some(line - 1)).then_some(line);
        }
        for grid in grids {
            match grid {
                Ok(puzzle) => self.add(puzzle, "", true),
                Err(fault) => self.fail(fault),
            }
        }
    }

    /// A later state of the puzzle before, or its solution, is not a puzzle of its own.
    fn add(&mut self, puzzle: Found, label: &str, is_grid: bool) {
        let heading = std::mem::take(&mut self.heading);
        self.headed += usize::from(!heading.is_empty());
        let says = |words: &[&str]| {
            words.iter().any(|word| heading.contains(word) || label.contains(word))
        };
        let is_answer = || is_grid || says(&["solution", "solved", "answer", "giải", "đáp án"]);
        match self.collection.puzzles.last_mut() {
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
            _ => self.collection.puzzles.push(puzzle),
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.collection.bad_lines += 1;
        if self.collection.faults.len() < FAULTS_NAMED {
            self.collection.faults.push(fault);
        }
    }

    fn finish(mut self) -> Result<Collection, Fault> {
        self.end_block();
        // Text between puzzles is a title if every puzzle has one, and otherwise a broken puzzle.
        if self.headed < self.collection.puzzles.len() {
            for line in std::mem::take(&mut self.strays) {
                self.fail(Fault::new("text-stray").with("line", line));
            }
        }
        match self.collection.puzzles.len() {
            0 => Err(self.collection.faults.into_iter().next().unwrap_or(Fault::new("text-empty"))),
            1..=MOST_PUZZLES => Ok(self.collection),
            _ => Err(Fault::new("text-too-many").with("max", MOST_PUZZLES)),
        }
    }
}
