//! What the code that drives workers needs from outside, so that its tests need no browser.
//!
//! Requests and replies cross this interface as [`Any`]. The code behind it is then compiled once,
//! not once for each kind of request, which keeps the page's download small.

use std::any::Any;

use quay_lui_core::Fault;

/// The code of the fault that is reported when workers keep dying.
pub const WORKER_FAILED: &str = "worker";

/// Workers, a clock and the component that shows the results. Workers are numbered from 0. What
/// happens next reaches a [`Listener`] later, never during one of these calls.
pub trait Environment {
    fn start_worker(&self, worker: usize);
    /// No event comes from the worker after this.
    fn end_worker(&self, worker: usize);
    /// The worker must have sent [`WorkerEvent::Started`]. It handles requests in order.
    fn post(&self, worker: usize, id: u32, request: &dyn Any);
    /// Asks for one [`Event::Timer`], in place of any that was asked for before.
    fn set_timer(&self, milliseconds: u32);
    /// Asks for one [`Event::AnimationFrame`].
    fn request_animation_frame(&self);
    /// In milliseconds.
    fn now(&self) -> f64;
    fn redraw(&self);
    /// Shows a fault. `None` withdraws the report that a worker failed.
    fn report(&self, fault: Option<Fault>);
}

pub trait Listener {
    fn handle(&mut self, event: Event);
}

pub enum Event {
    Worker(usize, WorkerEvent),
    Timer,
    /// The browser is about to paint, at this time in milliseconds.
    AnimationFrame(f64),
}

pub enum WorkerEvent {
    /// Its code has been downloaded, and it takes requests.
    Started,
    Replied {
        id: u32,
        /// A fault says why the request was refused.
        body: Result<Box<dyn Any>, Fault>,
        /// Whether the worker has now finished that request.
        is_last: bool,
    },
    /// It crashed, or could not start.
    Died,
}
