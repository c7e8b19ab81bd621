//! Which parts of a job are waiting, being worked on, and done.

use std::any::Any;
use std::rc::Rc;

use crate::platform::environment::{Environment, Event, Listener};
use crate::workers::client::{Client, Outcome};

/// Each worker has its next parts waiting, so that it never idles while the page is busy.
pub const PARTS_PER_WORKER: usize = 4;
/// Drawing takes a core from the workers, so a running job is drawn only this often.
pub const REDRAW_MS: u32 = 100;
/// Dead workers are replaced this many times in one job.
pub const RETRIES: u32 = 2;
/// A browser compiles Wasm as it is first run, and optimises what it has run often. So a new worker
/// first runs the warm-up request this many times.
pub const WARM_UPS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Running,
    Stopped,
    Done,
}

impl State {
    /// The value of the `batch` test hook.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle | Self::Stopped => "idle",
            Self::Running => "running",
            Self::Done => "done",
        }
    }
}

/// Makes the request for a part. It is called again for a part that a dead worker lost, because
/// the first request's buffers went to that worker.
pub type MakeRequest = Box<dyn Fn(usize) -> Rc<dyn Any>>;

pub struct PoolState {
    environment: Rc<dyn Environment>,
    client: Client,
    workers: usize,
    pub state: State,
    make_request: Option<MakeRequest>,
    /// The parts that no worker has, the next one last.
    waiting: Vec<usize>,
    /// The request id and the number of each part that a worker has.
    sent: Vec<(u32, usize)>,
    /// In the order of the parts.
    pub replies: Vec<Option<Rc<dyn Any>>>,
    started_at: f64,
    replied_at: f64,
    is_timer_set: bool,
}

impl PoolState {
    pub fn new(environment: Rc<dyn Environment>, workers: usize, warm_up: Rc<dyn Any>) -> Self {
        let client = Client::new(environment.clone(), workers, RETRIES);
        Self {
            environment,
            client: client.with_warm_up(vec![warm_up; WARM_UPS]),
            workers,
            state: State::Idle,
            make_request: None,
            waiting: Vec::new(),
            sent: Vec::new(),
            replies: Vec::new(),
            started_at: 0.0,
            replied_at: 0.0,
            is_timer_set: false,
        }
    }

    /// Drops the job and its results, and gets workers ready so that the next job starts at once.
    pub fn reset(&mut self) {
        self.finish(State::Idle);
        self.replies.clear();
        self.client.start_workers();
    }

    pub fn start(&mut self, parts: usize, make_request: MakeRequest) {
        let shows_old_results = self.state != State::Idle;
        self.reset();
        (self.state, self.make_request) = (State::Running, Some(make_request));
        (self.waiting, self.replies) = ((0..parts).rev().collect(), vec![None; parts]);
        self.started_at = self.environment.now();
        self.replied_at = self.started_at;
        self.send_parts();
        if shows_old_results { self.environment.redraw() } else { self.redraw_soon() }
    }

    /// Keeps the results so far.
    pub fn stop(&mut self) {
        if self.state == State::Running {
            self.finish(State::Stopped);
            self.client.end_workers();
            self.client.start_workers();
            self.environment.redraw();
        }
    }

    /// From the start to the latest reply.
    pub fn seconds(&self) -> f64 {
        (self.replied_at - self.started_at) / 1000.0
    }

    fn finish(&mut self, state: State) {
        (self.state, self.make_request) = (state, None);
        self.sent.clear();
        self.client.forget_requests();
        self.client.end_outdated_work();
    }

    /// Tops up the workers' parts, or finishes the job if none is left.
    fn send_parts(&mut self) {
        let Some(make_request) = &self.make_request else { return };
        while self.sent.len() < PARTS_PER_WORKER * self.workers
            && let Some(part) = self.waiting.pop()
        {
            self.sent.push((self.client.send(make_request(part)), part));
        }
        if self.sent.is_empty() {
            self.finish(State::Done);
        }
    }

    /// Takes a request off the list of those that workers have, and gives its part.
    fn take_part(&mut self, id: u32) -> Option<usize> {
        let index = self.sent.iter().position(|&(sent, _)| sent == id)?;
        Some(self.sent.swap_remove(index).1)
    }

    fn on_outcome(&mut self, outcome: Outcome) {
        match outcome {
            _ if self.state != State::Running => return,
            Outcome::Started => return,
            Outcome::Reply { id, body, .. } => {
                if let Some(part) = self.take_part(id) {
                    self.replies[part] = Some(body.into());
                    self.replied_at = self.environment.now();
                }
            }
            Outcome::Died { lost } => {
                for id in lost {
                    let part = self.take_part(id);
                    self.waiting.extend(part);
                }
            }
            Outcome::Failed => self.finish(State::Stopped),
        }
        self.send_parts();
        if self.state == State::Running { self.redraw_soon() } else { self.environment.redraw() }
    }

    fn redraw_soon(&mut self) {
        if !std::mem::replace(&mut self.is_timer_set, true) {
            self.environment.set_timer(REDRAW_MS);
        }
    }
}

impl Listener for PoolState {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Worker(worker, event) => {
                if let Some(outcome) = self.client.handle(worker, event) {
                    self.on_outcome(outcome);
                }
            }
            Event::Timer => {
                self.is_timer_set = false;
                self.environment.redraw();
            }
            Event::AnimationFrame(_) => {}
        }
    }
}
