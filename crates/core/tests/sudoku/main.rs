//! What only Sudoku has: its text forms, hints, contradictions and generator.

mod alphabet;
mod collections;
mod files;
mod logic;
#[path = "../support/mod.rs"]
mod support;
mod text;
mod tuned;

use std::path::Path;

use proptest::prelude::*;
use quay_lui_core::problems::sudoku::{Grid, Level, SHAPES};
use support::seeded;

/// The text of a file in `tests/data`.
fn data(path: &str) -> String {
    let bytes = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path));
    encoding_rs::UTF_8.decode(&bytes.unwrap()).0.into_owned()
}

/// A puzzle with one solution, of any size but 16×16.
fn puzzles() -> impl Strategy<Value = Grid> {
    let levels =
        prop::sample::select(&[Level::Easy, Level::Medium, Level::Hard, Level::Expert][..]);
    (prop::sample::select(&[0, 1, 2, 2, 2, 2][..]), levels, any::<u64>())
        .prop_map(|(shape, level, seed)| Grid::generate(&SHAPES[shape], level, seed).0)
}

/// Counts solutions up to two, from the rules alone.
fn naive_count(grid: &Grid) -> usize {
    fn count(cells: &mut [usize], side: usize, (high, wide): (usize, usize)) -> usize {
        let are_peers = |a: usize, b: usize| {
            let [(ra, ca), (rb, cb)] = [a, b].map(|cell| (cell / side, cell % side));
            a != b && (ra == rb || ca == cb || (ra / high, ca / wide) == (rb / high, cb / wide))
        };
        let options = |cell: usize| {
            let seen = (0..cells.len())
                .filter(|&other| are_peers(cell, other))
                .fold(0, |seen, other| seen | 1 << cells[other]);
            (1..=side).filter(|digit| seen >> digit & 1 == 0).collect::<Vec<_>>()
        };
        let blanks = (0..cells.len()).filter(|&cell| cells[cell] == 0);
        let Some((cell, digits)) =
            blanks.map(|cell| (cell, options(cell))).min_by_key(|(_, digits)| digits.len())
        else {
            return 1;
        };
        let mut found = 0;
        for digit in digits {
            cells[cell] = digit;
            found += if found < 2 { count(cells, side, (high, wide)) } else { 0 };
        }
        cells[cell] = 0;
        found.min(2)
    }
    let shape = grid.shape();
    count(
        &mut shape.cells().map(|cell| grid.get(cell)).collect::<Vec<_>>(),
        shape.side,
        (shape.box_rows, shape.box_cols),
    )
}
