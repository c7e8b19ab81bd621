//! Solves 9×9 puzzles, eight branches at a time.
//!
//! A *branch* is a puzzle after some guesses. Each lane narrows one branch ([`lanes`]) until it
//! fails, is solved or stalls. A stalled branch is split in two ([`guess`]): one half stays in the
//! lane, and the other waits on a stack for any lane that falls free. Only when that stack is
//! empty does a lane take a new puzzle, so one hard puzzle keeps all eight lanes busy too.

mod guess;
mod lanes;

use lanes::{LANES, Lanes};
use wide::u16x8;

/// Digits in reading order, 0 for a blank. Anything above 9 makes a puzzle unsolvable.
pub type Grid = [u8; 81];

/// The candidates of each cell, where bit 0 is the digit 1, padded to whole vectors.
#[derive(Default)]
struct Branch([u16x8; 12]);

impl Branch {
    #[inline(always)]
    fn cells(&mut self) -> &mut [u16; 96] {
        bytemuck::cast_mut(&mut self.0)
    }

    #[inline(always)]
    fn get(&self, cell: usize) -> u16 {
        bytemuck::cast_ref::<_, [u16; 96]>(&self.0)[cell]
    }
}

/// The hardest known puzzles take a few hundred guesses. A nearly empty grid with a hidden
/// contradiction can take billions, and is better left to a solver that restarts.
const PATIENCE: u32 = 5000;

const ALL_DIGITS: u16 = 0x1FF;

/// Calls `found` with the index of a puzzle and a solution, for up to `cap` solutions of each.
/// Returns the puzzles that it gave up on, which may have more solutions than it found.
///
/// ```
/// let mut solutions = 0;
/// quay_lui_fast::sudoku::solve(&[[0; 81]], 5, &mut |_, _| solutions += 1);
/// assert_eq!(solutions, 5);
/// ```
pub fn solve(puzzles: &[Grid], cap: usize, found: &mut dyn FnMut(usize, &Grid)) -> Vec<usize> {
    let mut search = Search {
        lanes: Lanes::default(),
        owners: [0; LANES],
        busy: 0,
        waiting: Vec::new(),
        wanted: vec![cap; puzzles.len()],
        guesses: vec![0; puzzles.len()],
        stubborn: Vec::new(),
        puzzles,
        started: 0,
    };
    while search.round(found) {}
    search.stubborn
}

struct Search<'a> {
    lanes: Lanes,
    /// The puzzle of each lane's branch, and a bit for each lane that has one.
    owners: [usize; LANES],
    busy: u32,
    waiting: Vec<(usize, Branch)>,
    /// How many more solutions of each puzzle are wanted.
    wanted: Vec<usize>,
    /// For each puzzle, since its latest solution.
    guesses: Vec<u32>,
    stubborn: Vec<usize>,
    puzzles: &'a [Grid],
    started: usize,
}

fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % LANES)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

impl Search<'_> {
    /// Returns whether there was any work left.
    #[inline(never)]
    fn round(&mut self, found: &mut dyn FnMut(usize, &Grid)) -> bool {
        for lane in each_lane(!self.busy & 0xFF) {
            self.fill(lane);
        }
        if self.busy == 0 {
            return false;
        }
        let (failed, stalled) = self.lanes.narrow();
        self.busy &= !failed;
        for lane in each_lane(self.busy & stalled) {
            self.split(lane, found);
        }
        true
    }

    fn fill(&mut self, lane: usize) {
        while self.waiting.pop_if(|(puzzle, _)| self.wanted[*puzzle] == 0).is_some() {}
        if let Some((puzzle, branch)) = self.waiting.last() {
            self.owners[lane] = *puzzle;
            self.lanes.put(lane, |cell| branch.get(cell));
            self.waiting.pop();
        } else if let Some(digits) = self.puzzles.get(self.started) {
            self.owners[lane] = self.started;
            self.started += 1;
            self.lanes.put(lane, |cell| CANDIDATES_OF_DIGIT[usize::from(digits[cell])]);
        } else {
            return;
        }
        self.busy |= 1 << lane;
    }

    fn split(&mut self, lane: usize, found: &mut dyn FnMut(usize, &Grid)) {
        let (puzzle, mut branch) = (self.owners[lane], self.lanes.get(lane));
        match guess::best(&branch) {
            _ if self.wanted[puzzle] == 0 => {}
            Some(_) if self.guesses[puzzle] == PATIENCE => {
                self.wanted[puzzle] = 0;
                self.stubborn.push(puzzle);
            }
            Some((cell, digit)) => {
                self.guesses[puzzle] += 1;
                self.lanes.set(lane, cell, digit);
                branch.cells()[cell] ^= digit;
                return self.waiting.push((puzzle, branch));
            }
            None => {
                (self.wanted[puzzle], self.guesses[puzzle]) = (self.wanted[puzzle] - 1, 0);
                found(
                    puzzle,
                    &std::array::from_fn(|cell| branch.get(cell).trailing_zeros() as u8 + 1),
                );
            }
        }
        self.busy &= !(1 << lane);
    }
}

static CANDIDATES_OF_DIGIT: [u16; 256] = {
    let mut table = [0; 256];
    table[0] = ALL_DIGITS;
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = 1 << (digit - 1);
        digit += 1;
    }
    table
};
