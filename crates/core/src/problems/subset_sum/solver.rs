//! Meet in the middle: 2^20 sums of each half in place of 2^40 subsets.

use std::cmp::Ordering;

/// The places of some `(place, value)` items that add up to the target.
pub fn subset(items: &[(usize, i64)], target: i64) -> Option<Vec<usize>> {
    if target == 0 {
        return Some(Vec::new());
    }
    if items.len() <= 1 {
        return items.first().filter(|(_, value)| *value == target).map(|&(place, _)| vec![place]);
    }
    let (left, right) = items.split_at(items.len() / 2);
    let left_share = meet(&sums(left), &sums(right), target)?;
    Some([subset(left, left_share)?, subset(right, target - left_share)?].concat())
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

/// A sum of `left` that some sum of `right` brings to the target.
fn meet(mut left: &[i64], mut right: &[i64], target: i64) -> Option<i64> {
    loop {
        let (low, high) = (left.first()?, right.last()?);
        match (low + high).cmp(&target) {
            Ordering::Less => left = &left[1..],
            Ordering::Greater => right = &right[..right.len() - 1],
            Ordering::Equal => return Some(*low),
        }
    }
}
