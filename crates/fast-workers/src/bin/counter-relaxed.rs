//! The worker that counts queens, for browsers with relaxed SIMD.

use quay_lui_fast::queens::count_relaxed;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_fast_workers::serve_count(message, count_relaxed);
}

fn main() {}
