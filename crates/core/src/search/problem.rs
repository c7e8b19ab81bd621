use std::ops::Range;

use super::{Details, Frame, Moment, Move, Prospect, Reason};

/// What the machine needs to know of a problem: choose, check, apply, undo.
///
/// A checkpoint is a clone, so keep inputs that never change behind an `Rc`.
pub trait Problem: Clone + 'static {
    /// What one call of the search decides: a row, a cell, an item.
    type Decision: Copy + Default;

    /// Whether each solution beats the one before, so that the answer is the last, not the first.
    const OPTIMISES: bool = false;

    /// Whether the search ends at its first dead end, instead of backtracking.
    const GREEDY: bool = false;

    /// Whether a move that an experiment has left behind counts as part of a solution.
    const LEFTOVERS_COUNT: bool = false;

    fn is_solved(&self) -> bool;

    /// What an unsolved position decides next, and how many candidates there are for it.
    fn decide(&self) -> (Self::Decision, usize);

    /// The candidate at `index`. The tree asks this of calls far up the stack too, so the answer
    /// must depend on the `decision` alone, not on the position.
    fn candidate(&self, decision: Self::Decision, index: usize) -> Move;

    /// Why the candidate fails the check, if it does.
    fn refusal(&self, choice: Move) -> Option<Reason>;

    fn apply(&mut self, choice: Move);
    fn undo(&mut self, choice: Move);

    /// The first of these candidates that passes the check, or the end of the range. Override it
    /// where that can be told without working out reasons.
    #[inline]
    fn first_feasible(&self, decision: Self::Decision, mut candidates: Range<usize>) -> usize {
        let end = candidates.end;
        candidates.find(|&i| self.refusal(self.candidate(decision, i)).is_none()).unwrap_or(end)
    }

    /// Called at each solution step.
    fn record(&mut self) {}

    /// Where the problem optimises, the score of the best solution so far.
    fn best(&self) -> Option<i64> {
        None
    }

    /// Where the problem optimises, the cost and bound of a candidate, unless it breaks a rule.
    fn prospect(&self, _choice: Move) -> Option<Prospect> {
        None
    }

    /// The numbers and marks that a sentence or a board needs for this step.
    fn explain(&self, _moment: &Moment<Self::Decision>) -> Details {
        Details::default()
    }

    /// The call that this position is in, while it is `trying` a candidate.
    fn frame(&self, _trying: Option<Move>) -> Frame {
        Frame::call("search", &[])
    }

    /// At a solution, a key that its symmetric images share. A problem that has symmetries gives
    /// `Some` in every position, which is how the gallery knows that it can group.
    fn symmetry_class(&self) -> Option<Vec<u8>> {
        None
    }
}

/// The lowest set bit within `range`, or the end of the range. No bit may be set beyond it.
#[inline]
pub(crate) fn first_set(bits: u32, range: Range<usize>) -> usize {
    ((u64::from(bits) | 1 << range.end) >> range.start).trailing_zeros() as usize + range.start
}

/// The place of the set bit that has `index` set bits below it.
#[inline]
pub(crate) fn nth_set(bits: u32, index: usize) -> usize {
    (0..index).fold(bits, |bits, _| bits & (bits - 1)).trailing_zeros() as usize
}
