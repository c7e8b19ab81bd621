//! The searches of the light edition, which has only Queens.

use quay_lui_core::problems::queens::Queens;
use quay_lui_core::problems::{self};
use quay_lui_worker::{general, serve};
use wasm_bindgen::prelude::*;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request, send| {
        general::answer(request, |_, params| problems::open_as::<Queens>(params), send)
    });
}

fn main() {}
