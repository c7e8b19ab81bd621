//! The worker that counts queens, for browsers with relaxed SIMD.

use quay_lui_worker::Share;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_worker::serve(message, |share: Share, send| {
        send(share.answer(quay_lui_fast::queens::count_relaxed));
        Ok(())
    });
}

fn main() {}
