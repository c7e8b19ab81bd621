//! Backtracking that can be paused, rewound and explained.
//!
//! - A [`Puzzle`] is an input with the moves that a person made on it. It gives a [`Verdict`] at once.
//! - Its [`search::Problem`] is the same puzzle as the backtracking machine sees it.
//! - [`search::Search`] is that machine, and [`search::Timeline`] travels through its steps.
//!
//! The crate has no I/O, no clock and no human-language text.
//!
//! ```
//! use quay_lui_core::problems::queens::{Queens, Strategy};
//! use quay_lui_core::search::{Find, Machine};
//! use quay_lui_core::{Params, Puzzle, Verdict};
//!
//! let corner = Queens::read(&Params::parse("n=4&queens=r1c1"))?;
//! assert_eq!(corner.verdict(), Verdict::Doomed);
//!
//! let mut search = Queens::read(&Params::parse("n=8"))?.search(Strategy::Scan, Find::All);
//! search.run_to(u64::MAX);
//! assert_eq!(search.counters().solutions, 92);
//! # Ok::<(), quay_lui_core::Fault>(())
//! ```

mod cover;
mod fault;
pub mod input;
mod order;
mod params;
pub mod problems;
mod puzzle;
mod random;
pub mod revision;
pub mod search;
mod searches;
mod solve;
mod square;
pub mod typed;

pub use fault::Fault;
pub use params::{Params, comma_list};
pub use puzzle::{Experiment, Puzzle, Verdict};
pub use random::Random;
pub use searches::Searches;
pub use solve::{Solution, solve};
pub use square::Square;
