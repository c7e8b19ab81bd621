//! `cargo run --example solve -- FILE` prints a line for each Sudoku in the file: the puzzle,
//! whether it has `none`, `one` or `many` solutions, and one of them.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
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
    let mut outcomes = vec![(0, None); grids.len()];
    Grid::solve_each(&grids, 2, &mut |index, solution| {
        outcomes[index] = (outcomes[index].0 + 1, Some(solution));
    });
    let mut out = BufWriter::new(stdout());
    for (puzzle, (count, solution)) in collection.puzzles.iter().zip(outcomes) {
        let write = |grid: &Grid| puzzle.alphabet.write(grid);
        let solution = solution.as_ref().map(write).unwrap_or_default();
        writeln!(out, "{},{},{solution}", write(&puzzle.givens), ["none", "one", "many"][count])?;
    }
    out.flush()?;

    let clashes = collection.puzzles.iter().filter_map(text::Found::clash);
    let faults: Vec<_> = collection.faults.iter().cloned().chain(clashes).collect();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    if collection.bad_lines > collection.faults.len() {
        eprintln!("{} bad lines in all", collection.bad_lines);
    }
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
