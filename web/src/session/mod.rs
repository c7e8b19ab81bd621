//! The state of one problem's page: the puzzle, the options, undo and saving. It touches no
//! browser, so it is tested natively.

mod choices;
mod game;
mod handle;
mod options;
mod parts;
mod state;

pub use choices::{Choices, Mode};
pub use game::Origin;
pub use handle::{SessionHandle, Ticket};
pub use options::Options;
pub use parts::{Layout, Part};
pub use state::{Action, Session};
