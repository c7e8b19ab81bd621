use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Event, Goal, Machine, Move, Problem};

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
    pub(super) steps: u64,
    pub(super) placed: u64,
    pub(super) solutions: u64,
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

    pub fn path(&self) -> Vec<Move> {
        self.frames[1..].iter().map(|frame| frame.choice).collect()
    }

    /// The calls that have returned to the one at this depth.
    pub(super) fn returned_to(&self, depth: usize) -> &[Returned] {
        let end = self
            .frames
            .get(depth + 1)
            .map_or(self.returned.len(), |callee| callee.returned_from as usize);
        &self.returned[self.frames[depth].returned_from as usize..end]
    }

    pub(super) fn has_ended(&self) -> bool {
        let top = &self.frames[self.depth()];
        match self.phase {
            Phase::Searching => {
                top.next == top.count && (self.depth() == 0 || self.problem.is_greedy())
            }
            Phase::Solved => false,
            Phase::Stopped => true,
        }
    }

    /// Runs to step `limit`, the goal or the end. Rejections change nothing, so a row of them is
    /// counted in one go and the goal is not looked at between them.
    #[inline(never)]
    pub(super) fn run(&mut self, limit: u64, goal: Option<Goal>) {
        while self.steps < limit && !goal.is_some_and(|goal| goal.is_met(self)) {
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
            } else if let [.., caller, callee] = self.frames[..]
                && !self.problem.is_greedy()
            {
                self.backtrack(caller, callee);
            } else {
                let top = self.depth();
                self.frames[top].next = count as u16;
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
}
