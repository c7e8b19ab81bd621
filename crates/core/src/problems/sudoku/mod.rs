//! Sudoku at 4×4, 6×6, 9×9 and 16×16. A [`Move`] is a cell and a digit.

mod alphabet;
pub mod batch;
mod broken;
mod digits;
mod generate;
mod grid;
mod link;
mod logic;
mod search;
mod shape;
mod solver;
pub mod text;

pub use alphabet::Alphabet;
pub use digits::{Digits, digit_of, symbol};
pub use grid::Grid;
pub use logic::{Deduction, Hint, Level, Technique};
pub use search::{Strategy, SudokuSearch};
pub use shape::{SHAPES, Shape};

use crate::search::{Find, Machine, Move, Reason};
use crate::{Experiment, Fault, Params, Puzzle, Solution};

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A puzzle and what a player has written on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    givens: Grid,
    /// Blank wherever there is a given.
    entries: Grid,
    notes: Vec<Digits>,
    alphabet: Alphabet,
    /// Whether the puzzle is still being typed in, so that digits are givens.
    pub typing: bool,
    /// Whether the notes follow the digits on the board.
    pub auto_notes: bool,
}

impl Sudoku {
    pub fn new(givens: Grid) -> Self {
        let shape = givens.shape();
        let notes = vec![Digits::default(); shape.cells().len()];
        let (entries, alphabet) = (Grid::empty(shape), Alphabet::Standard);
        Self { givens, entries, notes, alphabet, typing: false, auto_notes: false }
    }

    /// The same puzzle in other symbols, if it is 16×16.
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet: alphabet.at(self.givens.shape()), ..self }
    }

    /// The symbols in which the puzzle is shown, typed, linked and copied.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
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

    /// Whether any note was made by hand.
    pub fn has_notes(&self) -> bool {
        self.notes.iter().any(|notes| !notes.is_empty())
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
        // From the givens alone, since an entry may be wrong.
        if self.auto_notes && self.notes[cell].is_empty() {
            self.notes[cell] = self.givens.candidates()[cell];
        }
        self.notes[cell].toggle(digit);
    }
}

impl Puzzle for Sudoku {
    const NAME: &'static str = "sudoku";
    const KEYS: &'static [&'static str] =
        &["grid", "alphabet", "entries", "notes", "auto-notes", "typing"];
    const EXPERIMENTS: &'static [Experiment] = &[
        Experiment { bug: "no-undo", strategies: &["in-order"] },
        Experiment { bug: "late-undo", strategies: &["in-order"] },
        Experiment { bug: "greedy", strategies: &["in-order"] },
    ];
    const NEAREST: fn(&Self) -> Option<Solution> = solver::nearest;

    type Strategy = Strategy;
    type Problem = SudokuSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        Self::from_link(params)
    }

    fn write(&self) -> Params {
        self.to_link()
    }

    fn moves(&self) -> Vec<Move> {
        self.entries.filled()
    }

    /// Making moves ends the typing. With no moves, the notes go too: it is a fresh start.
    fn with_moves(&self, moves: &[Move]) -> Self {
        let fresh = Self::new(self.givens.clone()).with_alphabet(self.alphabet);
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
        Some(broken::search(self.grid(), bug.parse().ok()?, find))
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
