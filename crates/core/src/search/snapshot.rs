use serde::{Deserialize, Serialize};

use super::{Counters, Event, Move, Node, Reason};

/// All that a board, a sentence or a call stack needs to show one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub counters: Counters,
    pub event: Event,
    /// The placements that stand, without the givens.
    pub path: Vec<Move>,
    /// The candidates that the acting call has tried. The step is about the last of them.
    pub tried: Vec<Node>,
    /// Why the candidate was rejected.
    pub refusal: Option<Reason>,
    /// See [`Problem::motive`](super::Problem::motive).
    pub motive: Option<Reason>,
    /// See [`Problem::memory`](super::Problem::memory).
    pub memory: Vec<u16>,
    pub done: bool,
}

impl Snapshot {
    /// The candidate that this step rejected, placed or took back.
    pub fn subject(&self) -> Option<Move> {
        self.tried.last().map(|node| node.choice)
    }
}
