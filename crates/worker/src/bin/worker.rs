//! The worker for every problem.

use quay_lui_core::problems;
use quay_lui_worker::{general, serve};
use wasm_bindgen::prelude::*;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request, send| general::answer(request, problems::open, send));
}

fn main() {}
