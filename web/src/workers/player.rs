//! Drives a run in its worker, and draws at most once a frame.
//!
//! Every command is answered by one view, in order. Stopping and pausing are therefore commands
//! like any other, and the views of an earlier run are told apart by their id alone.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::render::{AnimationFrame, request_animation_frame};
use quay_lui_core::Fault;
use quay_lui_core::search::{Counter, Jump};
use quay_lui_worker::{
    Answer, Command, Envelope, Reply, Request, RunSpec, Travel, View, VisibleParts,
};
use yew::prelude::*;

use crate::platform::worker::WorkerHandle;

/// Steps a second. The last is flat out.
pub const SPEEDS: [u32; 10] = [1, 2, 4, 10, 30, 100, 1_000, 30_000, 1_000_000, FLAT_OUT];
pub const FLAT_OUT: u32 = 200_000_000;
const JUMP_REDRAW_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forwards = 1,
    Backwards = -1,
}

/// How a run is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    pub pace: Counter,
    pub speed: u32,
    pub wants: VisibleParts,
}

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

struct PlayerState {
    this: Weak<RefCell<PlayerState>>,
    redraw: Callback<()>,
    report: Callback<Option<Fault>>,
    lane: Option<WorkerHandle<Request>>,
    spec: Option<RunSpec>,
    playback: Playback,
    view: Option<SharedView>,
    /// Ids: of the run's first request, of the latest sent, answered, and that moves the run.
    opened: u32,
    sent: u32,
    answered: u32,
    moved: u32,
    /// A scrub sends steps faster than they can be shown, and only the last one matters.
    queued: Option<Jump>,
    /// Where to go again if the worker dies.
    bound_for: Option<Jump>,
    retried: bool,
    playing: Option<Direction>,
    /// Steps that are due, and when that was worked out.
    due: f64,
    clock: Option<f64>,
    frame: Option<AnimationFrame>,
    /// Whether there is something new to draw, and when that was last done.
    stale: bool,
    drawn: f64,
}

impl PlayerState {
    fn open(&mut self, step: Jump) {
        let this = self.this.clone();
        let hear = move |letter| {
            if let Some(state) = this.upgrade() {
                state.borrow_mut().hear(letter);
            }
        };
        let lane = self.lane.get_or_insert_with(|| WorkerHandle::new(Rc::new(hear)));
        self.sent += 1;
        (self.opened, self.answered, self.queued) = (self.sent, self.sent, None);
        self.spec.iter().for_each(|spec| lane.send(self.sent, &Request::Open(spec.clone())));
        self.send(Command::Go(step));
    }

    fn send(&mut self, command: Command) {
        self.sent += 1;
        if command != Command::Stay {
            self.moved = self.sent;
        }
        if let Command::Go(jump) = command {
            self.bound_for = matches!(jump, Jump::To(_)).then_some(jump);
        }
        self.lane.iter().for_each(|lane| {
            lane.send(self.sent, &Request::Look(command, self.playback.wants.clone()))
        });
    }

    fn command(&mut self, command: Command) {
        self.playing = None;
        match (command, self.queued.take()) {
            (Command::Go(jump), _) if self.lane.is_none() => self.open(jump),
            (Command::Go(jump @ Jump::To(_)), _) if self.answered < self.sent => {
                self.queued = Some(jump)
            }
            (Command::Go(Jump::To(_)), _) | (_, None) => self.send(command),
            (_, Some(queued)) => {
                [Command::Go(queued), command].into_iter().for_each(|command| self.send(command))
            }
        }
        self.redraw.emit(());
    }

    fn play(&mut self, direction: Direction) {
        let at_end = self.is_settled() && self.view.as_ref().is_some_and(|view| view.snapshot.done);
        if at_end && direction == Direction::Forwards {
            self.command(Command::Go(Jump::To(0)));
        } else {
            self.command(Command::Halt);
        }
        (self.playing, self.due, self.clock) =
            (Some(direction), if at_end { 0.0 } else { 1.0 }, None);
        self.next_frame();
    }

    fn hear(&mut self, letter: Option<Answer<Request>>) {
        match letter {
            Some(Envelope { id, .. }) if id < self.opened => return,
            Some(Envelope { id, body: Ok(Reply::View(view)) }) => {
                let (travel, scouting) = (view.travel, view.scouting);
                (self.answered, self.view, self.retried) =
                    (id, Some(SharedView(view.into())), false);
                // With a second look waiting, the worker never idles while the page draws.
                let looks = if travel == Travel::Underway {
                    2
                } else {
                    u32::from(scouting && self.playing.is_none())
                };
                if let Some(jump) = self.queued.take() {
                    self.send(Command::Go(jump));
                }
                while self.sent - self.answered < looks {
                    self.send(Command::Stay);
                }
            }
            _ => {
                self.lane = None;
                if std::mem::replace(&mut self.retried, true) {
                    (self.answered, self.playing, self.view) = (self.sent, None, None);
                    self.report.emit(Some(Fault::new("worker")));
                } else {
                    let shown = self.view.as_ref().map_or(0, |view| view.snapshot.counters.steps);
                    self.open(self.queued.or(self.bound_for).unwrap_or(Jump::To(shown)));
                }
            }
        }
        self.stale = true;
        self.next_frame();
    }

