//! Solve: a whole solution that takes back as few of a person's moves as it can.

use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::search::Move;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The moves that were kept, in the order they were made, and then the new ones.
    pub moves: Vec<Move>,
    /// How many moves were not kept. On a path, these are all from the first wrong one on.
    pub taken_back: usize,
    /// Whether it is proved that no solution takes back fewer. On a large board the proof is given
    /// up after a fixed amount of work.
    pub is_fewest: bool,
}

impl Solution {
    /// Compares a `whole` solution with the moves that were `made`, which do not form a path.
    pub(crate) fn new(made: &[Move], whole: Vec<Move>, is_fewest: bool) -> Self {
        let mut moves: Vec<Move> = made.iter().copied().filter(|it| whole.contains(it)).collect();
        let taken_back = made.len() - moves.len();
        moves.extend(whole.into_iter().filter(|choice| !made.contains(choice)));
        Self { moves, taken_back, is_fewest }
    }
}

/// `None` if the puzzle has no solution even without the moves.
///
/// ```
/// use quay_lui_core::problems::queens::Queens;
/// use quay_lui_core::{Params, Puzzle, solve};
///
/// let doomed = Queens::read(&Params::parse("n=8&queens=r7c2,r5c5,r4c8,r2c1,r1c7"))?;
/// let solution = solve(&doomed).unwrap();
/// assert_eq!((solution.taken_back, solution.is_fewest), (1, true));
/// # Ok::<(), quay_lui_core::Fault>(())
/// ```
pub fn solve<P: Puzzle>(puzzle: &P) -> Option<Solution> {
    match finished(puzzle, &puzzle.moves()) {
        Some(moves) => Some(Solution { moves, taken_back: 0, is_fewest: true }),
        None => P::NEAREST(puzzle),
    }
}

fn finished<P: Puzzle>(puzzle: &P, kept: &[Move]) -> Option<Vec<Move>> {
    Some([kept, &puzzle.with_moves(kept).completion()?].concat())
}

/// Keeps each move in turn if a solution still can. On a path that gives the longest start.
pub(crate) fn keeping_in_order<P: Puzzle>(puzzle: &P) -> Option<Solution> {
    let made = puzzle.moves();
    let mut moves = finished(puzzle, &[])?;
    let mut kept = Vec::new();
    for &choice in &made {
        if !moves.contains(&choice) {
            match finished(puzzle, &[&kept[..], &[choice]].concat()) {
                Some(closer) => moves = closer,
                None if P::ORDERED => break,
                None => continue,
            }
        }
        kept.push(choice);
    }
    let taken_back = made.len() - kept.len();
    moves.retain(|choice| !kept.contains(choice));
    let is_fewest = P::ORDERED || taken_back == 1;
    Some(Solution { moves: [kept, moves].concat(), taken_back, is_fewest })
}
