use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Knight;
use crate::problems::trail::{self, Exits};
use crate::search::{Details, Event, Frame, Moment, Move, Problem, Reason, StepMark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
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

    /// The squares that the call can jump to and, under Warnsdorff's rule, their onward moves.
    fn explain(&self, moment: &Moment<Self::Decision>) -> Details {
        let Some((place, exits)) = moment.decision else { return Details::default() };
        // The call made its choice before the knight stood on the square just placed.
        let placed = moment.subject.filter(|_| moment.event == Event::Placed).map(Move::value);
        let is_free = |&cell: &usize| !self.visited[cell] || placed == Some(cell);
        let onward = |jump: Move| self.exits[jump.value()].iter().filter(is_free).count() as i64;
        let jumps: Vec<Move> =
            exits.iter().filter(is_free).map(|cell| Move::new(place.into(), cell)).collect();
        let ranked = jumps.iter().filter(|_| self.strategy == Strategy::Warnsdorff);
        Details { ranks: ranked.map(|&jump| (jump, onward(jump))).collect(), ..Details::default() }
            .with_number("onward", moment.subject.map_or(0, onward))
            .with_marks(StepMark::Feasible, jumps)
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let (head, n) = (self.tour[self.tour.len() - 1], self.visited.len().isqrt());
        trail::with_trying(Frame::call("tour", &trail::coordinates(head.into(), n)), trying, n)
    }
}
