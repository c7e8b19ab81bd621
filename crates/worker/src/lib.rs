//! What the page and a worker say to each other. The workers are the binaries of this package and
//! of `quay-lui-fast-workers`.

mod bytes;
pub mod count;
pub mod fast;
pub mod general;
mod messages;
pub mod program;
pub mod revision;
pub mod solver;

pub use bytes::Bytes;
use js_sys::Array;
pub use messages::*;
use quay_lui_core::Fault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

/// A request, or a reply to the request with the same `id`.
#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub id: u32,
    pub body: T,
}

pub trait Message: Serialize + DeserializeOwned + PartialEq + 'static {
    /// The buffers to hand over rather than copy, since they may hold tens of megabytes.
    fn buffers(&self) -> Array {
        Array::new()
    }

    /// For a reply: whether it is the last one to its request, so that the worker is free again.
    fn is_last(&self) -> bool {
        true
    }
}

/// A kind of request, and the worker that answers it.
pub trait WorkerRequest: Message {
    /// The name by which `worker-loader.js` knows the worker.
    const WORKER: &'static str;
    type Reply: Message;
}

/// A reply, or why the request was refused.
pub type Answer<R> = Envelope<Result<<R as WorkerRequest>::Reply, Fault>>;

/// Reads the request in a message from the page, and posts each reply that `answer` sends. If
/// `answer` refuses the request, its fault is posted as the last reply.
pub fn serve<R: WorkerRequest>(
    message: JsValue,
    answer: impl FnOnce(R, &dyn Fn(R::Reply)) -> Result<(), Fault>,
) {
    let Envelope { id, body } = serde_wasm_bindgen::from_value(message).unwrap_throw();
    let post = |body: Result<R::Reply, Fault>| {
        let buffers = body.as_ref().map(Message::buffers).unwrap_or_default();
        let message = serde_wasm_bindgen::to_value(&Envelope { id, body }).unwrap_throw();
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
    };
    if let Err(fault) = answer(body, &|reply| post(Ok(reply))) {
        post(Err(fault));
    }
}
