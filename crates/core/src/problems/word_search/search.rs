use std::rc::Rc;

use super::WordSearch;
use crate::problems::trail::{self, Exits};
use crate::search::{Frame, Move, Problem, Reason, Value};

/// Start cells in reading order; from there up, right, down, left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearchState {
    cols: usize,
    exits: Rc<[Exits]>,
    cells: Rc<[usize]>,
    word: Rc<[usize]>,
    used: Vec<bool>,
    path: Vec<u16>,
}

impl WordSearchState {
    pub(super) fn new(puzzle: &WordSearch) -> Self {
        let mut search = Self {
            cols: puzzle.cols,
            exits: puzzle.exits().into(),
            cells: puzzle.codes(&puzzle.cells).into(),
            word: puzzle.codes(&puzzle.word).into(),
            used: vec![false; puzzle.cells.len()],
            path: Vec::new(),
        };
        puzzle.path.iter().for_each(|&given| search.apply(given));
        search
    }
}

impl Problem for WordSearchState {
    /// The letter's place in the word, and the cell of the letter before.
    type Decision = (u16, Option<u16>);

    #[inline]
    fn is_solved(&self) -> bool {
        self.path.len() == self.word.len()
    }

    #[inline]
    fn decide(&self) -> (Self::Decision, usize) {
        let from = self.path.last().copied();
        let count =
            from.map_or(self.cells.len(), |from| self.exits[usize::from(from)].cells().len());
        ((self.path.len() as u16, from), count)
    }

    #[inline]
    fn candidate(&self, (place, from): Self::Decision, index: usize) -> Move {
        let cell = from.map_or(index, |from| self.exits[usize::from(from)].cells()[index].into());
        Move::new(place.into(), cell)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        if self.used[choice.value()] {
            Some(Reason::new("visited", &[]))
        } else {
            (self.cells[choice.value()] != self.word[choice.slot()])
                .then(|| Reason::new("letter", &[]))
        }
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.used[choice.value()] = true;
        self.path.push(choice.value() as u16);
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.used[choice.value()] = false;
        self.path.pop();
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        trail::with_trying(
            Frame::call("trace", &[Value::Index(self.path.len())]),
            trying,
            self.cols,
        )
    }
}
