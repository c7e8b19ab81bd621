use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::input::Format;
use crate::search::{Find, Machine, Move, Problem, Reason, Search};
use crate::solve::keeping_in_order;
use crate::{Fault, Params, Solution, solve};

/// Where a position made by hand stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// These rules are broken now.
    Conflict(Vec<Reason>),
    /// No rule is broken, yet no solution keeps the moves. [`Puzzle::blame`] says which.
    Doomed,
    /// These further moves would solve it. The first is the hint.
    Open(Vec<Move>),
    Solved,
}

/// A way to break a search on purpose, as its listing would be with one line changed.
pub struct Experiment {
    pub bug: &'static str,
    /// The strategies whose listing has that line.
    pub strategies: &'static [&'static str],
}

/// An input, with the moves that a person has made on it.
pub trait Puzzle: Clone + 'static {
    /// Its page in a link.
    const NAME: &'static str;
    /// The name of its texts and listings. Problems that differ only in a rule share them.
    const FAMILY: &'static str = Self::NAME;
    /// The keys of a link that [`read`](Self::read) looks at.
    const KEYS: &'static [&'static str];
    /// The ways it can be searched. The first is the default.
    const FINDS: &'static [Find] = &[Find::First, Find::All];
    /// Whether the moves form a path, so that only the latest can be taken back.
    const ORDERED: bool = false;

    /// How a paste or a file gives its input, for [`input::read`](crate::input::read).
    const INPUT: Format = Format::NONE;
    /// How [`solve`] finds the solution nearest to a position that has no completion. The default
    /// keeps the moves in order, which takes back the fewest on a path but not always elsewhere.
    const NEAREST: fn(&Self) -> Option<Solution> = keeping_in_order;

    const EXPERIMENTS: &'static [Experiment] = &[];

    /// Its first variant is the default.
    type Strategy: Copy + FromStr + VariantNames;
    type Problem: Problem;

    /// Missing keys take their defaults.
    fn read(params: &Params) -> Result<Self, Fault>;
    fn write(&self) -> Params;

    fn moves(&self) -> Vec<Move>;
    fn with_moves(&self, moves: &[Move]) -> Self;

    /// Every rule that is broken now.
    fn clashes(&self) -> Vec<Reason>;
    /// Further moves that make a solution, found by the best method there is for the problem.
    fn completion(&self) -> Option<Vec<Move>>;
    /// The puzzle as the machine sees it, with the moves made by hand as givens.
    fn problem(&self, strategy: Self::Strategy, find: Find) -> Self::Problem;

    /// The search of one of the [`EXPERIMENTS`](Self::EXPERIMENTS).
    fn broken(
        &self,
        _bug: &str,
        _strategy: Self::Strategy,
        _find: Find,
    ) -> Option<Box<dyn Machine>> {
        None
    }

    /// Puzzles like this one, by rising size, each with the textbook's bound on its search.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        Vec::new()
    }

    fn verdict(&self) -> Verdict {
        let clashes = self.clashes();
        if !clashes.is_empty() {
            return Verdict::Conflict(clashes);
        }
        match self.completion() {
            None => Verdict::Doomed,
            Some(rest) if rest.is_empty() => Verdict::Solved,
            Some(rest) => Verdict::Open(rest),
        }
    }

    /// For a doomed position, a minimal set of moves that no solution keeps; on a path, the
    /// first wrong move. Empty when the puzzle itself has no solution.
    fn blame(&self) -> Vec<Move> {
        let doomed = |moves: &[Move]| self.with_moves(moves).completion().is_none();
        let moves = self.moves();
        if doomed(&[]) {
            Vec::new()
        } else if Self::ORDERED {
            first_mistake(&moves, &doomed).into_iter().collect()
        } else {
            minimal_subset(moves, &doomed)
        }
    }

    /// The moves of a whole solution, keeping as many of those made by hand as it can.
    /// [`solve`] also says how many were taken back.
    fn solution(&self) -> Option<Vec<Move>> {
        solve(self).map(|solution| solution.moves)
    }

    /// A search from this position. With a rule already broken, it is over before it starts.
    fn search(&self, strategy: Self::Strategy, find: Find) -> Search<Self::Problem> {
        let search = Search::new(self.problem(strategy, find), find);
        if self.clashes().is_empty() { search } else { search.abandoned() }
    }
}

/// The move that ends the shortest doomed start of a path which is doomed as a whole.
pub(crate) fn first_mistake(path: &[Move], doomed: &dyn Fn(&[Move]) -> bool) -> Option<Move> {
    let lengths: Vec<usize> = (1..path.len()).collect();
    path.get(lengths.partition_point(|&length| !doomed(&path[..length]))).copied()
}

/// A subset that still `fails` and from which nothing more can be dropped. Early items are
/// dropped first, since people would rather take back their latest moves, and in ever smaller
/// blocks, since usually few are needed.
pub(crate) fn minimal_subset(mut items: Vec<Move>, fails: &dyn Fn(&[Move]) -> bool) -> Vec<Move> {
    let mut block = items.len();
    loop {
        block = block.div_ceil(2);
        let mut kept = 0;
        while kept < items.len() {
            let rest = [&items[..kept], items.get(kept + block..).unwrap_or(&[])].concat();
            if fails(&rest) { items = rest } else { kept += block }
        }
        if block <= 1 {
            return items;
        }
    }
}
