//! What a step tells beyond its move, so that no view has to work the search out again.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Event, Move, Prospect, Reason};

/// The step that a [`Problem`](super::Problem) is asked to explain. The problem is in the state
/// that the step left: a placement has been applied, and an undo has been carried out.
pub struct Moment<'a, D> {
    pub event: Event,
    /// What the call that took the step is deciding. `None` if that call has no candidates.
    pub decision: Option<D>,
    /// The candidate that was rejected, placed or taken back.
    pub subject: Option<Move>,
    /// The placements that stand.
    pub path: &'a [Move],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// The numbers behind the step, by name: what is still missing, how many items are left.
    pub numbers: Vec<(Cow<'static, str>, i64)>,
    /// Moves that the board should show although they are not on the path.
    pub marks: Vec<(StepMark, Vec<Move>)>,
    /// Where a strategy sorts the candidates, each with the number that it is sorted by.
    pub ranks: Vec<(Move, i64)>,
    /// The score of the best solution so far, where the problem looks for the best. The machine
    /// fills this in, and the next.
    pub score: Option<i64>,
    /// The cost and bound of the step's candidate.
    pub prospect: Option<Prospect>,
    /// Why this decision was taken up rather than another, where a strategy has a choice.
    pub motive: Option<Reason>,
    /// Where a listing has lines for each kind of candidate, the kind: `take` or `skip`.
    #[serde(skip)]
    pub branch: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepMark {
    /// Entered earlier and left again, and not to be entered twice.
    Visited,
    /// Taken back, but still there because an experiment has removed the undo.
    Leftover,
    /// Part of the best solution so far.
    Best,
    /// A candidate of this call that passes the check.
    Feasible,
}

impl Details {
    pub fn with_number(mut self, name: &'static str, value: i64) -> Self {
        self.numbers.push((name.into(), value));
        self
    }

    pub fn with_marks(mut self, mark: StepMark, moves: Vec<Move>) -> Self {
        self.marks.push((mark, moves));
        self
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().find(|(own, _)| own == name).map(|&(_, value)| value)
    }

    pub fn marked(&self, mark: StepMark) -> &[Move] {
        self.marks.iter().find(|(own, _)| *own == mark).map_or(&[], |(_, moves)| moves)
    }
}

/// One call on the stack, with the names that the listings use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub name: Cow<'static, str>,
    /// `None` for an entry of an explicit stack, which is no call.
    pub arguments: Option<Vec<Value>>,
    pub locals: Vec<(Cow<'static, str>, Value)>,
    /// The candidate that the call is at. The machine fills this in.
    pub trying: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    /// A row, a column or a place, counted from 0. A page may show it counted from 1.
    Index(usize),
}

impl Frame {
    pub fn call(name: &'static str, arguments: &[Value]) -> Self {
        Self { name: name.into(), arguments: Some(arguments.to_vec()), ..Self::default() }
    }

    /// Adds a variable, unless it has no value yet.
    pub fn with_local(mut self, name: &'static str, value: Option<Value>) -> Self {
        self.locals.extend(value.map(|value| (name.into(), value)));
        self
    }
}
