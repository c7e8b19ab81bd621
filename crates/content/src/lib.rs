//! The files that the build writes and the page fetches, as types that both share.

pub mod exercises;
pub mod lessons;
pub mod listings;
