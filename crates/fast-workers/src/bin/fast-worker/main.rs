//! The worker for heavy work, which only the pages that have some load: Sudoku's readers, hints,
//! generator and batches, and Queens by formula.

mod sudoku;

use std::fmt::Write;

use quay_lui_core::Fault;
use quay_lui_core::problems::queens::construct;
use quay_lui_core::problems::sudoku::Grid;
use quay_lui_worker::Bytes;
use quay_lui_worker::fast::{Construction, Reply, Request};
use wasm_bindgen::prelude::*;

/// More dots than this could not be told apart.
const PLOTTED: usize = 1000;

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_worker::serve(message, answer);
}

fn answer(request: Request, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    match request {
        Request::SolutionCount(grid) => sudoku::solution_count(&grid.parse()?, &|solution_count| {
            send(Reply::SolutionCount(solution_count))
        }),
        Request::Hint(grid) => send(Reply::Hint(grid.parse::<Grid>()?.hint())),
        Request::Generate { side, level, seed } => {
            let (grid, level) = sudoku::generate(side, level, seed);
            send(Reply::Generated { grid: grid.to_string(), level });
        }
        Request::Sheet { side, level, seed } => {
            send(Reply::Sheet(sudoku::sheet(side, level, seed)))
        }
        Request::Read(file) => send(sudoku::read(&file)?),
        Request::Batch(part) => send(Reply::Batch(sudoku::solve(part.0.to_vec()))),
        Request::Practice => send(Reply::Batch(sudoku::solve(sudoku::practice()?))),
        Request::Construct(n) => {
            send(Reply::Construction(construct::construct(n).as_deref().map(construction)))
        }
    }
    Ok(())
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
