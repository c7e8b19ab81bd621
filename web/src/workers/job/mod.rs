//! Asks a worker one question at a time, and only ever shows the answer to the latest.

mod state;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_worker::WorkerRequest;
use state::JobState;
pub use state::Progress;
use yew::prelude::*;

use super::{handler, use_connected};
use crate::platform::worker::WorkerKind;
use crate::ui::Button;

/// The state of the latest request.
#[derive(PartialEq)]
pub struct Job<R> {
    /// The latest reply.
    pub reply: Option<Rc<R>>,
    pub progress: Progress,
    stop: Callback<()>,
    try_again: Callback<()>,
    /// Frees the worker's memory. The next request starts another.
    pub end_idle_worker: Callback<()>,
    /// Starts the worker ahead of a request.
    pub start_worker: Callback<()>,
}

impl<R> Job<R> {
    /// Stop while it takes long, and Try again once it has been stopped or has failed.
    pub fn offer(&self) -> Option<Button> {
        let offer = match self.progress {
            Progress::Loading | Progress::Slow => Button::new(t!("stop"), self.stop.clone()),
            Progress::Stopped | Progress::Failed => {
                Button::new(t!("try-again"), self.try_again.clone())
            }
            _ => return None,
        };
        Some(offer.class("link"))
    }

    /// Its [`offer`](Self::offer), drawn.
    pub fn draw_offer(&self) -> Html {
        self.offer().map(Button::draw).unwrap_or_default()
    }

    /// What stands in for a result that has not come.
    pub fn placeholder(&self) -> Html {
        let status = match self.progress {
            Progress::Loading => t!("solver-loading"),
            Progress::Quick | Progress::Slow => t!("working"),
            _ => String::new(),
        };
        html! { <p class="aside">{ status }{ " " }{ self.draw_offer() }</p> }
    }
}

/// Sends the request whenever it changes. `report` gets a refusal, or the failure of a worker that
/// died twice; see [`apply_report`](super::apply_report).
#[hook]
pub fn use_job<R: WorkerRequest + Clone>(
    request: Option<R>,
    report: Callback<Option<Fault>>,
) -> Job<R::Reply> {
    use_job_in(WorkerKind::serving::<R>(), request, report)
}

/// The same, in another worker than the request's usual one.
#[hook]
pub fn use_job_in<R: WorkerRequest + Clone>(
    worker: WorkerKind,
    request: Option<R>,
    report: Callback<Option<Fault>>,
) -> Job<R::Reply> {
    let state = use_connected(worker, report, JobState::new);
    use_memo(request, |request| {
        state.borrow_mut().ask(request.clone().map(|request| Rc::new(request) as Rc<dyn Any>));
    });
    let buttons = use_memo((), |()| {
        [JobState::stop, JobState::try_again, JobState::end_idle_worker, JobState::start_worker]
            .map(|action| handler(&state, action))
    });
    let [stop, try_again, end_idle_worker, start_worker] = (*buttons).clone();
    let state = state.borrow();
    let reply = state.reply.clone().and_then(|reply| reply.downcast().ok());
    Job { reply, progress: state.progress(), stop, try_again, end_idle_worker, start_worker }
}
