//! Whole collections: how they are kept between reading and solving, and the report on them.
//!
//! The loops are `#[inline]` so that a caller compiled for speed gets them vectorised.

use strum::VariantArray;

use super::digits::ascii;
use super::solver::solve_digits;
use super::text::Found;
use super::{Alphabet, Grid, Shape, Sudoku};

/// Set in a packed digit that a player entered.
const ENTERED: u8 = 0x80;
/// The first byte of a packed puzzle has its side in this many bits, and its alphabet above them.
const SIDE_BITS: u8 = 5;

/// CSV, and how many puzzles have none, one and many solutions.
pub type Report = (Vec<u8>, [u32; 3]);

/// Appends a puzzle as a byte for its side and alphabet, and then a byte for each cell.
#[inline]
pub fn pack(puzzle: &Found, packed: &mut Vec<u8>) {
    packed.push(puzzle.givens.shape().side as u8 | (puzzle.alphabet as u8) << SIDE_BITS);
    let first = packed.len();
    packed.extend_from_slice(puzzle.givens.digits());
    for entry in puzzle.entries.iter().flat_map(Grid::filled) {
        if packed[first + entry.slot()] == 0 {
            packed[first + entry.slot()] = entry.value() as u8 | ENTERED;
        }
    }
}

/// The first packed puzzle, with its entries.
pub fn unpack(packed: &[u8]) -> Option<Sudoku> {
    let (alphabet, cells) = puzzles(packed).next()?;
    let shape = Shape::with_cells(cells.len())?;
    let [givens, entries] = [0, ENTERED].map(|kind| {
        let digit = |&cell: &u8| if cell & ENTERED == kind { cell & !ENTERED } else { 0 };
        Grid::from_digits(shape, cells.iter().map(digit).collect())
    });
    Some(Sudoku { entries, ..Sudoku::new(givens).with_alphabet(alphabet) })
}

/// [`Grid::report`] on the givens of packed puzzles, each in its own alphabet.
#[inline]
pub fn report(mut packed: Vec<u8>) -> Report {
    packed.iter_mut().for_each(|cell| *cell = if *cell < ENTERED { *cell } else { 0 });
    report_on(puzzles(&packed))
}

impl Grid {
    /// A line of CSV for each grid: the puzzle, `none`, `one` or `many`, and a solution if there
    /// is one. Also how many grids there are of each of the three kinds.
    ///
    /// A field that a spreadsheet would round as a number is the formula `="534…"`, which is text.
    pub fn report(grids: &[Self]) -> Report {
        report_on(grids.iter().map(|grid| (Alphabet::Standard, grid.digits())))
    }
}

#[inline]
fn puzzles(mut packed: &[u8]) -> impl Iterator<Item = (Alphabet, &[u8])> {
    std::iter::from_fn(move || {
        let first = usize::from(*packed.split_off_first()?);
        let (side, alphabet) = (first % (1 << SIDE_BITS), first >> SIDE_BITS);
        Some((*Alphabet::VARIANTS.get(alphabet)?, packed.split_off(..side * side)?))
    })
}

#[inline]
fn report_on<'a>(puzzles: impl Iterator<Item = (Alphabet, &'a [u8])>) -> Report {
    let (alphabets, puzzles): (Vec<Alphabet>, Vec<&[u8]>) = puzzles.unzip();
    let solutions = solve_digits(&puzzles, 2);
    let mut outcomes = vec![(0, &[][..]); puzzles.len()];
    for (index, solution) in solutions.iter() {
        outcomes[index] = (outcomes[index].0 + 1, solution);
    }
    let (mut csv, mut tally) = (Vec::with_capacity(176 * puzzles.len()), [0; 3]);
    for ((puzzle, alphabet), (count, solution)) in puzzles.iter().zip(alphabets).zip(outcomes) {
        write_field(puzzle, alphabet, &mut csv);
        match count {
            0 => csv.extend(b",none,"),
            1 => csv.extend(b",one,"),
            _ => csv.extend(b",many,"),
        }
        if count > 0 {
            write_field(solution, alphabet, &mut csv);
        }
        csv.push(b'\n');
        tally[count] += 1;
    }
    (csv, tally)
}

#[inline]
fn write_field(digits: &[u8], alphabet: Alphabet, csv: &mut Vec<u8>) {
    if alphabet != Alphabet::Standard {
        return csv.extend(digits.iter().map(|&digit| alphabet.symbol(digit.into()) as u8));
    }
    // A number has no letters, as a 16×16 grid has, and in no locale two points in a row.
    let is_text = digits.len() == 256 || digits.windows(2).any(|pair| pair[0] | pair[1] == 0);
    if is_text {
        csv.extend(digits.iter().copied().map(ascii));
    } else {
        csv.extend(br#""="""#);
        csv.extend(digits.iter().copied().map(ascii));
        csv.extend(br#"""""#);
    }
}
