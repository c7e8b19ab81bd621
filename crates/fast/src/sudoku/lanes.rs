//! Narrows eight branches at once, with no branch in the code and nothing passed between lanes.
//!
//! ```text
//!              lane 0      lane 1            lane 7
//! cell  0  [ 000010000 | 101000011 |  …  | 000000110 ]    candidates, a bit for each digit
//! cell  1  [ 110000001 | 000001000 |  …  | 111000000 ]
//!   …
//! cell 80  [ 000000100 | 010010000 |  …  | 000100000 ]
//! ```
//!
//! All reasoning is about *triads*, the three cells that a line shares with a box. A band has
//! 3×3 of them, and each digit is in exactly one triad of every line and of every box:
//!
//! ```text
//!            box 0   box 1   box 2
//! line 0   [ · · · | · · · | · · · ]    A digit that must be in a triad is struck from the four
//! line 1   [ x x x | d d d | x x x ]    that share its line or its box. That covers singles and
//! line 2   [ · · · | x x x | · · · ]    locked candidates alike.
//! ```

use wide::{i16x8, u16x8};

use super::{ALL_DIGITS, Branch};

pub const LANES: usize = 8;

pub struct Lanes {
    cells: [u16x8; 81],
    /// Candidates only ever go, so a branch whose sum has not changed has not changed.
    sums: u16x8,
}

impl Default for Lanes {
    fn default() -> Self {
        Self { cells: [u16x8::ZERO; 81], sums: u16x8::ZERO }
    }
}

#[inline(always)]
pub fn without_lowest(digits: u16x8) -> u16x8 {
    digits & (digits - u16x8::splat(1))
}

#[inline(always)]
pub fn where_empty(digits: u16x8) -> u16x8 {
    digits.simd_eq(u16x8::ZERO)
}

#[inline(always)]
fn lanes_of(mask: u16x8) -> u32 {
    bytemuck::cast::<u16x8, i16x8>(mask).to_bitmask()
}

impl Lanes {
    #[inline(always)]
    pub fn put(&mut self, lane: usize, candidates: impl Fn(usize) -> u16) {
        for_each_cell(
            #[inline(always)]
            |cell| self.cells[cell].as_mut_array()[lane] = candidates(cell),
        );
        self.sums.as_mut_array()[lane] = 0;
    }

    pub fn set(&mut self, lane: usize, cell: usize, candidates: u16) {
        self.cells[cell].as_mut_array()[lane] = candidates;
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Branch {
        let mut branch = Branch::default();
        for_each_cell(
            #[inline(always)]
            |cell| branch.cells()[cell] = self.cells[cell].as_array()[lane],
        );
        branch
    }

    /// One pass over the bands and one over the stacks. Returns a bit for each lane that has
    /// failed, and for each that has stalled.
    #[inline(never)]
    pub fn narrow(&mut self) -> (u32, u32) {
        let mut tally = Tally { sums: u16x8::ZERO, least: u16x8::splat(ALL_DIGITS) };
        for band in 0..3 {
            self.narrow_band::<9, 1>(27 * band, &mut Tally { ..tally });
        }
        for stack in 0..3 {
            self.narrow_band::<1, 9>(3 * stack, &mut tally);
        }
        let stalled = tally.sums.simd_eq(std::mem::replace(&mut self.sums, tally.sums));
        (lanes_of(where_empty(tally.least)), lanes_of(stalled))
    }

    /// `LINE` and `CELL` are the strides between lines and along one, so a stack is a band too.
    #[inline(always)]
    fn narrow_band<const LINE: usize, const CELL: usize>(
        &mut self,
        first: usize,
        tally: &mut Tally,
    ) {
        let cells = &mut self.cells[first..=first + 2 * LINE + 8 * CELL];
        let at = |triad: usize, place: usize| triad / 3 * LINE + (triad % 3 * 3 + place) * CELL;
        let line_mates = |of: &[u16x8; 9], triad: usize| {
            of[triad / 3 * 3 + (triad + 1) % 3] | of[triad / 3 * 3 + (triad + 2) % 3]
        };
        let box_mates = |of: &[u16x8; 9], triad: usize| of[(triad + 3) % 9] | of[(triad + 6) % 9];

        let (mut may, mut must) = ([u16x8::ZERO; 9], [u16x8::ZERO; 9]);
        for_each_of_nine(
            #[inline(always)]
            |triad| {
                let [a, b, c] = [cells[at(triad, 0)], cells[at(triad, 1)], cells[at(triad, 2)]];
                let single = |cell: u16x8| cell & where_empty(without_lowest(cell));
                may[triad] = a | b | c;
                // Three cells with three digits between them hold all three.
                let is_tight =
                    where_empty(without_lowest(without_lowest(without_lowest(may[triad]))));
                must[triad] = single(a) | single(b) | single(c) | may[triad] & is_tight;
            },
        );
        for_each_of_nine(
            #[inline(always)]
            |triad| {
                must[triad] |=
                    (line_mates(&may, triad) & box_mates(&may, triad)) ^ u16x8::splat(ALL_DIGITS);
            },
        );
        for_each_of_nine(
            #[inline(always)]
            |triad| {
                let struck = line_mates(&must, triad) | box_mates(&must, triad);
                let [a, b, c] = [cells[at(triad, 0)], cells[at(triad, 1)], cells[at(triad, 2)]];
                for (place, cell, others) in [(0, a, b | c), (1, b, a | c), (2, c, a | b)] {
                    // A digit that must be here, and fits neither other cell, takes this one.
                    let hidden = must[triad] & !others;
                    let narrowed = cell & !struck & (hidden | where_empty(hidden));
                    cells[at(triad, place)] = narrowed;
                    tally.sums += narrowed;
                    tally.least = tally.least.min(narrowed);
                }
            },
        );
    }
}

#[derive(Clone, Copy)]
struct Tally {
    sums: u16x8,
    least: u16x8,
}

#[inline(always)]
fn for_each_cell(mut act: impl FnMut(usize)) {
    for_each_of_nine(
        #[inline(always)]
        |row| {
            for_each_of_nine(
                #[inline(always)]
                |col| act(9 * row + col),
            );
        },
    );
}

/// A loop that is certain to be unrolled, so that every index is a constant.
#[inline(always)]
fn for_each_of_nine(mut act: impl FnMut(usize)) {
    act(0);
    act(1);
    act(2);
    act(3);
    act(4);
    act(5);
    act(6);
    act(7);
    act(8);
}
