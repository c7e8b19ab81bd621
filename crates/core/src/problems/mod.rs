//! A folder for each problem, and the list of them.

pub mod bounding;
mod graph_input;
mod letters;
pub mod picks;
pub mod trail;

use strum::{EnumString, VariantNames};

use crate::puzzle::first_mistake;
use crate::search::{Find, Machine, Move};
use crate::{Fault, Params, Puzzle, Searches, Solution, Verdict, solve};

/// The list of problems, in the order of the site's menus: each module, and the puzzles in it.
///
/// It hands the list to the macro that it is given. The core's modules, the workers, the pages and
/// the generic tests are all made that way, so a new problem is one line here.
#[macro_export]
macro_rules! for_each_problem {
    ($make:ident) => {
        $make! {
            queens: Queens;
            sudoku: Sudoku;
            subset_sum: SubsetSum;
            maze: Maze;
            enumerate: Enumeration;
            sums: Sums;
            subsequence: Increasing, Accelerating;
            knapsack: Knapsack;
            tsp: Salesman;
            colouring: Colouring;
            knight: Knight;
            word_search: WordSearch;
        }
    };
}

type Reader<T> = fn(&Params) -> Result<Box<T>, Fault>;

macro_rules! modules {
    ($($module:ident: $($puzzle:ident),+;)*) => {
        $(pub mod $module;)*

        /// Every problem, by the name of its page.
        const PROBLEMS: &[(&str, Reader<dyn AnyPuzzle>)] =
            &[$($(($module::$puzzle::NAME, open_as::<$module::$puzzle>)),+),*];
        const SOLVERS: &[(&str, Reader<dyn Solver>)] =
            &[$($(($module::$puzzle::NAME, open_solver_as::<$module::$puzzle>)),+),*];
    };
}
for_each_problem!(modules);

fn read<T: ?Sized>(
    readers: &[(&str, Reader<T>)],
    page: &str,
    params: &Params,
) -> Result<Box<T>, Fault> {
    let problem = readers.iter().find(|(name, _)| *name == page);
    problem.ok_or_else(|| Fault::new("page").with("value", page))?.1(params)
}

/// The strategy of a problem that has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Plain {
    Plain,
}

/// Reads the puzzle of a link's page and query.
pub fn open(page: &str, params: &Params) -> Result<Box<dyn AnyPuzzle>, Fault> {
    read(PROBLEMS, page, params)
}

pub fn open_as<P: Puzzle>(params: &Params) -> Result<Box<dyn AnyPuzzle>, Fault> {
    Ok(Box::new(Erased(P::read(params)?)))
}

/// A program that calls only this carries none of the searches.
pub fn open_solver(page: &str, params: &Params) -> Result<Box<dyn Solver>, Fault> {
    read(SOLVERS, page, params)
}

pub fn open_solver_as<P: Puzzle>(params: &Params) -> Result<Box<dyn Solver>, Fault> {
    Ok(Box::new(Erased(P::read(params)?)))
}

/// The answers of a [`Puzzle`] that need no search, without its type.
pub trait Solver {
    fn verdict(&self) -> Verdict;
    fn blame(&self) -> Vec<Move>;
    fn solve(&self) -> Option<Solution>;
}

/// All the answers of a [`Puzzle`], without its type.
pub trait AnyPuzzle: Solver {
    /// The moves alone of what [`solve`](Solver::solve) gives.
    fn solution(&self) -> Option<Vec<Move>> {
        self.solve().map(|solution| solution.moves)
    }
    /// Of these further moves, the first that no solution keeps together with those before it.
    fn first_mistake(&self, path: &[Move]) -> Option<Move>;
    fn searches(&self) -> Searches;
    /// At step 0.
    fn search(
        &self,
        strategy: &str,
        find: Find,
        bug: Option<&str>,
    ) -> Result<Box<dyn Machine>, Fault>;
    fn series(&self) -> Vec<(usize, Box<dyn AnyPuzzle>, f64)>;
}

struct Erased<P>(P);

impl<P: Puzzle> Solver for Erased<P> {
    fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    fn blame(&self) -> Vec<Move> {
        self.0.blame()
    }

    fn solve(&self) -> Option<Solution> {
        solve(&self.0)
    }
}

impl<P: Puzzle> AnyPuzzle for Erased<P> {
    fn first_mistake(&self, path: &[Move]) -> Option<Move> {
        let doomed = |more: &[Move]| {
            self.0.with_moves(&[&self.0.moves(), more].concat()).completion().is_none()
        };
        (!doomed(&[]) && doomed(path)).then(|| first_mistake(path, &doomed))?
    }

    fn searches(&self) -> Searches {
        Searches::of::<P>()
    }

    fn search(
        &self,
        strategy: &str,
        find: Find,
        bug: Option<&str>,
    ) -> Result<Box<dyn Machine>, Fault> {
        let strategy = strategy
            .parse()
            .map_err(|_| Fault::not_among("strategy", strategy, P::Strategy::VARIANTS))?;
        match bug.filter(|_| self.0.clashes().is_empty()) {
            None => Ok(Box::new(self.0.search(strategy, find))),
            Some(bug) => self.0.broken(bug, strategy, find).ok_or_else(|| {
                Fault::not_among(
                    "bug",
                    bug,
                    &P::EXPERIMENTS.iter().map(|experiment| experiment.bug).collect::<Vec<_>>(),
                )
            }),
        }
    }

    fn series(&self) -> Vec<(usize, Box<dyn AnyPuzzle>, f64)> {
        self.0
            .series()
            .into_iter()
            .map(|(size, puzzle, bound)| (size, Box::new(Self(puzzle)) as _, bound))
            .collect()
    }
}
