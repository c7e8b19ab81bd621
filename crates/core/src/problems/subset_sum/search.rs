use std::rc::Rc;

use strum::{EnumString, VariantNames};

use super::SubsetSum;
use crate::problems::picks::{self, TAKE};
use crate::search::{Find, Move, Problem, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Rejects taking an item that overshoots the target.
    Plain,
    /// Also rejects a choice after which the other items cannot reach the target.
    Pruned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    place: usize,
    value: i64,
    /// The sum of the free items before it.
    before: i64,
}

/// Looks at the last item: takes it, then skips it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsetSearch {
    strategy: Strategy,
    find: Find,
    free: Rc<[Item]>,
    undecided: usize,
    missing: i64,
    /// Whether the cut is `T > 0`, in place of `T < 0`.
    flipped_cut: bool,
}

impl SubsetSearch {
    pub(super) fn new(puzzle: &SubsetSum, strategy: Strategy, find: Find) -> Self {
        let items = puzzle.unpicked().into_iter().scan(0, |sum, place| {
            let item = Item { place, value: puzzle.items[place], before: *sum };
            *sum += item.value;
            Some(item)
        });
        let free: Rc<[Item]> = items.collect();
        let missing = puzzle.target - puzzle.total(&puzzle.picks);
        Self { strategy, find, undecided: free.len(), free, missing, flipped_cut: false }
    }

    pub(super) fn with_flipped_cut(self) -> Self {
        Self { flipped_cut: true, ..self }
    }

    #[inline]
    fn is_cut(&self, missing: i64) -> bool {
        if self.flipped_cut { missing > 0 } else { missing < 0 }
    }
}

#[inline]
fn gain(item: Item, choice: Move) -> i64 {
    if choice.value() == TAKE { item.value } else { 0 }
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
            .filter(|_| !self.is_cut(self.missing))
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
        if self.is_cut(missing) {
            Some(Reason::new("overshoot", &[]))
        } else if self.strategy == Strategy::Pruned && item.before < missing {
            Some(Reason::new("out-of-reach", &[]))
        } else {
            None
        }
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.undecided -= 1;
        self.missing -= gain(self.free[self.undecided], choice);
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.missing += gain(self.free[self.undecided], choice);
        self.undecided += 1;
    }
}
