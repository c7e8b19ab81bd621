//! A job that a person sets off, and whose reply is acted on once.

use quay_lui_worker::heavy::{Reply, Request};
use yew::prelude::*;

use crate::ui::{Button, use_live};
use crate::workbench::Desk;
use crate::workbench::job::{Progress, use_job};

/// Returns where to send a request, and what to show while it takes long.
#[hook]
pub fn use_errand<F: FnOnce(Request, &Reply) + 'static>(
    desk: &Desk,
    receive: F,
) -> (Callback<Request>, Html) {
    let errand = use_live::<Option<Request>>();
    let stop = errand.on(|errand, ()| *errand = None);
    // One that failed is dropped, so that the same can be sent again.
    let give_up = desk.reporter().reform({
        let stop = stop.clone();
        move |fault| {
            stop.emit(());
            fault
        }
    });
    let job = use_job(errand.get(), give_up);
    use_effect_with(job.reply.clone(), {
        let errand = errand.clone();
        move |reply| {
            if let Some(reply) = reply
                && let Some(request) = errand.take()
            {
                receive(request, reply);
            }
        }
    });
    let working = html! {
        if job.progress == Progress::Slow {
            <p class="working" role="status">{ t!("working") }{ " " }{ Button::new(t!("stop"), stop).class("link").draw() }</p>
        }
    };
    (errand.on(|errand, request| *errand = Some(request)), working)
}
