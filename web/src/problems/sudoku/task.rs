//! A job that a person sets off, and whose reply is acted on once.

use quay_lui_core::Fault;
use quay_lui_worker::fast::{Reply, Request};
use yew::prelude::*;

use crate::session::{SessionHandle, Ticket};
use crate::ui::{Button, use_live};
use crate::workers::job::{Progress, use_job};

/// Returns where to send a request, and what to show while it takes long. A request that is to put
/// a puzzle on the board comes with a ticket, and is dropped as soon as that lapses.
#[hook]
pub fn use_task<F: FnOnce(Request, &Reply) + 'static>(
    session: &SessionHandle,
    receive: F,
) -> (Callback<(Request, Option<Ticket>)>, Html) {
    let task = use_live::<Option<(Request, Option<Ticket>)>>();
    let wanted = |(request, ticket): (Request, Option<Ticket>)| {
        ticket.is_none_or(|ticket| ticket.is_valid()).then_some(request)
    };
    let stop = task.on(|task, ()| *task = None);
    // One that failed is dropped, so that the same can be sent again.
    let give_up = session.worker_reporter().reform({
        let stop = stop.clone();
        move |fault: Option<Fault>| {
            if fault.is_some() {
                stop.emit(());
            }
            fault
        }
    });
    let job = use_job(task.get().and_then(wanted), give_up);
    use_effect_with(job.reply.clone(), {
        let task = task.clone();
        move |reply| {
            if let Some(reply) = reply
                && let Some(request) = task.take().and_then(wanted)
            {
                receive(request, reply);
            }
        }
    });
    let working = html! {
        if matches!(job.progress, Progress::Loading | Progress::Slow) {
            <p class="working" role="status">{ t!("working") }{ " " }{ Button::new(t!("stop"), stop).class("link").draw() }</p>
        }
    };
    (task.on(|task, request| *task = Some(request)), working)
}
