//! The words of branch and bound.

use serde::{Deserialize, Serialize};

use super::Reason;

/// What a candidate that breaks no rule would lead to, in a search for the best solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// The cost, value or length so far, with the candidate.
    pub cost: i64,
    /// The best that the branch could still reach. A strategy without a bound has none.
    pub bound: Option<i64>,
    /// The score of the best solution when the candidate was tried, if there was one.
    pub record: Option<i64>,
}

/// A solution that beat all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub step: u64,
    pub score: i64,
}

const BOUND: &str = "bound";

impl Reason {
    /// The refusal of a candidate whose bound cannot beat the record.
    pub fn cut() -> Self {
        Self::new(BOUND, &[])
    }

    /// Whether it is the bound that refuses, and no rule is broken.
    pub fn is_cut(&self) -> bool {
        self.rule == BOUND
    }
}

impl Prospect {
    /// Whether the bound cuts this branch, in a search for the highest score.
    #[inline]
    pub fn cannot_exceed_record(self) -> bool {
        self.bound.zip(self.record).is_some_and(|(bound, record)| bound <= record)
    }

    /// The same, in a search for the lowest.
    #[inline]
    pub fn cannot_undercut_record(self) -> bool {
        self.bound.zip(self.record).is_some_and(|(bound, record)| bound >= record)
    }
}
