//! Which exercises are done.

use quay_lui_core::Fault;

use crate::saved::SavedWork;

const RECORD: &str = "exercises";
const ACCEPTED: &str = "accepted";

pub fn is_accepted(name: &str) -> bool {
    SavedWork::of_page().record(RECORD).get(name) == Some(ACCEPTED)
}

pub fn accept(saved: &SavedWork, name: &str) -> Result<(), Fault> {
    saved.amend(RECORD, name, ACCEPTED)
}
