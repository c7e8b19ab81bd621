//! N-Queens. A [`Move`] is a row and a column.

mod broken;
pub mod construct;
mod search;
mod solver;

use std::ops::RangeInclusive;

pub use search::{QueensSearch, Strategy};

use crate::search::{Find, Machine, Move, Reason, Search};
use crate::{Experiment, Fault, Params, Puzzle, Solution, Square, comma_list};

pub const SIZES: RangeInclusive<usize> = 1..=32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    n: usize,
    /// In the order they were placed.
    queens: Vec<Move>,
}

impl Queens {
    /// An empty board. `n` is brought within [`SIZES`].
    pub fn new(n: usize) -> Self {
        Self { n: n.clamp(*SIZES.start(), *SIZES.end()), queens: Vec::new() }
    }

    pub fn n(&self) -> usize {
        self.n
    }
}

pub fn square(queen: Move) -> Square {
    Square::new(queen.slot(), queen.value())
}

/// The line along which two different squares attack each other.
pub fn shared_line(a: Move, b: Move) -> Option<&'static str> {
    if a.slot() == b.slot() {
        Some("row")
    } else if a.value() == b.value() {
        Some("column")
    } else if a.slot() + b.value() == b.slot() + a.value() {
        Some("diagonal")
    } else if a.slot() + a.value() == b.slot() + b.value() {
        Some("anti-diagonal")
    } else {
        None
    }
}

fn clashing_pairs(queens: &[Move]) -> impl Iterator<Item = Reason> {
    queens.iter().enumerate().flat_map(|(placed, &b)| {
        let clash = move |&a| shared_line(a, b).map(|line| Reason::new(line, &[a, b]));
        queens[..placed].iter().filter_map(clash)
    })
}

impl Puzzle for Queens {
    const NAME: &'static str = "queens";
    const KEYS: &'static [&'static str] = &["n", "queens"];
    const EXPERIMENTS: &'static [Experiment] = &[
        Experiment { bug: "no-undo", strategies: &["scan", "arrays"] },
        Experiment { bug: "no-diagonal", strategies: &["scan", "arrays"] },
    ];
    const NEAREST: fn(&Self) -> Option<Solution> = solver::nearest;

    type Strategy = Strategy;
    type Problem = QueensSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let n = params.size("n", SIZES)?.unwrap_or(8);
        let mut queens = Vec::new();
        for Square { row, col } in params.squares("queens", n, n)? {
            if !queens.contains(&Move::new(row, col)) {
                queens.push(Move::new(row, col));
            }
        }
        Ok(Self { n, queens })
    }

    fn write(&self) -> Params {
        let queens = comma_list(self.queens.iter().copied().map(square));
        Params::default().with("n", self.n).with_any("queens", queens)
    }

    fn moves(&self) -> Vec<Move> {
        self.queens.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { n: self.n, queens: moves.to_vec() }
    }

    fn clashes(&self) -> Vec<Reason> {
        clashing_pairs(&self.queens).collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        solver::complete(self.n, &self.queens)
    }

    fn problem(&self, strategy: Strategy, _: Find) -> QueensSearch {
        QueensSearch::new(self, strategy)
    }

    fn broken(&self, bug: &str, strategy: Strategy, find: Find) -> Option<Box<dyn Machine>> {
        Some(Box::new(Search::new(
            broken::BrokenQueens::new(self, bug.parse().ok()?, strategy),
            find,
        )))
    }

    /// Empty boards, against n!.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        SIZES.map(|n| (n, Self::new(n), (1..=n).map(|factor| factor as f64).product())).collect()
    }
}
