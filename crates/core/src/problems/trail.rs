//! What the path problems share. A [`Move`] is a place in the path and a cell in reading order.

use crate::search::{Frame, Move, Reason, Value};
use crate::{Fault, Params, Square, comma_list};

/// The cells that one step can reach, in the order they are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exits {
    cells: [u16; 8],
    count: u8,
}

impl Exits {
    #[inline]
    pub(super) fn cells(&self) -> &[u16] {
        &self.cells[..self.count.into()]
    }

    pub(super) fn cells_mut(&mut self) -> &mut [u16] {
        &mut self.cells[..self.count.into()]
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.cells().iter().map(|&cell| cell.into())
    }

    /// A table with the exits of every cell of a board.
    pub(super) fn table(rows: usize, cols: usize, steps: &[(isize, isize)]) -> Vec<Self> {
        let of_cell = |cell| {
            let mut exits = Self::default();
            for square in
                steps.iter().filter_map(|&step| Square::at(cell, cols).shifted(step, rows, cols))
            {
                exits.cells[usize::from(exits.count)] = square.index(cols) as u16;
                exits.count += 1;
            }
            exits
        };
        (0..rows * cols).map(of_cell).collect()
    }
}

/// Up, right, down, left.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The moves that walk these cells, the first of them at place `first`.
pub fn moves(first: usize, cells: impl IntoIterator<Item = usize>) -> Vec<Move> {
    cells.into_iter().zip(first..).map(|(cell, place)| Move::new(place, cell)).collect()
}

/// The key `path`.
pub(super) fn read(
    params: &Params,
    first: usize,
    rows: usize,
    cols: usize,
) -> Result<Vec<Move>, Fault> {
    let squares = params.squares("path", rows, cols)?;
    // A path that comes back on itself is a conflict to show, so it may outnumber the cells.
    Fault::limit("path", squares.len(), 4 * rows * cols + 4)?;
    Ok(moves(first, squares.into_iter().map(|square| square.index(cols))))
}

pub(super) fn write(params: Params, path: &[Move], cols: usize) -> Params {
    params.with_any("path", comma_list(path.iter().map(|step| Square::at(step.value(), cols))))
}

/// The steps of a path that return to a cell (`visited`) or that no move makes (`leap`).
pub(super) fn clashes(path: &[Move], exits: &[Exits]) -> Vec<Reason> {
    let mut first_visits = vec![None; exits.len()];
    let clash = |(place, &step): (usize, &Move)| {
        if let Some(earlier) = first_visits[step.value()] {
            return Some(Reason::new("visited", &[earlier, step]));
        }
        first_visits[step.value()] = Some(step);
        let from = path[place.checked_sub(1)?];
        let is_step = exits[from.value()].iter().any(|cell| cell == step.value());
        (!is_step).then(|| Reason::new("leap", &[from, step]))
    };
    path.iter().enumerate().filter_map(clash).collect()
}

/// A cell as the two arguments of a call: its row and its column.
pub(super) fn coordinates(cell: usize, cols: usize) -> [Value; 2] {
    [cell / cols, cell % cols].map(Value::Index)
}

/// Adds the cell that a call is trying, which the listings name `a, b`.
pub(super) fn with_trying(frame: Frame, trying: Option<Move>, cols: usize) -> Frame {
    let [row, col] = [0, 1].map(|axis| trying.map(|step| coordinates(step.value(), cols)[axis]));
    frame.with_local("a", row).with_local("b", col)
}
