use std::rc::Rc;

use strum::{EnumString, VariantNames};

use super::Knight;
use crate::problems::trail::Exits;
use crate::search::{Move, Problem, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// The on-board jumps, clockwise.
    Plain,
    /// The same jumps, visited squares included, sorted by their onward moves. Ties stay clockwise.
    Warnsdorff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnightSearch {
    strategy: Strategy,
    exits: Rc<[Exits]>,
    visited: Vec<bool>,
    tour: Vec<u8>,
}

impl KnightSearch {
    pub(super) fn new(puzzle: &Knight, strategy: Strategy) -> Self {
        let visited = vec![false; puzzle.n * puzzle.n];
        let mut search = Self { strategy, exits: puzzle.exits().into(), visited, tour: Vec::new() };
        puzzle.tour().into_iter().for_each(|given| search.apply(given));
        search
    }
}

impl Problem for KnightSearch {
    /// The place in the tour, and the squares to try.
    type Decision = (u8, Exits);

    #[inline]
    fn is_solved(&self) -> bool {
        self.tour.len() == self.visited.len()
    }

    #[inline]
    fn decide(&self) -> (Self::Decision, usize) {
        let mut exits = self.exits[usize::from(self.tour[self.tour.len() - 1])];
        if self.strategy == Strategy::Warnsdorff {
            let onward =
                |cell: usize| self.exits[cell].iter().filter(|&next| !self.visited[next]).count();
            exits.cells_mut().sort_by_key(|&cell| onward(cell.into()));
        }
        ((self.tour.len() as u8, exits), exits.cells().len())
    }

    #[inline]
    fn candidate(&self, (place, exits): Self::Decision, index: usize) -> Move {
        Move::new(place.into(), exits.cells()[index].into())
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        self.visited[choice.value()].then(|| Reason::new("visited", &[]))
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.visited[choice.value()] = true;
        self.tour.push(choice.value() as u8);
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.visited[choice.value()] = false;
        self.tour.pop();
    }
}
