//! The one job of the `counter` worker.

use serde::{Deserialize, Serialize};

use crate::{Message, WorkerRequest};

/// Asks for one of `parts` parts of the count of N-Queens solutions. Parts are numbered from 0.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct CountPart {
    pub n: usize,
    pub part: usize,
    pub parts: usize,
}

/// What one part found. The sum over all parts gives the totals.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub solutions: u64,
    /// How often a rotation maps a solution onto itself, which the count of distinct solutions
    /// needs. Part 0 gives the whole number, and the others give 0.
    pub self_images: u64,
}

impl Message for CountPart {}
impl Message for Tally {}

impl WorkerRequest for CountPart {
    const WORKER: &'static str = "counter";
    type Reply = Tally;
}
