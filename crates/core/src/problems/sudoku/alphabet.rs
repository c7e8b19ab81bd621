//! The symbols in which a puzzle is written. Inside the crate a digit is always a number from 1.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::digits::DIGIT_OF_BYTE;
use super::{Grid, Shape};
use crate::Fault;

/// Publishers write 16×16 puzzles in several ways. Smaller ones are always [`Standard`](Self::Standard).
///
/// ```
/// use quay_lui_core::problems::sudoku::Alphabet;
///
/// assert_eq!(Alphabet::Letters.symbol(16), 'P');
/// assert_eq!(Alphabet::Hexadecimal.digit_of('0'), Some(1));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
pub enum Alphabet {
    /// 1 to 9, then A to G.
    #[default]
    #[strum(serialize = "1-g")]
    Standard,
    /// A to P.
    #[strum(serialize = "a-p")]
    Letters,
    /// 0 to 9, then A to F. Here `0` is a digit, not a blank.
    #[strum(serialize = "0-f")]
    Hexadecimal,
}

impl Alphabet {
    /// The symbols of a blank and of the digits 1 to 16.
    const fn symbols(self) -> &'static [u8; 17] {
        match self {
            Self::Standard => b".123456789ABCDEFG",
            Self::Letters => b".ABCDEFGHIJKLMNOP",
            Self::Hexadecimal => b".0123456789ABCDEF",
        }
    }

    /// How a digit is written. A blank, 0, is a dot.
    pub fn symbol(self, digit: usize) -> char {
        self.symbols().get(digit).map_or('?', |&symbol| symbol.into())
    }

    /// The digit that a symbol stands for, in either case. A dot is a blank (0), and so is `0`
    /// unless the alphabet has it.
    pub fn digit_of(self, symbol: char) -> Option<usize> {
        let wanted = symbol.to_ascii_uppercase();
        let digit = self.symbols().iter().position(|&known| char::from(known) == wanted);
        digit.or((symbol == '0').then_some(0))
    }

    /// A grid as one symbol a cell.
    pub fn write(self, grid: &Grid) -> String {
        grid.digits().iter().map(|&digit| self.symbol(digit.into())).collect()
    }

    /// Takes back what [`write`](Self::write) gives.
    pub fn read(self, text: &str) -> Result<Grid, Fault> {
        let found = text.chars().count();
        let shape = Shape::with_cells(found)
            .ok_or_else(|| Fault::new("grid-length").with("found", found))?;
        let alphabet = self.at(shape);
        // Large collections are standard, and a table reads them faster.
        let digits: Vec<u8> = if alphabet == Self::Standard {
            text.bytes().map(|byte| DIGIT_OF_BYTE[usize::from(byte)]).collect()
        } else {
            text.chars().map(|symbol| self.digit_of(symbol).map_or(u8::MAX, |d| d as u8)).collect()
        };
        let Some(place) = digits.iter().position(|&digit| usize::from(digit) > shape.side) else {
            return Ok(Grid::from_digits(shape, digits));
        };
        let code = if alphabet == Self::Standard { "grid-symbol" } else { "grid-alphabet" };
        let fault = Fault::new(code)
            .with("value", text.chars().nth(place).unwrap_or_default())
            .with("place", place + 1)
            .with("last", alphabet.symbol(shape.side));
        Err(match alphabet {
            Self::Standard => fault,
            _ => fault.with("first", alphabet.symbol(1)),
        })
    }

    /// The alphabet that applies to a grid of this shape.
    pub(super) fn at(self, shape: &Shape) -> Self {
        if shape.side == 16 { self } else { Self::Standard }
    }
}
