use quay_lui_core::Fault;
use quay_lui_core::search::Jump;
use yew::prelude::*;

use crate::ui::Field;
use crate::words::number;
use crate::workbench::player::Player;

/// With `seekable`, the step is a field to type in.
pub fn counters(player: &Player, seekable: bool) -> Html {
    let counters = player.view.as_ref().map(|view| view.snapshot.counters).unwrap_or_default();
    let counter = |name: &'static str, value: u64| {
        html! { <span data-testid={name} data-value={value.to_string()}>{ t!(&format!("counter.{name}")) }{ " " }<b>{ number(value as i64) }</b></span> }
    };
    let total =
        player.view.as_ref().map(|view| &view.overview).filter(|overview| overview.complete);
    let step = number(counters.steps as i64);
    let go = player.on(|player, text: String| {
        let digits: String = text.chars().filter(|c| !matches!(c, '.' | ',' | ' ')).collect();
        match digits.parse::<u128>() {
            Ok(step) => player.go(Jump::To(step.min(Jump::LAST_STEP.into()) as u64)),
            Err(_) => player.refuse(Fault::in_key("step", "step", text)),
        }
    });
    html! {
        <div class="counters">
            if seekable {
                <span class="step" data-testid="steps" data-value={counters.steps.to_string()} style={format!("--digits:{}", step.len())}>
                    <Field label={t!("counter.steps")} value={step} commit={go} numeric=true />
                    { total.map(|total| format!("/ {}", number(total.reach as i64))) }
                </span>
            } else {
                { counter("steps", counters.steps) }
            }
            { counter("placed", counters.placed) }
            { counter("rejected", counters.rejected) }
            { counter("undone", counters.undone) }
            { counter("solutions", counters.solutions) }
        </div>
    }
}
