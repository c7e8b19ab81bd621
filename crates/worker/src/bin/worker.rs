//! The worker for every problem's searches.

use quay_lui_core::{problems, revision};
use quay_lui_worker::revision::{Paper, SetPaper};
use quay_lui_worker::{general, serve};
use wasm_bindgen::prelude::*;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request, send| general::answer(request, problems::open, send));
}

/// Called in place of [`receive`] when the worker was started as `revision`.
#[wasm_bindgen]
pub fn revise(message: JsValue) {
    serve(message, |SetPaper { seed }, send| {
        send(Paper(revision::paper(seed)));
        Ok(())
    });
}

fn main() {}
