use super::{Family, Kind, LONGEST};
use crate::search::{Frame, Move, Problem, Reason, Value};

/// Left to right, values ascending. A permutation rejects a value that is used up; since it tries
/// values and not copies, equal letters give no arrangement twice. A combination tries only from
/// its last value plus one up to n − k + i, as courses teach it, so it rejects nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnumerationSearch {
    family: Family,
    values: Vec<u8>,
    /// How often each value has been placed.
    used: [u8; LONGEST + 1],
}

impl EnumerationSearch {
    pub(super) fn new(family: Family, givens: &[Move]) -> Self {
        let mut search = Self { family, values: Vec::new(), used: [0; LONGEST + 1] };
        givens.iter().for_each(|&given| search.apply(given));
        search
    }
}

impl Problem for EnumerationSearch {
    /// The first candidate. The others count up from it.
    type Decision = Move;

    #[inline]
    fn is_solved(&self) -> bool {
        self.values.len() == self.family.length
    }

    #[inline]
    fn decide(&self) -> (Move, usize) {
        let (Family { kind, n, length, .. }, position) = (self.family, self.values.len());
        let values = match kind {
            Kind::Binary => 0..2,
            Kind::Permutations => 1..n + 1,
            Kind::Combinations => {
                self.values.last().map_or(1, |&last| usize::from(last) + 1)
                    ..n - length + position + 2
            }
        };
        (Move::new(position, values.start), values.len())
    }

    #[inline]
    fn candidate(&self, first: Move, index: usize) -> Move {
        Move::new(first.slot(), first.value() + index)
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        let is_used = self.family.kind == Kind::Permutations
            && self.used[choice.value()] >= self.family.copies[choice.value()];
        is_used.then(|| Reason::new("used", &[]))
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        self.values.push(choice.value() as u8);
        self.used[choice.value()] += 1;
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        self.values.pop();
        self.used[choice.value()] -= 1;
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let value = trying.map(|pick| Value::Number(pick.value() as i64));
        Frame::call("fill", &[Value::Index(self.values.len())]).with_local("v", value)
    }
}
