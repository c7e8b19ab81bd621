//! Solves a grid of any size as an exact cover: each cell takes one digit, and each unit takes
//! each digit once. 9×9 grids go to the tuned solver first.

use quay_lui_fast::sudoku as tuned;

use super::Grid;
use crate::cover::Cover;
use crate::puzzle::minimal_subset;
use crate::search::Move;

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
        let classic = grids
            .iter()
            .enumerate()
            .filter_map(|(index, grid)| Some((index, *grid.classic_digits()?)));
        let (indices, puzzles): (Vec<usize>, Vec<tuned::Grid>) = classic.unzip();
        let mut solutions = Vec::new();
        let stubborn = tuned::solve(&puzzles, cap, &mut |puzzle, solution| {
            solutions.push((puzzle, *solution))
        });
        for (puzzle, solution) in solutions.iter().filter(|(puzzle, _)| !stubborn.contains(puzzle))
        {
            found(indices[*puzzle], Self::from_classic_digits(solution));
        }
        let others = (0..grids.len()).filter(|&index| grids[index].classic_digits().is_none());
        for index in others.chain(stubborn.iter().map(|&puzzle| indices[puzzle])) {
            grids[index].covers(cap).into_iter().for_each(|solution| found(index, solution));
        }
    }

    /// A line of CSV for each grid: the puzzle, `none`, `one` or `many`, and a solution if there
    /// is one. Also how many grids there are of each of the three kinds.
    pub fn report(grids: &[Self]) -> (Vec<u8>, [u32; 3]) {
        let mut outcomes = vec![(0, None); grids.len()];
        Self::solve_each(grids, 2, &mut |index, solution| {
            outcomes[index] = (outcomes[index].0 + 1, Some(solution))
        });
        let (mut csv, mut tally) = (Vec::with_capacity(170 * grids.len()), [0; 3]);
        for (grid, (count, solution)) in grids.iter().zip(outcomes) {
            grid.write_to(&mut csv);
            csv.extend([",none,", ",one,", ",many,"][count].bytes());
            solution.inspect(|solution| solution.write_to(&mut csv));
            csv.push(b'\n');
            tally[count] += 1;
        }
        (csv, tally)
    }

    /// [`solutions`](Self::solutions), always by exact cover.
    pub fn covers(&self, cap: usize) -> Vec<Self> {
        if cap == 0 {
            return Vec::new();
        }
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
        let cover = Cover::new(choices.iter().map(items).collect(), 4 * cells, 4 * cells);
        let fill = |options: Vec<u16>| {
            let moves: Vec<Move> =
                options.into_iter().map(|option| choices[usize::from(option)]).collect();
            self.clone().with(&moves)
        };
        cover.solve(givens, cap).into_iter().map(fill).collect()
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
