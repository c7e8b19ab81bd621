use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::SubsetSum;
use crate::order::sort_short_by_key;
use crate::problems::picks::{self, TAKE};
use crate::search::{Details, Event, Find, Frame, Moment, Move, Problem, Reason, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Rejects taking an item that overshoots the target.
    Plain,
    /// Also rejects a choice after which the other items cannot reach the target.
    Pruned,
    /// As `Plain`, but from the smallest item up, which lists subsets in lexicographic order.
    Lexicographic,
}

/// When a branch is given up because the total has passed the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Once not even the negative items that are left could bring it back. With none, at `T < 0`.
    Sound,
    /// At `T < 0` whatever is left, which loses answers if an item is negative.
    BelowZero,
    /// At `T > 0`.
    Flipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    place: usize,
    value: i64,
    /// The least and the most that the free items before it are taken to add.
    least: i64,
    most: i64,
    /// The places of the items that it must not be taken after skipping, as bits.
    equals: u64,
}

/// Looks at the last of the `free` items: takes it, then skips it.
///
/// Where equal items count as one, skipping one of them rules out the rest. So of three 5s it takes
/// the first, the first two or all, and never the second alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsetSearch {
    strategy: Strategy,
    find: Find,
    cut: Cut,
    free: Rc<[Item]>,
    undecided: usize,
    missing: i64,
    /// The places of the items that were skipped, as bits.
    skipped: u64,
}

impl SubsetSearch {
    pub(super) fn new(puzzle: &SubsetSum, strategy: Strategy, find: Find, cut: Cut) -> Self {
        let mut places = puzzle.unpicked();
        if strategy == Strategy::Lexicographic {
            sort_short_by_key(&mut places, |&place| puzzle.items[place]);
            places.reverse();
        }
        let items = places.iter().scan((0, 0), |(least, most), &place| {
            let value = puzzle.items[place];
            let is_equal = |other: &&usize| puzzle.is_distinct && puzzle.items[**other] == value;
            let equals = places.iter().filter(is_equal).map(|other| 1 << other).sum();
            let item = Item { place, value, least: *least, most: *most, equals };
            *if cut == Cut::Sound && item.value < 0 { least } else { most } += item.value;
            Some(item)
        });
        let free: Rc<[Item]> = items.collect();
        let missing = puzzle.target - puzzle.total(&puzzle.picks);
        Self { strategy, find, cut, undecided: free.len(), free, missing, skipped: 0 }
    }

    #[inline]
    fn is_cut(&self, missing: i64, least: i64) -> bool {
        if self.cut == Cut::Flipped { missing > 0 } else { missing < least }
    }
}

#[inline]
fn gain(item: Item, choice: Move) -> i64 {
    if choice.value() == TAKE { item.value } else { 0 }
}

#[inline]
fn skip_bit(choice: Move) -> u64 {
    u64::from(choice.value() != TAKE) << choice.slot()
}

impl Problem for SubsetSearch {
    type Decision = u8;

    /// To list every subset the search goes on to the first item, since zeros may still join.
    #[inline]
    fn is_solved(&self) -> bool {
        self.missing == 0 && (self.find == Find::First || self.undecided == 0)
    }

    #[inline]
    fn decide(&self) -> (u8, usize) {
        // Only the root can be cut here; a deeper call was checked before it was made.
        self.free[..self.undecided]
            .last()
            .filter(|item| {
                !self.is_cut(
                    self.missing,
                    item.least + if self.cut == Cut::Sound { item.value.min(0) } else { 0 },
                )
            })
            .map_or((0, 0), |item| (item.place as u8, 2))
    }

    #[inline]
    fn candidate(&self, item: u8, index: usize) -> Move {
        picks::candidate(item.into(), index)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        let item = self.free[self.undecided - 1];
        let missing = self.missing - gain(item, choice);
        if choice.value() == TAKE && item.equals & self.skipped != 0 {
            Some(Reason::new("repeat", &[]))
        } else if self.is_cut(missing, item.least) {
            Some(Reason::new("overshoot", &[]))
        } else if self.strategy == Strategy::Pruned && item.most < missing {
            Some(Reason::new("out-of-reach", &[]))
        } else {
            None
        }
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.undecided -= 1;
        self.missing -= gain(self.free[self.undecided], choice);
        self.skipped ^= skip_bit(choice);
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.missing += gain(self.free[self.undecided], choice);
        self.skipped ^= skip_bit(choice);
        self.undecided += 1;
    }

    fn explain(&self, moment: &Moment<u8>) -> Details {
        let Some(subject) = moment.subject else { return Details::default() };
        let is_applied = moment.event == Event::Placed;
        let item = self.free[self.undecided - usize::from(!is_applied)];
        let before = self.missing + if is_applied { gain(item, subject) } else { 0 };
        Details { branch: Some(picks::verb(subject)), ..Details::default() }
            .with_number("before", before)
            .with_number("needed", before - gain(item, subject))
            .with_number("rest", item.most)
    }

    fn frame(&self, _: Option<Move>) -> Frame {
        let at = if self.strategy == Strategy::Lexicographic {
            Value::Index(self.free.len() - self.undecided)
        } else {
            Value::Number(self.free[..self.undecided].last().map_or(0, |item| item.place + 1) as i64)
        };
        Frame::call("solve", &[at, Value::Number(self.missing)])
    }
}
