//! The textbook search with one line changed. It works on a plain grid, where a leftover digit
//! counts as filled.

use strum::EnumString;

use super::Grid;
use crate::search::{Move, Problem, Reason};

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Bug {
    /// The cell is not reset after the recursive call.
    NoUndo,
    /// It is reset only after the loop, which is soon enough.
    LateUndo,
    /// The first feasible digit is final.
    Greedy,
}

#[derive(Clone)]
pub struct BrokenSudoku {
    bug: Bug,
    start: Grid,
    grid: Grid,
}

impl BrokenSudoku {
    pub fn new(start: Grid, bug: Bug) -> Self {
        Self { bug, grid: start.clone(), start }
    }
}

impl Problem for BrokenSudoku {
    type Decision = usize;

    fn is_solved(&self) -> bool {
        self.grid.blanks().next().is_none()
    }

    fn decide(&self) -> (usize, usize) {
        (self.grid.blanks().next().unwrap_or(0), self.grid.shape().side)
    }

    fn candidate(&self, cell: usize, index: usize) -> Move {
        Move::new(cell, index + 1)
    }

    fn refusal(&self, choice: Move) -> Option<Reason> {
        self.grid.obstacle(choice)
    }

    fn apply(&mut self, choice: Move) {
        self.grid.set(choice.slot(), choice.value());
    }

    /// The digit stays. Under `LateUndo`, the call that just returned has reset its own cell.
    fn undo(&mut self, choice: Move) {
        if let (Bug::LateUndo, Some(deeper)) =
            (self.bug, self.start.blanks().find(|&cell| cell > choice.slot()))
        {
            self.grid.set(deeper, 0);
        }
    }

    fn is_greedy(&self) -> bool {
        self.bug == Bug::Greedy
    }

    fn solution(&self, _: Vec<Move>) -> Vec<Move> {
        self.start.blanks().map(|cell| Move::new(cell, self.grid.get(cell))).collect()
    }

    /// Every cell's digit, leftovers included.
    fn memory(&self) -> Vec<u16> {
        self.grid.shape().cells().map(|cell| self.grid.get(cell) as u16).collect()
    }
}
