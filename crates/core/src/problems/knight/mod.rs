//! Open knight's tours from a given square. Moves form a [`trail`], whose place 0 is the start.

mod search;
mod solver;

use std::ops::RangeInclusive;

pub use search::{KnightSearch, Strategy};

use super::trail::{self, Exits};
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, Square};

pub const SIZES: RangeInclusive<usize> = 3..=12;

/// Clockwise from two up and one right.
pub const JUMPS: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knight {
    n: usize,
    start: Square,
    path: Vec<Move>,
}

impl Knight {
    /// A knight on its first square. `n` is brought within [`SIZES`], and `start` onto the board.
    pub fn new(n: usize, start: Square) -> Self {
        let n = n.clamp(*SIZES.start(), *SIZES.end());
        Self { n, start: Square::new(start.row.min(n - 1), start.col.min(n - 1)), path: Vec::new() }
    }

    pub fn n(&self) -> usize {
        self.n
    }

    /// The start, and then the moves made by hand.
    pub fn tour(&self) -> Vec<Move> {
        [&[Move::new(0, self.start.index(self.n))], &self.path[..]].concat()
    }

    /// The cells that the knight can jump to next.
    pub fn free_jumps(&self) -> Vec<usize> {
        let cells: Vec<usize> = self.tour().iter().map(|step| step.value()).collect();
        self.exits()[cells[cells.len() - 1]].iter().filter(|cell| !cells.contains(cell)).collect()
    }

    fn exits(&self) -> Vec<Exits> {
        Exits::table(self.n, self.n, &JUMPS)
    }
}

impl Puzzle for Knight {
    const NAME: &'static str = "knight";
    const KEYS: &'static [&'static str] = &["n", "start", "path"];
    const ORDERED: bool = true;

    type Strategy = Strategy;
    type Problem = KnightSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let n = params.size("n", SIZES)?.unwrap_or(5);
        let starts = params.squares("start", n, n)?;
        Fault::limit("start", starts.len(), 1)?;
        let start = starts.first().copied().unwrap_or_default();
        Ok(Self { n, start, path: trail::read(params, 1, n, n)? })
    }

    fn write(&self) -> Params {
        trail::write(
            Params::default().with("n", self.n).with("start", self.start),
            &self.path,
            self.n,
        )
    }

    fn moves(&self) -> Vec<Move> {
        self.path.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { path: moves.to_vec(), ..*self }
    }

    fn clashes(&self) -> Vec<Reason> {
        trail::clashes(&self.tour(), &self.exits())
    }

    /// On a large board this can take longer than anyone will wait. It never guesses.
    fn completion(&self) -> Option<Vec<Move>> {
        let rest = self.clashes().is_empty().then(|| solver::complete(self))??;
        Some(trail::moves(self.path.len() + 1, rest))
    }

    fn problem(&self, strategy: Strategy, _: Find) -> KnightSearch {
        KnightSearch::new(self, strategy)
    }

    /// From a corner, against eight jumps for each move.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let board = |n| Self::new(n, Square::default());
        SIZES.map(|n| (n, board(n), 8_f64.powi((n * n - 1) as i32))).collect()
    }
}
