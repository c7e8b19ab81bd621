//! New puzzles. They depend on whether the solver finds a solution, never on which, so a seed
//! gives the same puzzle however the solver changes.

use super::{Grid, Level, Shape};
use crate::random::Random;
use crate::search::Move;

impl Grid {
    /// A puzzle with one solution, and its level: the one wanted or, where the grid is too small
    /// to be that hard, the nearest found.
    pub fn generate(shape: &'static Shape, wanted: Level, seed: u64) -> (Self, Level) {
        let mut random = Random::new(seed ^ (wanted as u64) << 56);
        let solution = filled(shape, &mut random);
        // Easy puzzles keep extra givens, and so do the hardest 16×16 ones, which take long to check.
        let share_kept = if wanted == Level::Easy {
            44
        } else if shape.side == 16 && wanted == Level::Expert {
            38
        } else {
            0
        };
        let mut attempt = || {
            let puzzle =
                thinned(&solution, wanted, shape.cells().len() * share_kept / 100, &mut random);
            let level = puzzle.level();
            (puzzle, level)
        };
        let miss = |(_, level): &(Self, Level)| (*level as u8).abs_diff(wanted as u8);
        let mut best = attempt();
        for _ in 0..if shape.side == 16 { 30 } else { 300 } {
            if miss(&best) == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, attempt(), miss);
        }
        best
    }
}

/// Gives each cell in turn a random digit that leaves the grid solvable.
fn filled(shape: &'static Shape, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(shape);
    // A solution of the grid so far, which spares the solver whenever the dice agree with it.
    let mut witness = grid.clone();
    for cell in shape.cells() {
        let mut digits: Vec<usize> = grid.candidates()[cell].iter().collect();
        random.shuffle(&mut digits);
        for digit in digits {
            grid.set(cell, digit);
            if witness.get(cell) == digit {
                break;
            }
            if let Some(solution) = grid.solutions(1).pop() {
                witness = solution;
                break;
            }
        }
    }
    grid
}

/// Blanks opposite cells in pairs, in random order, wherever the solution stays unique and no harder
/// to find than asked.
fn thinned(solution: &Grid, hardest: Level, fewest_givens: usize, random: &mut Random) -> Grid {
    let cells = solution.shape().cells().len();
    let mut order: Vec<usize> = (0..cells.div_ceil(2)).collect();
    random.shuffle(&mut order);
    // What the techniques can finish has one solution.
    let is_fair = |puzzle: &Grid| {
        if hardest == Level::Expert {
            puzzle.count_solutions(2) == 1
        } else {
            puzzle.level() <= hardest
        }
    };
    order.into_iter().fold(solution.clone(), |puzzle, cell| {
        let thinner = puzzle.clone().with(&[Move::new(cell, 0), Move::new(cells - 1 - cell, 0)]);
        if cells - thinner.blanks().count() >= fewest_givens && is_fair(&thinner) {
            thinner
        } else {
            puzzle
        }
    })
}
