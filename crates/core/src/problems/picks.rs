//! What the take-or-skip problems share. A [`Move`] is an item's place and [`TAKE`] or [`SKIP`].

use crate::search::Move;
use crate::{Fault, Params, comma_list};

pub const TAKE: usize = 1;
pub const SKIP: usize = 0;

pub fn take(item: usize) -> Move {
    Move::new(item, TAKE)
}

/// `take` or `skip`.
pub fn verb(choice: Move) -> &'static str {
    if choice.value() == TAKE { "take" } else { "skip" }
}

/// The items that these moves take, in input order.
pub fn taken(moves: &[Move]) -> Vec<usize> {
    let taking = moves.iter().filter(|choice| choice.value() == TAKE);
    let mut items: Vec<usize> = taking.map(|choice| choice.slot()).collect();
    items.sort_unstable();
    items
}

/// What it is worth to keep each of the items. More picks are always worth more than fewer, and
/// early picks a little more than late ones, since people would rather take back their latest.
pub(super) fn favours(picks: &[Move], items: usize) -> Vec<usize> {
    let mut favours = vec![0; items];
    for (order, pick) in picks.iter().enumerate() {
        favours[pick.slot()] = picks.len() * picks.len() - order;
    }
    favours
}

/// Taking is tried first.
#[inline]
pub(super) fn candidate(item: usize, index: usize) -> Move {
    Move::new(item, if index == 0 { TAKE } else { SKIP })
}

/// The key `picks`: places in the list, from 1.
pub(super) fn read(params: &Params, items: usize) -> Result<Vec<Move>, Fault> {
    let mut picks = Vec::new();
    for place in params.sizes("picks", 1..=items)? {
        if !picks.contains(&take(place - 1)) {
            picks.push(take(place - 1));
        }
    }
    Ok(picks)
}

pub(super) fn write(params: Params, picks: &[Move]) -> Params {
    params.with_any("picks", comma_list(picks.iter().map(|pick| pick.slot() + 1)))
}
