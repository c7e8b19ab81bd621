//! Solves a grid of any size as an exact cover: each cell takes one digit, and each unit takes
//! each digit once. 9×9 grids go to the tuned solver first.

use std::ops::Range;

use quay_lui_fast::sudoku as tuned;

use super::{Grid, Shape, Sudoku};
use crate::Solution;
use crate::cover::{Cover, Effort};
use crate::puzzle::minimal_subset;
use crate::search::Move;

/// The digits of solutions, end to end, and which puzzle each belongs to.
pub(super) struct Solutions {
    digits: Vec<u8>,
    places: Vec<(usize, Range<usize>)>,
}

impl Solutions {
    #[inline]
    fn push(&mut self, puzzle: usize, solution: &[u8]) {
        self.places.push((puzzle, self.digits.len()..self.digits.len() + solution.len()));
        self.digits.extend_from_slice(solution);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.places.iter().map(|(puzzle, place)| (*puzzle, &self.digits[place.clone()]))
    }
}

/// Up to `cap` solutions of each puzzle, with nothing allocated for a single one.
#[inline]
pub(super) fn solve_digits(puzzles: &[&[u8]], cap: usize) -> Solutions {
    let (classic, others): (Vec<usize>, Vec<usize>) =
        (0..puzzles.len()).partition(|&index| puzzles[index].len() == 81);
    let mut cells = Vec::with_capacity(81 * classic.len());
    classic.iter().for_each(|&index| cells.extend_from_slice(puzzles[index]));
    let mut solutions = Solutions {
        digits: Vec::with_capacity(cells.len()),
        places: Vec::with_capacity(puzzles.len()),
    };
    let stubborn = tuned::solve(cells.as_chunks().0, cap, &mut |puzzle, solution| {
        solutions.push(classic[puzzle], solution)
    });
    let stubborn: Vec<usize> = stubborn.into_iter().map(|puzzle| classic[puzzle]).collect();
    solutions.places.retain(|(index, _)| !stubborn.contains(index));
    for index in others.into_iter().chain(stubborn) {
        let Some(shape) = Shape::with_cells(puzzles[index].len()) else { continue };
        let covers = Grid::from_digits(shape, puzzles[index].to_vec()).covers(cap);
        covers.iter().for_each(|solution| solutions.push(index, solution.digits()));
    }
    solutions
}

pub(super) fn nearest(Sudoku { givens, entries, .. }: &Sudoku) -> Option<Solution> {
    let (made, solutions) = (entries.filled(), givens.solutions(2));
    let first = solutions.first()?;
    let start: Vec<Move> = givens.blanks().map(|cell| Move::new(cell, first.get(cell))).collect();
    if solutions.len() == 1 {
        return Some(Solution::new(&made, start, true));
    }
    let (cover, choices, given) = givens.cover();
    // An entry that clashes with a given is not among the choices.
    let options = |moves: &[Move]| -> Vec<usize> {
        moves.iter().filter_map(|it| choices.iter().position(|choice| choice == it)).collect()
    };
    let start = options(&start).into_iter().map(|option| option as u16).collect();
    let effort = if givens.shape().side < 16 { Effort::Thorough } else { Effort::Quick };
    let nearest = cover.nearest(given, start, &options(&made), made.len() - 1, effort);
    Some(Solution::new(&made, chosen(&choices, nearest.solution), nearest.is_best))
}

fn chosen(choices: &[Move], options: Vec<u16>) -> Vec<Move> {
    options.into_iter().map(|option| choices[usize::from(option)]).collect()
}

impl Grid {
    /// Its solutions, up to `cap` of them.
    ///
    /// ```
    /// use quay_lui_core::problems::sudoku::Grid;
    ///
    /// let empty: Grid = "................".parse()?;
    /// assert_eq!(empty.solutions(1000).len(), 288);
    /// # Ok::<(), quay_lui_core::Fault>(())
    /// ```
    pub fn solutions(&self, cap: usize) -> Vec<Self> {
        let mut solutions = Vec::new();
        Self::solve_each(std::slice::from_ref(self), cap, &mut |_, solution| {
            solutions.push(solution)
        });
        solutions
    }

    /// Calls `found` with the index of a grid and a solution, for up to `cap` solutions of each.
    /// 9×9 grids are solved several times faster together than one by one.
    pub fn solve_each(grids: &[Self], cap: usize, found: &mut dyn FnMut(usize, Self)) {
        let digits: Vec<&[u8]> = grids.iter().map(Self::digits).collect();
        for (index, solution) in solve_digits(&digits, cap).iter() {
            found(index, Self::from_digits(grids[index].shape(), solution.to_vec()));
        }
    }

    /// [`solutions`](Self::solutions), always by exact cover.
    pub fn covers(&self, cap: usize) -> Vec<Self> {
        if cap == 0 {
            return Vec::new();
        }
        let (cover, choices, givens) = self.cover();
        let fill = |options: Vec<u16>| self.clone().with(&chosen(&choices, options));
        cover.solve(givens, cap).into_iter().map(fill).collect()
    }

    /// The grid as an exact cover, the move that each option makes, and the options that are given.
    fn cover(&self) -> (Cover, Vec<Move>, Range<usize>) {
        let shape = self.shape();
        let (side, cells) = (shape.side, shape.cells().len());
        let mut choices = self.filled();
        let givens = 0..choices.len();
        for (cell, digits) in self.candidates().into_iter().enumerate() {
            choices.extend(digits.iter().map(|digit| Move::new(cell, digit)));
        }
        let items = |choice: &Move| {
            let [row, col, block] =
                shape.units_of(choice.slot()).map(|unit| cells + unit * side + choice.value() - 1);
            [choice.slot(), row, col, block].map(|item| item as u16)
        };
        (Cover::new(choices.iter().map(items).collect(), 4 * cells, 4 * cells), choices, givens)
    }

    /// How many solutions it has, counting no further than `cap`.
    pub fn count_solutions(&self, cap: usize) -> usize {
        self.solutions(cap).len()
    }

    /// For a grid with no solution, a minimal set of its digits that contradict each other.
    pub fn contradiction(&self) -> Vec<Move> {
        let unsolvable =
            |digits: &[Move]| Self::empty(self.shape()).with(digits).count_solutions(1) == 0;
        match self.clashes().into_iter().next() {
            Some(clash) => clash.moves,
            None => minimal_subset(self.filled(), &unsolvable),
        }
    }
}
