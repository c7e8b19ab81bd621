//! Where a person wants to go, and the same place as something a search can recognise.

use serde::{Deserialize, Serialize};

use super::{Event, Machine, Move};

/// A way to move through a search, from the step that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jump {
    /// To this step, or to the last if there are fewer.
    To(u64),
    /// Forwards or backwards, by this many steps of one kind.
    By(Counter, i32),
    /// Past the subtree that the latest placement opened, or that the next step opens.
    Over,
    /// To the step at which the current call has returned.
    Out,
    /// To the next placement or undo that touches the spot.
    Change(Spot),
}

impl Jump {
    /// Further than any search gets, yet still exact as a JavaScript number.
    pub const LAST_STEP: u64 = (1 << 53) - 1;
    pub const END: Self = Self::To(Self::LAST_STEP);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counter {
    Steps,
    /// Every step but the rejections.
    Moves,
    Backtracks,
    Solutions,
}

/// The moves that concern one cell of a board. `None` matches anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub slot: Option<usize>,
    pub value: Option<usize>,
}

impl Spot {
    fn holds(self, choice: Move) -> bool {
        self.slot.is_none_or(|slot| slot == choice.slot())
            && self.value.is_none_or(|value| value == choice.value())
    }
}

/// A step, described so that a search can tell when it is there.
#[derive(Clone, Copy)]
pub enum Goal {
    /// The first step at which the counter has this value.
    Count(Counter, u64),
    /// The undo of the placement made at step `entered`, which led to this depth.
    Return {
        depth: usize,
        entered: u64,
    },
    Change {
        after: u64,
        spot: Spot,
    },
}

impl Counter {
    #[inline]
    fn read(self, search: &(impl Machine + ?Sized)) -> u64 {
        let counters = search.counters();
        match self {
            Self::Steps => counters.steps,
            Self::Moves => counters.steps - counters.rejected,
            Self::Backtracks => counters.undone,
            Self::Solutions => counters.solutions,
        }
    }

    fn counts(self, event: Event) -> bool {
        match self {
            Self::Steps => true,
            Self::Moves => event != Event::Rejected,
            Self::Backtracks => event == Event::Undone,
            Self::Solutions => event == Event::Solution,
        }
    }
}

impl Goal {
    pub fn step(step: u64) -> Self {
        Self::Count(Counter::Steps, step)
    }

    pub fn of(jump: Jump, from: &dyn Machine) -> Self {
        let leave = |search: &dyn Machine, depth: usize| Self::Return {
            depth,
            entered: search.entered(depth).unwrap_or(0),
        };
        match jump {
            Jump::To(step) => Self::step(step),
            Jump::By(counter, count) => {
                // Between two counted steps, going back by one lands where the counter got its
                // present value.
                let between = count < 0 && !counter.counts(from.event());
                let offset = i64::from(count) + i64::from(between);
                match (counter, counter.read(from).saturating_add_signed(offset)) {
                    (Counter::Backtracks | Counter::Solutions, 0) => Self::step(from.steps()),
                    (_, target) => Self::Count(counter, target),
                }
            }
            Jump::Over => {
                let mut opening = from.fork();
                if opening.event() != Event::Placed {
                    opening.step();
                }
                match opening.event() {
                    Event::Placed => leave(&*opening, opening.depth()),
                    _ => Self::step(opening.steps()),
                }
            }
            Jump::Out => leave(from, from.acting_depth()),
            Jump::Change(spot) => Self::Change { after: from.steps(), spot },
        }
    }

    #[inline]
    pub fn is_met(self, search: &(impl Machine + ?Sized)) -> bool {
        match self {
            Self::Count(counter, target) => counter.read(search) >= target,
            Self::Return { depth, entered } => {
                search.steps() > entered && search.entered(depth) != Some(entered)
            }
            Self::Change { after, spot } => {
                search.steps() > after
                    && search.event() != Event::Rejected
                    && search.subject().is_some_and(|choice| spot.holds(choice))
            }
        }
    }

    /// Whether a replay from this state cannot miss the goal. True early on, then false for good.
    pub fn lies_ahead(self, search: &dyn Machine) -> bool {
        match self {
            Self::Count(Counter::Steps, step) | Self::Change { after: step, .. } => {
                search.steps() <= step
            }
            _ => !self.is_met(search),
        }
    }

    /// How many steps a search can take without passing a goal that it has not met, given that
    /// it stops at every solution anyway.
    pub(super) fn leeway(self, search: &(impl Machine + ?Sized)) -> u64 {
        match self {
            Self::Count(Counter::Solutions, _) => u64::MAX,
            Self::Count(counter, target) => target - counter.read(search),
            Self::Return { entered, .. } | Self::Change { after: entered, .. }
                if search.steps() < entered =>
            {
                entered - search.steps()
            }
            Self::Return { depth, .. } => (search.depth() + 1 - depth) as u64,
            Self::Change { .. } => 1,
        }
    }
}
