//! Where a player's steps come from.

use std::any::Any;
use std::rc::Rc;

use quay_lui_worker::{
    Command, Reply, Request, RunSpec, Travel, View, VisibleParts, WorkerRequest,
};

/// Something that a worker can open as a run, and then step through by [`Command`] and [`View`].
pub trait RunSource: PartialEq + 'static {
    /// The requests of the worker that serves such runs.
    type Request: WorkerRequest;

    /// The request that opens this run in place of the worker's previous one. The worker may refuse
    /// it, and need not otherwise reply.
    fn open(&self) -> Self::Request;

    /// The request that carries out a command on the open run. The worker replies with one view.
    fn look(command: Command, parts: VisibleParts) -> Self::Request;

    /// The view that a reply holds. The player ignores other replies.
    fn view(reply: <Self::Request as WorkerRequest>::Reply) -> Option<Box<View>>;
}

/// A search by one of the problems' own strategies.
impl RunSource for RunSpec {
    type Request = Request;

    fn open(&self) -> Request {
        Request::Open(self.clone())
    }

    fn look(command: Command, parts: VisibleParts) -> Request {
        Request::Look(command, parts)
    }

    fn view(reply: Reply) -> Option<Box<View>> {
        match reply {
            Reply::View(view) => Some(view),
            _ => None,
        }
    }
}

/// A [`RunSource`] without its type, so that one player serves them all.
pub struct AnySource {
    pub open: Rc<dyn Any>,
    pub look: fn(Command, VisibleParts) -> Rc<dyn Any>,
    pub view: fn(Box<dyn Any>) -> Option<AnyView>,
}

impl AnySource {
    pub fn new<S: RunSource>(source: &S) -> Self {
        Self {
            open: Rc::new(source.open()),
            look: |command, parts| Rc::new(S::look(command, parts)),
            view: |reply| S::view(*reply.downcast().ok()?).map(AnyView::new),
        }
    }
}

/// The few facts about a view that the player acts on, and the whole view to pass on.
pub struct AnyView {
    pub step: u64,
    pub is_done: bool,
    pub travel: Travel,
    pub is_scouting: bool,
    pub whole: Rc<dyn Any>,
}

impl AnyView {
    fn new(view: Box<View>) -> Self {
        Self {
            step: view.snapshot.counters.steps,
            is_done: view.snapshot.done,
            travel: view.travel,
            is_scouting: view.scouting,
            whole: Rc::<View>::from(view),
        }
    }
}
