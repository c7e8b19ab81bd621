use std::rc::Rc;

use super::{Knapsack, Load};
use crate::problems::bounding::{Outlook, Strategy};
use crate::problems::picks::{self, TAKE};
use crate::search::{Details, Frame, Moment, Move, Problem, Prospect, Reason, StepMark, Value};

/// An item that was not picked by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    load: Load,
    /// In the input, and in the strategy's order.
    place: usize,
    turn: usize,
}

/// Decides the items in turn: takes one, then skips it. A solution is a leaf that beats the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnapsackSearch {
    free: Rc<[Item]>,
    /// The number of items, with those picked by hand.
    count: usize,
    capacity: i64,
    strategy: Strategy,
    outlook: Outlook,
    decided: usize,
    load: Load,
    /// A bit for each item in the bag, by its place.
    taken: u64,
    /// The record, and its items.
    best: Option<(i64, u64)>,
}

impl KnapsackSearch {
    pub(super) fn new(puzzle: &Knapsack, strategy: Strategy, outlook: Outlook) -> Self {
        let taken = puzzle.picks.iter().fold(0, |taken, pick| taken | 1 << pick.slot());
        let order = puzzle.order(strategy).into_iter().enumerate();
        let items = order.map(|(turn, place)| Item { load: puzzle.items[place], place, turn });
        Self {
            free: items.filter(|item| taken >> item.place & 1 == 0).collect(),
            count: puzzle.items.len(),
            capacity: puzzle.capacity,
            strategy,
            outlook,
            decided: 0,
            load: puzzle.load(&[]),
            taken,
            best: None,
        }
    }

    /// What the items after the one being decided are taken to add at most, in this much room.
    #[inline]
    fn promise(&self, room: i64) -> Option<i64> {
        let rest = self.free[self.decided + 1..].iter().map(|item| item.load);
        match (self.strategy, self.outlook) {
            (Strategy::Plain, _) => None,
            (Strategy::Bound, Outlook::Optimistic) => Some(rest.map(|item| item.value).sum()),
            (Strategy::Bound, Outlook::Pessimistic) => {
                Some(rest.map(|item| item.value).fold(0, i64::max))
            }
            (Strategy::Strong, outlook) => Some(greedy_fill(rest, room, outlook)),
        }
    }
}

/// Whole items while they fit, and then the share of the next that does. Values are whole numbers,
/// so that share is rounded down. The pessimist forgets it.
#[inline]
fn greedy_fill(items: impl Iterator<Item = Load>, mut room: i64, outlook: Outlook) -> i64 {
    let mut value = 0;
    for item in items {
        if item.weight > room {
            let share = room * item.value / item.weight;
            return value + if outlook == Outlook::Optimistic { share } else { 0 };
        }
        (room, value) = (room - item.weight, value + item.value);
    }
    value
}

impl Problem for KnapsackSearch {
    type Decision = u8;

    const OPTIMISES: bool = true;

    #[inline]
    fn is_solved(&self) -> bool {
        self.decided == self.free.len() && Some(self.load.value) > self.best()
    }

    #[inline]
    fn decide(&self) -> (u8, usize) {
        self.free.get(self.decided).map_or((0, 0), |item| (item.place as u8, 2))
    }

    #[inline]
    fn candidate(&self, item: u8, index: usize) -> Move {
        picks::candidate(item.into(), index)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        match self.prospect(choice) {
            None => Some(Reason::new("overweight", &[])),
            Some(prospect) => prospect.cannot_exceed_record().then(Reason::cut),
        }
    }

    #[inline]
    fn prospect(&self, choice: Move) -> Option<Prospect> {
        let item = self.free[self.decided].load;
        let load = if choice.value() == TAKE { self.load.plus(item) } else { self.load };
        (load.weight <= self.capacity).then(|| Prospect {
            cost: load.value,
            bound: self.promise(self.capacity - load.weight).map(|more| load.value + more),
            record: self.best(),
        })
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        if choice.value() == TAKE {
            self.load = self.load.plus(self.free[self.decided].load);
            self.taken |= 1 << choice.slot();
        }
        self.decided += 1;
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.decided -= 1;
        if choice.value() == TAKE {
            let Load { weight, value } = self.free[self.decided].load;
            self.load = self.load.plus(Load { weight: -weight, value: -value });
            self.taken &= !(1 << choice.slot());
        }
    }

    fn record(&mut self) {
        self.best = Some((self.load.value, self.taken));
    }

    #[inline]
    fn best(&self) -> Option<i64> {
        self.best.map(|(value, _)| value)
    }

    fn explain(&self, moment: &Moment<u8>) -> Details {
        let best = self.best.map(|(_, taken)| {
            let places = (0..self.count).filter(|place| taken >> place & 1 == 1);
            (StepMark::Best, places.map(picks::take).collect())
        });
        let branch = moment.subject.map(picks::verb);
        Details { marks: Vec::from_iter(best), branch, ..Details::default() }
    }

    fn frame(&self, _: Option<Move>) -> Frame {
        let turn = self.free.get(self.decided).map_or(self.count, |item| item.turn);
        let [weight, value] = [self.load.weight, self.load.value].map(Value::Number);
        Frame::call("search", &[Value::Index(turn), weight, value])
    }
}