    fn next_frame(&mut self) {
        let this = self.this.clone();
        self.frame.get_or_insert_with(|| {
            request_animation_frame(move |time| {
                this.upgrade().iter().for_each(|state| state.borrow_mut().tick(time))
            })
        });
    }

    fn tick(&mut self, time: f64) {
        self.frame = None;
        if let Some(direction) = self.playing {
            // A tab that was hidden does not catch up.
            let elapsed = (time - self.clock.replace(time).unwrap_or(time)).min(100.0);
            let speed = f64::from(self.playback.speed);
            self.due = (self.due + speed * elapsed / 1000.0).min(1.0 + speed / 10.0);
            self.advance(direction);
            self.next_frame();
        }
        // Drawing takes time from the worker, and a jump is asked for to arrive, not to be watched.
        let is_jumping = self.playing.is_none() && self.is_travelling();
        if self.stale && !(is_jumping && time < self.drawn + JUMP_REDRAW_MS) {
            (self.stale, self.drawn) = (false, time);
            self.redraw.emit(());
        }
    }

    fn advance(&mut self, direction: Direction) {
        let Some(view) = self.view.clone().filter(|_| self.is_settled()) else { return };
        let forwards = direction == Direction::Forwards;
        if if forwards { view.snapshot.done } else { view.snapshot.counters.steps == 0 } {
            (self.playing, self.stale) = (None, true);
        } else if forwards && self.playback.speed == FLAT_OUT {
            self.send(Command::Go(Jump::END));
        } else if self.due >= 1.0 {
            self.send(Command::Go(Jump::By(
                self.playback.pace,
                self.due as i32 * direction as i32,
            )));
            self.due = self.due.fract();
        }
    }

    /// Whether the view shows where the latest command led.
    fn is_settled(&self) -> bool {
        self.view.is_some()
            && !self.is_travelling()
            && self.answered >= self.moved
            && self.queued.is_none()
    }

    fn is_travelling(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.travel == Travel::Underway)
    }

    fn adopt(&mut self, playback: Playback) {
        let old = std::mem::replace(&mut self.playback, playback);
        if old.speed != self.playback.speed && self.playing.is_some() {
            self.due = 0.0;
            self.send(Command::Halt);
        } else if old.wants != self.playback.wants {
            self.send(Command::Stay);
        }
    }
}

/// A run as it stands, and its controls.
#[derive(Clone)]
pub struct Player {
    state: Rc<RefCell<PlayerState>>,
    /// `None` until the first view of this run arrives.
    pub view: Option<SharedView>,
    pub playing: Option<Direction>,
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
    /// As the `run` hook has it.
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

    pub fn refuse(&self, fault: Fault) {
        self.state.borrow().report.emit(Some(fault));
    }

    pub fn go(&self, jump: Jump) {
        self.command(Command::Go(jump));
    }

    /// Plays in this direction, or pauses if it already does.
    pub fn toggle(&self, direction: Direction) {
        let mut state = self.state.borrow_mut();
        if state.playing == Some(direction) {
            state.command(Command::Halt)
        } else {
            state.play(direction)
        }
    }

    /// A handler that acts on this player.
    pub fn on<E: 'static>(&self, act: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let player = self.clone();
        Callback::from(move |event| act(&player, event))
    }
}

/// Opens the run at `step`, and goes there again whenever the run or the `visit` changes.
#[hook]
pub fn use_player(
    spec: RunSpec,
    visit: u32,
    step: u64,
    playback: Playback,
    report: Callback<Option<Fault>>,
) -> Player {
    let redraw = use_force_update();
    let shared = use_memo((), |()| {
        Rc::new_cyclic(|this| {
            RefCell::new(PlayerState {
                this: this.clone(),
                redraw: Callback::from(move |()| redraw.force_update()),
                report,
                lane: None,
                spec: None,
                playback: playback.clone(),
                view: None,
                opened: 0,
                sent: 0,
                answered: 0,
                moved: 0,
                queued: None,
                bound_for: None,
                retried: false,
                playing: None,
                due: 0.0,
                clock: None,
                frame: None,
                stale: false,
                drawn: 0.0,
            })
        })
    });
    let visited = use_mut_ref(|| visit);
    let mut state = shared.borrow_mut();
    let is_new_visit = visited.replace(visit) != visit;
    if state.spec.as_ref() != Some(&spec) {
        (state.spec, state.playback, state.view, state.playing) =
            (Some(spec), playback, None, None);
        state.open(Jump::To(step));
    } else {
        state.adopt(playback);
        if is_new_visit {
            state.command(Command::Go(Jump::To(step)));
        }
    }
    Player {
        state: Rc::clone(&shared),
        view: state.view.clone(),
        playing: state.playing,
        settled: state.is_settled(),
    }
}
