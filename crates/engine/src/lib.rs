//! What the two builds of the Queens counter share.

use std::hint::black_box;

use quay_lui_fast::queens::self_images;
use quay_lui_worker::{Reply, Share, serve};
use wasm_bindgen::JsValue;

/// From the size, the part and the number of parts.
type Count = fn(usize, usize, usize) -> u64;

pub fn count_share(message: JsValue, count: Count) {
    serve(message, |Share { n, part, parts }, send| {
        send(Reply::Count(if part == parts { self_images(n) } else { count(n, part, parts) }));
        Ok(())
    });
}

/// Runs the counter until the browser has optimised it, while nobody is waiting yet.
pub fn warm_up(count: Count) {
    black_box((count(black_box(14), 0, 1), self_images(black_box(14))));
}
