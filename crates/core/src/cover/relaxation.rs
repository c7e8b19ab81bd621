//! Looks for a *fractional* cover, by scaling a weight on each item in turn (Sinkhorn's method).
//!
//! An option's *share* is the product of its items' weights, and an optional item's weight is at
//! most 1. Multiply the shares of a true solution's options: every required item's weight occurs
//! once, so the product is at least that of all the weights. It is also at most the product of
//! the largest share in each row (or cell). Where those two bounds cross there is no solution,
//! which refutes a crowded chessboard that search alone would take minutes over.
//!
//! An option's share may also have a *factor* of its own. The gap between the two bounds then
//! limits the product of a solution's factors, and so how many favoured options it can have.

use super::Items;

const ROUNDS: usize = 8;
/// Keeps rounding from ever refuting a position that has a solution.
const MARGIN: f64 = 1e-6;
/// Weights are kept inside this range so that no product overflows. Any weights give valid bounds.
const HEAVIEST: f64 = 1e60;

pub fn share(option: &Items, weights: &[f64]) -> f64 {
    option.iter().map(|&item| weights[usize::from(item)]).product()
}

/// Improves the `weights`, and gives a bound on the logarithm of the product of a solution's
/// `factors`. With all factors 1, a bound below 0 proves that there is no solution.
/// Every option's first item is a required one.
pub fn bound(options: &[Items], factors: Vec<f64>, required: usize, weights: &mut [f64]) -> f64 {
    let mut shares = factors;
    shares.iter_mut().zip(options).for_each(|(factor, option)| *factor *= share(option, weights));
    let families: [Vec<usize>; 4] = std::array::from_fn(|family| {
        let mut seen = vec![false; weights.len()];
        let items = options.iter().map(|items| usize::from(items[family]));
        items.filter(|&item| !std::mem::replace(&mut seen[item], true)).collect()
    });

    let mut scratch = vec![0.0; weights.len()];
    for family in (0..4 * ROUNDS).map(|turn| 3 - turn % 4) {
        families[family].iter().for_each(|&item| scratch[item] = 0.0);
        for (items, share) in options.iter().zip(&shares) {
            scratch[usize::from(items[family])] += share;
        }
        for &item in &families[family] {
            let most = if item < required { HEAVIEST } else { 1.0 };
            let weight = (weights[item] / scratch[item]).clamp(1.0 / HEAVIEST, most);
            scratch[item] = weight / weights[item];
            weights[item] = weight;
        }
        for (items, share) in options.iter().zip(&mut shares) {
            *share *= scratch[usize::from(items[family])];
        }
    }

    let mut largest = vec![0.0_f64; required];
    for (items, &share) in options.iter().zip(&shares) {
        largest[usize::from(items[0])] = largest[usize::from(items[0])].max(share);
    }
    let floor: f64 = families.iter().flatten().map(|&item| weights[item].ln()).sum();
    let ceiling: f64 = families[0].iter().map(|&item| largest[item].ln()).sum();
    ceiling + MARGIN - floor
}
