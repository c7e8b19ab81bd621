//! The worker that counts queens.

use quay_lui_fast::queens::count;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_fast_workers::serve_count(message, count);
}

fn main() {}
