//! What the page and a worker say to each other. The workers are the binaries of this package and
//! of `quay-lui-fast-workers`.

mod bytes;
pub mod count;
pub mod fast;
pub mod general;
mod messages;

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
    /// What is handed over rather than copied, since it may be tens of megabytes.
    fn buffers(&self) -> Array {
        Array::new()
    }

    /// Of a reply, whether the worker is free once it has sent it.
    fn is_last(&self) -> bool {
        true
    }
}

/// A kind of request, and the worker that answers it.
pub trait WorkerRequest: Message {
    const WORKER: &'static str;
    type Reply: Message;
}

/// A reply, or why the request was refused.
pub type Answer<E> = Envelope<Result<<E as WorkerRequest>::Reply, Fault>>;

/// Opens a letter, and posts each reply that `answer` sends.
pub fn serve<E: WorkerRequest>(
    message: JsValue,
    answer: impl FnOnce(E, &dyn Fn(E::Reply)) -> Result<(), Fault>,
) {
    let Envelope { id, body } = serde_wasm_bindgen::from_value(message).unwrap_throw();
    let post = |body: Result<E::Reply, Fault>| {
        let buffers = body.as_ref().map(Message::buffers).unwrap_or_default();
        let message = serde_wasm_bindgen::to_value(&Envelope { id, body }).unwrap_throw();
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
    };
    if let Err(fault) = answer(body, &|reply| post(Ok(reply))) {
        post(Err(fault));
    }
}
