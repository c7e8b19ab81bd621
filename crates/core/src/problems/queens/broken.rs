//! The textbook search with one line changed.

use strum::EnumString;

use super::{Queens, Strategy, search, shared_line};
use crate::search::{Details, Frame, Moment, Move, Problem, Reason, StepMark};

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Bug {
    /// `Q[r]` is not reset, which is harmless; or the flags are not cleared, which is not.
    NoUndo,
    /// The main diagonal is not checked.
    NoDiagonal,
}

#[derive(Clone)]
pub struct BrokenQueens {
    n: usize,
    bug: Bug,
    has_flags: bool,
    queens: Vec<Move>,
    /// Queens that were taken back but are still in `Q` or in the flags.
    leftovers: Vec<Move>,
}

impl BrokenQueens {
    pub fn new(puzzle: &Queens, bug: Bug, strategy: Strategy) -> Self {
        let has_flags = strategy == Strategy::Arrays;
        Self { n: puzzle.n, bug, has_flags, queens: puzzle.queens.clone(), leftovers: Vec::new() }
    }
}

impl Problem for BrokenQueens {
    type Decision = usize;

    fn is_solved(&self) -> bool {
        self.queens.len() == self.n
    }

    fn decide(&self) -> (usize, usize) {
        let empty = (0..self.n).find(|&row| self.queens.iter().all(|queen| queen.slot() != row));
        (empty.unwrap_or(0), self.n)
    }

    fn candidate(&self, row: usize, col: usize) -> Move {
        Move::new(row, col)
    }

    fn refusal(&self, choice: Move) -> Option<Reason> {
        let is_checked =
            |line: &&str| *line != "row" && (self.bug != Bug::NoDiagonal || *line != "diagonal");
        let flagged = self.leftovers.iter().filter(|_| self.has_flags);
        self.queens.iter().chain(flagged).find_map(|&queen| {
            // A leftover on this very square has set all three flags, and the column's is read first.
            let line = if queen == choice { Some("column") } else { shared_line(queen, choice) };
            Some(Reason::new(line.filter(is_checked)?, &[queen, choice]))
        })
    }

    fn apply(&mut self, queen: Move) {
        self.leftovers.retain(|leftover| self.has_flags || leftover.slot() != queen.slot());
        self.queens.push(queen);
    }

    fn undo(&mut self, queen: Move) {
        self.queens.pop();
        self.leftovers.extend((self.bug == Bug::NoUndo).then_some(queen));
    }

    fn explain(&self, _: &Moment<usize>) -> Details {
        Details::default().with_marks(StepMark::Leftover, self.leftovers.clone())
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        search::frame(if self.is_solved() { self.n } else { self.decide().0 }, trying)
    }
}
