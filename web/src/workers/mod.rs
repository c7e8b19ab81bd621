//! The page's side of the web workers.

pub mod job;
pub mod player;
pub mod pool;

use quay_lui_core::Fault;

/// The code of the fault that is reported when a worker keeps dying.
const WORKER_FAILED: &str = "worker";

/// Updates the fault that is `shown` with what a hook reports. `None` says that its worker works
/// again, so it clears a worker's failure and leaves any other fault.
pub fn apply_report(shown: &mut Option<Fault>, report: Option<Fault>) {
    *shown = report.or(shown.take().filter(|fault| fault.code != WORKER_FAILED));
}
