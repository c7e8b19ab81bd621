//! What a run takes from the page around it, and what it tells that page.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_core::search::{Counter, Find};
use quay_lui_worker::Command;
use yew::prelude::*;

use crate::session::Layout;
use crate::workers::player::{Playback, Player, RunSource, use_player};

/// The link follows the step once it has stood this long.
const REST_MS: u32 = 80;

#[derive(Clone, PartialEq)]
pub struct RunContext {
    pub layout: Layout,
    /// The element that the keyboard shortcuts are confined to.
    pub scope: Option<NodeRef>,
    pub find: Find,
    /// What Next and Back count.
    pub pace: Counter,
    pub set_pace: Callback<Counter>,
    /// The step that the link names. The run goes there whenever `visit` changes.
    pub linked_step: u64,
    pub visit: u32,
    /// The run pauses whenever this changes.
    pub pauses: u32,
    /// Where the run notes the step that is on screen.
    pub shown_step: Rc<Cell<Option<u64>>>,
    /// Hears the step at which the run has come to rest, unless the link already names it.
    pub rest: Callback<u64>,
    pub report: Callback<Option<Fault>>,
}

/// A player that follows the context, and keeps it informed.
#[hook]
pub fn use_run<R: RunSource>(run: R, playback: Playback, context: &RunContext) -> Player {
    let (linked, visit) = (context.linked_step, context.visit);
    let player = use_player(run, visit, linked, playback, context.report.clone());
    let paused = player.clone();
    use_effect_with(context.pauses, move |_| {
        if paused.is_moving() {
            paused.command(Command::Halt);
        }
    });

    let shown = context.shown_step.clone();
    shown.set(player.status.as_ref().map(|view| view.step));
    use_effect_with((), move |()| move || shown.set(None));

    let at_rest = player.status.as_ref().filter(|_| player.settled && player.playing.is_none());
    let unlinked = at_rest.and_then(|view| {
        let step = view.step;
        (step != linked && !(view.is_done && linked > step)).then_some(step)
    });
    let rest = context.rest.clone();
    use_effect_with((unlinked, visit), move |(step, _)| {
        let timer = step.map(|step| Timeout::new(REST_MS, move || rest.emit(step)));
        move || drop(timer)
    });
    player
}
