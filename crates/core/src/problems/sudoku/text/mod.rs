//! Puzzles as people save and paste them.
//!
//! The shape is recognised before any symbol is trusted. The [`reader`] goes down the [`lines`]:
//!
//! - A line may hold whole puzzles: a run of symbols ([`line`]), a [`link`], or an [`opensudoku`] game.
//! - Or it holds one or more rows ([`row`], [`literal`]). Rows gather in a [`table`], whose
//!   [`layout`] says which tokens are cells, and which is then [`cut`] into grids.
//! - Any other line is a title or a gap.
//!
//! What does not fit is a [`Fault`], and is never made to fit.

mod bad_lines;
mod cut;
mod layout;
mod line;
mod lines;
mod link;
mod literal;
mod opensudoku;
mod reader;
mod row;
mod symbols;
mod table;
mod write;

use lines::Lines;
use reader::Reader;
pub use write::Format;

use super::{Alphabet, Grid};
use crate::{Fault, Params};

pub const MOST_PUZZLES: usize = 500_000;
pub const MOST_BYTES: usize = 100 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where it starts, from 1.
    pub line: usize,
    pub givens: Grid,
    /// A player's digits, in a saved game.
    pub entries: Option<Grid>,
    pub alphabet: Alphabet,
}

impl Found {
    fn new(line: usize, givens: Grid) -> Self {
        Self { line, givens, entries: None, alphabet: Alphabet::Standard }
    }

    /// The first two givens that clash, if any do. Such a puzzle was read, but is surely mistyped.
    pub fn clash(&self) -> Option<Fault> {
        let (shape, clash) = (self.givens.shape(), self.givens.clashes().into_iter().next()?);
        let [first, second] = clash.moves[..] else { return None };
        let unit = shape.shared_unit(first.slot(), second.slot())?;
        let fault = Fault::new("text-clash")
            .with("line", self.line)
            .with("digit", self.alphabet.symbol(first.value()));
        let fault = fault.with("unit", shape.unit_kind(unit)).with("number", unit % shape.side + 1);
        Some(
            fault
                .with("first", shape.square(first.slot()))
                .with("second", shape.square(second.slot())),
        )
    }

    /// Whether it is the `earlier` puzzle, with at least as much filled in.
    fn continues(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.givens, &earlier.givens);
        now.shape() == then.shape()
            && now.shape().cells().all(|cell| [0, now.get(cell)].contains(&then.get(cell)))
            && !then.is_empty()
    }

    /// Takes the further digits of the `played` puzzle as entries, unless it has entries already.
    fn join(&mut self, played: Self) {
        let further = Some(played.givens).filter(|givens| *givens != self.givens);
        self.entries = self.entries.take().or(played.entries).or(further);
    }

    fn is_full(&self) -> bool {
        self.givens.blanks().next().is_none()
    }
}

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Line,
    Grid,
    PencilMarks,
}

/// At least one puzzle, and the lines that were meant as puzzles but are not.
#[derive(Debug, Default)]
pub struct Collection {
    pub puzzles: Vec<Found>,
    /// The first few of them.
    pub faults: Vec<Fault>,
    pub bad_lines: usize,
}

/// Reads one puzzle or many, in any of the usual forms.
///
/// ```
/// use quay_lui_core::problems::sudoku::text;
///
/// let found = text::read("board = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]")?;
/// assert_eq!(found.puzzles[0].givens.to_string(), "1.....3..4.....2");
/// # Ok::<(), quay_lui_core::Fault>(())
/// ```
pub fn read(text: &str) -> Result<Collection, Fault> {
    check_size(text.len())?;
    let mut reader = Reader::default();
    let mut lines = Lines::new(text);
    while let Some((number, line)) = lines.next() {
        reader.take(number, &literal::closed(line, &mut lines))?;
    }
    reader.finish(!text.ends_with(char::is_whitespace))
}

/// The `seed`, `size` and `level` that a text asks for, if its one link to this site has no grid
/// but orders a new puzzle. [`read`] finds no puzzle in such a text.
///
/// ```
/// use quay_lui_core::problems::sudoku::text;
///
/// let order = text::order("Try https://example.org/#/sudoku?seed=5&level=hard&lang=vi.");
/// assert_eq!(order.unwrap().to_string(), "seed=5&level=hard");
/// ```
pub fn order(text: &str) -> Option<Params> {
    if text.len() > link::LONGEST {
        return None;
    }
    let mut orders = Vec::new();
    Lines::new(text).for_each(|(_, line)| orders.extend(link::queries(&line).map(link::order)));
    orders.dedup();
    orders.pop().filter(|_| orders.is_empty())?
}

/// Refuses a text of this many bytes, so that a caller need not load it first.
pub fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > MOST_BYTES {
        Err(Fault::new("file-size").with("max", MOST_BYTES >> 20))
    } else {
        Ok(())
    }
}
