//! Which searches a problem has, and which of them is run when a link does not say.

use strum::VariantNames;

use crate::search::Find;
use crate::{Experiment, Puzzle};

#[derive(Clone, Copy)]
pub struct Searches {
    pub strategies: &'static [&'static str],
    pub finds: &'static [Find],
    pub experiments: &'static [Experiment],
}

impl Searches {
    pub const fn of<P: Puzzle>() -> Self {
        Self { strategies: P::Strategy::VARIANTS, finds: P::FINDS, experiments: P::EXPERIMENTS }
    }

    /// The strategies that can be run with this experiment, which changes a line that only some
    /// listings have.
    pub fn strategies_with(&self, bug: Option<&str>) -> &'static [&'static str] {
        let experiment = self.experiments.iter().find(|experiment| Some(experiment.bug) == bug);
        experiment.map_or(self.strategies, |experiment| experiment.strategies)
    }

    /// The chosen strategy if it can be run with this experiment, or else the first that can.
    pub fn strategy(&self, chosen: Option<&'static str>, bug: Option<&str>) -> &'static str {
        chosen_or_first(chosen, self.strategies_with(bug))
    }

    pub fn find(&self, chosen: Option<Find>) -> Find {
        chosen_or_first(chosen, self.finds)
    }
}

fn chosen_or_first<T: Copy + PartialEq>(chosen: Option<T>, allowed: &[T]) -> T {
    chosen.filter(|chosen| allowed.contains(chosen)).unwrap_or(allowed[0])
}
