use std::ops::{BitAnd, BitOr, Sub};

/// A set of digits. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub u16);

impl Digits {
    #[inline]
    pub fn only(digit: usize) -> Self {
        Self(1 << (digit - 1))
    }

    #[inline]
    pub fn up_to(side: usize) -> Self {
        Self(u16::MAX >> (16 - side))
    }

    #[inline]
    pub fn contains(self, digit: usize) -> bool {
        self.0 >> (digit - 1) & 1 == 1
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn toggle(&mut self, digit: usize) {
        self.0 ^= Self::only(digit).0;
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize + 1)
    }
}

impl BitOr for Digits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// [`symbol`] as a byte. Worked out rather than looked up, so that a row of them vectorises.
#[inline]
pub(super) const fn ascii(digit: u8) -> u8 {
    digit.wrapping_add(match digit {
        0 => b'.',
        1..=9 => b'0',
        _ => b'A' - 10,
    })
}

/// `u8::MAX` where a byte is no symbol.
pub(super) static DIGIT_OF_BYTE: [u8; 256] = {
    let (mut table, mut digit) = ([u8::MAX; 256], 0);
    while digit <= 16 {
        table[ascii(digit) as usize] = digit;
        table[ascii(digit).to_ascii_lowercase() as usize] = digit;
        digit += 1;
    }
    table[b'0' as usize] = 0;
    table
};

/// How a digit is written: 1 to 9, then A to G. A blank, 0, is a dot.
#[inline]
pub fn symbol(digit: usize) -> char {
    if digit <= 16 { ascii(digit as u8).into() } else { '?' }
}

/// The digit that a [`symbol`] stands for, in either case. `0` is a blank too.
#[inline]
pub fn digit_of(symbol: char) -> Option<usize> {
    DIGIT_OF_BYTE.get(symbol as usize).filter(|&&digit| digit != u8::MAX).map(|&digit| digit.into())
}
