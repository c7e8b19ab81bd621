//! Dynamic programming over the last two items taken, in O(n³).

use super::{Rule, Subsequence};
use crate::Solution;
use crate::problems::picks;
use crate::search::Move;

pub fn nearest<const ACCELERATING: bool>(puzzle: &Subsequence<ACCELERATING>) -> Option<Solution> {
    let longest = longest(&puzzle.items, puzzle.rule(), &puzzle.picks);
    Some(Solution::new(&puzzle.picks, longest.into_iter().map(picks::take).collect(), true))
}

/// A longest subsequence; among those, one with the most `picks`.
pub fn longest(items: &[i64], rule: Rule, picks: &[Move]) -> Vec<usize> {
    let n = items.len();
    // One more item outweighs every favour.
    let favours = picks::favours(picks, n);
    let one_item = favours.iter().sum::<usize>() + 1;
    let worth: Vec<usize> = favours.iter().map(|favour| one_item + favour).collect();
    // `best[last][before]` is the worth of the best subsequence that ends so, or 0 if none does,
    // and the item before those two. An item "before" itself is the first.
    let mut best: Vec<Vec<(usize, usize)>> = Vec::with_capacity(n);
    for next in 0..n {
        let extend = |(last, endings): (usize, &Vec<(usize, usize)>)| {
            let allowed = endings.iter().enumerate().filter(|&(before, &(worth, _))| {
                worth > 0
                    && rule.allows(
                        (before < last).then(|| items[before]),
                        Some(items[last]),
                        items[next],
                    )
            });
            allowed
                .map(|(before, ending)| (ending.0 + worth[next], before))
                .max()
                .unwrap_or_default()
        };
        best.push(best.iter().enumerate().map(extend).chain([(worth[next], next)]).collect());
    }

    let endings = (0..n).flat_map(|last| (0..=last).map(move |before| (before, last)));
    let Some((mut before, mut last)) = endings.max_by_key(|&(before, last)| best[last][before].0)
    else {
        return Vec::new();
    };
    let mut subsequence = vec![last];
    while before < last {
        subsequence.push(before);
        (before, last) = (best[last][before].1, before);
    }
    subsequence.reverse();
    subsequence
}
