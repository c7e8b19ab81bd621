//! A worker that lives as long as its owner keeps it.

use std::marker::PhantomData;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use quay_lui_worker::{Answer, Envelope, WorkerRequest};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use super::{dom, release};

pub struct WorkerHandle<E> {
    worker: Option<Worker>,
    _listeners: Vec<EventListener>,
    _stillborn: Option<Timeout>,
    task: PhantomData<E>,
}

impl<E: WorkerRequest> WorkerHandle<E> {
    /// `hear` gets each answer, or `None` when the worker has died or could not start.
    pub fn new(hear: Rc<dyn Fn(Option<Answer<E>>)>) -> Self {
        // Not a query, which a worker loses when it comes from the offline cache.
        let options = WorkerOptions::new();
        options.set_name(&format!("{} {}", E::WORKER, dom::root_attribute("data-edition")));
        let Ok(worker) = Worker::new_with_options(&release::address("worker-loader.js"), &options)
        else {
            return Self {
                worker: None,
                _listeners: Vec::new(),
                _stillborn: Some(Timeout::new(0, move || hear(None))),
                task: PhantomData,
            };
        };
        let mourn = hear.clone();
        let listeners = vec![
            EventListener::new(&worker, "message", move |event| {
                hear(
                    serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data())
                        .ok(),
                );
            }),
            EventListener::new(&worker, "error", move |_| mourn(None)),
        ];
        Self { worker: Some(worker), _listeners: listeners, _stillborn: None, task: PhantomData }
    }

    pub fn send(&self, id: u32, body: &E) {
        if let (Some(worker), Ok(message)) =
            (&self.worker, serde_wasm_bindgen::to_value(&Envelope { id, body }))
        {
            // Plain data always clones, and a dead worker reports itself.
            let _ = worker.post_message_with_transfer(&message, &body.buffers());
        }
    }
}

impl<E> Drop for WorkerHandle<E> {
    fn drop(&mut self) {
        self.worker.iter().for_each(Worker::terminate);
    }
}
