//! New puzzles. They depend on whether the solver finds a solution, never on which, so a seed
//! gives the same puzzle however the solver changes.

use super::{Grid, Level, Shape};
use crate::random::Random;
use crate::search::Move;

const FULL_GRIDS: usize = 8;

impl Level {
    /// The levels that [`Grid::generate`] reaches on a grid of this side.
    pub fn reachable(side: usize) -> &'static [Self] {
        match side {
            4 => &[Self::Easy],
            6 => &[Self::Easy, Self::Expert],
            _ => &[Self::Easy, Self::Medium, Self::Hard, Self::Expert],
        }
    }
}

impl Grid {
    /// A puzzle with one solution, and its level: the one wanted or, where the grid is too small
    /// to be that hard, the nearest found.
    pub fn generate(shape: &'static Shape, wanted: Level, seed: u64) -> (Self, Level) {
        let mut random = Random::new(seed ^ (wanted as u64) << 56);
        // Now and then a full grid has no puzzle of the level in it, and another is tried.
        let grids = if Level::reachable(shape.side).contains(&wanted) { FULL_GRIDS } else { 1 };
        let attempts = if shape.side == 16 { 31 } else { 301 };
        // Easy puzzles keep extra givens, and so do the hardest 16×16 ones, which take long to check.
        let share_kept = match wanted {
            Level::Easy => 44,
            Level::Expert if shape.side == 16 => 38,
            _ => 0,
        };
        let mut solution = Self::empty(shape);
        let mut attempt = |number: usize| {
            if number.is_multiple_of(attempts) {
                solution = filled(shape, &mut random);
            }
            let puzzle =
                thinned(&solution, wanted, shape.cells().len() * share_kept / 100, &mut random);
            let level = puzzle.level();
            (puzzle, level)
        };
        let miss = |(_, level): &(Self, Level)| (*level as u8).abs_diff(wanted as u8);
        let mut best = attempt(0);
        for number in 1..grids * attempts {
            if miss(&best) == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, attempt(number), miss);
        }
        best
    }
}

/// Gives each cell in turn a random digit that leaves the grid solvable.
fn filled(shape: &'static Shape, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(shape);
    // A solution of the grid so far, which spares the solver whenever the random choice agrees with it.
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
