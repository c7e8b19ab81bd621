//! The keys of a link that every problem has.

use quay_lui_core::search::{Counter, Find, Jump};
use quay_lui_core::{Fault, Params};
use quay_lui_worker::RunSpec;

use crate::listing::Listing;
use crate::puzzle::{AnyPuzzle, ProblemEntry};

pub const MODES: &[&str] = &["play", "watch", "predict", "compare"];
pub const KEYS: &[&str] =
    &["mode", "strategy", "versus", "find", "bug", "pace", "from", "seed", "step"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub mode: &'static str,
    pub strategy: &'static str,
    pub versus: &'static str,
    /// The experiment that breaks the search, or nothing.
    pub bug: &'static str,
    pub seed: u64,
    pub find: Find,
    pub pace: Counter,
    /// Whether a search leaves out the moves made by hand.
    pub from_empty: bool,
    pub step: u64,
}

impl Options {
    pub fn read(problem: &ProblemEntry, params: &Params) -> Result<Self, Fault> {
        let choice = |key, allowed: &[&'static str]| {
            Ok::<_, Fault>(params.choice(key, allowed)?.unwrap_or(allowed[0]))
        };
        let find = params.choice("find", &["first", "all"])?.and_then(|name| name.parse().ok());
        let step = match params.get("step") {
            Some("end") => Jump::LAST_STEP,
            Some(text) if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => {
                text.parse().unwrap_or(u64::MAX).min(Jump::LAST_STEP)
            }
            Some(text) => return Err(Fault::in_key("step", "step", text)),
            None => 0,
        };
        let mode = choice("mode", &[problem.modes(), &["print"]].concat())?;
        let bugs: Vec<&str> = problem.experiments.iter().map(|experiment| experiment.bug).collect();
        let bug = params.choice("bug", &bugs)?.filter(|_| mode == "watch");
        let experiment = problem.experiments.iter().find(|experiment| Some(experiment.bug) == bug);
        // An experiment changes a line that only some listings have.
        let (asked, able) = (
            choice("strategy", problem.strategies)?,
            experiment.map_or(problem.strategies, |it| it.strategies),
        );
        let strategy = if able.contains(&asked) { asked } else { able[0] };
        let rival = problem.strategies.iter().rev().copied().find(|&other| other != strategy);
        Ok(Self {
            mode,
            strategy,
            versus: params.choice("versus", problem.strategies)?.or(rival).unwrap_or(strategy),
            bug: bug.unwrap_or_default(),
            seed: params.seed()?.unwrap_or(1),
            find: find.filter(|find| problem.finds.contains(find)).unwrap_or(problem.finds[0]),
            pace: if choice("pace", &["every", "moves"])? == "moves" {
                Counter::Moves
            } else {
                Counter::Steps
            },
            from_empty: choice("from", &["position", "empty"])? == "empty",
            step,
        })
    }

    /// The program that this run follows.
    pub fn listing(&self, puzzle: &AnyPuzzle) -> Listing {
        let givens = if puzzle.made_by_hand().is_empty() { "" } else { "givens" };
        Listing {
            name: puzzle.texts(),
            conditions: vec![self.strategy, self.bug, self.find.into(), givens],
            values: puzzle.listing_values(),
        }
    }

    pub fn run(&self, puzzle: &AnyPuzzle) -> RunSpec {
        RunSpec {
            task: puzzle.task(),
            strategy: self.strategy.to_owned(),
            find: self.find,
            bug: (!self.bug.is_empty()).then(|| self.bug.to_owned()),
            versus: (self.mode == "compare").then(|| self.versus.to_owned()),
        }
    }
}
