//! Graph colouring: neighbours get different colours. A [`Move`] is a vertex and a colour from 1.

mod graph;
mod input;
mod search;
mod solver;

use std::ops::RangeInclusive;

pub use graph::{Graph, VERTICES};
pub use search::{ColouringSearch, Strategy};

use crate::input::Format;
use crate::search::{Find, Move, Reason};
use crate::solve::keeping_most;
use crate::{Fault, Params, Puzzle, Solution, comma_list};

pub const COLOURS: RangeInclusive<usize> = VERTICES;

/// Taking the first colour that fits gets stuck on it, so even the first solution needs a backtrack.
const EXAMPLE: &str = "1-2,1-3,1-5,2-4,2-5,3-5,3-6,4-6,5-6";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    graph: Graph,
    colours: usize,
    /// At most one for each vertex, in the order that they were made.
    painted: Vec<Move>,
}

impl Colouring {
    /// `colours` is brought within [`COLOURS`].
    pub fn new(graph: Graph, colours: usize) -> Self {
        let colours = colours.clamp(*COLOURS.start(), *COLOURS.end());
        Self { graph, colours, painted: Vec::new() }
    }

    /// Another graph or palette, with those of this one's colours that it has room for.
    pub fn changed(&self, graph: Graph, colours: usize) -> Self {
        let blank = Self::new(graph, colours);
        let fits = |paint: &Move| paint.slot() < blank.graph.n() && paint.value() <= blank.colours;
        Self { painted: self.painted.iter().copied().filter(fits).collect(), ..blank }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn colours(&self) -> usize {
        self.colours
    }

    /// The colour of each vertex after these further moves, or 0 if it has none.
    pub fn paints(&self, more: &[Move]) -> Vec<usize> {
        let mut paints = vec![0; self.graph.n()];
        self.painted.iter().chain(more).for_each(|paint| paints[paint.slot()] = paint.value());
        paints
    }
}

impl Puzzle for Colouring {
    const NAME: &'static str = "colouring";
    const KEYS: &'static [&'static str] = &["n", "edges", "colours", "painted"];
    const INPUT: Format = input::FORMAT;
    const NEAREST: fn(&Self) -> Option<Solution> = keeping_most;

    type Strategy = Strategy;
    type Problem = ColouringSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let n = params.size("n", VERTICES)?;
        let edges = params.get("edges").unwrap_or(if n.is_some() { "" } else { EXAMPLE });
        let puzzle =
            Self::new(Graph::read(edges, n)?, params.size("colours", COLOURS)?.unwrap_or(3));
        let (n, colours) = (puzzle.graph.n(), puzzle.colours);
        let paint = |text| {
            let [vertex, colour] = graph::pair(text, ':', [n, colours]).ok_or_else(|| {
                Fault::in_key("paint", "painted", text).with("n", n).with("colours", colours)
            })?;
            Ok(Move::new(vertex - 1, colour))
        };
        let painted: Vec<Move> = params.list("painted").map(paint).collect::<Result<_, Fault>>()?;
        Ok(puzzle.with_moves(&painted))
    }

    fn write(&self) -> Params {
        let paint = |paint: &Move| format!("{}:{}", paint.slot() + 1, paint.value());
        Params::default()
            .with("n", self.graph.n())
            .with_any("edges", self.graph.write())
            .with("colours", self.colours)
            .with_any("painted", comma_list(self.painted.iter().map(paint)))
    }

    fn moves(&self) -> Vec<Move> {
        self.painted.clone()
    }

    /// A later colour for a vertex replaces the earlier.
    fn with_moves(&self, moves: &[Move]) -> Self {
        let mut painted: Vec<Move> = Vec::new();
        for &paint in moves {
            painted.retain(|earlier| earlier.slot() != paint.slot());
            painted.push(paint);
        }
        Self { painted, ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let paints = self.paints(&[]);
        let alike = self.graph.edges().filter(|&[a, b]| paints[a] != 0 && paints[a] == paints[b]);
        alike
            .map(|ends| Reason::new("neighbour", &ends.map(|at| Move::new(at, paints[at]))))
            .collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        self.clashes().is_empty().then(|| solver::rest(self))?
    }

    fn problem(&self, strategy: Strategy, _: Find) -> ColouringSearch {
        ColouringSearch::new(self, strategy)
    }

    /// The first n vertices, against colours^n.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let first = |n: usize| Self::new(self.graph.resized(n), self.colours);
        (1..=self.graph.n()).map(|n| (n, first(n), (self.colours as f64).powi(n as i32))).collect()
    }
}
