//! Completes a position on any board up to 32×32, as an exact cover: rows and columns are
//! required, diagonals optional.

use super::Queens;
use crate::Solution;
use crate::cover::{Cover, Effort};
use crate::search::Move;

pub fn complete(n: usize, queens: &[Move]) -> Option<Vec<Move>> {
    Some(on_squares(n, cover(n).solve(squares(n, queens), 1).pop()?))
}

pub fn nearest(&Queens { n, ref queens }: &Queens) -> Option<Solution> {
    let start = cover(n).solve([], 1).pop()?;
    let effort = if n < 16 { Effort::Thorough } else { Effort::Quick };
    let nearest = cover(n).nearest([], start, &squares(n, queens), queens.len() - 1, effort);
    Some(Solution::new(queens, on_squares(n, nearest.solution), nearest.is_best))
}

/// Its options are the squares, in reading order.
fn cover(n: usize) -> Cover {
    let lines = |square: usize| {
        let (row, col) = (square / n, square % n);
        [row, n + col, 3 * n + row - col, 4 * n + row + col].map(|line| line as u16)
    };
    Cover::new((0..n * n).map(lines).collect(), 2 * n, 6 * n)
}

fn squares(n: usize, queens: &[Move]) -> Vec<usize> {
    queens.iter().map(|queen| queen.slot() * n + queen.value()).collect()
}

fn on_squares(n: usize, squares: Vec<u16>) -> Vec<Move> {
    squares.into_iter().map(usize::from).map(|square| Move::new(square / n, square % n)).collect()
}
