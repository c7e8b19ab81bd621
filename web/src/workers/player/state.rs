//! Which commands go to a run's worker, and when.
//!
//! A command travels in a *look*, and the worker answers every look with one view, in order. Pausing
//! and stopping are therefore commands like any other. A look lets the worker work for about one
//! animation frame, so a long jump needs look after look.

use std::any::Any;
use std::rc::Rc;

use quay_lui_core::search::{Counter, Jump};
use quay_lui_worker::{Command, Travel, VisibleParts};

use super::pacing::{Direction, FLAT_OUT, RedrawClock, StepClock};
use super::source::{AnySource, AnyView};
use crate::platform::environment::{Environment, Event, Listener};
use crate::workers::client::{Client, Outcome};

/// With a second look waiting, the worker never idles while the page draws.
const LOOKS_WHILE_TRAVELLING: usize = 2;
const RETRIES: u32 = 1;
/// A worker that shows a step and then dies, again and again, is replaced only this often.
const MOST_DEATHS: u32 = 10;

/// How a run is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The kind of step that `speed` counts.
    pub pace: Counter,
    /// Steps a second.
    pub speed: u32,
    pub parts: VisibleParts,
}

pub struct PlayerState {
    environment: Rc<dyn Environment>,
    client: Client,
    source: Option<AnySource>,
    /// Whether a worker has the run. After a failure none has, until the next command.
    is_open: bool,
    deaths: u32,
    playback: Playback,
    pub view: Option<Rc<AnyView>>,
    /// The id of the latest look that may move the run.
    latest_move: u32,
    /// A jump to a step, held back while the worker is busy. Dragging the timeline asks for steps
    /// faster than they can be shown, and only the last one matters.
    queued: Option<Jump>,
    /// The step that the run is on its way to, until it arrives or is stopped. If the worker dies,
    /// the next one goes there, or else to the step that is shown.
    destination: Option<Jump>,
    /// Runs while the run is playing.
    step_clock: Option<StepClock>,
    redraw_clock: RedrawClock,
    awaits_animation_frame: bool,
}

impl PlayerState {
    pub fn new(environment: Rc<dyn Environment>, playback: Playback) -> Self {
        Self {
            client: Client::new(environment.clone(), 1, RETRIES),
            environment,
            source: None,
            is_open: false,
            deaths: 0,
            playback,
            view: None,
            latest_move: 0,
            queued: None,
            destination: None,
            step_clock: None,
            redraw_clock: RedrawClock::default(),
            awaits_animation_frame: false,
        }
    }

    pub fn playing(&self) -> Option<Direction> {
        self.step_clock.as_ref().map(|clock| clock.direction)
    }

    /// Whether the view shows where the latest command led.
    pub fn is_settled(&self) -> bool {
        self.view.is_some()
            && !self.is_travelling()
            && self.queued.is_none()
            && self.client.unfinished().all(|id| id > self.latest_move)
    }

