//! What can be done with a puzzle. Each mode is one component, and they share only `narration`.

pub mod compare;
pub mod narration;
pub mod play;
pub mod predict;
pub mod print;
pub mod watch;
