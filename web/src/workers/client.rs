//! Sends requests to workers and sorts out what comes back.
//!
//! The client starts a worker when one is needed, numbers the requests, drops the replies that are
//! no longer wanted, and decides whether a worker's death is worth another try. Its user decides
//! what to send, and what to send again.

use std::any::Any;
use std::rc::Rc;

use quay_lui_core::Fault;

use crate::platform::environment::{Environment, WORKER_FAILED, WorkerEvent};

/// It is below the id of every real request, so its replies are dropped as outdated.
const WARM_UP_ID: u32 = 0;

/// Updates the fault that is `shown` with what a hook reports. `None` says that its worker works
/// again, so it clears a worker's failure and leaves any other fault.
pub fn apply_report(shown: &mut Option<Fault>, report: Option<Fault>) {
    *shown = report.or(shown.take().filter(|fault| fault.code != WORKER_FAILED));
}

/// What a worker's event means for the client's user.
pub enum Outcome {
    /// A worker has finished loading, and has been given the requests that waited for it.
    Started,
    /// A reply to a request that is still wanted.
    Reply { id: u32, body: Box<dyn Any>, is_last: bool },
    /// A worker died before it finished these wanted requests. The user may send them again.
    Died { lost: Vec<u32> },
    /// A request was refused, or too many workers died. The client has reported the fault, and has
    /// forgotten every request.
    Failed,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Absent,
    Loading,
    Started,
    /// It has replied, so the slow first run of its code is behind it.
    Warm,
}

#[derive(Default)]
struct Worker {
    stage: Stage,
    /// The ids of the requests that it has yet to finish, oldest first. Some may be outdated.
    unfinished: Vec<u32>,
    /// Requests wait here while it loads. One that is outdated by then is never posted, so there
    /// is never a reason to restart a download.
    unposted: Vec<(u32, Rc<dyn Any>)>,
}

pub struct Client {
    environment: Rc<dyn Environment>,
    workers: Vec<Worker>,
    warm_up: Vec<Rc<dyn Any>>,
    latest_id: u32,
    /// The requests up to this id are outdated.
    outdated_id: u32,
    retries: u32,
    /// Deaths that lost wanted requests, since the last time that none was unfinished.
    deaths: u32,
    has_reported_failure: bool,
}

impl Client {
    /// The client survives `retries` deaths in one stretch of work, and fails at the next.
    pub fn new(environment: Rc<dyn Environment>, workers: usize, retries: u32) -> Self {
        Self {
            environment,
            workers: (0..workers).map(|_| Worker::default()).collect(),
            warm_up: Vec::new(),
            latest_id: WARM_UP_ID,
            outdated_id: WARM_UP_ID,
            retries,
            deaths: 0,
            has_reported_failure: false,
        }
    }

    /// Every new worker gets these requests before any other. Their replies are dropped.
    pub fn with_warm_up(self, warm_up: Vec<Rc<dyn Any>>) -> Self {
        Self { warm_up, ..self }
    }

    /// Gives the request to the worker that has least to do, and returns its id.
    pub fn send(&mut self, request: Rc<dyn Any>) -> u32 {
        let load = |&number: &usize| self.workers[number].unfinished.len();
        let number = (0..self.workers.len()).min_by_key(load).unwrap_or_default();
        self.start_worker(number);
        self.latest_id += 1;
        let worker = &mut self.workers[number];
        worker.unfinished.push(self.latest_id);
        if worker.stage == Stage::Loading {
            worker.unposted.push((self.latest_id, request));
        } else {
            self.environment.post(number, self.latest_id, &*request);
        }
        self.latest_id
    }

    /// Makes every request so far outdated. A worker that has been given one still works on it.
    pub fn forget_requests(&mut self) {
        (self.outdated_id, self.deaths) = (self.latest_id, 0);
        for worker in self.workers.iter_mut().filter(|worker| worker.stage == Stage::Loading) {
            worker.unfinished.clear();
            worker.unposted.clear();
        }
    }

