//! What is remembered of a search. There is no trace: any step is a replay from a checkpoint.

use std::collections::VecDeque;

use super::goal::Goal;
use super::{Machine, Record};

const CHECKPOINTS: usize = 2048;
const FIRST_SPACING: u64 = 4096;
const DEPTH_SAMPLES: usize = 512;
const RECORDS: usize = 256;
const RECENT: usize = 32;

/// Values taken every `spacing` steps from step 0. When full, every other one is dropped, so
/// memory stays the same however long the search runs.
pub(super) struct Samples<T> {
    pub spacing: u64,
    pub values: Vec<T>,
    capacity: usize,
}

impl<T> Samples<T> {
    fn due(&self) -> u64 {
        self.values.len() as u64 * self.spacing
    }

    fn offer(&mut self, step: u64, value: impl FnOnce() -> T) {
        if step != self.due() {
            return;
        }
        if self.values.len() == self.capacity {
            self.values = self.values.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
        self.values.push(value());
    }
}

pub(super) struct History {
    checkpoints: Samples<Box<dyn Machine>>,
    /// States passed lately. They keep stepping back quick when checkpoints are far apart.
    recent: VecDeque<Box<dyn Machine>>,
    pub depths: Samples<u16>,
    /// The records up to `reach`. When there are too many, every other one is dropped.
    pub records: Vec<Record>,
    /// The furthest step reached.
    pub reach: u64,
    /// Whether that is the last step.
    pub complete: bool,
}

impl History {
    pub fn new(start: &dyn Machine) -> Self {
        let values = vec![start.fork()];
        Self {
            checkpoints: Samples { spacing: FIRST_SPACING, values, capacity: CHECKPOINTS },
            recent: VecDeque::new(),
            depths: Samples { spacing: 1, values: vec![0], capacity: DEPTH_SAMPLES },
            records: Vec::new(),
            reach: 0,
            complete: start.is_done(),
        }
    }

    /// The latest known state from which a replay meets the goal.
    pub fn before(&self, goal: Goal) -> &dyn Machine {
        let checkpoints = &self.checkpoints.values;
        let ahead = checkpoints.partition_point(|state| goal.lies_ahead(&**state));
        let checkpoint = &*checkpoints[ahead.saturating_sub(1)];
        let recent =
            self.recent.iter().map(|state| &**state).filter(|&state| goal.lies_ahead(state));
        recent
            .fold(checkpoint, |best, state| if state.steps() > best.steps() { state } else { best })
    }

    /// The state at a goal that the search has already passed.
    pub fn replay(&self, goal: Goal) -> Box<dyn Machine> {
        let mut search = self.before(goal).fork();
        search.approach(goal, self.reach);
        search
    }

    /// Runs towards the goal for at most `budget` steps, taking samples on new ground.
    /// Returns whether there is no further to go.
    pub fn advance(&mut self, search: &mut dyn Machine, goal: Goal, budget: u64) -> bool {
        let limit = search.steps() + budget;
        loop {
            let stop = limit.min(self.checkpoints.due()).min(self.depths.due());
            if !search.optimises() {
                search.approach(goal, stop);
            } else if !goal.is_met(search) {
                // A dash ends at each solution, so no record is passed unseen.
                search.dash(stop.min(search.steps().saturating_add(goal.leeway(search))));
                search.record().into_iter().for_each(|record| self.note_record(record));
            }
            let step = search.steps();
            self.checkpoints.offer(step, || search.fork());
            self.depths.offer(step, || search.depth() as u16);
            self.reach = self.reach.max(step);
            self.complete |= search.is_done();
            if search.is_done() || goal.is_met(search) {
                return true;
            }
            if step == limit {
                self.remember(search);
                return false;
            }
        }
    }

    fn note_record(&mut self, record: Record) {
        if record.step <= self.reach {
            return;
        }
        if self.records.len() == RECORDS {
            self.records = self.records.drain(..).step_by(2).collect();
        }
        self.records.push(record);
    }

    pub fn remember(&mut self, search: &dyn Machine) {
        self.recent.truncate(RECENT - 1);
        self.recent.push_front(search.fork());
    }
}
