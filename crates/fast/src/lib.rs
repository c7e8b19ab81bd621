//! Backtracking, engineered. Both solvers keep eight branches of the search in the lanes of a
//! vector and advance them together, so the processor never has to guess which way one goes.

pub mod queens;
pub mod sudoku;
