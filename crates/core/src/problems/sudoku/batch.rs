//! Whole collections: how they are kept between reading and solving, and the report on them.
//!
//! The loops are `#[inline]` so that a caller compiled for speed gets them vectorised.

use super::digits::ascii;
use super::solver::solve_digits;
use super::text::Found;
use super::{Grid, Shape};

/// Set in a packed digit that a player entered.
const ENTERED: u8 = 0x80;

/// CSV, and how many puzzles have none, one and many solutions.
pub type Report = (Vec<u8>, [u32; 3]);

/// Appends a puzzle as its side and then a byte for each cell.
#[inline]
pub fn pack(puzzle: &Found, packed: &mut Vec<u8>) {
    packed.push(puzzle.givens.shape().side as u8);
    let first = packed.len();
    packed.extend_from_slice(puzzle.givens.digits());
    for entry in puzzle.entries.iter().flat_map(Grid::filled) {
        if packed[first + entry.slot()] == 0 {
            packed[first + entry.slot()] = entry.value() as u8 | ENTERED;
        }
    }
}

/// The givens and the entries of the first packed puzzle.
pub fn unpack(packed: &[u8]) -> Option<[Grid; 2]> {
    let cells = puzzles(packed).next()?;
    let shape = Shape::with_cells(cells.len())?;
    Some([0, ENTERED].map(|kind| {
        let digit = |&cell: &u8| if cell & ENTERED == kind { cell & !ENTERED } else { 0 };
        Grid::from_digits(shape, cells.iter().map(digit).collect())
    }))
}

/// [`Grid::report`] on the givens of packed puzzles.
#[inline]
pub fn report(mut packed: Vec<u8>) -> Report {
    packed.iter_mut().for_each(|cell| *cell = if *cell < ENTERED { *cell } else { 0 });
    report_on(&puzzles(&packed).collect::<Vec<_>>())
}

impl Grid {
    /// A line of CSV for each grid: the puzzle, `none`, `one` or `many`, and a solution if there
    /// is one. Also how many grids there are of each of the three kinds.
    pub fn report(grids: &[Self]) -> Report {
        report_on(&grids.iter().map(Self::digits).collect::<Vec<_>>())
    }
}

#[inline]
fn puzzles(mut packed: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let side = usize::from(*packed.split_off_first()?);
        packed.split_off(..side * side)
    })
}

#[inline]
fn report_on(puzzles: &[&[u8]]) -> Report {
    let solutions = solve_digits(puzzles, 2);
    let mut outcomes = vec![(0, &[][..]); puzzles.len()];
    for (index, solution) in solutions.iter() {
        outcomes[index] = (outcomes[index].0 + 1, solution);
    }
    let (mut csv, mut tally) = (Vec::with_capacity(170 * puzzles.len()), [0; 3]);
    for (puzzle, (count, solution)) in puzzles.iter().zip(outcomes) {
        csv.extend(puzzle.iter().copied().map(ascii));
        match count {
            0 => csv.extend(b",none,"),
            1 => csv.extend(b",one,"),
            _ => csv.extend(b",many,"),
        }
        csv.extend(solution.iter().copied().map(ascii));
        csv.push(b'\n');
        tally[count] += 1;
    }
    (csv, tally)
}