    /// Starts the workers ahead of need.
    pub fn start_workers(&mut self) {
        (0..self.workers.len()).for_each(|number| self.start_worker(number));
    }

    /// Ends every worker, even one that is loading.
    pub fn end_workers(&mut self) {
        (0..self.workers.len()).for_each(|number| self.end_worker(number));
    }

    /// Ends the workers that are busy with an outdated request, and says whether there were any.
    /// Wanted requests that waited behind it are lost.
    pub fn end_outdated_work(&mut self) -> bool {
        let mut has_ended = false;
        for number in 0..self.workers.len() {
            if self.workers[number].unfinished.first().is_some_and(|&id| id <= self.outdated_id) {
                self.end_worker(number);
                has_ended = true;
            }
        }
        has_ended
    }

    /// The ids of the wanted requests that are not finished.
    pub fn unfinished(&self) -> impl Iterator<Item = u32> {
        let ids = self.workers.iter().flat_map(|worker| &worker.unfinished);
        ids.copied().filter(|&id| id > self.outdated_id)
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished().next().is_none()
    }

    pub fn is_loading(&self) -> bool {
        self.workers.iter().any(|worker| worker.stage == Stage::Loading)
    }

    /// Whether every worker has replied at least once.
    pub fn is_warm(&self) -> bool {
        self.workers.iter().all(|worker| worker.stage == Stage::Warm)
    }

    /// Returns `None` for a reply that is outdated.
    pub fn handle(&mut self, number: usize, event: WorkerEvent) -> Option<Outcome> {
        match event {
            WorkerEvent::Started => Some(self.on_start(number)),
            WorkerEvent::Replied { id, body, is_last } => {
                let worker = &mut self.workers[number];
                worker.stage = Stage::Warm;
                // A worker goes in order, so it has also finished earlier requests that have no reply.
                worker.unfinished.retain(|&other| other > id || (other == id && !is_last));
                (id > self.outdated_id).then(|| match body {
                    Ok(body) => self.on_reply(id, body, is_last),
                    Err(refusal) => self.fail(refusal),
                })
            }
            WorkerEvent::Died => Some(self.on_death(number)),
        }
    }

    fn on_start(&mut self, number: usize) -> Outcome {
        let worker = &mut self.workers[number];
        worker.stage = Stage::Started;
        for request in &self.warm_up {
            self.environment.post(number, WARM_UP_ID, &**request);
        }
        for (id, request) in std::mem::take(&mut worker.unposted) {
            self.environment.post(number, id, &*request);
        }
        Outcome::Started
    }

    fn on_reply(&mut self, id: u32, body: Box<dyn Any>, is_last: bool) -> Outcome {
        if self.is_idle() {
            self.deaths = 0;
        }
        if std::mem::take(&mut self.has_reported_failure) {
            self.environment.report(None);
        }
        Outcome::Reply { id, body, is_last }
    }

    fn on_death(&mut self, number: usize) -> Outcome {
        let mut lost = std::mem::take(&mut self.workers[number].unfinished);
        lost.retain(|&id| id > self.outdated_id);
        self.end_worker(number);
        self.deaths += u32::from(!lost.is_empty());
        if self.deaths <= self.retries {
            return Outcome::Died { lost };
        }
        self.give_up()
    }

    /// Reports that workers keep dying.
    pub fn give_up(&mut self) -> Outcome {
        self.has_reported_failure = true;
        self.fail(Fault::new(WORKER_FAILED))
    }

    fn fail(&mut self, fault: Fault) -> Outcome {
        self.forget_requests();
        self.environment.report(Some(fault));
        Outcome::Failed
    }

    fn start_worker(&mut self, number: usize) {
        if self.workers[number].stage == Stage::Absent {
            self.workers[number].stage = Stage::Loading;
            self.environment.start_worker(number);
        }
    }

    fn end_worker(&mut self, number: usize) {
        self.workers[number] = Worker::default();
        self.environment.end_worker(number);
    }
}
