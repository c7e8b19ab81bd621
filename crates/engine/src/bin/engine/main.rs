//! The worker for heavy work, which only the pages that have some load: Sudoku's readers, hints,
//! generator and batches, and Queens by formula.

mod sudoku_jobs;

use std::fmt::Write;

use quay_lui_core::problems::queens::construct;
use quay_lui_worker::{Bytes, Construction, Heavy, Reply};
use wasm_bindgen::prelude::*;

/// More dots than this could not be told apart.
const PLOTTED: usize = 1000;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_worker::serve(message, |request, send| match request {
        Heavy::Sudoku(request) => sudoku_jobs::answer(request, &|reply| send(Reply::Sudoku(reply))),
        Heavy::Construct(n) => {
            send(Reply::Construction(
                construct::construct(n).map(|columns| construction(&columns)),
            ));
            Ok(())
        }
    });
}

fn construction(columns: &[u32]) -> Construction {
    let queens = || (0..).zip(columns.iter().copied());
    let mut csv = "row,column\n".to_owned();
    for (row, col) in queens() {
        let _ = writeln!(csv, "{},{}", row + 1, col + 1);
    }
    let sample = queens().step_by(columns.len().div_ceil(PLOTTED)).collect();
    Construction { sample, verified: construct::verify(columns), csv: Bytes::new(csv.as_bytes()) }
}

fn main() {}
