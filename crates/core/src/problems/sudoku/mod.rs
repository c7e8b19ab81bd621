//! Sudoku at 4×4, 6×6, 9×9 and 16×16. A [`Move`] is a cell and a digit.

pub mod batch;
mod broken;
mod digits;
mod generate;
mod grid;
mod logic;
mod search;
mod shape;
mod solver;
pub mod text;

pub use digits::{Digits, digit_of, symbol};
pub use grid::Grid;
pub use logic::{Deduction, Hint, Level, Technique};
pub use search::{Strategy, SudokuSearch};
pub use shape::{SHAPES, Shape};

use crate::search::{Find, Machine, Move, Reason, Search};
use crate::{Experiment, Fault, Params, Puzzle, Square, comma_list};

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A puzzle and what a player has written on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    givens: Grid,
    /// Blank wherever there is a given.
    entries: Grid,
    notes: Vec<Digits>,
    /// Whether the puzzle is still being typed in, so that digits are givens.
    pub typing: bool,
    /// Whether the notes follow the digits on the board.
    pub auto_notes: bool,
}

impl Sudoku {
    pub fn new(givens: Grid) -> Self {
        let shape = givens.shape();
        let notes = vec![Digits::default(); shape.cells().len()];
        Self { givens, entries: Grid::empty(shape), notes, typing: false, auto_notes: false }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Givens and entries together.
    pub fn grid(&self) -> Grid {
        self.givens.clone().with(&self.entries.filled())
    }

    /// The notes to show. Automatic ones are the candidates, narrowed by any notes made by hand;
    /// those are hidden but never erased, so they are back once a wrong digit is gone.
    pub fn notes(&self) -> Vec<Digits> {
        if !self.auto_notes {
            return self.notes.clone();
        }
        let narrowed = |(candidates, notes): (Digits, &Digits)| {
            if notes.is_empty() { candidates } else { candidates & *notes }
        };
        self.grid().candidates().into_iter().zip(&self.notes).map(narrowed).collect()
    }

    /// Writes a digit, or erases one with 0. Notes stay underneath, and a given is changed only
    /// while the puzzle is being typed.
    pub fn enter(&mut self, cell: usize, digit: usize) {
        if self.typing {
            self.givens.set(cell, digit);
            self.entries.set(cell, 0);
        } else if self.givens.get(cell) == 0 {
            self.entries.set(cell, digit);
        }
    }

    /// Adds or removes a note in a blank cell, or with 0 erases the cell's notes.
    pub fn note(&mut self, cell: usize, digit: usize) {
        if self.grid().get(cell) != 0 {
            return;
        }
        if digit == 0 {
            self.notes[cell] = Digits::default();
            return;
        }
        if self.notes[cell].is_empty() {
            self.notes[cell] = self.notes()[cell];
        }
        self.notes[cell].toggle(digit);
    }

    fn read_entries(&mut self, entries: &Grid) -> Result<(), Fault> {
        let shape = self.givens.shape();
        if entries.shape() != shape {
            let found = entries.shape().cells().len();
            return Err(Fault::new("entries-length")
                .with("found", found)
                .with("need", shape.cells().len()));
        }
        for entry in entries.filled() {
            match self.givens.get(entry.slot()) {
                0 => self.entries.set(entry.slot(), entry.value()),
                given if given == entry.value() => {}
                _ => {
                    return Err(
                        Fault::new("entries-given").with("cell", shape.square(entry.slot()))
                    );
                }
            }
        }
        Ok(())
    }

    /// One item of `notes`, such as `r1c4:26`.
    fn read_note(&mut self, text: &str) -> Option<()> {
        let side = self.givens.shape().side;
        let (square, symbols) = text.split_once(':')?;
        let square = Square::parse(square).filter(|square| square.row.max(square.col) < side)?;
        self.notes[square.index(side)] =
            symbols.chars().try_fold(Digits::default(), |notes, symbol| {
                Some(
                    notes
                        | Digits::only(
                            digit_of(symbol).filter(|digit| (1..=side).contains(digit))?,
                        ),
                )
            })?;
        Some(())
    }
}

impl Puzzle for Sudoku {
    const NAME: &'static str = "sudoku";
    const KEYS: &'static [&'static str] = &["grid", "entries", "notes", "auto-notes", "typing"];
    const EXPERIMENTS: &'static [Experiment] = &[
        Experiment { bug: "no-undo", strategies: &["in-order"] },
        Experiment { bug: "late-undo", strategies: &["in-order"] },
        Experiment { bug: "greedy", strategies: &["in-order"] },
    ];

    type Strategy = Strategy;
    type Problem = SudokuSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let grid = |key, text: &str| text.parse::<Grid>().map_err(|fault| fault.with("key", key));
        let mut sudoku = Self::new(grid("grid", params.get("grid").unwrap_or(CLASSIC))?);
        if let Some(entries) = params.get("entries").filter(|text| !text.is_empty()) {
            sudoku.read_entries(&grid("entries", entries)?)?;
        }
        for note in params.list("notes") {
            sudoku.read_note(note).ok_or_else(|| Fault::in_key("notes", "notes", note))?;
        }
        Ok(Self {
            typing: params.flag("typing")?,
            auto_notes: params.flag("auto-notes")?,
            ..sudoku
        })
    }

    fn write(&self) -> Params {
        let shape = self.givens.shape();
        let entries =
            if self.entries.is_empty() { String::new() } else { self.entries.to_string() };
        let noted = self.notes.iter().enumerate().filter(|(_, notes)| !notes.is_empty());
        let notes = noted.map(|(cell, notes)| {
            format!("{}:{}", shape.square(cell), notes.iter().map(symbol).collect::<String>())
        });
        Params::default()
            .with("grid", &self.givens)
            .with_any("entries", entries)
            .with_any("notes", comma_list(notes))
            .with_flag("auto-notes", self.auto_notes)
            .with_flag("typing", self.typing)
    }

    fn moves(&self) -> Vec<Move> {
        self.entries.filled()
    }

    /// Making moves ends the typing. With no moves, the notes go too: it is a fresh start.
    fn with_moves(&self, moves: &[Move]) -> Self {
        let fresh = Self::new(self.givens.clone());
        if moves.is_empty() {
            return fresh;
        }
        Self {
            entries: fresh.entries.with(moves),
            notes: self.notes.clone(),
            auto_notes: self.auto_notes,
            ..fresh
        }
    }

    fn clashes(&self) -> Vec<Reason> {
        self.grid().clashes()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let grid = self.grid();
        let solution = grid.solutions(1).pop()?;
        Some(grid.blanks().map(|cell| Move::new(cell, solution.get(cell))).collect())
    }

    fn problem(&self, strategy: Strategy, _: Find) -> SudokuSearch {
        SudokuSearch::new(&self.grid(), strategy)
    }

    fn broken(&self, bug: &str, _: Strategy, find: Find) -> Option<Box<dyn Machine>> {
        Some(Box::new(Search::new(broken::BrokenSudoku::new(self.grid(), bug.parse().ok()?), find)))
    }

    /// The puzzle with only its first m blanks left open, against side^m.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let Some(rest) = self.completion() else { return Vec::new() };
        let (grid, side) = (self.grid(), self.givens.shape().side as f64);
        (1..=rest.len())
            .map(|blanks| {
                (blanks, Self::new(grid.clone().with(&rest[blanks..])), side.powi(blanks as i32))
            })
            .collect()
    }
}
