//! The options in force: what was chosen, with the defaults filled in.

use quay_lui_core::search::{Counter, Find};
use quay_lui_worker::RunSpec;

use super::{Choices, Mode};
use crate::listing::Listing;
use crate::puzzle::AnyPuzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub strategy: &'static str,
    /// The strategies that can be chosen. An experiment changes a line that only some listings have.
    pub strategies: &'static [&'static str],
    /// The second strategy, in Compare.
    pub versus: &'static str,
    /// The experiment that breaks the search.
    pub experiment: Option<&'static str>,
    pub find: Find,
    /// What Next and Back count.
    pub pace: Counter,
    pub from_empty: bool,
    pub seed: u64,
}

impl Options {
    pub const USUAL_SEED: u64 = 1;

    pub fn new(puzzle: &AnyPuzzle, choices: &Choices) -> Self {
        let (problem, is_watched) = (puzzle.problem, choices.mode == Mode::Watch);
        let experiment = choices.experiment.filter(|_| is_watched).or(puzzle.experiment());
        let (searches, watched_experiment) =
            (problem.searches(), experiment.filter(|_| is_watched));
        let strategy = searches.strategy(choices.strategy, watched_experiment);
        let rival = problem.strategies.iter().copied().rfind(|&other| other != strategy);
        Self {
            mode: choices.mode,
            strategy,
            strategies: searches.strategies_with(watched_experiment),
            versus: choices.versus.or(rival).unwrap_or(strategy),
            experiment,
            find: searches.find(choices.find),
            pace: if choices.skips_rejections { Counter::Moves } else { Counter::Steps },
            from_empty: choices.from_empty.unwrap_or(false),
            seed: choices.seed.unwrap_or(Self::USUAL_SEED),
        }
    }

    /// The search of this puzzle, as a worker is asked for it.
    pub fn run(&self, puzzle: &AnyPuzzle) -> RunSpec {
        RunSpec {
            task: puzzle.task(),
            strategy: self.strategy.to_owned(),
            find: self.find,
            bug: self.experiment.map(str::to_owned),
            versus: (self.mode == Mode::Compare).then(|| self.versus.to_owned()),
        }
    }

    /// The program that this search follows.
    pub fn listing(&self, puzzle: &AnyPuzzle) -> Listing {
        let givens = (!puzzle.moves().is_empty()).then_some("givens");
        Listing {
            name: puzzle.problem.family,
            conditions: [self.strategy, self.find.into()]
                .into_iter()
                .chain(self.experiment)
                .chain(givens)
                .collect(),
            values: puzzle.listing_values(),
        }
    }
}
