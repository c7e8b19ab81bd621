//! Completes a position on any board up to 32×32, as an exact cover: rows and columns are
//! required, diagonals optional.

use crate::cover::Cover;
use crate::search::Move;

pub fn complete(n: usize, queens: &[Move]) -> Option<Vec<Move>> {
    let queen = |square: usize| Move::new(square / n, square % n);
    let lines = |queen: Move| {
        let (row, col) = (queen.slot(), queen.value());
        [row, n + col, 3 * n + row - col, 4 * n + row + col].map(|line| line as u16)
    };
    let cover = Cover::new((0..n * n).map(queen).map(lines).collect(), 2 * n, 6 * n);
    let givens = queens.iter().map(|queen| queen.slot() * n + queen.value());
    let solution = cover.solve(givens, 1).pop()?;
    Some(solution.into_iter().map(|square| queen(square.into())).collect())
}
