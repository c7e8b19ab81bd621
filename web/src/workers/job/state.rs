//! The latest request of a job, and how far it has got.

use std::any::Any;
use std::rc::Rc;

use crate::platform::environment::{Environment, Event, Listener};
use crate::workers::client::{Client, Outcome};

/// How long an outdated request may hold up the latest before its worker is replaced. Most end
/// sooner than a new worker would start. A worker's first request runs on cold code, so that one
/// gets until [`SLOW_MS`].
pub const GRACE_MS: u32 = 40;
/// After this long a job is shown as running, with a way to stop it.
pub const SLOW_MS: u32 = 300;
const RETRIES: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Progress {
    /// It has not run for long enough to be worth a mention.
    #[default]
    Quick,
    /// It takes long because its worker is still being downloaded.
    Loading,
    /// It takes long because there is much to work out.
    Slow,
    Stopped,
    /// It was refused, or its worker died twice.
    Failed,
    Finished,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Until [`GRACE_MS`].
    Grace,
    /// Until [`SLOW_MS`].
    Waiting,
    Overdue,
    /// Nothing is running.
    Resting(Progress),
}

pub struct JobState {
    environment: Rc<dyn Environment>,
    client: Client,
    request: Option<Rc<dyn Any>>,
    /// The latest reply to that request.
    pub reply: Option<Rc<dyn Any>>,
    phase: Phase,
}

impl JobState {
    pub fn new(environment: Rc<dyn Environment>) -> Self {
        let client = Client::new(environment.clone(), 1, RETRIES);
        let phase = Phase::Resting(Progress::Quick);
        Self { environment, client, request: None, reply: None, phase }
    }

    pub fn progress(&self) -> Progress {
        match self.phase {
            Phase::Grace | Phase::Waiting => Progress::Quick,
            Phase::Overdue if self.client.is_loading() => Progress::Loading,
            Phase::Overdue => Progress::Slow,
            Phase::Resting(progress) => progress,
        }
    }

    /// Replaces the request. `None` only drops the old one.
    pub fn ask(&mut self, request: Option<Rc<dyn Any>>) {
        (self.request, self.reply) = (request, None);
        self.client.forget_requests();
        if self.request.is_some() {
            self.send();
            self.start_timing();
        } else {
            self.client.end_outdated_work();
            self.phase = Phase::Resting(Progress::Quick);
        }
    }

    /// Ends a download too, so that Try again can get past one that has stalled.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.client.end_workers();
            self.phase = Phase::Resting(Progress::Stopped);
            self.environment.redraw();
        }
    }

    pub fn try_again(&mut self) {
        self.ask(self.request.clone());
        self.environment.redraw();
    }

    pub fn start_worker(&mut self) {
        self.client.start_workers();
    }

    pub fn end_idle_worker(&mut self) {
        if !self.is_running() {
            self.client.end_workers();
        }
    }

    fn is_running(&self) -> bool {
        !matches!(self.phase, Phase::Resting(_))
    }

    fn send(&mut self) {
        if let Some(request) = &self.request {
            self.client.send(request.clone());
        }
    }

    fn start_timing(&mut self) {
        self.phase = Phase::Grace;
        self.environment.set_timer(GRACE_MS);
    }

    fn replace_worker_if_held_up(&mut self) {
        if self.client.end_outdated_work() {
            self.send();
        }
    }

    fn on_timer(&mut self) {
        match self.phase {
            Phase::Grace => {
                self.phase = Phase::Waiting;
                self.environment.set_timer(SLOW_MS - GRACE_MS);
                if self.client.is_warm() {
                    self.replace_worker_if_held_up();
                }
            }
            Phase::Waiting => {
                self.phase = Phase::Overdue;
                self.replace_worker_if_held_up();
            }
            Phase::Overdue | Phase::Resting(_) => {}
        }
    }

    fn on_outcome(&mut self, outcome: Outcome) {
        match outcome {
            _ if !self.is_running() => {}
            // The time that the download took says nothing about how hard the request is.
            Outcome::Started => self.start_timing(),
            Outcome::Reply { body, is_last, .. } => {
                self.reply = Some(body.into());
                if is_last {
                    self.phase = Phase::Resting(Progress::Finished);
                }
                self.environment.redraw();
            }
            Outcome::Died { .. } => self.send(),
            Outcome::Failed => (self.reply, self.phase) = (None, Phase::Resting(Progress::Failed)),
        }
    }
}

impl Listener for JobState {
    fn handle(&mut self, event: Event) {
        let before = self.progress();
        match event {
            Event::Worker(worker, event) => {
                if let Some(outcome) = self.client.handle(worker, event) {
                    self.on_outcome(outcome);
                }
            }
            Event::Timer => self.on_timer(),
            Event::AnimationFrame(_) => {}
        }
        if self.progress() != before {
            self.environment.redraw();
        }
    }
}
