//! Colours the most cornered vertex first (DSATUR), with three short cuts: a vertex that will always
//! have a colour left waits until the end, parts that do not touch are solved apart, and of colours
//! that are open to the same vertices only one is tried.

use std::cmp::Reverse;

use super::Colouring;
use super::graph::{Graph, members};
use crate::search::Move;

struct Solver<'a> {
    graph: &'a Graph,
    /// For each colour, the vertices that have a neighbour of that colour.
    barred: Vec<u64>,
    moves: Vec<Move>,
}

/// The moves that finish a position which breaks no rule.
pub fn rest(puzzle: &Colouring) -> Option<Vec<Move>> {
    let graph = &puzzle.graph;
    let mut solver = Solver { graph, barred: vec![0; puzzle.colours], moves: Vec::new() };
    let mut blank = (1 << graph.n()) - 1;
    for paint in &puzzle.painted {
        solver.barred[paint.value() - 1] |= graph.neighbours(paint.slot());
        blank &= !(1 << paint.slot());
    }
    solver.solve(blank)?;
    solver.moves.sort_unstable();
    Some(solver.moves)
}

impl Solver<'_> {
    fn options(&self, vertex: usize) -> impl Iterator<Item = usize> {
        (0..self.barred.len()).filter(move |&colour| self.barred[colour] >> vertex & 1 == 0)
    }

    fn degree(&self, vertex: usize, among: u64) -> usize {
        (self.graph.neighbours(vertex) & among).count_ones() as usize
    }

    fn paint(&mut self, vertex: usize, colour: usize) {
        self.barred[colour] |= self.graph.neighbours(vertex);
        self.moves.push(Move::new(vertex, colour + 1));
    }

    /// The vertices of `among` that can be reached from its first.
    fn first_part(&self, among: u64) -> u64 {
        let (mut part, mut fresh) = (0, among & among.wrapping_neg());
        while fresh != 0 {
            part |= fresh;
            fresh =
                members(fresh).fold(0, |next, at| next | self.graph.neighbours(at)) & among & !part;
        }
        part
    }

    /// Colours these vertices. If that fails, the caller takes back what was painted.
    fn solve(&mut self, blank: u64) -> Option<()> {
        let is_easy = |&vertex: &usize| self.options(vertex).count() > self.degree(vertex, blank);
        if let Some(easy) = members(blank).find(is_easy) {
            self.solve(blank ^ 1 << easy)?;
            let colour = self.options(easy).next()?;
            self.paint(easy, colour);
            return Some(());
        }
        let part = self.first_part(blank);
        if part != blank {
            return self.solve(part).and_then(|()| self.solve(blank ^ part));
        }
        let urgency = |&at: &usize| (self.options(at).count(), Reverse(self.degree(at, blank)));
        let Some(vertex) = members(blank).min_by_key(urgency) else { return Some(()) };

        let (barred, painted) = (self.barred.clone(), self.moves.len());
        for colour in self.options(vertex).collect::<Vec<_>>() {
            if barred[..colour].iter().any(|earlier| (earlier ^ barred[colour]) & blank == 0) {
                continue;
            }
            self.paint(vertex, colour);
            if self.solve(blank ^ 1 << vertex).is_some() {
                return Some(());
            }
            self.barred.copy_from_slice(&barred);
            self.moves.truncate(painted);
        }
        None
    }
}
