//! Drives a run in its worker, and draws at most once in an animation frame.

mod pacing;
mod source;
mod state;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

pub use pacing::{Direction, FLAT_OUT, SPEEDS};
use quay_lui_core::Fault;
use quay_lui_core::search::Jump;
use quay_lui_worker::{Command, Travel, View, WorkerRequest};
use source::AnySource;
pub use source::{AnyView, RunSource};
pub use state::Playback;
use state::PlayerState;
use yew::prelude::*;

use super::use_connected;
use crate::ui::Shared;

/// A step of a search.
pub type SharedView = Shared<View>;

/// A run as it stands, and its controls.
#[derive(Clone)]
pub struct Player {
    state: Rc<RefCell<PlayerState>>,
    /// `None` until the first view of this run arrives.
    pub status: Option<Shared<AnyView>>,
    pub playing: Option<Direction>,
    /// Whether the view shows where the latest command led.
    pub settled: bool,
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && (self.playing, self.settled) == (other.playing, other.settled)
            && self.status == other.status
    }
}

impl Player {
    /// The whole view, as the type that the run's source gave it.
    pub fn view<V: 'static>(&self) -> Option<Shared<V>> {
        self.status.as_ref()?.whole.clone().downcast().ok().map(Shared)
    }

    /// The value of the `run` test hook.
    pub fn state(&self) -> &'static str {
        match &self.status {
            _ if self.playing.is_some() => "playing",
            Some(view) if self.settled && view.is_done => "done",
            Some(_) if self.settled => "paused",
            _ => "seeking",
        }
    }

    /// Whether views follow each other too quickly to be studied.
    pub fn is_moving(&self) -> bool {
        self.playing.is_some()
            || self.status.as_ref().is_some_and(|view| view.travel == Travel::Underway)
    }

    pub fn command(&self, command: Command) {
        self.state.borrow_mut().command(command);
    }

    pub fn go(&self, jump: Jump) {
        self.command(Command::Go(jump));
    }

    /// Sends a request of the source's own, which moves the run and is answered with a view.
    pub fn ask(&self, request: impl WorkerRequest) {
        self.state.borrow_mut().ask(Rc::new(request));
    }

    /// Plays in this direction, or pauses if it already does.
    pub fn toggle(&self, direction: Direction) {
        self.state.borrow_mut().toggle(direction);
    }

    /// A handler that acts on this player.
    pub fn on<E: 'static>(&self, act: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let player = self.clone();
        Callback::from(move |event| act(&player, event))
    }
}

/// Opens the run at `step`, and goes there again whenever the `source` or the `visit` changes. For
/// `report`, see [`apply_report`](super::apply_report).
#[hook]
pub fn use_player<S: RunSource>(
    source: S,
    visit: u32,
    step: u64,
    playback: Playback,
    report: Callback<Option<Fault>>,
) -> Player {
    let shared = use_connected(source.worker(), report, |environment| {
        PlayerState::new(environment, playback.clone())
    });
    let mut state = shared.borrow_mut();
    let mut is_new_run = false;
    use_memo(source, |source| {
        state.load(AnySource::new(source.clone()), step, playback.clone());
        is_new_run = true;
    });
    state.set_playback(playback);
    use_memo(visit, |_| {
        if !is_new_run {
            state.command(Command::Go(Jump::To(step)));
        }
    });
    Player {
        state: shared.clone(),
        status: state.view.clone().map(Shared),
        playing: state.playing(),
        settled: state.is_settled(),
    }
}
