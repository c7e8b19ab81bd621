use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Counters, Event, Move, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Find {
    /// Stop at the first solution, and leave it on the board.
    First,
    /// Go on until the root is exhausted.
    All,
}

/// One call of the recursion that a textbook would write.
#[derive(Clone, Copy)]
pub(super) struct Frame<D> {
    pub decision: D,
    /// The placement that made this call. The root has none.
    pub choice: Move,
    /// The step of that placement.
    pub entered: u64,
    /// Candidates `next..count` are still to be tried.
    pub next: u16,
    pub count: u16,
    /// Where this call's part of [`Search::returned`] starts.
    pub returned_from: u32,
}

/// A call that has returned to a caller that is still on the stack.
#[derive(Clone, Copy)]
pub(super) struct Returned {
    pub candidate: u16,
    pub undone: u64,
    pub held_solution: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Searching,
    /// The next step is a solution step.
    Solved,
    Stopped,
}

/// A depth-first search on an explicit stack, so that it can stop after any step.
#[derive(Clone)]
pub struct Search<P: Problem> {
    pub(super) problem: P,
    pub(super) frames: Vec<Frame<P::Decision>>,
    pub(super) returned: Vec<Returned>,
    pub(super) event: Event,
    find: Find,
    phase: Phase,
    steps: u64,
    placed: u64,
    solutions: u64,
    latest_solution: u64,
}

impl<P: Problem> Search<P> {
    pub fn new(problem: P, find: Find) -> Self {
        let mut search = Self {
            problem,
            frames: Vec::new(),
            returned: Vec::new(),
            event: Event::Start,
            find,
            phase: Phase::Searching,
            steps: 0,
            placed: 0,
            solutions: 0,
            latest_solution: 0,
        };
        search.call(Move::default());
        search
    }

    pub(crate) fn abandoned(self) -> Self {
        Self { phase: Phase::Stopped, ..self }
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many placements stand.
    pub fn depth(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn path(&self) -> Vec<Move> {
        self.frames[1..].iter().map(|frame| frame.choice).collect()
    }

    pub fn counters(&self) -> Counters {
        let Self { steps, placed, solutions, .. } = *self;
        let undone = placed - self.depth() as u64;
        Counters { steps, placed, rejected: steps - placed - undone - solutions, undone, solutions }
    }

    /// Whether this is the last step.
    pub fn is_done(&self) -> bool {
        match self.phase {
            Phase::Searching => matches!(self.frames[..], [root] if root.next == root.count),
            Phase::Solved => false,
            Phase::Stopped => true,
        }
    }

    /// Takes one step, unless the search is done.
    pub fn step(&mut self) {
        self.run_to(self.steps + 1);
    }

    /// Runs to step `limit`, or to the last step if that comes first.
    pub fn run_to(&mut self, limit: u64) {
        self.run(limit, |_| false);
    }

    /// Like [`run_to`](Self::run_to), but it also stops where `stop` holds. Rejections change
    /// nothing, so a row of them is counted in one go and `stop` is not asked between them.
    pub(super) fn run(&mut self, limit: u64, stop: impl Fn(&Self) -> bool) {
        while self.steps < limit && !stop(self) {
            match self.phase {
                Phase::Searching => {}
                Phase::Solved => {
                    self.report_solution();
                    continue;
                }
                Phase::Stopped => return,
            }
            let Some(frame) = self.frames.last_mut() else { return };
            let (next, count) = (usize::from(frame.next), usize::from(frame.count));
            let feasible = self.problem.first_feasible(frame.decision, next..count);
            let rejections = (feasible - next) as u64;
            if rejections >= limit - self.steps {
                frame.next += (limit - self.steps) as u16;
                (self.steps, self.event) = (limit, Event::Rejected);
                return;
            }
            self.steps += rejections;
            if feasible < count {
                frame.next = feasible as u16 + 1;
                let choice = self.problem.candidate(frame.decision, feasible);
                self.place(choice);
            } else if let [.., caller, callee] = self.frames[..] {
                self.backtrack(caller, callee);
            } else {
                self.frames[0].next = count as u16;
                if rejections > 0 {
                    self.event = Event::Rejected;
                }
                return;
            }
        }
    }

    #[inline(always)]
    fn place(&mut self, choice: Move) {
        self.steps += 1;
        self.placed += 1;
        self.event = Event::Placed;
        self.problem.apply(choice);
        self.call(choice);
    }

    #[inline(always)]
    fn call(&mut self, choice: Move) {
        let (decision, count) = if self.problem.is_solved() {
            self.phase = Phase::Solved;
            Default::default()
        } else {
            self.problem.decide()
        };
        self.frames.push(Frame {
            decision,
            choice,
            entered: self.steps,
            next: 0,
            count: count as u16,
            returned_from: self.returned.len() as u32,
        });
    }

    #[inline(always)]
    fn backtrack(&mut self, caller: Frame<P::Decision>, callee: Frame<P::Decision>) {
        self.steps += 1;
        self.event = Event::Undone;
        self.problem.undo(callee.choice);
        self.frames.pop();
        self.returned.truncate(callee.returned_from as usize);
        self.returned.push(Returned {
            candidate: caller.next - 1,
            undone: self.steps,
            held_solution: self.latest_solution > callee.entered,
        });
    }

    fn report_solution(&mut self) {
        self.steps += 1;
        self.solutions += 1;
        self.latest_solution = self.steps;
        self.event = Event::Solution;
        self.problem.record();
        self.phase = if self.find == Find::First { Phase::Stopped } else { Phase::Searching };
    }

    /// The depth of the call that took the latest step.
    pub(super) fn acting_depth(&self) -> usize {
        self.depth() - usize::from(self.event == Event::Placed)
    }

    /// The candidate that the latest step rejected, placed or took back.
    pub(super) fn subject(&self) -> Option<Move> {
        let frame = &self.frames[self.acting_depth()];
        matches!(self.event, Event::Rejected | Event::Placed | Event::Undone)
            .then(|| self.problem.candidate(frame.decision, usize::from(frame.next) - 1))
    }

    /// The share of the tree that lies behind, supposing that sibling subtrees are equally large.
    pub(super) fn progress(&self) -> f64 {
        let mut problem = self.problem.clone();
        let mut returned_to = self.returned.len();
        let mut share = 0.0;
        for (depth, frame) in self.frames.iter().enumerate().rev() {
            let behind = returned_to - frame.returned_from as usize;
            let untried = usize::from(frame.next)..usize::from(frame.count);
            let ahead = untried
                .filter(|&i| problem.refusal(problem.candidate(frame.decision, i)).is_none());
            let children = behind + usize::from(depth < self.depth()) + ahead.count();
            share = (behind as f64 + share) / children.max(1) as f64;
            returned_to = frame.returned_from as usize;
            if depth > 0 {
                problem.undo(frame.choice);
            }
        }
        share
    }
}
