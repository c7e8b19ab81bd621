//! Where a player's steps come from.

use std::any::Any;
use std::rc::Rc;

use quay_lui_core::search::Overview;
use quay_lui_worker::{Command, Reply, Request, RunSpec, Travel, VisibleParts, WorkerRequest};

use crate::platform::worker::WorkerKind;

/// Something that a worker can open as a run, and then step through by [`Command`].
pub trait RunSource: PartialEq + Clone + 'static {
    /// The requests of the worker that serves such runs.
    type Request: WorkerRequest;

    /// Whether a request may keep the worker busy for ever. Such a worker is replaced when another
    /// run is opened.
    const CAN_HANG: bool = false;

    /// It must stay the same for as long as a player lives.
    fn worker(&self) -> WorkerKind {
        WorkerKind::serving::<Self::Request>()
    }

    /// The request that opens this run in place of the worker's previous one, unless there is
    /// nothing to run yet. The worker may refuse it, and need not otherwise reply.
    fn open(&self) -> Option<Self::Request>;

    /// The request that carries out a command on the open run. The worker replies with one view.
    fn look(command: Command, parts: VisibleParts) -> Self::Request;

    /// Hears every reply, and gives the view that it holds.
    fn view(&self, reply: <Self::Request as WorkerRequest>::Reply) -> Option<AnyView>;
}

/// A search by one of the problems' own strategies.
impl RunSource for RunSpec {
    type Request = Request;

    fn open(&self) -> Option<Request> {
        Some(Request::Open(self.clone()))
    }

    fn look(command: Command, parts: VisibleParts) -> Request {
        Request::Look(command, parts)
    }

    fn view(&self, reply: Reply) -> Option<AnyView> {
        let Reply::View(view) = reply else { return None };
        Some(AnyView {
            step: view.snapshot.counters.steps,
            is_done: view.snapshot.done,
            travel: view.travel,
            is_scouting: view.scouting,
            overview: view.overview.clone(),
            rate: view.rate,
            whole: Rc::new(*view),
        })
    }
}

type ViewOfReply = dyn Fn(Box<dyn Any>) -> Option<AnyView>;

/// A [`RunSource`] without its type, so that one player serves them all.
pub struct AnySource {
    pub open: Option<Rc<dyn Any>>,
    pub look: fn(Command, VisibleParts) -> Rc<dyn Any>,
    pub view: Box<ViewOfReply>,
    pub can_hang: bool,
}

impl AnySource {
    pub fn new<S: RunSource>(source: S) -> Self {
        Self {
            open: source.open().map(|request| Rc::new(request) as Rc<dyn Any>),
            look: |command, parts| Rc::new(S::look(command, parts)),
            view: Box::new(move |reply| source.view(*reply.downcast().ok()?)),
            can_hang: S::CAN_HANG,
        }
    }
}

/// What the player and its controls need to know of any view, and the whole view to pass on.
pub struct AnyView {
    pub step: u64,
    pub is_done: bool,
    pub travel: Travel,
    /// Whether another look would do useful work ahead of need.
    pub is_scouting: bool,
    pub overview: Overview,
    /// Steps a second, if they have been measured.
    pub rate: Option<f64>,
    pub whole: Rc<dyn Any>,
}
