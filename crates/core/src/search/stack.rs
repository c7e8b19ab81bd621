use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Event, Machine, Move, Problem};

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
pub(super) struct Call<D> {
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
    pub(super) calls: Vec<Call<P::Decision>>,
    pub(super) returned: Vec<Returned>,
    /// Where the problem optimises, the record as each of the `returned` calls left it.
    records: Vec<Option<i64>>,
    pub(super) event: Event,
    find: Find,
    phase: Phase,
    pub(super) steps: u64,
    pub(super) placed: u64,
    pub(super) solutions: u64,
    pub(super) latest_solution: u64,
}

impl<P: Problem> Search<P> {
    pub fn new(problem: P, find: Find) -> Self {
        let mut search = Self {
            problem,
            calls: Vec::new(),
            returned: Vec::new(),
            records: Vec::new(),
            event: Event::Start,
            find,
            phase: Phase::Searching,
            steps: 0,
            placed: 0,
            solutions: 0,
            latest_solution: 0,
        };
        let root = search.call(Move::default(), 0);
        search.calls.push(root);
        search
    }

    pub(crate) fn abandoned(self) -> Self {
        Self { phase: Phase::Stopped, ..self }
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn path(&self) -> Vec<Move> {
        self.calls[1..].iter().map(|call| call.choice).collect()
    }

    /// The calls that have returned to the one at this depth.
    pub(super) fn returned_to(&self, depth: usize) -> &[Returned] {
        let end = self
            .calls
            .get(depth + 1)
            .map_or(self.returned.len(), |callee| callee.returned_from as usize);
        &self.returned[self.calls[depth].returned_from as usize..end]
    }

    /// The problem as the call at this depth has it.
    pub(super) fn position_at(&self, depth: usize) -> P {
        let mut problem = self.problem.clone();
        self.calls[depth + 1..].iter().rev().for_each(|callee| problem.undo(callee.choice));
        problem
    }

    /// The record at the step at which a call that is still on the stack tried a candidate. Only
    /// a call that had returned by then can have changed it.
    pub(super) fn record_at(&self, step: u64) -> Option<i64> {
        let earlier = self.returned.partition_point(|call| call.undone < step);
        self.records[earlier.checked_sub(1)?]
    }

    pub(super) fn has_ended(&self) -> bool {
        let top = &self.calls[self.depth()];
        match self.phase {
            Phase::Searching => top.next == top.count && (self.depth() == 0 || P::GREEDY),
            Phase::Solved => false,
            Phase::Stopped => true,
        }
    }

    /// Runs to step `limit`, the next solution step or the end, whichever comes first.
    pub(super) fn run(&mut self, limit: u64) {
        if self.phase == Phase::Searching && self.steps < limit {
            self.explore(limit);
        }
        if self.phase == Phase::Solved && self.steps < limit {
            self.report_solution();
        }
    }

    /// The hot loop. Since rejections change nothing, a row of them is counted in one go. The top
    /// call is worked on in place, which in V8 is a tenth faster than keeping it in locals.
    #[inline(never)]
    fn explore(&mut self, limit: u64) {
        let (mut steps, mut event) = (self.steps, self.event);
        while let [callers @ .., top] = &mut self.calls[..] {
            let (next, count) = (usize::from(top.next), usize::from(top.count));
            let feasible = self.problem.first_feasible(top.decision, next..count);
            let rejections = (feasible - next) as u64;
            let is_last = feasible == count && (callers.is_empty() || P::GREEDY);
            if steps + rejections >= limit || is_last {
                let taken = rejections.min(limit - steps);
                (top.next, steps) = (top.next + taken as u16, steps + taken);
                event = if taken > 0 { Event::Rejected } else { event };
                break;
            }
            steps += rejections + 1;
            if feasible < count {
                let choice = self.problem.candidate(top.decision, feasible);
                self.problem.apply(choice);
                top.next = feasible as u16 + 1;
                (self.placed, event) = (self.placed + 1, Event::Placed);
                let callee = self.call(choice, steps);
                let count = usize::from(callee.count);
                // Many calls reject everything and return. They need not touch the stack.
                let returns_at = steps + count as u64 + 1;
                if self.problem.first_feasible(callee.decision, 0..count) == count
                    && self.phase == Phase::Searching
                    && returns_at <= limit
                    && !P::GREEDY
                {
                    (steps, event) = (returns_at, Event::Undone);
                    self.problem.undo(choice);
                    self.note_return(feasible as u16, steps, false);
                    continue;
                }
                self.calls.push(callee);
                if self.phase == Phase::Solved {
                    break;
                }
            } else if let Some(caller) = callers.last() {
                let (candidate, held_solution) =
                    (caller.next - 1, self.latest_solution > top.entered);
                self.problem.undo(top.choice);
                self.returned.truncate(top.returned_from as usize);
                self.calls.pop();
                self.note_return(candidate, steps, held_solution);
                event = Event::Undone;
            }
        }
        (self.steps, self.event) = (steps, event);
    }

    #[inline(always)]
    fn note_return(&mut self, candidate: u16, undone: u64, held_solution: bool) {
        if P::OPTIMISES {
            self.records.truncate(self.returned.len());
            self.records.push(self.problem.best());
        }
        self.returned.push(Returned { candidate, undone, held_solution });
    }

    /// The call for the position that `choice` has just led to.
    #[inline(always)]
    fn call(&mut self, choice: Move, entered: u64) -> Call<P::Decision> {
        let (decision, count) = if self.problem.is_solved() {
            self.phase = Phase::Solved;
            Default::default()
        } else {
            self.problem.decide()
        };
        Call {
            decision,
            choice,
            entered,
            next: 0,
            count: count as u16,
            returned_from: self.returned.len() as u32,
        }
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
