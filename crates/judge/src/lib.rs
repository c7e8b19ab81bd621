//! Judges a learner's program, and finds where its search went wrong.
//!
//! 1. An [`Exercise`] makes the test inputs, and its rules say which answers are right.
//! 2. [`judge`] runs the program on those inputs, and shrinks the first one on which it fails.
//! 3. The run on that input is recorded step by step, and searched for [`Clue`]s.
//!
//! The crate has no I/O, no clock and no human-language text, so a verdict is the same everywhere.

mod case;
mod checker;
mod clues;
mod exercise;
mod exercises;
mod judgement;
mod notation;
mod shrink;
mod test_cases;
mod trial;

pub use case::Case;
pub use exercise::Exercise;
pub use exercises::EXERCISES;
pub use judgement::{Clue, Failure, Judgement, Outcome, Progress, judge};
pub use trial::{Program, STEP_LIMIT};
