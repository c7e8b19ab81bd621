//! Asks a worker one question at a time, and only ever shows the answer to the latest.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_worker::{Errand, Letter, Reply};
use yew::prelude::*;

use crate::platform::lane::{Lane, Sender};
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
    Slow,
    Stopped,
    Finished,
}

/// The state of the latest request.
#[derive(Clone, Default, PartialEq)]
pub struct Job {
    /// The latest reply.
    pub reply: Option<Rc<Reply>>,
    pub progress: Progress,
    stop: Callback<()>,
    restart: Callback<()>,
}

impl Job {
    /// Stop while it takes long, and Try again once it has been stopped or has failed.
    pub fn offer(&self) -> Option<Button> {
        let offer = match (self.progress, self.reply.as_deref()) {
            (Progress::Slow, _) => Button::new(t!("stop"), self.stop.clone()),
            (Progress::Stopped, _) | (_, Some(Reply::Refused(_))) => {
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
        let is_running = matches!(self.progress, Progress::Quick | Progress::Slow);
        html! { <p class="aside">{ if is_running { t!("working") } else { String::new() } }{ " " }{ self.draw_offer() }</p> }
    }
}

#[derive(Default)]
struct Runner {
    this: Weak<RefCell<Runner>>,
    worker: &'static str,
    redraw: Callback<()>,
    lane: Option<Lane>,
    /// Whether the lane's worker has started, as far as its replies show.
    warm: bool,
    request: Option<Sender>,
    id: u32,
    /// The latest request that the lane has finished.
    finished: u32,
    retried: bool,
    reply: Option<Rc<Reply>>,
    progress: Progress,
    timers: Vec<Timeout>,
}

/// Acts on the runner if its component is still there.
fn with(runner: &Weak<RefCell<Runner>>, act: impl FnOnce(&mut Runner)) {
    if let Some(runner) = runner.upgrade() {
        act(&mut runner.borrow_mut());
        let redraw = runner.borrow().redraw.clone();
        redraw.emit(());
    }
}

impl Runner {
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
            self.lane = Some(Lane::new(
                self.worker,
                Rc::new(move |letter| with(&this, |runner| runner.hear(letter))),
            ));
            (self.finished, self.warm) = (self.id, false);
        }
        self.id += 1;
        if let (Some(lane), Some(request)) = (&self.lane, &self.request) {
            request(lane, self.id);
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

    fn hear(&mut self, letter: Option<Letter<Reply>>) {
        let Letter { id, body } = match letter {
            Some(letter) => letter,
            None if self.finished == self.id => return self.lane = None,
            None if !std::mem::replace(&mut self.retried, true) => {
                self.lane = None;
                return self.post();
            }
            None => {
                self.lane = None;
                Letter { id: self.id, body: Reply::Refused(Fault::new("worker")) }
            }
        };
        self.warm = true;
        if body.is_last() {
            self.finished = id;
        }
        if id == self.id {
            if body.is_last() {
                (self.progress, self.retried) = (Progress::Finished, false);
                self.timers.clear();
            }
            self.reply = Some(Rc::new(body));
        }
    }
}

/// `report` hears a refusal, and a worker that died twice.
#[hook]
pub fn use_job<E: Errand + Clone>(request: Option<E>, report: Callback<Fault>) -> Job {
    let redraw = use_force_update();
    let runner = use_memo((), |()| {
        let redraw = Callback::from(move |()| redraw.force_update());
        let runner = Rc::new_cyclic(|this| {
            RefCell::new(Runner {
                this: this.clone(),
                worker: E::WORKER,
                redraw,
                ..Runner::default()
            })
        });
        let action = |act: fn(&mut Runner)| {
            let runner = Rc::downgrade(&runner);
            Callback::from(move |()| with(&runner, act))
        };
        let (stop, restart) = (action(Runner::stop), action(Runner::ask));
        (runner, stop, restart)
    });
    let (runner, stop, restart) = &*runner;
    let mut runner = runner.borrow_mut();
    use_memo(request, |request| {
        runner.request = request
            .clone()
            .map(|request| Box::new(move |lane: &Lane, id| lane.send(id, &request)) as _);
        runner.ask();
    });
    let job = Job {
        reply: runner.reply.clone(),
        progress: runner.progress,
        stop: stop.clone(),
        restart: restart.clone(),
    };
    let refusal = job.reply.as_deref().and_then(|reply| match reply {
        Reply::Refused(fault) => Some(fault.clone()),
        _ => None,
    });
    use_effect_with((runner.id, refusal), move |(_, refusal)| {
        refusal.iter().for_each(|fault| report.emit(fault.clone()))
    });
    job
}
