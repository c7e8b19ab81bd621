//! The geometry of a grid. A *cell* is numbered in reading order. A *unit* is a row, a column or
//! a box, numbered in that order. A cell's *peers* share a unit with it.

use std::fmt;
use std::ops::Range;

use crate::Square;

pub(super) const MOST_CELLS: usize = 256;
pub(super) const MOST_UNITS: usize = 48;

/// The kinds of unit, as rules are named.
const UNIT_KINDS: [&str; 3] = ["row", "column", "box"];

pub struct Shape {
    pub side: usize,
    pub box_rows: usize,
    pub box_cols: usize,
    units_of: [[u8; 3]; MOST_CELLS],
    cells_of: [[u8; 16]; MOST_UNITS],
}

pub static SHAPES: [Shape; 4] =
    [Shape::new(2, 2), Shape::new(2, 3), Shape::new(3, 3), Shape::new(4, 4)];

impl Shape {
    const fn new(box_rows: usize, box_cols: usize) -> Self {
        let side = box_rows * box_cols;
        let mut units_of = [[0; 3]; MOST_CELLS];
        let mut cells_of = [[0; 16]; MOST_UNITS];
        let mut cell = 0;
        while cell < side * side {
            let (row, col) = (cell / side, cell % side);
            let block = row / box_rows * box_rows + col / box_cols;
            units_of[cell] = [row as u8, (side + col) as u8, (2 * side + block) as u8];
            cells_of[row][col] = cell as u8;
            cells_of[side + col][row] = cell as u8;
            cells_of[2 * side + block][row % box_rows * box_cols + col % box_cols] = cell as u8;
            cell += 1;
        }
        Self { side, box_rows, box_cols, units_of, cells_of }
    }

    pub fn classic() -> &'static Self {
        &SHAPES[2]
    }

    pub fn with_side(side: usize) -> Option<&'static Self> {
        SHAPES.iter().find(|shape| shape.side == side)
    }

    pub fn with_cells(cells: usize) -> Option<&'static Self> {
        SHAPES.iter().find(|shape| shape.cells().len() == cells)
    }

    #[inline]
    pub fn cells(&self) -> Range<usize> {
        0..self.side * self.side
    }

    #[inline]
    pub fn digits(&self) -> Range<usize> {
        1..self.side + 1
    }

    #[inline]
    pub fn units(&self) -> Range<usize> {
        0..3 * self.side
    }

    pub fn square(&self, cell: usize) -> Square {
        Square::at(cell, self.side)
    }

    /// Its row, column and box.
    #[inline]
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        let [row, col, block] = self.units_of[cell % MOST_CELLS];
        [row.into(), col.into(), block.into()]
    }

    /// In reading order.
    #[inline]
    pub fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        self.cells_of[unit][..self.side].iter().map(|&cell| cell.into())
    }

    #[inline]
    pub(super) fn cell_in(&self, unit: usize, place: usize) -> usize {
        self.cells_of[unit][place].into()
    }

    pub fn unit_kind(&self, unit: usize) -> &'static str {
        UNIT_KINDS[unit / self.side]
    }

    /// The cell's unit of this [kind](Self::unit_kind).
    pub fn unit_of(&self, cell: usize, kind: &str) -> Option<usize> {
        self.units_of(cell).into_iter().find(|&unit| self.unit_kind(unit) == kind)
    }

    /// The first unit that holds both cells.
    pub fn shared_unit(&self, a: usize, b: usize) -> Option<usize> {
        self.units_of(a)
            .into_iter()
            .zip(self.units_of(b))
            .find(|(a, b)| a == b)
            .map(|(unit, _)| unit)
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.side == other.side
    }
}

impl Eq for Shape {}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side)
    }
}
