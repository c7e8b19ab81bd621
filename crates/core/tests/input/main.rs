//! Pasted input and the numbers in fields.

mod examples;
mod graphs;
mod params;
mod round_trips;
#[path = "../support/mod.rs"]
mod support;
mod thousands;

use quay_lui_core::input::{self, Reading};
use quay_lui_core::typed::Thousands;
use quay_lui_core::{Fault, Puzzle};

const ENGLISH: Thousands = Thousands(',');
const VIETNAMESE: Thousands = Thousands('.');

/// `count 4; target 10`, or the fault.
fn described(reading: Result<Reading, Fault>) -> String {
    let parts = |reading: Reading| {
        let parts = reading.parts.iter().map(|part| format!("{} {}", part.role, part.text));
        parts.collect::<Vec<_>>().join("; ")
    };
    reading.map_or_else(|fault| fault.to_string(), parts)
}

/// Checks every text, and lists all that were read otherwise.
fn check<P: Puzzle>(thousands: Thousands, table: &[(&str, &str)]) {
    let wrong = table.iter().filter_map(|&(text, right)| {
        let found = described(input::read::<P>(text, thousands));
        (found != right).then(|| format!("{text:?}\n  found {found}\n  right {right}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
