//! The solver of the light edition, which has only Queens.

use quay_lui_core::problems::open_solver_as;
use quay_lui_core::problems::queens::Queens;
use quay_lui_worker::{serve, solver};
use wasm_bindgen::prelude::*;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request, send| {
        solver::answer(request, |_, params| open_solver_as::<Queens>(params), send)
    });
}

fn main() {}
