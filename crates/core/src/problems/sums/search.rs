use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Sums;
use crate::search::{Details, Event, Frame, Moment, Move, Problem, Reason, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Rejects a part that overshoots the target.
    Plain,
    /// Also rejects a part that leaves less than itself, since no later part may be smaller.
    Pruned,
}

/// Tries the items in ascending order, from the one that the last part used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumsSearch {
    items: Rc<[i64]>,
    strategy: Strategy,
    /// The index of each part's item, the givens included.
    parts: Vec<u8>,
    missing: i64,
}

impl SumsSearch {
    pub(super) fn new(puzzle: &Sums, strategy: Strategy) -> Self {
        let parts = puzzle.parts.iter().map(|part| part.value() as u8).collect();
        Self { items: puzzle.items[..].into(), strategy, parts, missing: puzzle.missing(&[]) }
    }

    #[inline]
    fn least(&self) -> usize {
        self.parts.last().map_or(0, |&index| index.into())
    }
}

impl Problem for SumsSearch {
    /// The first candidate.
    type Decision = Move;

    #[inline]
    fn is_solved(&self) -> bool {
        self.missing == 0
    }

    #[inline]
    fn decide(&self) -> (Move, usize) {
        (Move::new(self.parts.len(), self.least()), self.items.len() - self.least())
    }

    #[inline]
    fn candidate(&self, first: Move, index: usize) -> Move {
        Move::new(first.slot(), first.value() + index)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        let item = self.items[choice.value()];
        let left = self.missing - item;
        if left < 0 {
            return Some(Reason::new("overshoot", &[]));
        }
        let is_hopeless = self.strategy == Strategy::Pruned && (1..item).contains(&left);
        is_hopeless.then(|| Reason::new("too-little-left", &[]))
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.parts.push(choice.value() as u8);
        self.missing -= self.items[choice.value()];
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.parts.pop();
        self.missing += self.items[choice.value()];
    }

    fn explain(&self, moment: &Moment<Move>) -> Details {
        let Some(subject) = moment.subject else { return Details::default() };
        let item = self.items[subject.value()];
        let before = self.missing + if moment.event == Event::Placed { item } else { 0 };
        Details::default().with_number("before", before).with_number("left", before - item)
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let [place, least] = [self.parts.len(), self.least()].map(Value::Index);
        Frame::call("search", &[place, least, Value::Number(self.missing)])
            .with_local("j", trying.map(|part| Value::Index(part.value())))
    }
}
