//! What the problems of branch and bound share: three strategies, and one way to break them.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::Experiment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Has no bound, and visits every solution.
    Plain,
    /// Cuts by the simple bound that courses teach first.
    Bound,
    /// Tries the promising candidates first, and cuts by a tighter bound.
    Strong,
}

/// Whether a bound is right. It is if no solution in its branch is better than it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    Optimistic,
    Pessimistic,
}

pub const PESSIMISTIC_BOUND: &str = "pessimistic-bound";

pub(super) const EXPERIMENTS: &[Experiment] =
    &[Experiment { bug: PESSIMISTIC_BOUND, strategies: &["bound", "strong"] }];
