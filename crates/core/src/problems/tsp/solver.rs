//! Held and Karp's dynamic programming over the sets of cities left, in O(2ⁿ n²).

use super::Roads;

/// Dearer than any tour, and still safe to add up.
const NO_WAY: i64 = i64::MAX / 64;

/// The cities that finish this start of a tour, if it can become a cheapest one.
pub fn rest(roads: &Roads, start: &[usize]) -> Option<Vec<usize>> {
    let n = roads.n();
    let costs: Vec<i64> =
        (0..n * n).map(|at| roads.cost(at / n, at % n).unwrap_or(NO_WAY)).collect();
    // A set never holds the first city, so city 1 has the lowest bit.
    let bit = |city: usize| 1_usize << city >> 1;
    let everyone = bit(n) - 1;
    // `onward[left * n + from]` is the cheapest way home from a city, through those that are left.
    let mut onward = vec![NO_WAY; bit(n) * n];
    (0..n).for_each(|from| onward[from] = costs[from * n]);
    for left in 1..=everyone {
        let (smaller, row) = onward.split_at_mut(left * n);
        for next in (1..n).filter(|&next| left & bit(next) != 0) {
            let after = smaller[(left ^ bit(next)) * n + next];
            for (from, cheapest) in row[..n].iter_mut().enumerate() {
                *cheapest = (costs[from * n + next] + after).min(*cheapest);
            }
        }
    }

    let mut left = start.iter().fold(everyone, |left, &city| left & !bit(city));
    let (mut at, cheapest) = (*start.last()?, onward[everyone * n]);
    if cheapest == NO_WAY || roads.total(start) + onward[left * n + at] > cheapest {
        return None;
    }
    let mut rest = Vec::new();
    while left != 0 {
        let via = |&next: &usize| costs[at * n + next] + onward[(left ^ bit(next)) * n + next];
        at = (1..n).filter(|&next| left & bit(next) != 0).min_by_key(via)?;
        left ^= bit(at);
        rest.push(at);
    }
    Some(rest)
}
