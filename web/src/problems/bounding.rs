//! What the pages of branch and bound share.

use std::cmp::Ordering;

use quay_lui_core::search::{Event, Prospect};

use crate::puzzle::Scene;
use crate::words::number;

/// The bound of the step's candidate against the record: `bound = 12 + 6 = 18 < record 20`.
pub fn formula(scene: &Scene) -> Option<String> {
    let step = scene.step.filter(|step| step.event != Event::Undone)?;
    let Prospect { cost, bound, record } = step.details.prospect?;
    let bound = bound?;
    let sum = format!(
        "{} = {} + {} = {}",
        t!("bounds.bound"),
        number(cost),
        number(bound - cost),
        number(bound)
    );
    let against = record.map(|record| {
        let sign = match bound.cmp(&record) {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        };
        format!(" {sign} {} {}", t!("bounds.record"), number(record))
    });
    Some(sum + &against.unwrap_or_default())
}
