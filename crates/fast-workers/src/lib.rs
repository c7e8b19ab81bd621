//! What the two builds of the Queens counter share.

use quay_lui_fast::queens::self_images;
use quay_lui_worker::count::{CountPart, Tally};
use quay_lui_worker::serve;
use wasm_bindgen::JsValue;

/// Answers a [`CountPart`]. `count` takes the size, the part and the number of parts.
pub fn serve_count(message: JsValue, count: fn(usize, usize, usize) -> u64) {
    serve(message, |CountPart { n, part, parts }, send| {
        let self_images = if part == 0 { self_images(n) } else { 0 };
        send(Tally { solutions: count(n, part, parts), self_images });
        Ok(())
    });
}
