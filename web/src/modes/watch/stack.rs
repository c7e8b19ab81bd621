//! The calls that are under way, the latest on top.

use quay_lui_core::search::{Event, Frame, Outcome, Snapshot, Value};
use yew::prelude::*;

use super::SharedSource;
use crate::listing::LitLine;
use crate::modes::narration::tone;
use crate::settings::{Code, Settings};
use crate::words::shown;

fn written(value: &Value) -> String {
    match *value {
        Value::Number(number) => number.to_string(),
        Value::Index(index) => shown(index).to_string(),
    }
}

/// `place(3)`, or `Try(3)` beside C++, where every listing names its search as courses do.
fn heading(frame: &Frame) -> String {
    let is_try = Settings::current().code == Code::Cpp && frame.arguments.is_some();
    let arguments = frame
        .arguments
        .as_ref()
        .map(|arguments| arguments.iter().map(written).collect::<Vec<_>>().join(", "));
    format!(
        "{}{}",
        if is_try { "Try" } else { &frame.name },
        arguments.map(|arguments| format!("({arguments})")).unwrap_or_default()
    )
}

/// `j = 5` or, for a call with no variables, what it is trying.
fn variables(source: &SharedSource, frame: &Frame) -> String {
    match frame.trying {
        Some(choice) if frame.locals.is_empty() => source.choice_label(choice),
        _ => frame
            .locals
            .iter()
            .map(|(name, value)| format!("{name} = {}", written(value)))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// The step's line, with the variables of the call that took the step.
pub fn lit_line(source: &SharedSource, step: &Snapshot) -> LitLine {
    // A placement has just made a call, and an undo has just ended one. The acting call is below it.
    let acting = step.frames.get(usize::from(matches!(step.event, Event::Placed | Event::Undone)));
    let values = acting.map(|frame| match variables(source, frame) {
        variables if variables.is_empty() => heading(frame),
        variables if step.event == Event::Rejected => {
            format!(
                "{variables} → {}",
                t!(if step.is_cut() { "bounds.cut" } else { "legend.rejected" })
            )
        }
        variables => variables,
    });
    LitLine { label: step.line.clone(), tone: tone(step), values: values.unwrap_or_default() }
}

pub fn stack(source: &SharedSource, step: &Snapshot) -> Html {
    let has_returned = step.event == Event::Undone;
    let is_fruitful = step.tried.last().is_some_and(|node| node.outcome == Outcome::Fruitful);
    let row = |(place, frame): (usize, &Frame)| {
        let (class, remark) = match (place.checked_sub(has_returned.into()), step.event) {
            (None, _) if is_fruitful => ("returned", t!("returns-solved")),
            (None, _) => ("returned", t!("returns-failed")),
            (Some(0), Event::Solution) => ("solution", t!("stack-solution")),
            (Some(0), Event::Rejected) => (tone(step).into(), variables(source, frame)),
            (Some(0), _) => ("current", variables(source, frame)),
            _ => ("", variables(source, frame)),
        };
        html! { <li {class}><span>{ heading(frame) }</span><span>{ remark }</span></li> }
    };
    let hidden =
        (step.path.len() + 1 + usize::from(has_returned)).saturating_sub(step.frames.len());
    html! {
        <ol class="frames" tabindex="0" aria-label={t!("panel.stack")}>
            <>{ for step.frames.iter().enumerate().map(row) }</>
            if hidden > 0 {
                <li class="more">{ t!("stack-more", calls = hidden) }</li>
            }
        </ol>
    }
}
