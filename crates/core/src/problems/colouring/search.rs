use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Colouring;
use super::graph::{Graph, members};
use crate::search::{Details, Event, Frame, Moment, Move, Problem, Reason, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// The vertices in order.
    Plain,
    /// The vertex with the fewest colours left; on a tie, the first.
    Mrv,
}

/// Chooses a vertex, and tries its colours in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColouringSearch {
    graph: Rc<Graph>,
    strategy: Strategy,
    /// For each colour, the vertices that have it.
    classes: Vec<u64>,
    blank: u64,
}

impl ColouringSearch {
    pub(super) fn new(puzzle: &Colouring, strategy: Strategy) -> Self {
        let (graph, classes) = (Rc::new(puzzle.graph.clone()), vec![0; puzzle.colours]);
        let mut search = Self { blank: (1 << graph.n()) - 1, graph, strategy, classes };
        puzzle.painted.iter().for_each(|&given| search.apply(given));
        search
    }

    #[inline]
    fn colours_left(&self, vertex: usize) -> usize {
        self.classes.iter().filter(|&class| class & self.graph.neighbours(vertex) == 0).count()
    }

    #[inline]
    fn next_vertex(&self) -> Option<usize> {
        match self.strategy {
            Strategy::Plain => members(self.blank).next(),
            Strategy::Mrv => members(self.blank).min_by_key(|&vertex| self.colours_left(vertex)),
        }
    }
}

impl Problem for ColouringSearch {
    type Decision = u8;

    #[inline]
    fn is_solved(&self) -> bool {
        self.blank == 0
    }

    #[inline]
    fn decide(&self) -> (u8, usize) {
        self.next_vertex().map_or((0, 0), |vertex| (vertex as u8, self.classes.len()))
    }

    #[inline]
    fn candidate(&self, vertex: u8, index: usize) -> Move {
        Move::new(vertex.into(), index + 1)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        let alike = self.classes[choice.value() - 1] & self.graph.neighbours(choice.slot());
        let neighbour = Move::new(members(alike).next()?, choice.value());
        Some(Reason::new("neighbour", &[neighbour, choice]))
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.classes[choice.value() - 1] |= 1 << choice.slot();
        self.blank &= !(1 << choice.slot());
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.classes[choice.value() - 1] &= !(1 << choice.slot());
        self.blank |= 1 << choice.slot();
    }

    fn explain(&self, moment: &Moment<u8>) -> Details {
        let placed = moment.subject.filter(|_| moment.event == Event::Placed);
        placed.map_or_else(Details::default, |paint| {
            Details::default().with_number("left", self.colours_left(paint.slot()) as i64)
        })
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let colour = trying.map(|paint| Value::Number(paint.value() as i64));
        let frame = match self.strategy {
            Strategy::Plain => {
                Frame::call("search", &[Value::Index(self.next_vertex().unwrap_or(self.graph.n()))])
            }
            Strategy::Mrv => {
                Frame::call("search", &[Value::Number(self.blank.count_ones().into())])
                    .with_local("i", self.next_vertex().map(Value::Index))
            }
        };
        frame.with_local("j", colour)
    }
}
