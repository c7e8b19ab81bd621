//! The one backtracking machine, and the views of it that a page draws.

mod gallery;
mod goal;
mod history;
mod machine;
mod problem;
mod snapshot;
mod step;
mod timeline;
mod tree;

pub use gallery::{Exhibit, Gallery, GalleryQuery};
pub use goal::{Counter, Jump, Spot};
pub use machine::{Find, Search};
pub use problem::Problem;
pub(crate) use problem::{first_set, nth_set};
pub use snapshot::Snapshot;
pub use step::{Counters, Event, Move, Reason};
pub use timeline::{Overview, Run, Timeline};
pub use tree::{Node, Outcome, TreeQuery};
