//! Asks a worker one question at a time, and only ever shows the answer to the latest.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_worker::{Answer, Envelope, Message, WorkerRequest};
use yew::prelude::*;

use crate::platform::worker::WorkerHandle;
use crate::ui::Button;

/// How long an outdated job may hold up the latest before its worker is replaced. Most end sooner
/// than a new worker would start.
const GRACE_MS: u32 = 40;
/// After this long a job is shown as running, with a way to stop it.
const SLOW_MS: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Progress {
    #[default]
    Quick,
    /// It takes long because its worker is still being downloaded.
    Loading,
    Slow,
    Stopped,
    /// It was refused, or its worker died twice.
    Failed,
    Finished,
}

/// The state of the latest request.
#[derive(PartialEq)]
pub struct Job<R> {
    /// The latest reply.
    pub reply: Option<Rc<R>>,
    pub progress: Progress,
    stop: Callback<()>,
    restart: Callback<()>,
}

impl<R> Job<R> {
    /// Stop while it takes long, and Try again once it has been stopped or has failed.
    pub fn offer(&self) -> Option<Button> {
        let offer = match self.progress {
            Progress::Loading | Progress::Slow => Button::new(t!("stop"), self.stop.clone()),
            Progress::Stopped | Progress::Failed => {
                Button::new(t!("try-again"), self.restart.clone())
            }
            _ => return None,
        };
        Some(offer.class("link"))
    }

    /// Its [`offer`](Self::offer), drawn.
    pub fn draw_offer(&self) -> Html {
        self.offer().map(Button::draw).unwrap_or_default()
    }

    /// What stands in for a result that has not come.
    pub fn placeholder(&self) -> Html {
        let is_running =
            matches!(self.progress, Progress::Quick | Progress::Loading | Progress::Slow);
        html! { <p class="aside">{ if is_running { t!("working") } else { String::new() } }{ " " }{ self.draw_offer() }</p> }
    }
}

struct Runner<E: WorkerRequest> {
    this: Weak<RefCell<Self>>,
    redraw: Callback<()>,
    lane: Option<WorkerHandle<E>>,
    /// Whether the lane's worker has started, as far as its replies show.
    warm: bool,
    request: Option<E>,
    id: u32,
    /// The latest request that the lane has finished.
    finished: u32,
    retried: bool,
    reply: Option<Result<Rc<E::Reply>, Fault>>,
    progress: Progress,
    timers: Vec<Timeout>,
}

/// Acts on the runner if its component is still there.
fn with<E: WorkerRequest>(runner: &Weak<RefCell<Runner<E>>>, act: impl FnOnce(&mut Runner<E>)) {
    if let Some(runner) = runner.upgrade() {
        act(&mut runner.borrow_mut());
        let redraw = runner.borrow().redraw.clone();
        redraw.emit(());
    }
}

impl<E: WorkerRequest> Runner<E> {
    fn ask(&mut self) {
        (self.reply, self.progress) = (None, Progress::Quick);
        self.timers.clear();
        if self.request.is_none() {
            return self.stop();
        }
        self.post();
        self.after(SLOW_MS, |runner| {
            runner.progress = Progress::Slow;
            runner.overtake();
        });
        self.after(GRACE_MS, |runner| {
            if runner.warm {
                runner.overtake();
            }
        });
    }

    fn post(&mut self) {
        if self.lane.is_none() {
            let this = self.this.clone();
            self.lane = Some(WorkerHandle::new(Rc::new(move |letter| {
                with(&this, |runner| runner.hear(letter))
            })));
            (self.finished, self.warm) = (self.id, false);
        }
        self.id += 1;
        if let (Some(lane), Some(request)) = (&self.lane, &self.request) {
            lane.send(self.id, request);
        }
    }

    fn overtake(&mut self) {
        if self.finished + 1 < self.id {
            self.lane = None;
            self.post();
        }
    }

    fn stop(&mut self) {
        self.timers.clear();
        if self.finished < self.id {
            (self.lane, self.progress) = (None, Progress::Stopped);
        }
    }

    fn after(&mut self, delay: u32, act: fn(&mut Self)) {
        let this = self.this.clone();
        self.timers.push(Timeout::new(delay, move || with(&this, act)));
    }

    fn hear(&mut self, letter: Option<Answer<E>>) {
        let Envelope { id, body } = match letter {
            Some(letter) => letter,
            None if self.finished == self.id => return self.lane = None,
            None if !std::mem::replace(&mut self.retried, true) => {
                self.lane = None;
                return self.post();
            }
            None => {
                self.lane = None;
                Envelope { id: self.id, body: Err(Fault::new("worker")) }
            }
        };
        self.warm = true;
        let is_last = body.as_ref().map_or(true, Message::is_last);
        if is_last {
            self.finished = id;
        }
        if id == self.id {
            if is_last {
                self.progress = if body.is_ok() { Progress::Finished } else { Progress::Failed };
                self.retried = false;
                self.timers.clear();
            }
            self.reply = Some(body.map(Rc::new));
        }
    }
}

/// `report` hears a refusal, and a worker that died twice.
#[hook]
pub fn use_job<E: WorkerRequest + Clone>(
    request: Option<E>,
    report: Callback<Option<Fault>>,
) -> Job<E::Reply> {
    let redraw = use_force_update();
    let runner = use_memo((), |()| {
        let redraw = Callback::from(move |()| redraw.force_update());
        let runner = Rc::new_cyclic(|this| {
            RefCell::new(Runner {
                this: this.clone(),
                redraw,
                lane: None,
                warm: false,
                request: None,
                id: 0,
                finished: 0,
                retried: false,
                reply: None,
                progress: Progress::Quick,
                timers: Vec::new(),
            })
        });
        let action = |act: fn(&mut Runner<E>)| {
            let runner = Rc::downgrade(&runner);
            Callback::from(move |()| with(&runner, act))
        };
        let (stop, restart) = (action(Runner::stop), action(Runner::ask));
        (runner, stop, restart)
    });
    let (runner, stop, restart) = &*runner;
    let mut runner = runner.borrow_mut();
    use_memo(request, |request| {
        runner.request = request.clone();
        runner.ask();
    });
    let job = Job {
        reply: runner.reply.clone().and_then(Result::ok),
        progress: runner.progress,
        stop: stop.clone(),
        restart: restart.clone(),
    };
    let refusal = runner.reply.clone().and_then(Result::err);
    use_effect_with((runner.id, refusal), move |(_, refusal)| {
        refusal.iter().for_each(|fault| report.emit(Some(fault.clone())))
    });
    job
}
