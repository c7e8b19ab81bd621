//! Shares the parts of one long job among a worker for each core.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_worker::{Answer, Envelope, WorkerRequest};
use yew::prelude::*;

use crate::platform::dom;
use crate::platform::worker::WorkerHandle;

/// Each worker has its next parts waiting, so that it never idles while the page is busy.
const PARTS_IN_HAND: usize = 4;
const REDRAW_MS: u32 = 100;
/// A dead worker is replaced this many times in one job.
const REPLACEMENTS: u32 = 2;
/// A browser compiles Wasm as it is first run, and optimises what it has run often. So a new worker
/// rehearses, under an id that is no part's.
const REHEARSALS: usize = 8;
const REHEARSAL_ID: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Running,
    Stopped,
    Done,
}

impl State {
    /// As the `batch` hook has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle | Self::Stopped => "idle",
            Self::Running => "running",
            Self::Done => "done",
        }
    }
}

struct PoolState<E: WorkerRequest> {
    this: Weak<RefCell<Self>>,
    redraw: Callback<()>,
    report: Callback<Option<Fault>>,
    /// Each worker, and the parts that it holds. They are hired early, so that a job starts at once.
    hands: Vec<(WorkerHandle<E>, Vec<usize>)>,
    /// A part's number is its id.
    request: Option<Box<dyn Fn(usize) -> E>>,
    rehearsal: E,
    /// Parts to give out, the next one last.
    waiting: Vec<usize>,
    replies: Vec<Option<Rc<E::Reply>>>,
    state: State,
    deaths: u32,
    started: f64,
    latest: f64,
    timer: Option<Timeout>,
}

impl<E: WorkerRequest> PoolState<E> {
    fn hire(&self, hand: usize) -> (WorkerHandle<E>, Vec<usize>) {
        let this = self.this.clone();
        let hear = move |letter| {
            if let Some(foreman) = this.upgrade() {
                foreman.borrow_mut().hear(hand, letter);
            }
        };
        let lane = WorkerHandle::new(Rc::new(hear));
        (0..REHEARSALS).for_each(|_| lane.send(REHEARSAL_ID, &self.rehearsal));
        (lane, Vec::new())
    }

    /// Ends whatever is running, and gets fresh workers ready.
    fn stand_by(&mut self, state: State) {
        if self.state == State::Running || self.hands.is_empty() {
            self.hands = (0..dom::cores() as usize).map(|hand| self.hire(hand)).collect();
        }
        (self.state, self.request) = (state, None);
    }

    fn deal(&mut self) {
        let Some(request) = &self.request else { return };
        for held in 0..PARTS_IN_HAND {
            for (lane, parts) in self.hands.iter_mut().filter(|(_, parts)| parts.len() == held) {
                let Some(part) = self.waiting.pop() else { return };
                lane.send(part as u32, &request(part));
                parts.push(part);
            }
        }
    }

    fn hear(&mut self, hand: usize, letter: Option<Answer<E>>) {
        match letter {
            Some(Envelope { id: REHEARSAL_ID, .. }) => return,
            _ if self.state != State::Running => return self.hands.clear(),
            Some(Envelope { body: Err(fault), .. }) => self.give_up(fault),
            Some(Envelope { id, body: Ok(body) }) => {
                self.hands[hand].1.retain(|&part| part != id as usize);
                (self.replies[id as usize], self.latest) = (Some(Rc::new(body)), dom::now());
            }
            None if self.deaths == REPLACEMENTS => self.give_up(Fault::new("worker")),
            None => {
                self.deaths += 1;
                let replacement = self.hire(hand);
                self.waiting.extend(std::mem::replace(&mut self.hands[hand], replacement).1);
            }
        }
        self.deal();
        if self.state == State::Running && self.hands.iter().all(|(_, parts)| parts.is_empty()) {
            (self.state, self.request) = (State::Done, None);
        }
        if self.state == State::Running { self.redraw_soon() } else { self.redraw.emit(()) }
    }

    /// Drawing takes a core from the workers, so a running job is drawn only now and then.
    fn redraw_soon(&mut self) {
        let (this, redraw) = (self.this.clone(), self.redraw.clone());
        self.timer.get_or_insert_with(|| {
            Timeout::new(REDRAW_MS, move || {
                this.upgrade().map(|foreman| foreman.borrow_mut().timer.take());
                redraw.emit(());
            })
        });
    }

    fn give_up(&mut self, fault: Fault) {
        (self.state, self.request) = (State::Stopped, None);
        self.hands.clear();
        self.report.emit(Some(fault));
    }
}

pub struct WorkerPool<E: WorkerRequest>(Rc<RefCell<PoolState<E>>>);

impl<E: WorkerRequest> WorkerPool<E> {
    /// Starts again from nothing. Each of the `parts` has one reply.
    pub fn start(&self, parts: usize, request: impl Fn(usize) -> E + 'static) {
        let mut foreman = self.0.borrow_mut();
        let shows_nothing = foreman.state == State::Idle;
        foreman.stand_by(State::Running);
        (foreman.waiting, foreman.replies) = ((0..parts).rev().collect(), vec![None; parts]);
        (foreman.started, foreman.latest, foreman.deaths) = (dom::now(), dom::now(), 0);
        foreman.request = Some(Box::new(request));
        foreman.deal();
        if shows_nothing { foreman.redraw_soon() } else { foreman.redraw.emit(()) }
    }

    pub fn stopper(&self) -> Callback<()> {
        let foreman = self.0.clone();
        Callback::from(move |()| {
            let mut foreman = foreman.borrow_mut();
            if foreman.state == State::Running {
                foreman.stand_by(State::Stopped);
                foreman.redraw.emit(());
            }
        })
    }

    pub fn state(&self) -> State {
        self.0.borrow().state
    }

    /// In the order of the parts.
    pub fn replies(&self) -> Vec<Option<Rc<E::Reply>>> {
        self.0.borrow().replies.clone()
    }

    /// From the start to the latest reply.
    pub fn seconds(&self) -> f64 {
        let foreman = self.0.borrow();
        (foreman.latest - foreman.started) / 1000.0
    }
}

/// `rehearsal` is a short job like the real ones. A change of `subject` stops the job and forgets its results.
#[hook]
pub fn use_pool<E: WorkerRequest, T: PartialEq + 'static>(
    rehearsal: E,
    subject: T,
    report: Callback<Option<Fault>>,
) -> Rc<WorkerPool<E>> {
    let redraw = use_force_update();
    let pool = use_memo((), |()| {
        let redraw = Callback::from(move |()| redraw.force_update());
        WorkerPool(Rc::new_cyclic(|this| {
            RefCell::new(PoolState {
                this: this.clone(),
                rehearsal,
                redraw,
                report,
                hands: Vec::new(),
                request: None,
                waiting: Vec::new(),
                replies: Vec::new(),
                state: State::Idle,
                deaths: 0,
                started: 0.0,
                latest: 0.0,
                timer: None,
            })
        }))
    });
    use_memo(subject, |_| {
        let mut foreman = pool.0.borrow_mut();
        foreman.stand_by(State::Idle);
        foreman.replies.clear();
    });
    pool
}
