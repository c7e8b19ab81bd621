//! Meet in the middle, over the loads that no lighter load is worth as much as.

use super::{Knapsack, Load};
use crate::problems::picks;
use crate::search::Move;

/// A load, and a bit for each of its items.
type Packing = (Load, u64);

/// A most valuable load; among those, one with the most picks, and with nothing worthless added.
pub fn best(puzzle: &Knapsack) -> Vec<Move> {
    // One more unit of value outweighs every favour.
    let favours = picks::favours(&puzzle.picks, puzzle.items.len());
    let scale = favours.iter().sum::<usize>() as i64 + 1;
    let scaled = |(place, item): (usize, &Load)| {
        (Load { value: item.value * scale + favours[place] as i64, ..*item }, 1 << place)
    };
    let items: Vec<Packing> = puzzle.items.iter().enumerate().map(scaled).collect();
    let (left, right) = items.split_at(items.len() / 2);
    let [left, right] = [left, right].map(|half| worthwhile(half, puzzle.capacity));

    let filled = left.iter().map(|&(load, items)| {
        let fitting =
            right.partition_point(|(more, _)| load.weight + more.weight <= puzzle.capacity);
        let (more, more_items) = right[fitting - 1];
        (load.value + more.value, items | more_items)
    });
    let (_, taken) = filled.max_by_key(|&(value, _)| value).unwrap_or_default();
    (0..items.len()).filter(|place| taken >> place & 1 == 1).map(picks::take).collect()
}

/// The loads that fit, from the empty one up, each heavier and more valuable than the one before.
fn worthwhile(items: &[Packing], capacity: i64) -> Vec<Packing> {
    items.iter().fold(vec![Packing::default()], |known, &(item, bit)| {
        let taking = known.iter().map(|&(load, items)| (load.plus(item), items | bit));
        let mut taking = taking.take_while(|(load, _)| load.weight <= capacity).peekable();
        let mut skipping = known.iter().copied().peekable();
        let mut merged: Vec<Packing> = Vec::new();
        let rank = |(load, _): &Packing| (load.weight, -load.value);
        while let Some(next) = skipping
            .next_if(|skip| taking.peek().is_none_or(|take| rank(skip) <= rank(take)))
            .or_else(|| taking.next())
        {
            if merged.last().is_none_or(|(last, _)| next.0.value > last.value) {
                merged.push(next);
            }
        }
        merged
    })
}
