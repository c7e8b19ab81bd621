//! The state of one problem's page: the puzzle, the options, and undo.

mod handle;
pub mod options;
mod state;

pub use handle::SessionHandle;
pub use state::{Action, Change, Session};
