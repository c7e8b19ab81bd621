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
use quay_lui_worker::{Command, Travel, View};
use source::AnySource;
pub use source::RunSource;
pub use state::Playback;
use state::PlayerState;
use yew::prelude::*;

use super::use_connected;
use crate::platform::worker::WorkerKind;

/// A view, shared. Two are equal when they are the same one, which is cheap to tell.
#[derive(Clone)]
pub struct SharedView(Rc<View>);

impl std::ops::Deref for SharedView {
    type Target = View;

    fn deref(&self) -> &View {
        &self.0
    }
}

impl PartialEq for SharedView {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// A run as it stands, and its controls.
#[derive(Clone)]
pub struct Player {
    state: Rc<RefCell<PlayerState>>,
    /// `None` until the first view of this run arrives.
    pub view: Option<SharedView>,
    pub playing: Option<Direction>,
    /// Whether the view shows where the latest command led.
    pub settled: bool,
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && (self.playing, self.settled) == (other.playing, other.settled)
            && self.view == other.view
    }
}

impl Player {
    /// The value of the `run` test hook.
    pub fn state(&self) -> &'static str {
        match &self.view {
            _ if self.playing.is_some() => "playing",
            Some(view) if self.settled && view.snapshot.done => "done",
            Some(_) if self.settled => "paused",
            _ => "seeking",
        }
    }

    /// Whether views follow each other too quickly to be studied.
    pub fn is_moving(&self) -> bool {
        self.playing.is_some()
            || self.view.as_ref().is_some_and(|view| view.travel == Travel::Underway)
    }

    pub fn command(&self, command: Command) {
        self.state.borrow_mut().command(command);
    }

    pub fn go(&self, jump: Jump) {
        self.command(Command::Go(jump));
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
    let shared = use_connected(WorkerKind::serving::<S::Request>(), report, |environment| {
        PlayerState::new(environment, playback.clone())
    });
    let mut state = shared.borrow_mut();
    let mut is_new_run = false;
    use_memo(source, |source| {
        state.load(AnySource::new(source), step, playback.clone());
        is_new_run = true;
    });
    state.set_playback(playback);
    use_memo(visit, |_| {
        if !is_new_run {
            state.command(Command::Go(Jump::To(step)));
        }
    });
    let view = state.view.as_ref().and_then(|view| view.whole.clone().downcast().ok());
    Player {
        state: shared.clone(),
        view: view.map(SharedView),
        playing: state.playing(),
        settled: state.is_settled(),
    }
}
