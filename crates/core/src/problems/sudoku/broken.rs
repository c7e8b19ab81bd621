//! The textbook search with one line changed. It works on a plain grid, where a leftover digit
//! counts as filled.

use strum::EnumString;

use super::Grid;
use crate::search::{
    Details, Find, Frame, Machine, Moment, Move, Problem, Reason, Search, StepMark,
};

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
struct BrokenSudoku<const GREEDY: bool> {
    bug: Bug,
    start: Grid,
    grid: Grid,
}

pub fn search(start: Grid, bug: Bug, find: Find) -> Box<dyn Machine> {
    let grid = start.clone();
    match bug {
        Bug::Greedy => Box::new(Search::new(BrokenSudoku::<true> { bug, start, grid }, find)),
        _ => Box::new(Search::new(BrokenSudoku::<false> { bug, start, grid }, find)),
    }
}

impl<const GREEDY: bool> Problem for BrokenSudoku<GREEDY> {
    type Decision = usize;

    const GREEDY: bool = GREEDY;
    const LEFTOVERS_COUNT: bool = true;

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

    fn explain(&self, moment: &Moment<usize>) -> Details {
        let mut leftovers = self.grid.filled();
        leftovers.retain(|digit| self.start.get(digit.slot()) == 0 && !moment.path.contains(digit));
        Details::default().with_marks(StepMark::Leftover, leftovers)
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        super::search::frame(self.grid.shape(), trying)
    }
}
