//! The page's side of the web workers.
//!
//! | Hook | What it does |
//! |---|---|
//! | [`job::use_job`] | Asks one question at a time, and shows the answer to the latest. |
//! | [`player::use_player`] | Steps through a run that a worker holds. |
//! | [`pool::use_pool`] | Divides one long job among a worker for each core. |
//!
//! Each hook keeps its logic in a `state.rs` that touches no browser. All three talk to their
//! workers through [`client::Client`], which alone knows about ids, late replies, deaths and retries.

mod client;
#[cfg(test)]
mod fake;
pub mod job;
pub mod player;
pub mod pool;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

pub use client::apply_report;
use quay_lui_core::Fault;
use yew::prelude::*;

use crate::platform::environment::{Environment, Listener};
use crate::platform::worker::{Browser, WorkerKind};

/// Makes a hook's state once, and connects it to the browser for as long as the component lives.
#[hook]
fn use_connected<S, F>(kind: WorkerKind, report: Callback<Option<Fault>>, make: F) -> Rc<RefCell<S>>
where
    S: Listener + 'static,
    F: FnOnce(Rc<dyn Environment>) -> S,
{
    let redraw = use_force_update();
    let latest_report = use_mut_ref(Callback::noop);
    latest_report.replace(report);
    let state = use_memo((), |()| {
        let report = Callback::from(move |fault| latest_report.borrow().emit(fault));
        Rc::new_cyclic(|state: &Weak<RefCell<S>>| {
            RefCell::new(make(Rc::new(Browser::new(kind, state.clone(), redraw, report))))
        })
    });
    Rc::clone(&state)
}

/// A button's handler that acts on a hook's state. It does not keep the state's workers alive.
fn handler<S: 'static>(state: &Rc<RefCell<S>>, action: fn(&mut S)) -> Callback<()> {
    let state = Rc::downgrade(state);
    Callback::from(move |()| {
        if let Some(state) = state.upgrade() {
            action(&mut state.borrow_mut());
        }
    })
}
