use serde::{Deserialize, Serialize};

use super::{Counters, Event, Move, Node, Problem, Reason, Search};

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
    /// See [`Problem::motive`].
    pub motive: Option<Reason>,
    /// See [`Problem::memory`].
    pub memory: Vec<u16>,
    pub done: bool,
}

impl Snapshot {
    /// The candidate that this step rejected, placed or took back.
    pub fn subject(&self) -> Option<Move> {
        self.tried.last().map(|node| node.choice)
    }
}

impl<P: Problem> Search<P> {
    pub fn snapshot(&self) -> Snapshot {
        let (subject, depth) = (self.subject(), self.acting_depth());
        let rejected = subject.filter(|_| self.event == Event::Rejected);
        Snapshot {
            counters: self.counters(),
            event: self.event,
            path: self.path(),
            tried: self.children(depth),
            refusal: rejected.and_then(|choice| self.problem.refusal(choice)),
            motive: subject.and_then(|_| self.problem.motive(self.frames[depth].decision)),
            memory: self.problem.memory(),
            done: self.is_done(),
        }
    }
}
