//! Where to guess: in a cell with two candidates, whose digits most of its peers share. Either
//! answer then strikes the most out, which makes for 40% fewer guesses than counting open peers.

use bytemuck::cast;
use wide::{i8x16, i16x8, u8x16, u16x8};

use super::Branch;
use super::lanes::{where_empty, without_lowest};

/// A bit for each cell.
type Cells = u128;

static PEERS: [Cells; 81] = {
    let (mut peers, mut pair) = ([0; 81], 0);
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        if a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) {
            peers[a] |= 1 << b;
        }
        pair += 1;
    }
    peers
};

/// Sixteen cells in each vector, a byte each. `byte` must stay below 256.
#[inline(always)]
fn bytes(branch: &Branch, byte: impl Fn(u16x8) -> u16x8) -> [i8x16; 6] {
    let halves: &[[u16x8; 2]; 6] = bytemuck::cast_ref(&branch.0);
    let narrowed = |[low, high]: [u16x8; 2]| {
        cast(u8x16::narrow_i16x8(cast::<_, i16x8>(byte(low)), cast(byte(high))))
    };
    [
        narrowed(halves[0]),
        narrowed(halves[1]),
        narrowed(halves[2]),
        narrowed(halves[3]),
        narrowed(halves[4]),
        narrowed(halves[5]),
    ]
}

/// The cells whose byte has its top bit set.
#[inline(always)]
fn top_bits(bytes: &[i8x16; 6]) -> Cells {
    let word = |index: usize| Cells::from(bytes[index].to_bitmask()) << (16 * index);
    word(0) | word(1) | word(2) | word(3) | word(4) | word(5)
}

/// A cell and one of its candidates, or `None` if every cell is decided.
#[inline(never)]
pub fn best(branch: &Branch) -> Option<(usize, u16)> {
    let at_most =
        |rest: fn(u16x8) -> u16x8| top_bits(&bytes(branch, |cell| where_empty(rest(cell)) >> 8));
    let open = !at_most(without_lowest) & ((1 << 81) - 1);
    let pairs = open & at_most(|cell| without_lowest(without_lowest(cell)));
    let cell = match (open, pairs) {
        (0, _) => return None,
        (_, 0) => each_cell(open).min_by_key(|&cell| branch.get(cell).count_ones())?,
        _ => most_shared(branch, open, pairs),
    };
    Some((cell, branch.get(cell) & branch.get(cell).wrapping_neg()))
}

#[inline(always)]
fn most_shared(branch: &Branch, open: Cells, pairs: Cells) -> usize {
    let mut places = [0; 16];
    places[8] = top_bits(&bytes(branch, |cell| cell >> 8 << 7));
    let mut digits = bytes(branch, |cell| cell & u16x8::splat(0xFF));
    for places in places[..8].iter_mut().rev() {
        *places = top_bits(&digits);
        digits.iter_mut().for_each(|bytes| *bytes += *bytes);
    }
    let score = |cell: usize| {
        let digits = branch.get(cell);
        let [low, high] = [digits, digits & digits.wrapping_sub(1)]
            .map(|digits| places[digits.trailing_zeros() as usize % 16]);
        // A peer with two candidates counts twice, since losing one decides it.
        let sharing = PEERS[cell] & (low | high);
        ((sharing & open).count_ones() + (sharing & pairs).count_ones()) << 8 | cell as u32
    };
    each_cell(pairs).map(score).fold(0, u32::max) as usize & 0xFF
}

#[inline(always)]
fn each_cell(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
