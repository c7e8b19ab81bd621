//! A case that is right alone, and wrong after another: finds what the other has left behind.

use quay_lui_core::Fault;
use quay_lui_tracer::{Language, Value};

use super::expression::Cell;
use super::run::Run;
use crate::trial::{Tester, Trial};
use crate::{Clue, Outcome};

/// Between the end of its last case and its own end, a program takes fewer steps than this.
const LAST_STEPS: u64 = 30;

/// Of a whole array only the length counts, since what lies beyond its used part may differ freely.
fn differ(first: Option<Value>, second: Option<Value>) -> bool {
    match (first, second) {
        (Some(Value::List(first)), Some(Value::List(second))) => first.length != second.length,
        (Some(first), Some(second)) => first != second,
        _ => false,
    }
}

/// Runs the last case alone, beside its run after the others, until the two use different values.
pub fn find(tester: &mut Tester, trial: &Trial, source: (Language, &str)) -> Option<Clue> {
    let (last, earlier) = trial.cases.split_last()?;
    let [before, alone] =
        [earlier.to_vec(), vec![last.clone()]].map(|cases| tester.run(cases, Some(trial)));
    if before.outcome() != Outcome::Accepted || alone.outcome() != Outcome::Accepted {
        return None;
    }
    // The last case begins where the run of all cases parts from the run without it.
    let from = before.last_step.saturating_sub(LAST_STEPS);
    let [without, together] =
        [earlier, &trial.cases].map(|cases| Run::record(tester, cases, source, from..u64::MAX));
    let parting = (0..together.moments.len())
        .find(|&step| without.moments.get(step).map(|it| it.line) != Some(together.line(step)))?;
    let alone = Run::record(tester, &alone.cases, source, 0..u64::MAX);
    let start =
        (0..alone.moments.len()).find(|&step| alone.line(step) == together.line(parting))?;

    let side_by_side = (parting..together.moments.len()).zip(start..alone.moments.len());
    let is_of_search = |cell: &Cell| {
        together.text.numbers().any(|line| {
            together.text.outline.mentions(line, &[&cell.name]) && together.text.is_in_search(line)
        })
    };
    let mut has_searched = false;
    let mut leftovers = side_by_side
        .take_while(|&(step, twin)| together.line(step) == alone.line(twin))
        .filter_map(|(step, twin)| {
            has_searched |= together.search_call_at(step).is_some();
            let differs_at = |cell: &Cell, step: usize, twin: usize| {
                differ(cell.value(&together.moments[step]), cell.value(&alone.moments[twin]))
            };
            let is_inherited = |cell: &Cell| {
                // An argument may be another name for a global.
                differs_at(cell, parting, start)
                    || cell.value(&together.moments[parting]).is_none() && !cell.indices.is_empty()
            };
            // Before the search, a line may be the very reset, or keep the place in the input.
            let matters = |cell: &Cell| {
                has_searched
                    || is_of_search(cell)
                        && together.changes(step).all(|(name, ..)| name != cell.name)
            };
            let cell = together
                .reads(step)
                .find(|cell| differs_at(cell, step, twin) && is_inherited(cell) && matters(cell))?;
            Some((cell, step, twin))
        });
    let (cell, step, twin) = leftovers
        .find(|&(_, step, _)| together.line(step) != together.line(parting.saturating_sub(1)))?;
    let message = Fault::new("not-reset")
        .with("variable", &cell)
        .with("value", cell.value(&together.moments[step])?)
        .with("alone", cell.value(&alone.moments[twin])?);
    Some(together.clue(message, step))
}
