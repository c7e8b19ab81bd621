use serde::{Deserialize, Serialize};

use super::{
    Counters, Details, Event, Frame, Machine, Moment, Move, Node, Problem, Reason, Search,
};

/// A step carries this many of the deepest calls. Nobody scrolls through more.
const MOST_FRAMES: usize = 200;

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
    pub details: Details,
    /// The label of the listing's line that the step carries out, such as `placed take`.
    pub line: String,
    /// The deepest calls, the latest first. At an undo, the first is the call that has returned.
    pub frames: Vec<Frame>,
    pub done: bool,
    /// See [`Problem::OPTIMISES`].
    pub optimises: bool,
}

impl Snapshot {
    /// The candidate that this step rejected, placed or took back.
    pub fn subject(&self) -> Option<Move> {
        self.tried.last().map(|node| node.choice)
    }

    /// Whether this step rejected a candidate by its bound, and not for breaking a rule.
    pub fn is_cut(&self) -> bool {
        self.refusal.as_ref().is_some_and(Reason::is_cut)
    }

    /// The moves from the root down to the step's [subject](Self::subject).
    pub fn branch(&self) -> Vec<Move> {
        let off_the_path = self.subject().filter(|_| self.event != Event::Placed);
        self.path.iter().copied().chain(off_the_path).collect()
    }
}

impl<P: Problem> Search<P> {
    pub(super) fn describe_step(&self) -> Snapshot {
        let (subject, depth) = (self.subject(), self.acting_depth());
        let rejected = subject.filter(|_| self.event == Event::Rejected);
        let details = self.explain(self.event, depth, subject);
        let label: Vec<&str> = [self.event.into()].into_iter().chain(details.branch).collect();
        Snapshot {
            counters: self.counters(),
            event: self.event,
            path: self.path(),
            tried: self.children(depth),
            refusal: rejected.and_then(|choice| self.problem.refusal(choice)),
            line: label.join(" "),
            frames: self.frames(),
            done: self.is_done(),
            optimises: P::OPTIMISES,
            details,
        }
    }

    /// Asks the problem about a step of the call at this depth.
    pub(super) fn explain(&self, event: Event, depth: usize, subject: Option<Move>) -> Details {
        let call = &self.calls[depth];
        let decision = (call.count > 0).then_some(call.decision);
        let details =
            self.problem.explain(&Moment { event, decision, subject, path: &self.path() });
        if !P::OPTIMISES {
            return details;
        }
        let prospect = subject.and_then(|choice| self.position_at(depth).prospect(choice));
        Details { score: self.problem.best(), prospect, ..details }
    }

    /// Walks up the stack on a copy of the problem, so that each call is asked in its own position.
    fn frames(&self) -> Vec<Frame> {
        let (mut problem, mut frames) = (self.problem.clone(), Vec::new());
        let trying = self.subject().filter(|_| self.event != Event::Placed);
        if let Some(choice) = trying.filter(|_| self.event == Event::Undone) {
            problem.apply(choice);
            frames.push(problem.frame(None));
            problem.undo(choice);
        }
        frames.push(Frame { trying, ..problem.frame(trying) });
        for callee in self.calls[1..].iter().rev().take(MOST_FRAMES) {
            problem.undo(callee.choice);
            let trying = Some(callee.choice);
            frames.push(Frame { trying, ..problem.frame(trying) });
        }
        frames
    }
}
