//! The one job of the `counter` worker.

use serde::{Deserialize, Serialize};

use crate::{Message, WorkerRequest};

/// A part of counting the solutions of N-Queens.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct CountPart {
    pub n: usize,
    pub part: usize,
    pub parts: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub solutions: u64,
    /// All of them, in the first part.
    pub self_images: u64,
}

impl Message for CountPart {}
impl Message for Tally {}

impl WorkerRequest for CountPart {
    const WORKER: &'static str = "counter";
    type Reply = Tally;
}
