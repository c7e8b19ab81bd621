//! Every solution of a search at once, for a person to copy.

use serde::{Deserialize, Serialize};

use super::{Event, Machine, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolutionList {
    /// In the order that they are found.
    pub paths: Vec<Vec<Move>>,
    /// Whether the search ended within the limits.
    pub is_complete: bool,
    /// Whether each solution is a record, which beats those before it.
    pub are_records: bool,
}

impl SolutionList {
    pub const MOST_SOLUTIONS: usize = 10_000;
    /// In all solutions together. One path through a maze may have over a thousand.
    pub const MOST_MOVES: usize = 1_000_000;
    pub const MOST_STEPS: u64 = 50_000_000;
}

pub fn all_solutions(start: &dyn Machine) -> SolutionList {
    let (mut search, mut paths, mut moves) = (start.fork(), Vec::new(), 0);
    let mut is_full = false;
    while !is_full && !search.is_done() && search.steps() < SolutionList::MOST_STEPS {
        search.dash(SolutionList::MOST_STEPS);
        if search.event() == Event::Solution {
            let path = search.solution();
            moves += path.len();
            is_full =
                paths.len() == SolutionList::MOST_SOLUTIONS || moves > SolutionList::MOST_MOVES;
            paths.extend((!is_full).then_some(path));
        }
    }
    let is_complete = search.is_done() && !is_full;
    SolutionList { paths, is_complete, are_records: search.optimises() }
}
