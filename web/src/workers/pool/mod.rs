//! Divides the parts of one long job among a worker for each core.

mod state;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_worker::WorkerRequest;
use state::PoolState;
pub use state::State;
use yew::prelude::*;

use super::{handler, use_connected};
use crate::platform::dom;
use crate::platform::worker::WorkerKind;

pub struct WorkerPool<R> {
    state: Rc<RefCell<PoolState>>,
    request: PhantomData<R>,
}

impl<R: WorkerRequest> WorkerPool<R> {
    /// Starts again from nothing. Each of the `parts` has one reply.
    pub fn start(&self, parts: usize, request: impl Fn(usize) -> R + 'static) {
        self.state.borrow_mut().start(parts, Box::new(move |part| Rc::new(request(part))));
    }

    pub fn stopper(&self) -> Callback<()> {
        handler(&self.state, PoolState::stop)
    }

    pub fn state(&self) -> State {
        self.state.borrow().state
    }

    /// In the order of the parts, with `None` for a part that is not done.
    pub fn replies(&self) -> Vec<Option<Rc<R::Reply>>> {
        self.state.borrow().replies.iter().map(|reply| reply.clone()?.downcast().ok()).collect()
    }

    /// From the start to the latest reply.
    pub fn seconds(&self) -> f64 {
        self.state.borrow().seconds()
    }
}

/// `warm_up` is a short request like the real ones. A change of `subject` stops the job and forgets
/// its results. For `report`, see [`apply_report`](super::apply_report).
#[hook]
pub fn use_pool<R: WorkerRequest, T: PartialEq + 'static>(
    warm_up: R,
    subject: T,
    report: Callback<Option<Fault>>,
) -> Rc<WorkerPool<R>> {
    let state = use_connected(WorkerKind::serving::<R>(), report, |environment| {
        PoolState::new(environment, dom::cores() as usize, Rc::new(warm_up))
    });
    use_memo(subject, |_| state.borrow_mut().reset());
    Rc::new(WorkerPool { state, request: PhantomData })
}
