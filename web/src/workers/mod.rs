//! The page's side of the web workers.

pub mod job;
pub mod player;
pub mod pool;
