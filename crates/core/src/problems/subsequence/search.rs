use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Rule;
use crate::problems::picks::{self, TAKE};
use crate::search::{Details, Frame, Moment, Move, Problem, Prospect, Reason, StepMark, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Rejects taking an item that breaks the rule.
    Plain,
    /// Also rejects a choice after which even all the items left could not beat the best.
    Bound,
}

/// First item to last: takes it, then skips it. A solution is a leaf longer than the best so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsequenceSearch {
    items: Rc<[i64]>,
    given: Rc<[bool]>,
    rule: Rule,
    strategy: Strategy,
    /// The item to decide. It rests on a given only if that given breaks the rule: a dead end.
    next: usize,
    taken: Vec<u16>,
    best: Vec<u16>,
}

impl SubsequenceSearch {
    pub(super) fn new(items: &[i64], rule: Rule, givens: &[usize], strategy: Strategy) -> Self {
        let given = (0..items.len()).map(|item| givens.contains(&item)).collect();
        let mut search = Self {
            items: items.into(),
            given,
            rule,
            strategy,
            next: 0,
            taken: Vec::new(),
            best: Vec::new(),
        };
        search.take_givens();
        search
    }

    #[inline]
    fn fits(&self, item: usize) -> bool {
        let mut latest = self.taken.iter().rev().map(|&item| self.items[usize::from(item)]);
        let (last, before) = (latest.next(), latest.next());
        self.rule.allows(before, last, self.items[item])
    }

    #[inline]
    fn take_givens(&mut self) {
        while self.given.get(self.next) == Some(&true) && self.fits(self.next) {
            self.taken.push(self.next as u16);
            self.next += 1;
        }
    }
}

impl Problem for SubsequenceSearch {
    type Decision = u8;

    const OPTIMISES: bool = true;

    #[inline]
    fn is_solved(&self) -> bool {
        self.next == self.items.len() && self.taken.len() > self.best.len()
    }

    #[inline]
    fn decide(&self) -> (u8, usize) {
        (self.next as u8, if self.given.get(self.next) == Some(&false) { 2 } else { 0 })
    }

    #[inline]
    fn candidate(&self, item: u8, index: usize) -> Move {
        picks::candidate(item.into(), index)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        match self.prospect(choice) {
            None => Some(Reason::new("order", &[])),
            Some(prospect) => prospect.cannot_exceed_record().then(Reason::cut),
        }
    }

    #[inline]
    fn prospect(&self, choice: Move) -> Option<Prospect> {
        let (item, takes) = (choice.slot(), choice.value() == TAKE);
        let cost = (self.taken.len() + usize::from(takes)) as i64;
        let left = (self.items.len() - item - 1) as i64;
        let bound = (self.strategy == Strategy::Bound).then_some(cost + left);
        (!takes || self.fits(item)).then_some(Prospect { cost, bound, record: self.best() })
    }

    #[inline]
    fn best(&self) -> Option<i64> {
        (!self.best.is_empty()).then_some(self.best.len() as i64)
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        if choice.value() == TAKE {
            self.taken.push(choice.slot() as u16);
        }
        self.next = choice.slot() + 1;
        self.take_givens();
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.next = choice.slot();
        while self.taken.pop_if(|item| usize::from(*item) >= self.next).is_some() {}
    }

    fn record(&mut self) {
        self.best.clone_from(&self.taken);
    }

    fn explain(&self, moment: &Moment<u8>) -> Details {
        let best = self.best.iter().map(|&item| picks::take(item.into())).collect();
        let mut details = Details {
            branch: moment.subject.map(picks::verb),
            ..Details::default().with_marks(StepMark::Best, best)
        };
        let Some(subject) = moment.subject else { return details };
        let earlier =
            self.taken.iter().map(|&item| usize::from(item)).filter(|&item| item < subject.slot());
        for (name, item) in ["last", "before_last"].into_iter().zip(earlier.rev()) {
            details = details.with_number(name, self.items[item]);
        }
        details
    }

    fn frame(&self, _: Option<Move>) -> Frame {
        Frame::call("search", &[Value::Index(self.next)])
    }
}
