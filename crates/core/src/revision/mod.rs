//! A paper of tracing questions, of the kinds that exams set. A seed always gives the same paper.
//!
//! Each question comes from a [topic](topics): a way to make a small random puzzle, and what to ask
//! about its search. Puzzles are drawn until one is short enough to trace by hand.

mod asks;
mod topics;

use serde::{Deserialize, Serialize};

use crate::random::Random;
use crate::search::{Find, Move, Snapshot};
use crate::{Params, problems};
use topics::{TOPICS, Topic};

/// A topic that has no suitable puzzle among this many is left out.
const ATTEMPTS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub page: String,
    /// The puzzle, with its `strategy` and `find`.
    pub query: String,
    pub ask: Ask,
    /// The step of the search at which the answer can be seen.
    pub step: Snapshot,
}

/// What is asked, with all that its worked answer shows. A path leads from the root to a node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// Which solution is printed in this place, counted from 1?
    Output {
        number: usize,
        /// The first solutions, as far as that one.
        outputs: Vec<Vec<Move>>,
        choices: Vec<Vec<Move>>,
    },
    /// How many solutions are printed? These are all of them.
    Count(Vec<Vec<Move>>),
    /// How many calls does the whole search make? These are the calls at each depth.
    Calls(Vec<u64>),
    /// How often does it backtrack before its first solution? These are the paths that it leaves.
    Backtracks(Vec<Vec<Move>>),
    /// Which branch is cut? One of these steps is a rejection, and the others are placements.
    Cut(Vec<Snapshot>),
}

impl Question {
    /// The number that is asked for or, where there are choices, the place of the right one from 0.
    pub fn answer(&self) -> u64 {
        let answer = match &self.ask {
            Ask::Output { outputs, choices, .. } => {
                choices.iter().position(|choice| Some(choice) == outputs.last())
            }
            Ask::Count(solutions) => Some(solutions.len()),
            Ask::Calls(by_depth) => return by_depth.iter().sum(),
            Ask::Backtracks(paths) => Some(paths.len()),
            Ask::Cut(steps) => steps.iter().position(|step| step.refusal.is_some()),
        };
        answer.unwrap_or(0) as u64
    }
}

pub fn paper(seed: u64) -> Vec<Question> {
    let mut random = Random::new(seed);
    let ask = |topic| (0..ATTEMPTS).find_map(|_| question(topic, &mut random));
    TOPICS.iter().filter_map(ask).collect()
}

fn question(topic: &Topic, random: &mut Random) -> Option<Question> {
    let (params, find): (Params, Find) = ((topic.puzzle)(random), topic.find);
    let search =
        problems::open(topic.page, &params).ok()?.search(topic.strategy, find, None).ok()?;
    let (ask, step) = (topic.ask)(&asks::trace(search), random)?;
    let query = params.with("strategy", topic.strategy).with("find", <&str>::from(find));
    Some(Question { page: topic.page.to_owned(), query: query.to_string(), ask, step })
}
