//! The one backtracking machine, and the views of it that a page draws.

mod bounds;
mod details;
mod difference;
mod gallery;
mod goal;
mod history;
mod machine;
mod problem;
mod quiz;
mod race;
mod snapshot;
mod solution_list;
mod stack;
mod step;
mod timeline;
mod tree;

pub use bounds::{Prospect, Record};
pub use details::{Details, Frame, Moment, StepMark, Value};
pub use difference::first_difference;
pub use gallery::{FoundSolution, Gallery, GalleryQuery};
pub use goal::{Counter, Goal, Jump, Spot};
pub use machine::Machine;
pub use problem::Problem;
pub(crate) use problem::{first_set, nth_set};
pub use quiz::{Candidate, QUESTIONS, Question, quiz};
pub use race::Race;
pub use snapshot::Snapshot;
pub use solution_list::{SolutionList, all_solutions};
pub use stack::{Find, Search};
pub use step::{Counters, Event, Move, Reason};
pub use timeline::{Overview, Run, Timeline};
pub use tree::{Node, Outcome, TreeQuery};
