//! `cargo run --example solve -- FILE` prints a line for each Sudoku in the file: the puzzle,
//! whether it has `none`, `one` or `many` solutions, and one of them.

use std::error::Error;
use std::io::{Write, stdout};
use std::process::ExitCode;

use quay_lui_core::problems::sudoku::{Grid, text};

fn main() -> ExitCode {
    solve().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

fn solve() -> Result<ExitCode, Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: solve FILE")?;
    let bytes = std::fs::read(path)?;
    let collection = text::read(&encoding_rs::UTF_8.decode(&bytes).0)?;

    let grids: Vec<Grid> = collection.puzzles.iter().map(|puzzle| puzzle.givens.clone()).collect();
    stdout().write_all(&Grid::report(&grids).0)?;
    let clashes = collection.puzzles.iter().filter_map(text::Found::clash);
    let faults: Vec<_> = collection.faults.iter().cloned().chain(clashes).collect();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    if collection.bad_lines > collection.faults.len() {
        eprintln!("{} bad lines in all", collection.bad_lines);
    }
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
