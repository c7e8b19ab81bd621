use quay_lui_core::Fault;
use quay_lui_core::search::{Jump, Snapshot};
use yew::prelude::*;

use crate::ui::Field;
use crate::words::{self, number};
use crate::workers::player::Player;

/// `name` is its test hook, and names the message `counter.<name>`.
pub fn counter(name: &'static str, value: u64) -> Html {
    html! {
        <span data-testid={name} data-value={value.to_string()}>
            { t!(&format!("counter.{name}")) }{ " " }<b>{ number(value as i64) }</b>
        </span>
    }
}

/// With a `player`, the step is a field to type in.
pub fn counters(step: Option<&Snapshot>, player: Option<&Player>) -> Html {
    let counters = step.map(|step| step.counters).unwrap_or_default();
    html! {
        <div class="counters">
            { player.map_or_else(|| counter("steps", counters.steps), |player| step_field(counters.steps, player)) }
            { counter("placed", counters.placed) }
            { counter("rejected", counters.rejected) }
            { counter("undone", counters.undone) }
            { counter("solutions", counters.solutions) }
            { step.filter(|step| step.optimises).map(|step| record(step.details.score)).unwrap_or_default() }
        </div>
    }
}

fn record(score: Option<i64>) -> Html {
    html! {
        <span class="record" data-testid="best" data-value={score.map_or("none".to_owned(), |score| score.to_string())}>
            { t!("bounds.best") }{ " " }<b>{ score.map_or("–".to_owned(), number) }</b>
        </span>
    }
}

pub fn step_field(step: u64, player: &Player) -> Html {
    let total =
        player.status.as_ref().map(|view| &view.overview).filter(|overview| overview.complete);
    let text = number(step as i64);
    let player = player.clone();
    let go =
        Callback::from(move |text: String| typed_step(&text).map(|step| player.go(Jump::To(step))));
    html! {
        <span class="step" data-testid="steps" data-value={step.to_string()} style={format!("--digits:{}", text.len())}>
            <Field label={t!("counter.steps")} value={text} commit={go} numeric=true />
            { total.map(|total| format!("/ {}", number(total.reach as i64))).unwrap_or_default() }
        </span>
    }
}

/// A number as the page writes it, or `end`.
fn typed_step(text: &str) -> Result<u64, Fault> {
    let capitals = |text: &str| text.chars().flat_map(char::to_uppercase).collect::<String>();
    if ["end", &t!("step-end")].map(capitals).contains(&capitals(text.trim())) {
        return Ok(Jump::LAST_STEP);
    }
    let step = words::read_number(text, 0..=i64::MAX as u64)
        .map_err(|_| Fault::in_key("step", "step", text))?;
    Ok(step.min(Jump::LAST_STEP))
}
