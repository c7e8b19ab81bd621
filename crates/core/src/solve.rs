//! Solve: a whole solution that takes back as few of a person's moves as it can.

use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::puzzle::first_mistake;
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

/// Keeps a path up to its first wrong move, which is found by halving. That suits a long path whose
/// every start is about as quick to judge.
pub(crate) fn keeping_start<P: Puzzle>(puzzle: &P) -> Option<Solution> {
    let made = puzzle.moves();
    let mistake = first_mistake(&made, &|start| finished(puzzle, start).is_none())?;
    let kept = made.iter().position(|&choice| choice == mistake)?;
    let moves = finished(puzzle, &made[..kept])?;
    Some(Solution { moves, taken_back: made.len() - kept, is_fewest: true })
}

/// How many positions [`keeping_most`] solves before it settles for the best that it has found.
const MOST_TRIALS: usize = 2000;

/// Keeps as many moves as any solution can, by branch and bound over keeping or dropping each.
pub(crate) fn keeping_most<P: Puzzle>(puzzle: &P) -> Option<Solution> {
    struct Trial {
        /// How many of the moves are decided, and those of them that are kept.
        decided: usize,
        kept: Vec<Move>,
        /// A solution that has all that are kept.
        whole: Vec<Move>,
    }

    let made = puzzle.moves();
    let mut pending = vec![Trial { decided: 0, kept: Vec::new(), whole: finished(puzzle, &[])? }];
    let (mut best, mut trials) = (None::<Solution>, 0);
    while let Some(Trial { decided, kept, whole }) = pending.pop() {
        if best.as_ref().is_some_and(|best| decided - kept.len() >= best.taken_back) {
            continue;
        }
        let Some(&choice) = made.get(decided) else {
            best = Some(Solution::new(&made, whole, true));
            continue;
        };
        if trials >= MOST_TRIALS {
            return best.map(|best| Solution { is_fewest: best.taken_back == 1, ..best });
        }
        let more = [&kept[..], &[choice]].concat();
        let keeping = if whole.contains(&choice) {
            Some(whole.clone())
        } else {
            trials += 1;
            finished(puzzle, &more)
        };
        pending.push(Trial { decided: decided + 1, kept, whole });
        pending.extend(keeping.map(|whole| Trial { decided: decided + 1, kept: more, whole }));
    }
    best
}
