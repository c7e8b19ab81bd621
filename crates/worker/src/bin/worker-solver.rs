//! The worker for every problem's verdicts.

use quay_lui_core::problems::open_solver;
use quay_lui_worker::{serve, solver};
use wasm_bindgen::prelude::*;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request, send| solver::answer(request, open_solver, send));
}

fn main() {}
