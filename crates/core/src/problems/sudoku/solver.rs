//! Solves a grid of any size as an exact cover: each cell takes one digit, and each unit takes
//! each digit once.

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

    /// Appends a line of CSV: the puzzle, `none`, `one` or `many`, and a solution if there is one.
    /// Returns how many solutions there are, up to two.
    pub fn report(&self, csv: &mut String) -> usize {
        let solutions = self.solutions(2);
        self.write_to(csv);
        csv.push_str([",none,", ",one,", ",many,"][solutions.len()]);
        solutions.iter().take(1).for_each(|solution| solution.write_to(csv));
        csv.push('\n');
        solutions.len()
    }

    /// For a grid with no solution, a minimal set of its digits that contradict each other.
    pub fn contradiction(&self) -> Vec<Move> {
        let unsolvable =
            |digits: &[Move]| Self::empty(self.shape()).with(digits).count_solutions(1) == 0;
        match self.clashes().into_iter().next() {
            Some(clash) => clash.moves,
            None => minimal_subset(self.filled(), unsolvable),
        }
    }
}