    fn is_travelling(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.travel == Travel::Underway)
    }

    /// Leaves the old run, and opens another at `step`.
    pub fn load(&mut self, source: AnySource, step: u64, playback: Playback) {
        self.client.forget_requests();
        if source.can_hang {
            self.client.end_outdated_work();
        }
        (self.source, self.playback) = (Some(source), playback);
        (self.view, self.step_clock, self.is_open, self.deaths) = (None, None, false, 0);
        self.open(Jump::To(step));
    }

    pub fn set_playback(&mut self, playback: Playback) {
        let old = std::mem::replace(&mut self.playback, playback);
        if old.speed != self.playback.speed
            && let Some(clock) = &mut self.step_clock
        {
            // The steps that were due or under way at the old speed could be millions.
            clock.drop_due_steps();
            self.send(Command::Halt);
        } else if old.parts != self.playback.parts && self.is_open {
            self.send(Command::Stay);
        }
    }

    /// Every command pauses the run.
    pub fn command(&mut self, command: Command) {
        self.step_clock = None;
        let queued = self.queued.take();
        match command {
            Command::Go(jump) if !self.is_open => self.open(jump),
            _ if !self.is_open => self.open(Jump::To(0)),
            Command::Go(jump @ Jump::To(_)) if !self.client.is_idle() => self.queued = Some(jump),
            Command::Go(Jump::To(_)) => self.send(command),
            // Any other command starts from where the queued jump leads.
            _ => queued.map(Command::Go).into_iter().chain([command]).for_each(|it| self.send(it)),
        }
        self.environment.redraw();
    }

    /// Sends a request of the source's own, which moves the run and is answered with a view.
    pub fn ask(&mut self, request: Rc<dyn Any>) {
        self.command(Command::Halt);
        if self.is_open {
            (self.latest_move, self.destination) = (self.client.send(request), None);
        }
    }

    /// Plays in this direction, or pauses if it already does.
    pub fn toggle(&mut self, direction: Direction) {
        if self.playing() == Some(direction) {
            return self.command(Command::Halt);
        }
        let is_at_end = self.is_settled() && self.view.as_ref().is_some_and(|view| view.is_done);
        let starts_over = is_at_end && direction == Direction::Forwards;
        self.command(if starts_over { Command::Go(Jump::To(0)) } else { Command::Halt });
        // The first step comes at once, except from the end, where step 0 should be seen first.
        self.step_clock = Some(StepClock::new(direction, u32::from(!is_at_end)));
        self.request_animation_frame();
    }

    fn open(&mut self, jump: Jump) {
        let Some(open) = self.source.as_ref().and_then(|source| source.open.clone()) else {
            return;
        };
        self.client.send(open);
        (self.is_open, self.queued) = (true, None);
        self.send(Command::Go(jump));
    }

    fn send(&mut self, command: Command) {
        let Some(source) = self.source.as_ref().filter(|_| self.is_open) else { return };
        let id = self.client.send((source.look)(command, self.playback.parts.clone()));
        if command != Command::Stay {
            self.latest_move = id;
        }
        match command {
            Command::Go(jump) => self.destination = matches!(jump, Jump::To(_)).then_some(jump),
            Command::Halt if self.is_travelling() => self.destination = None,
            _ => {}
        }
    }

    fn on_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Started => return,
            Outcome::Reply { body, .. } => self.on_reply(body),
            // Even an idle worker is replaced at once, because the run was in its memory.
            Outcome::Died { .. } if self.deaths < MOST_DEATHS => {
                self.deaths += 1;
                let shown = Jump::To(self.view.as_ref().map_or(0, |view| view.step));
                self.open(self.queued.or(self.destination).unwrap_or(shown));
            }
            Outcome::Died { .. } => {
                let failure = self.client.give_up();
                return self.on_outcome(failure);
            }
            Outcome::Failed => {
                self.deaths = 0;
                self.client.end_workers();
                (self.is_open, self.view, self.step_clock) = (false, None, None);
            }
        }
        self.redraw_clock.note_change();
        self.request_animation_frame();
    }

    fn on_reply(&mut self, reply: Box<dyn Any>) {
        let Some(view) = self.source.as_ref().and_then(|source| (source.view)(reply)) else {
            return;
        };
        let looks = match view.travel {
            Travel::Underway => LOOKS_WHILE_TRAVELLING,
            _ => usize::from(view.is_scouting && self.playing().is_none()),
        };
        self.view = Some(view.into());
        if self.is_settled() {
            self.destination = None;
        }
        if let Some(jump) = self.queued.take() {
            self.send(Command::Go(jump));
        }
        for _ in self.client.unfinished().count()..looks {
            self.send(Command::Stay);
        }
    }

    fn request_animation_frame(&mut self) {
        if !std::mem::replace(&mut self.awaits_animation_frame, true) {
            self.environment.request_animation_frame();
        }
    }

    fn on_animation_frame(&mut self, time: f64) {
        self.awaits_animation_frame = false;
        if let Some(clock) = &mut self.step_clock {
            clock.tick(time, self.playback.speed);
            if self.is_settled() {
                self.play_due_steps();
            }
            self.request_animation_frame();
        }
        let is_jumping = self.playing().is_none() && self.is_travelling();
        if self.redraw_clock.take_redraw(time, is_jumping) {
            self.environment.redraw();
        }
    }

    fn play_due_steps(&mut self) {
        let (Some(view), Some(clock)) = (&self.view, &mut self.step_clock) else { return };
        let is_forwards = clock.direction == Direction::Forwards;
        let has_run_out = if is_forwards { view.is_done } else { view.step == 0 };
        if has_run_out {
            self.step_clock = None;
            self.redraw_clock.note_change();
        } else if is_forwards && self.playback.speed == FLAT_OUT {
            self.send(Command::Go(Jump::END));
        } else if let Some(steps) = clock.take_steps() {
            self.send(Command::Go(Jump::By(self.playback.pace, steps)));
        }
    }
}

impl Listener for PlayerState {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Worker(worker, event) => {
                if let Some(outcome) = self.client.handle(worker, event) {
                    self.on_outcome(outcome);
                }
            }
            Event::AnimationFrame(time) => self.on_animation_frame(time),
            Event::Timer => {}
        }
    }
}
