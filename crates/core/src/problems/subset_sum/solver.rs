//! Meet in the middle: 2^20 sums of each half in place of 2^40 subsets.

use std::ops::RangeInclusive;

use super::SubsetSum;
use crate::Solution;
use crate::problems::picks;

/// Scales every item up and adds its favour as the low digits. Of the sums that reach the target
/// in the high digits, the largest then keeps the most picks.
pub fn nearest(puzzle: &SubsetSum) -> Option<Solution> {
    let favours = picks::favours(&puzzle.picks, puzzle.items.len());
    let scale = favours.iter().sum::<usize>() as i64 + 1;
    let scaled =
        puzzle.items.iter().zip(favours).map(|(item, favour)| item * scale + favour as i64);
    let items: Vec<(usize, i64)> = scaled.enumerate().collect();
    let lowest = puzzle.target * scale;
    let places = largest_subset(&items, lowest..=lowest + scale - 1)?;
    Some(Solution::new(&puzzle.picks, places.into_iter().map(picks::take).collect(), true))
}

/// The places of some `(place, value)` items that add up to the target.
pub fn subset(items: &[(usize, i64)], target: i64) -> Option<Vec<usize>> {
    if target == 0 {
        return Some(Vec::new());
    }
    if items.len() <= 1 {
        return items.first().filter(|(_, value)| *value == target).map(|&(place, _)| vec![place]);
    }
    largest_subset(items, target..=target)
}

/// Like [`subset`], for the largest of the `totals` that the items can make.
fn largest_subset(items: &[(usize, i64)], totals: RangeInclusive<i64>) -> Option<Vec<usize>> {
    let (left, right) = items.split_at(items.len() / 2);
    let (left_share, right_share) = meet(&sums(left), &sums(right), totals)?;
    Some([subset(left, left_share)?, subset(right, right_share)?].concat())
}

/// Every sum that the items can make, ascending and without repeats.
fn sums(items: &[(usize, i64)]) -> Vec<i64> {
    items.iter().fold(vec![0], |sums, &(_, value)| {
        let mut merged = Vec::with_capacity(2 * sums.len());
        let (mut skipping, mut taking) = (0, 0);
        while skipping < sums.len() && taking < sums.len() {
            let (without, with) = (sums[skipping], sums[taking] + value);
            merged.push(without.min(with));
            skipping += usize::from(without <= with);
            taking += usize::from(with <= without);
        }
        merged.extend(&sums[skipping..]);
        merged.extend(sums[taking..].iter().map(|sum| sum + value));
        merged
    })
}

/// A sum from each side, which together make the largest of the `totals` that can be made.
fn meet(mut left: &[i64], mut right: &[i64], totals: RangeInclusive<i64>) -> Option<(i64, i64)> {
    let ((mut least, most), mut best) = (totals.into_inner(), None);
    while let (Some(&low), Some(&high), true) = (left.first(), right.last(), least <= most) {
        if low + high > most {
            right = &right[..right.len() - 1];
            continue;
        }
        if low + high >= least {
            (best, least) = (Some((low, high)), low + high + 1);
        }
        left = &left[1..];
    }
    best
}
