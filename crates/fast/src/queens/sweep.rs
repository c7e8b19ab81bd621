//! The bitmask search, with a queue of nodes for each row in place of the call stack.
//!
//! A sweep gives every node in a queue its next queen, a vector of nodes at a time:
//!
//! ```text
//!             lane 0   lane 1   lane 2   lane 3  …
//! free      [ 010010 | 000100 | 101000 | 000011 ]    the columns that each has yet to try
//! queen     [ 000010 | 000100 | 001000 | 000001 ]    the lowest of them
//! parents   [ 010000 |        | 100000 | 000010 ] →  packed back into this queue
//! children  [        | 100001 |        | 001000 ] →  packed onto the next row's queue
//! ```
//!
//! Nodes with nothing free are dropped by the packing, one byte shuffle looked up by a lane mask.

use super::queue::{Queue, SWEEP, VECTOR, Vector};

pub struct Row {
    pub number: usize,
    /// The columns that the border's queens do not attack.
    pub open: u32,
}

/// The ways to put a queen in each of these rows. `queues` are empty, and left so for next time.
pub fn count<V: Vector, const RELAXED: bool>(queues: &mut Vec<Queue>, rows: &[Row]) -> u64 {
    let [first, _, ..] = rows else {
        return rows.first().map_or(1, |only| only.open.count_ones().into());
    };
    queues.resize_with(rows.len().max(queues.len()), Queue::default);
    queues[0].write(0, [0, 0, 0, first.open].map(V::splat));
    queues[0].length = if first.open == 0 { 0 } else { V::LANE_BYTES };
    (0..rows.len() - 1).map(|row| drain::<V, RELAXED>(&mut queues[row..], &rows[row..], 1)).sum()
}

/// Sweeps the first queue until it holds less than `enough`, and the later ones as they fill.
fn drain<V: Vector, const RELAXED: bool>(queues: &mut [Queue], rows: &[Row], enough: usize) -> u64 {
    let mut solutions = 0;
    while let ([parents, children, ..], [row, next, later @ ..]) = (&mut *queues, rows)
        && parents.length >= enough
    {
        let after = later.first();
        match (next.number - row.number, RELAXED) {
            (1, false) => plain_sweep::<V, 1>(parents, children, next, after),
            (2, false) => plain_sweep::<V, 2>(parents, children, next, after),
            (_, false) => plain_sweep::<V, 3>(parents, children, next, after),
            (1, true) => relaxed_sweep::<V, 1>(parents, children, next, after),
            (2, true) => relaxed_sweep::<V, 2>(parents, children, next, after),
            (_, true) => relaxed_sweep::<V, 3>(parents, children, next, after),
        }
        // In the last row one column is left, so a node with anything free is a solution.
        solutions += match later {
            [] => (std::mem::take(&mut children.length) / V::LANE_BYTES) as u64,
            _ => drain::<V, RELAXED>(&mut queues[1..], &rows[1..], SWEEP),
        };
    }
    solutions
}

#[inline(never)]
fn plain_sweep<V: Vector, const GAP: u32>(
    parents: &mut Queue,
    children: &mut Queue,
    next: &Row,
    after: Option<&Row>,
) {
    sweep::<V, GAP, false>(parents, children, next, after);
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "relaxed-simd"))]
fn relaxed_sweep<V: Vector, const GAP: u32>(
    parents: &mut Queue,
    children: &mut Queue,
    next: &Row,
    after: Option<&Row>,
) {
    sweep::<V, GAP, true>(parents, children, next, after);
}

/// `GAP` is how many rows down the next empty one is.
#[inline(always)]
fn sweep<V: Vector, const GAP: u32, const RELAXED: bool>(
    parents: &mut Queue,
    children: &mut Queue,
    next: &Row,
    after: Option<&Row>,
) {
    let (start, end) = (parents.length.saturating_sub(SWEEP), parents.length);
    // Lanes past the end get nodes with every column taken and none to try.
    parents.write(end, [!0, 0, 0, 0].map(V::splat));
    let open = V::splat(next.open);
    // A child is also dropped if it leaves nothing free in the row right below its own.
    let (open_below, unchecked) = match after.filter(|after| after.number == next.number + 1) {
        Some(after) => (V::splat(after.open), V::splat(0)),
        None => (V::splat(0), V::splat(1)),
    };
    let (mut kept, mut born, mut at) = (start, children.length, start);
    while at < end {
        let [cols, left, right, free] = parents.read::<V>(at);
        let queen = free & (V::splat(0) - free);
        let untried = free ^ queen;
        kept = parents.pack::<V, RELAXED>(kept, [cols, left, right, untried], untried.emptiness());

        let (cols, left, right) = (cols | queen, (left | queen) >> GAP, (right | queen) << GAP);
        let free = open & !(cols | left | right);
        let free_below = open_below & !(cols | left >> 1 | right << 1) | unchecked;
        born = children.pack::<V, RELAXED>(
            born,
            [cols, left, right, free],
            free.emptiness() | free_below.emptiness(),
        );
        at += VECTOR;
    }
    (parents.length, children.length) = (kept, born);
}
