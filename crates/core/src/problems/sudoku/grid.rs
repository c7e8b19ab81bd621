use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Alphabet, Digits, Shape};
use crate::Fault;
use crate::search::{Move, Reason};

/// A digit or a blank (0) for each cell. As text, one standard symbol a cell: `53..7....`.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    shape: &'static Shape,
    digits: Vec<u8>,
}

impl Grid {
    pub fn empty(shape: &'static Shape) -> Self {
        Self { shape, digits: vec![0; shape.cells().len()] }
    }

    pub fn shape(&self) -> &'static Shape {
        self.shape
    }

    pub fn get(&self, cell: usize) -> usize {
        self.digits[cell].into()
    }

    pub fn set(&mut self, cell: usize, digit: usize) {
        self.digits[cell] = digit as u8;
    }

    pub fn with(mut self, moves: &[Move]) -> Self {
        moves.iter().for_each(|choice| self.set(choice.slot(), choice.value()));
        self
    }

    /// The cells that hold a digit, in reading order.
    pub fn filled(&self) -> Vec<Move> {
        let cells = self.shape.cells().map(|cell| Move::new(cell, self.get(cell)));
        cells.filter(|choice| choice.value() != 0).collect()
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        self.shape.cells().filter(|&cell| self.get(cell) == 0)
    }

    pub fn is_empty(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }

    pub fn digits_in(&self, unit: usize) -> Digits {
        let digits =
            self.shape.cells_of(unit).map(|cell| self.get(cell)).filter(|&digit| digit != 0);
        digits.fold(Digits::default(), |set, digit| set | Digits::only(digit))
    }

    /// For each cell, the digits that its row, column and box lack. A filled cell has none.
    pub fn candidates(&self) -> Vec<Digits> {
        let used: Vec<Digits> = self.shape.units().map(|unit| self.digits_in(unit)).collect();
        let all = Digits::up_to(self.shape.side);
        let of_cell = |cell| match self.get(cell) {
            0 => self.shape.units_of(cell).iter().fold(all, |left, &unit| left - used[unit]),
            _ => Digits::default(),
        };
        self.shape.cells().map(of_cell).collect()
    }

    /// The peer that already holds the digit, and then the choice itself. Row, column and box
    /// are looked at in that order.
    pub fn obstacle(&self, choice: Move) -> Option<Reason> {
        let (cell, digit) = (choice.slot(), choice.value());
        self.shape.units_of(cell).into_iter().find_map(|unit| {
            let peer =
                self.shape.cells_of(unit).find(|&peer| peer != cell && self.get(peer) == digit)?;
            Some(Reason::new(self.shape.unit_kind(unit), &[Move::new(peer, digit), choice]))
        })
    }

    #[inline]
    pub(super) fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub(super) fn from_digits(shape: &'static Shape, digits: Vec<u8>) -> Self {
        Self { shape, digits }
    }

    /// Every pair of equal digits that share a unit.
    pub fn clashes(&self) -> Vec<Reason> {
        let filled = self.filled();
        let mut clashes = Vec::new();
        for (earlier, &b) in filled.iter().enumerate() {
            for &a in filled[..earlier].iter().filter(|a| a.value() == b.value()) {
                let unit = self.shape.shared_unit(a.slot(), b.slot());
                clashes.extend(unit.map(|unit| Reason::new(self.shape.unit_kind(unit), &[a, b])));
            }
        }
        clashes
    }
}

impl FromStr for Grid {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Alphabet::Standard.read(text)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Alphabet::Standard.write(self))
    }
}
