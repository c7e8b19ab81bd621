//! The job of making a revision paper. The general worker does it through an entry of its own, so
//! that the light edition's page and worker carry none of it.

use quay_lui_core::revision::Question;
use serde::{Deserialize, Serialize};

use crate::{Message, WorkerRequest};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetPaper {
    pub seed: u64,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Paper(pub Vec<Question>);

impl Message for SetPaper {}
impl Message for Paper {}

impl WorkerRequest for SetPaper {
    const WORKER: &'static str = "revision";
    type Reply = Paper;
}
