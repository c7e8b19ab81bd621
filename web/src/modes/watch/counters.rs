use quay_lui_core::Fault;
use quay_lui_core::search::{Counters, Jump};
use yew::prelude::*;

use crate::ui::Field;
use crate::words::number;
use crate::workers::player::Player;

/// With a `player`, the step is a field to type in.
pub fn counters(counters: Counters, player: Option<&Player>) -> Html {
    let counter = |name: &'static str, value: u64| {
        html! {
            <span data-testid={name} data-value={value.to_string()}>
                { t!(&format!("counter.{name}")) }{ " " }<b>{ number(value as i64) }</b>
            </span>
        }
    };
    html! {
        <div class="counters">
            { player.map_or_else(|| counter("steps", counters.steps), |player| step_field(counters.steps, player)) }
            { counter("placed", counters.placed) }
            { counter("rejected", counters.rejected) }
            { counter("undone", counters.undone) }
            { counter("solutions", counters.solutions) }
        </div>
    }
}

fn step_field(step: u64, player: &Player) -> Html {
    let total =
        player.view.as_ref().map(|view| &view.overview).filter(|overview| overview.complete);
    let text = number(step as i64);
    let go =
        player.on(|player, text: String| match text.replace(['.', ',', ' '], "").parse::<u64>() {
            Ok(step) => player.go(Jump::To(step.min(Jump::LAST_STEP))),
            Err(_) => player.refuse(Fault::in_key("step", "step", text)),
        });
    html! {
        <span class="step" data-testid="steps" data-value={step.to_string()} style={format!("--digits:{}", text.len())}>
            <Field label={t!("counter.steps")} value={text} commit={go} numeric=true />
            { total.map(|total| format!("/ {}", number(total.reach as i64))).unwrap_or_default() }
        </span>
    }
}
