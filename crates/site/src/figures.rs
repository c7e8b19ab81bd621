//! Fills in a lesson's `{{placeholders}}` by running the core, so that no number can go stale.

use anyhow::{Context, Result, bail, ensure};
use quay_lui_core::search::{Counter, Goal, Machine, first_difference};
use quay_lui_core::typed::{Thousands, power_of_ten};
use quay_lui_core::{Params, Verdict, problems};

/// A lesson's run has to end within this many steps.
const LONGEST_RUN: u64 = 100_000_000;

/// A number inside a link is not grouped in thousands.
pub fn fill(text: &str, thousands: Thousands) -> Result<String> {
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (placeholder, rest) = piece.split_once("}}").context("a placeholder is not closed")?;
        let value =
            evaluate(placeholder.trim()).with_context(|| format!("in {{{{{placeholder}}}}}"))?;
        let is_in_link = filled.ends_with("step=");
        filled += &if is_in_link { value.to_string() } else { written(value, thousands) };
        filled += rest;
    }
    Ok(filled)
}

fn written(value: f64, thousands: Thousands) -> String {
    if value < 1e15 {
        return thousands.write(value as i64);
    }
    let power = value.log10().floor();
    let tenths = (value / 10_f64.powf(power - 1.0)).round() as u32;
    let point = thousands.decimal_point();
    format!("{}{point}{}×{}", tenths / 10, tenths % 10, power_of_ten(power as u32))
}

fn evaluate(placeholder: &str) -> Result<f64> {
    if let Some((what, link)) = placeholder.split_once(':') {
        return Ok(measure(what, link.trim())? as f64);
    }
    match (placeholder.strip_suffix('!'), placeholder.split_once('^')) {
        (Some(n), _) => Ok((1..=n.parse::<u32>()?).map(f64::from).product()),
        (_, Some((base, power))) => Ok(base.parse::<f64>()?.powi(power.parse()?)),
        _ => bail!("not a counter, a factorial or a power"),
    }
}

fn measure(what: &str, link: &str) -> Result<u64> {
    let (page, query) = link.split_once('?').unwrap_or((link, ""));
    let params = Params::parse(query);
    let puzzle = problems::open(page, &params)?;
    let (searches, bug) = (puzzle.searches(), params.get("bug"));
    let finds: Vec<&str> = searches.finds.iter().map(Into::into).collect();
    let find = searches.find(params.choice("find", &finds)?.map(str::parse).transpose()?);
    let strategy = searches.strategy(params.choice("strategy", searches.strategies)?, bug);
    let step = match params.get("step") {
        Some("end") => None,
        _ => params.number("step", 0..=LONGEST_RUN)?,
    };
    let start = |bug| puzzle.search(strategy, find, bug);
    let mut search: Box<dyn Machine> = start(bug)?;
    let goal = match (what, puzzle.verdict()) {
        ("blanks" | "length", Verdict::Open(rest)) => return Ok(rest.len() as u64),
        ("first-difference", _) => {
            let right = first_difference(&*start(None)?, &*search, LONGEST_RUN)
                .context("the runs do not differ")?;
            search.run_to(right.counters.steps);
            return Ok(search.steps());
        }
        ("first-undo", _) => Goal::Count(Counter::Backtracks, 1),
        ("first-solution", _) => Goal::Count(Counter::Solutions, 1),
        _ => Goal::step(step.unwrap_or(u64::MAX)),
    };
    search.approach(goal, LONGEST_RUN);
    ensure!(
        goal.is_met(&*search) || search.is_done() && !what.starts_with("first"),
        "the run does not get there"
    );
    let counters = search.counters();
    Ok(match what {
        "steps" | "first-undo" | "first-solution" => counters.steps,
        "placed" => counters.placed,
        "rejected" => counters.rejected,
        "undone" => counters.undone,
        "solutions" => counters.solutions,
        _ => bail!("there is no such figure"),
    })
}

#[test]
fn placeholders_are_computed() {
    let text = "{{placed: queens?n=8}}, {{steps: sudoku}}, {{9^51}}, {{8!}}, step={{first-solution: sudoku}}";
    assert_eq!(fill(text, Thousands('.')).unwrap(), "113, 41.810, 4,6×10⁴⁸, 40.320, step=41810");
    assert!(fill("{{first-solution: queens?n=3}}", Thousands(',')).is_err());
}

#[test]
fn a_mistyped_option_is_refused() {
    assert_eq!(measure("steps", "sudoku?step=10").unwrap(), 10);
    assert_eq!(measure("solutions", "queens?n=4&find=all&step=end").unwrap(), 2);
    for link in ["queens?n=4&find=al", "queens?n=4&step=1o"] {
        assert!(measure("steps", link).is_err(), "{link}");
    }
}
