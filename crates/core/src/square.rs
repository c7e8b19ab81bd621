use std::fmt::{self, Display};

/// A square of any board, counted from 0. It is written from 1, as `r2c5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: usize,
    pub col: usize,
}

impl Square {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The square at `index` in reading order.
    pub fn at(index: usize, cols: usize) -> Self {
        Self { row: index / cols, col: index % cols }
    }

    pub fn index(self, cols: usize) -> usize {
        self.row * cols + self.col
    }

    /// The square `down` rows and `right` columns away, if it is on the board.
    pub fn shifted(self, (down, right): (isize, isize), rows: usize, cols: usize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        (row < rows && col < cols).then_some(Self { row, col })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (row, col) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Self { row: from_zero(row)?, col: from_zero(col)? })
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}
