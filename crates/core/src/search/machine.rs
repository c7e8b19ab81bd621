use super::goal::Goal;
use super::{
    Counter, Counters, Details, Event, Move, Node, Problem, Prospect, Reason, Record, Search,
    Snapshot, StepMark,
};

/// A [`Search`] without its problem's type. Time travel, the tree, the gallery and the quiz are
/// built on this, so they are compiled once, and only the search loop once for each problem.
pub trait Machine {
    fn fork(&self) -> Box<dyn Machine>;
    fn counters(&self) -> Counters;
    fn event(&self) -> Event;
    /// How many placements stand.
    fn depth(&self) -> usize;
    /// Whether this is the last step.
    fn is_done(&self) -> bool;
    /// The candidate that the latest step rejected, placed or took back.
    fn subject(&self) -> Option<Move>;
    /// The step of the placement that stands at this depth. The root's is 0.
    fn entered(&self, depth: usize) -> Option<u64>;
    /// Runs to step `limit`, the next solution step or the end, whichever comes first.
    fn dash(&mut self, limit: u64);

    fn snapshot(&self) -> Snapshot;
    /// The candidates that the call at this depth has tried.
    fn children(&self, depth: usize) -> Vec<Node>;
    /// Every candidate of the call on top of the stack, with why it would be refused now.
    fn candidates(&self) -> Vec<(Move, Option<Reason>)>;
    /// What the call on top of the stack would tell if it rejected this candidate now or, with
    /// `None`, before it tries any.
    fn preview(&self, rejected: Option<Move>) -> Details;
    /// The share of the tree that lies behind, supposing that sibling subtrees are equally large.
    fn progress(&self) -> f64;

    /// At a solution step, the moves that the search has added to the givens.
    fn solution(&self) -> Vec<Move>;
    /// See [`Problem::symmetry_class`].
    fn symmetry_class(&self) -> Option<Vec<u8>>;
    /// See [`Problem::OPTIMISES`].
    fn optimises(&self) -> bool;
    /// Where the problem optimises, the best solution so far.
    fn record(&self) -> Option<Record>;

    #[inline]
    fn steps(&self) -> u64 {
        self.counters().steps
    }

    /// The depth of the call that took the latest step.
    #[inline]
    fn acting_depth(&self) -> usize {
        self.depth() - usize::from(self.event() == Event::Placed)
    }

    /// Runs towards the goal, but not past step `limit`.
    fn approach(&mut self, goal: Goal, limit: u64) {
        while self.steps() < limit && !self.is_done() && !goal.is_met(self) {
            self.dash(limit.min(self.steps().saturating_add(goal.leeway(self))));
        }
    }

    /// Runs to step `limit`, or to the last step if that comes first.
    fn run_to(&mut self, limit: u64) {
        self.approach(Goal::step(limit), limit);
    }

    /// Takes one step, unless the search is done.
    fn step(&mut self) {
        self.run_to(self.steps() + 1);
    }

    /// Runs to the next step that is no rejection, or to the last.
    fn next_move(&mut self) {
        let Counters { steps, rejected, .. } = self.counters();
        self.approach(Goal::Count(Counter::Moves, steps - rejected + 1), u64::MAX);
    }
}

impl<P: Problem> Machine for Search<P> {
    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    #[inline]
    fn counters(&self) -> Counters {
        let Self { steps, placed, solutions, .. } = *self;
        let undone = placed - self.depth() as u64;
        Counters { steps, placed, rejected: steps - placed - undone - solutions, undone, solutions }
    }

    #[inline]
    fn event(&self) -> Event {
        self.event
    }

    #[inline]
    fn depth(&self) -> usize {
        self.calls.len() - 1
    }

    fn is_done(&self) -> bool {
        self.has_ended()
    }

    #[inline]
    fn subject(&self) -> Option<Move> {
        let call = &self.calls[self.acting_depth()];
        matches!(self.event, Event::Rejected | Event::Placed | Event::Undone)
            .then(|| self.problem.candidate(call.decision, usize::from(call.next) - 1))
    }

    #[inline]
    fn entered(&self, depth: usize) -> Option<u64> {
        self.calls.get(depth).map(|call| call.entered)
    }

    fn dash(&mut self, limit: u64) {
        self.run(limit);
    }

    fn snapshot(&self) -> Snapshot {
        self.describe_step()
    }

    fn preview(&self, rejected: Option<Move>) -> Details {
        let event = if rejected.is_some() { Event::Rejected } else { Event::Start };
        self.explain(event, self.depth(), rejected)
    }

    fn children(&self, depth: usize) -> Vec<Node> {
        let call = &self.calls[depth];
        let tried = (0..call.next).map(|index| self.problem.candidate(call.decision, index.into()));
        let mut nodes = super::tree::siblings(
            &tried.collect::<Vec<_>>(),
            self.returned_to(depth),
            call.entered,
            depth,
            depth < self.depth(),
        );
        if P::OPTIMISES {
            let position = self.position_at(depth);
            for node in &mut nodes {
                let record = self.record_at(node.step);
                node.prospect =
                    position.prospect(node.choice).map(|now| Prospect { record, ..now });
            }
        }
        nodes
    }

    fn candidates(&self) -> Vec<(Move, Option<Reason>)> {
        let call = &self.calls[self.depth()];
        let candidates =
            (0..call.count).map(|index| self.problem.candidate(call.decision, index.into()));
        candidates.map(|choice| (choice, self.problem.refusal(choice))).collect()
    }

    fn progress(&self) -> f64 {
        let mut problem = self.problem.clone();
        let mut share = 0.0;
        for (depth, call) in self.calls.iter().enumerate().rev() {
            let behind = self.returned_to(depth).len();
            let untried =
                (call.next..call.count).map(|index| problem.candidate(call.decision, index.into()));
            let ahead = untried.filter(|&choice| problem.refusal(choice).is_none()).count();
            let children = behind + usize::from(depth < self.depth()) + ahead;
            share = (behind as f64 + share) / children.max(1) as f64;
            if depth > 0 {
                problem.undo(call.choice);
            }
        }
        share
    }

    fn solution(&self) -> Vec<Move> {
        let mut moves = self.path();
        if P::LEFTOVERS_COUNT {
            moves.extend(self.preview(None).marked(StepMark::Leftover));
        }
        moves
    }

    fn symmetry_class(&self) -> Option<Vec<u8>> {
        self.problem.symmetry_class()
    }

    fn optimises(&self) -> bool {
        P::OPTIMISES
    }

    fn record(&self) -> Option<Record> {
        self.problem.best().map(|score| Record { step: self.latest_solution, score })
    }
}
