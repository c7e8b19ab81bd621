//! What can be done with a puzzle: a folder or file for each mode, and `narration`, which they share.
//!
//! `watch` shows any source of steps. `search` makes a puzzle such a source, for Watch and Compare.

pub mod compare;
pub mod narration;
pub mod play;
pub mod predict;
pub mod print;
pub mod search;
pub mod watch;
