//! Workers and a clock for tests. Nothing happens until the test makes it happen.

use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use quay_lui_core::Fault;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::platform::environment::{Environment, Event, Listener, WorkerEvent};

pub struct FakeWorker<R> {
    pub has_started: bool,
    /// The requests that it has not finished, with their ids. It works on the first.
    pub inbox: VecDeque<(u32, R)>,
}

/// The workers that are alive, the clock, and what the state under test has asked for.
pub struct World<R> {
    pub workers: BTreeMap<usize, FakeWorker<R>>,
    pub downloads: usize,
    pub redraws: usize,
    pub reports: Vec<Option<Fault>>,
    now: u32,
    timer_at: Option<u32>,
    wants_animation_frame: bool,
}

impl<R: Clone + 'static> Environment for RefCell<World<R>> {
    fn start_worker(&self, worker: usize) {
        let mut world = self.borrow_mut();
        let new = FakeWorker { has_started: false, inbox: VecDeque::new() };
        assert!(world.workers.insert(worker, new).is_none(), "the old worker was left running");
        world.downloads += 1;
    }

    fn end_worker(&self, worker: usize) {
        self.borrow_mut().workers.remove(&worker);
    }

    fn post(&self, worker: usize, id: u32, request: &dyn Any) {
        let mut world = self.borrow_mut();
        let worker = world.workers.get_mut(&worker).unwrap();
        assert!(worker.has_started, "a worker that is loading cannot take a request");
        worker.inbox.push_back((id, request.downcast_ref::<R>().unwrap().clone()));
    }

    fn set_timer(&self, milliseconds: u32) {
        let mut world = self.borrow_mut();
        world.timer_at = Some(world.now + milliseconds);
    }

    fn request_animation_frame(&self) {
        self.borrow_mut().wants_animation_frame = true;
    }

    fn now(&self) -> f64 {
        self.borrow().now.into()
    }

    fn redraw(&self) {
        self.borrow_mut().redraws += 1;
    }

    fn report(&self, fault: Option<Fault>) {
        self.borrow_mut().reports.push(fault);
    }
}

/// A hook's state `S`, in a fake browser whose workers take requests of type `R`.
pub struct Fake<S, R> {
    pub state: S,
    world: Rc<RefCell<World<R>>>,
}

impl<S: Listener, R: Clone + 'static> Fake<S, R> {
    pub fn new(make: impl FnOnce(Rc<dyn Environment>) -> S) -> Self {
        let world = Rc::new(RefCell::new(World {
            workers: BTreeMap::new(),
            downloads: 0,
            redraws: 0,
            reports: Vec::new(),
            now: 0,
            timer_at: None,
            wants_animation_frame: false,
        }));
        Self { state: make(world.clone()), world }
    }

    pub fn world(&self) -> RefMut<'_, World<R>> {
        self.world.borrow_mut()
    }

    pub fn is_alive(&self, worker: usize) -> bool {
        self.world().workers.contains_key(&worker)
    }

    /// The requests that a worker has not finished, oldest first.
    pub fn inbox(&self, worker: usize) -> Vec<R> {
        let world = self.world();
        let inbox = world.workers.get(&worker).into_iter().flat_map(|worker| &worker.inbox);
        inbox.map(|(_, request)| request.clone()).collect()
    }

    /// Starts every worker that is loading.
    pub fn finish_downloads(&mut self) {
        let loading: Vec<usize> = (self.world().workers.iter_mut())
            .filter_map(|(&number, worker)| {
                (!std::mem::replace(&mut worker.has_started, true)).then_some(number)
            })
            .collect();
        for worker in loading {
            self.state.handle(Event::Worker(worker, WorkerEvent::Started));
        }
    }

    /// The worker finishes its oldest request without a reply. Returns that request's id.
    pub fn finish_silently(&mut self, worker: usize) -> u32 {
        self.world().workers.get_mut(&worker).unwrap().inbox.pop_front().unwrap().0
    }

    /// The worker finishes its oldest request with this reply.
    pub fn reply(&mut self, worker: usize, reply: impl Any) {
        let id = self.finish_silently(worker);
        self.deliver(worker, id, Ok(Box::new(reply)), true);
    }

    /// The worker replies to its oldest request, and goes on working on it.
    pub fn reply_in_part(&mut self, worker: usize, reply: impl Any) {
        let id = self.world().workers[&worker].inbox[0].0;
        self.deliver(worker, id, Ok(Box::new(reply)), false);
    }

    pub fn refuse(&mut self, worker: usize, fault: Fault) {
        let id = self.finish_silently(worker);
        self.deliver(worker, id, Err(fault), true);
    }

    fn deliver(
        &mut self,
        worker: usize,
        id: u32,
        body: Result<Box<dyn Any>, Fault>,
        is_last: bool,
    ) {
        self.state.handle(Event::Worker(worker, WorkerEvent::Replied { id, body, is_last }));
    }

    pub fn kill(&mut self, worker: usize) {
        assert!(self.is_alive(worker));
        self.state.handle(Event::Worker(worker, WorkerEvent::Died));
    }

    pub fn wait(&mut self, milliseconds: u32) {
        let end = self.world().now + milliseconds;
        loop {
            let Some(time) = self.world().timer_at.take_if(|time| *time <= end) else { break };
            self.world().now = time;
            self.state.handle(Event::Timer);
        }
        self.world().now = end;
    }

    /// Waits, and then gives the animation frame if one was asked for.
    pub fn paint_after(&mut self, milliseconds: u32) {
        self.wait(milliseconds);
        if std::mem::take(&mut self.world().wants_animation_frame) {
            self.state.handle(Event::AnimationFrame(self.world.now()));
        }
    }
}

/// What is reported when workers keep dying.
pub fn worker_failure() -> Option<Fault> {
    Some(Fault::new("worker"))
}

/// A seeded function that gives a random number below its argument.
pub fn random_below(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut random = Pcg32::seed_from_u64(seed);
    move |limit| random.next_u32() % limit
}
