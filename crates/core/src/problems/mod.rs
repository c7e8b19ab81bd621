//! A folder for each problem, and the list of them.

pub mod enumerate;
pub mod knight;
pub mod maze;
pub mod picks;
pub mod queens;
pub mod subsequence;
pub mod subset_sum;
pub mod sudoku;
pub mod trail;
pub mod word_search;

use strum::{EnumString, VariantNames};

use crate::search::{Find, Move, Run, Timeline};
use crate::{Fault, Params, Puzzle, Verdict};

/// Every problem.
pub const KINDS: &[Kind] = &[
    Kind::of::<queens::Queens>(),
    Kind::of::<sudoku::Sudoku>(),
    Kind::of::<subset_sum::SubsetSum>(),
    Kind::of::<subsequence::Increasing>(),
    Kind::of::<subsequence::Accelerating>(),
    Kind::of::<knight::Knight>(),
    Kind::of::<word_search::WordSearch>(),
    Kind::of::<maze::Maze>(),
    Kind::of::<enumerate::Enumeration>(),
];

/// The strategy of a problem that has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Plain {
    Plain,
}

/// A problem, for callers that know it only by the name in a link.
pub struct Kind {
    pub name: &'static str,
    pub strategies: &'static [&'static str],
    pub finds: &'static [Find],
    pub read: fn(&Params) -> Result<Box<dyn AnyPuzzle>, Fault>,
}

impl Kind {
    const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            strategies: P::Strategy::VARIANTS,
            finds: P::FINDS,
            read: |params| Ok(Box::new(Erased(P::read(params)?))),
        }
    }
}

/// Reads the puzzle of a link's page and query.
pub fn open(name: &str, params: &Params) -> Result<Box<dyn AnyPuzzle>, Fault> {
    let kind = KINDS.iter().find(|kind| kind.name == name);
    (kind.ok_or_else(|| Fault::new("page").with("value", name))?.read)(params)
}

/// The answers of a [`Puzzle`], without its type.
pub trait AnyPuzzle {
    fn verdict(&self) -> Verdict;
    fn blame(&self) -> Vec<Move>;
    fn solution(&self) -> Option<Vec<Move>>;
    fn run(&self, strategy: &str, find: Find) -> Result<Box<dyn Run>, Fault>;
}

struct Erased<P>(P);

impl<P: Puzzle> AnyPuzzle for Erased<P> {
    fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    fn blame(&self) -> Vec<Move> {
        self.0.blame()
    }

    fn solution(&self) -> Option<Vec<Move>> {
        self.0.solution()
    }

    fn run(&self, strategy: &str, find: Find) -> Result<Box<dyn Run>, Fault> {
        let strategy = strategy.parse().map_err(|_| {
            let allowed = P::Strategy::VARIANTS.join(", ");
            Fault::in_key("choice", "strategy", strategy).with("allowed", allowed)
        })?;
        Ok(Box::new(Timeline::new(self.0.search(strategy, find))))
    }
}
