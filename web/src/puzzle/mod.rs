//! A puzzle as the page holds it, whichever problem it belongs to.

mod any;
mod entry;
mod scene;
mod view;

pub use any::AnyPuzzle;
pub use entry::ProblemEntry;
pub use scene::Scene;
pub use view::{Cells, PuzzleView};
