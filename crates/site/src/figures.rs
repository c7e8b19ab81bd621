//! Fills in a lesson's `{{placeholders}}` by running the core, so that no number can go stale.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use quay_lui_core::search::{Counter, Event, Goal, Machine, Snapshot, first_difference};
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

/// Runs to a moment that has a name, such as `first-undo` or `solution-12`. `false` if it is none.
fn run_to_moment(search: &mut dyn Machine, moment: &str) -> Result<bool> {
    let goal = match (moment, moment.strip_prefix("solution-")) {
        ("first-undo", _) => Goal::Count(Counter::Backtracks, 1),
        ("first-solution", _) => Goal::Count(Counter::Solutions, 1),
        (_, Some(number)) => Goal::Count(Counter::Solutions, number.parse()?),
        ("first-cut", _) => {
            while !search.snapshot().is_cut() {
                ensure!(!search.is_done() && search.steps() < LONGEST_RUN, "nothing is cut");
                search.step();
            }
            return Ok(true);
        }
        _ => return Ok(false),
    };
    search.approach(goal, LONGEST_RUN);
    ensure!(goal.is_met(search), "the run does not get there");
    Ok(true)
}

/// How many of the search's calls differ in their arguments.
fn states(search: &mut dyn Machine) -> Result<u64> {
    let mut seen = HashSet::new();
    while !search.is_done() {
        ensure!(search.steps() < LONGEST_RUN, "the run does not end");
        if search.steps() == 0 || search.event() == Event::Placed {
            seen.insert(format!("{:?}", search.snapshot().frames[0].arguments));
        }
        search.next_move();
    }
    Ok(seen.len() as u64)
}

fn measure(what: &str, link: &str) -> Result<u64> {
    let (page, query) = link.split_once('?').unwrap_or((link, ""));
    let params = Params::parse(query);
    let puzzle = problems::open(page, &params)?;
    let (searches, bug) = (puzzle.searches(), params.get("bug"));
    let finds: Vec<&str> = searches.finds.iter().map(Into::into).collect();
    let find = searches.find(params.choice("find", &finds)?.map(str::parse).transpose()?);
    let strategy = searches.strategy(params.choice("strategy", searches.strategies)?, bug);
    let start = |bug| puzzle.search(strategy, find, bug);
    let search = &mut *start(bug)?;
    match what {
        "blanks" | "length" => {
            let Verdict::Open(rest) = puzzle.verdict() else { bail!("the puzzle is not open") };
            return Ok(rest.len() as u64);
        }
        "states" => return states(search),
        "first-difference" => {
            let right = first_difference(&*start(None)?, search, LONGEST_RUN);
            search.run_to(right.context("the runs do not differ")?.counters.steps);
            return Ok(search.steps());
        }
        _ if run_to_moment(search, what)? => return Ok(search.steps()),
        _ => {}
    }
    match params.get("step").unwrap_or("end") {
        "end" => {
            search.run_to(LONGEST_RUN);
            ensure!(search.is_done(), "the run does not end");
        }
        step if run_to_moment(search, step)? => {}
        _ => search.run_to(params.number("step", 0..=LONGEST_RUN)?.unwrap_or_default()),
    }
    let Snapshot { counters, details, .. } = search.snapshot();
    let known = |number: Option<i64>| number.context("this step has no such number");
    Ok(match what {
        "steps" => counters.steps,
        "placed" => counters.placed,
        "rejected" => counters.rejected,
        "undone" => counters.undone,
        "solutions" => counters.solutions,
        "calls" => counters.placed + 1,
        "best" => known(details.score)?.try_into()?,
        "cost" => known(details.prospect.map(|it| it.cost))?.try_into()?,
        "bound" => known(details.prospect.and_then(|it| it.bound))?.try_into()?,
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

#[test]
fn a_step_can_be_named_and_its_numbers_read() {
    let bag = "knapsack?weights=2,2&values=5,1&capacity=2&strategy=bound";
    assert_eq!(measure("bound", &format!("{bag}&step=1")).unwrap(), 6);
    // Skipping the first item leaves at most 1, against a record of 5.
    let at_cut = ["cost", "bound", "best"].map(|it| measure(it, &format!("{bag}&step=first-cut")));
    assert_eq!(at_cut.map(Result::unwrap), [0, 1, 5]);
    assert!(measure("first-cut", "queens?n=4").is_err());
    // With two equal items, taking either one leaves the same state.
    let counts = ["calls", "states"].map(|it| measure(it, "subset-sum?items=1,1&target=9"));
    assert_eq!(counts.map(Result::unwrap), [7, 6]);
}
