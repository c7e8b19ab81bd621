//! The words that every problem shares.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// One choice, `x[slot] = value`: a row and its queen's column, a cell and its digit, a place
/// in a path and its square.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "u32", into = "u32")] // paths cross to the page every frame
pub struct Move {
    slot: u16,
    value: u16,
}

impl Move {
    #[inline]
    pub fn new(slot: usize, value: usize) -> Self {
        Self { slot: slot as u16, value: value as u16 }
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.slot.into()
    }

    #[inline]
    pub fn value(self) -> usize {
        self.value.into()
    }
}

impl From<u32> for Move {
    fn from(packed: u32) -> Self {
        Self { slot: (packed >> 16) as u16, value: packed as u16 }
    }
}

impl From<Move> for u32 {
    fn from(choice: Move) -> Self {
        Self::from(choice.slot) << 16 | Self::from(choice.value)
    }
}

/// A rule, by the name that its problem gives it, and the moves that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub rule: Cow<'static, str>,
    pub moves: Vec<Move>,
}

impl Reason {
    #[inline]
    pub fn new(rule: &'static str, moves: &[Move]) -> Self {
        Self { rule: rule.into(), moves: moves.to_vec() }
    }
}

/// What a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    /// Step 0.
    Start,
    /// A candidate failed the check.
    Rejected,
    /// A candidate passed and was applied.
    Placed,
    /// The latest placement was taken back.
    Undone,
    /// The answer is complete.
    Solution,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    pub steps: u64,
    pub placed: u64,
    pub rejected: u64,
    pub undone: u64,
    pub solutions: u64,
}
