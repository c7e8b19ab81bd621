//! The browser's own workers and timers, as an [`Environment`].

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Weak;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use js_sys::Array;
use quay_lui_core::Fault;
use quay_lui_worker::{Answer, Envelope, Message, WorkerRequest};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions};
use yew::Callback;
use yew::functional::UseForceUpdateHandle;

use super::environment::{Environment, Event, Listener, WORKER_FAILED, WorkerEvent};
use super::{dom, release, sandbox};

/// What `worker-loader.js` posts once its worker has started.
const READY: &str = "ready";

/// Which worker to start, and how its requests and replies travel.
#[derive(Clone, Copy)]
pub struct WorkerKind {
    name: &'static str,
    start: fn(&str) -> Option<Connection>,
    /// Gives the message, and the buffers to hand over with it.
    encode: fn(u32, &dyn Any) -> Option<(JsValue, Array)>,
    decode: fn(JsValue) -> Option<WorkerEvent>,
}

impl WorkerKind {
    /// In the sandbox that has been [prepared](sandbox::prepare) under this name.
    pub fn sandboxed<R: WorkerRequest>(name: &'static str) -> Self {
        Self { name, start: sandbox::start, ..Self::serving::<R>() }
    }

    pub fn serving<R: WorkerRequest>() -> Self {
        Self {
            name: R::WORKER,
            start: start_from_release,
            encode: |id, request| {
                let body: &R = request.downcast_ref()?;
                Some((serde_wasm_bindgen::to_value(&Envelope { id, body }).ok()?, body.buffers()))
            },
            decode: |message| {
                let Envelope { id, body }: Answer<R> =
                    serde_wasm_bindgen::from_value(message).ok()?;
                let is_last = body.as_ref().map_or(true, Message::is_last);
                let body = body.map(|reply| Box::new(reply) as Box<dyn Any>);
                Some(WorkerEvent::Replied { id, body, is_last })
            },
        }
    }
}

/// The way to a worker that has been started.
pub struct Connection {
    /// Or a port that leads to it, which takes and gives messages in the same way.
    pub worker: Worker,
    pub end: Box<dyn Fn()>,
}

fn start_from_release(name: &str) -> Option<Connection> {
    // The name tells the loader what to load. A query in the address could not, because a worker
    // that comes from the offline cache loses it.
    let options = WorkerOptions::new();
    options.set_name(&format!("{name} {}", dom::root_attribute("data-edition")));
    let worker = Worker::new_with_options(&release::address("worker-loader.js"), &options).ok()?;
    Some(Connection { worker: worker.clone(), end: Box::new(move || worker.terminate()) })
}

/// A worker, which ends when this is dropped.
enum WorkerHandle {
    Running {
        connection: Connection,
        _listeners: [EventListener; 2],
    },
    /// The browser would not make one. The timer reports that as a death.
    Refused {
        _timer: Timeout,
    },
}

impl WorkerHandle {
    fn new(kind: WorkerKind, notify: impl Fn(WorkerEvent) + Clone + 'static) -> Self {
        let Some(connection) = (kind.start)(kind.name) else {
            return Self::Refused { _timer: Timeout::new(0, move || notify(WorkerEvent::Died)) };
        };
        let on_error = EventListener::new(&connection.worker, "error", {
            let notify = notify.clone();
            move |_| notify(WorkerEvent::Died)
        });
        let on_message = EventListener::new(&connection.worker, "message", move |event| {
            let message = event.unchecked_ref::<MessageEvent>().data();
            notify(if message.as_string().as_deref() == Some(READY) {
                WorkerEvent::Started
            } else {
                (kind.decode)(message).unwrap_or(WorkerEvent::Died)
            });
        });
        Self::Running { connection, _listeners: [on_error, on_message] }
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        if let Self::Running { connection, .. } = self {
            (connection.end)();
        }
    }
}

/// Its workers and timers end when it is dropped.
pub struct Browser {
    kind: WorkerKind,
    listener: Weak<RefCell<dyn Listener>>,
    redraw: UseForceUpdateHandle,
    report: Callback<Option<Fault>>,
    workers: RefCell<Vec<(usize, WorkerHandle)>>,
    timer: Cell<Option<Timeout>>,
    animation_frame: Cell<Option<AnimationFrame>>,
}

impl Browser {
    pub fn new(
        kind: WorkerKind,
        listener: Weak<RefCell<dyn Listener>>,
        redraw: UseForceUpdateHandle,
        report: Callback<Option<Fault>>,
    ) -> Self {
        Self {
            kind,
            listener,
            redraw,
            report,
            workers: RefCell::default(),
            timer: Cell::default(),
            animation_frame: Cell::default(),
        }
    }

    /// A function that passes an event to the listener, if that still exists.
    fn notifier(&self) -> impl Fn(Event) + Clone + use<> {
        let listener = self.listener.clone();
        move |event| {
            if let Some(listener) = listener.upgrade() {
                listener.borrow_mut().handle(event);
            }
        }
    }
}

impl Environment for Browser {
    fn start_worker(&self, worker: usize) {
        let notify = self.notifier();
        let handle =
            WorkerHandle::new(self.kind, move |event| notify(Event::Worker(worker, event)));
        self.workers.borrow_mut().push((worker, handle));
    }

    fn end_worker(&self, worker: usize) {
        self.workers.borrow_mut().retain(|(number, _)| *number != worker);
    }

    fn post(&self, worker: usize, id: u32, request: &dyn Any) {
        let workers = self.workers.borrow();
        if let Some((_, WorkerHandle::Running { connection, .. })) =
            workers.iter().find(|(number, _)| *number == worker)
            && let Some((message, buffers)) = (self.kind.encode)(id, request)
        {
            // Plain data always clones, and a dead worker reports itself.
            let _ = connection.worker.post_message_with_transfer(&message, &buffers);
        }
    }

    fn set_timer(&self, milliseconds: u32) {
        let notify = self.notifier();
        self.timer.set(Some(Timeout::new(milliseconds, move || notify(Event::Timer))));
    }

    fn request_animation_frame(&self) {
        let notify = self.notifier();
        let request = request_animation_frame(move |time| notify(Event::AnimationFrame(time)));
        self.animation_frame.set(Some(request));
    }

    fn now(&self) -> f64 {
        dom::now()
    }

    fn redraw(&self) {
        self.redraw.force_update();
    }

    fn report(&self, fault: Option<Fault>) {
        // A worker cannot start once the host has replaced the release that holds its files.
        if fault.as_ref().is_some_and(|fault| fault.code == WORKER_FAILED) {
            let report = self.report.clone();
            release::report_if_outdated(move |outdated| report.emit(Some(outdated)));
        }
        self.report.emit(fault);
    }
}
