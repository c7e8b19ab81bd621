use quay_lui_core::search::Find;
use quay_lui_core::{Experiment, Fault, Params, Puzzle, Searches};
use strum::VariantNames;

use super::{AnyPuzzle, PuzzleView};

/// The constants of a [`Puzzle`] as a value, and the way to read one from a link.
pub struct ProblemEntry {
    pub name: &'static str,
    pub family: &'static str,
    pub keys: &'static [&'static str],
    pub strategies: &'static [&'static str],
    pub finds: &'static [Find],
    pub experiments: &'static [Experiment],
    pub is_path: bool,
    pub read: fn(&Params) -> Result<AnyPuzzle, Fault>,
}

impl ProblemEntry {
    pub const fn of<P: Puzzle + PuzzleView + PartialEq>() -> &'static Self {
        &const {
            Self {
                name: P::NAME,
                family: P::FAMILY,
                keys: P::KEYS,
                strategies: P::Strategy::VARIANTS,
                finds: P::FINDS,
                experiments: P::EXPERIMENTS,
                is_path: P::ORDERED,
                read: |params| P::read(params).map(AnyPuzzle::new),
            }
        }
    }

    pub fn searches(&self) -> Searches {
        Searches { strategies: self.strategies, finds: self.finds, experiments: self.experiments }
    }

    /// The puzzle with every key at its default.
    pub fn example(&self) -> AnyPuzzle {
        (self.read)(&Params::default()).unwrap_or_else(|_| unreachable!("every key is optional"))
    }
}

impl PartialEq for ProblemEntry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
