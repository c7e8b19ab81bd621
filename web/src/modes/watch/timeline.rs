//! The whole run at a glance: depth over time, and for a long run how much is left.

use std::fmt::Write;

use quay_lui_core::search::{Find, Jump};
use quay_lui_worker::{Command, Travel};
use yew::prelude::*;

use super::records::records;
use crate::platform::dom;
use crate::ui::{Button, Shared};
use crate::words::{self, duration, roughly};
use crate::workers::player::{AnyView, Player};

pub fn timeline(player: &Player) -> Html {
    html! { <Timeline view={player.status.clone()} go_to={player.on(|player, step| player.go(Jump::To(step)))} /> }
}

#[derive(Properties, PartialEq)]
struct TimelineProps {
    view: Option<Shared<AnyView>>,
    go_to: Callback<u64>,
}

#[component]
fn Timeline(TimelineProps { view, go_to }: &TimelineProps) -> Html {
    let slider = use_node_ref();
    let (step, reach, spacing) = view
        .as_ref()
        .map_or((0, 0, 1), |view| (view.step, view.overview.reach, view.overview.spacing));
    let depths = view.as_ref().map_or(&[][..], |view| &view.overview.depths);
    let outline = use_memo(depths.to_vec(), |depths| AttrValue::from(outline(depths)));
    use_effect_with((slider.clone(), step, reach), |(slider, step, _)| {
        dom::set_value(slider, &step.to_string())
    });
    let oninput = go_to.reform({
        let slider = slider.clone();
        move |_| dom::value_of(&slider).parse::<f64>().unwrap_or(0.0) as u64
    });
    let top = depths.iter().max().map_or(1, |depth| depth + 1);
    // A sample is 100 units wide.
    let width = (reach.max(1) * 100 / spacing.max(1)).max(1);
    let plot = |class: &'static str| {
        html! {
            <svg {class} viewBox={format!("0 -{top} {width} {top}")} preserveAspectRatio="none" aria-hidden="true">
                <path transform="scale(100 -1)" d={(*outline).clone()} />
            </svg>
        }
    };
    html! {
        <div class="timeline" style={format!("--at:{:.2}%", 100.0 * step as f64 / reach.max(1) as f64)}>
            { plot("ahead") }{ plot("behind") }
            { view.as_ref().map(|view| records(&view.overview, step)).unwrap_or_default() }
            <input type="range" ref={slider} data-testid="timeline" min="0" max={reach.to_string()} aria-label={t!("timeline")} {oninput} />
        </div>
    }
}

/// A step for each sample, one higher than the depth so that the root shows.
fn outline(depths: &[u16]) -> String {
    let mut path = "M0 0".to_owned();
    for run in depths.chunk_by(|a, b| a == b) {
        let _ = write!(path, "V{}h{}", run[0] + 1, run.len());
    }
    path + "V0"
}

/// What is known of a run whose end has not been reached, and Stop or Resume.
pub fn outlook(player: &Player, find: Find) -> Html {
    let Some(view) = player.status.as_deref() else { return Html::default() };
    let overview = &view.overview;
    let action = match view.travel {
        Travel::Underway if player.playing.is_none() => Some(("stop", Command::Halt)),
        Travel::Halted => Some(("resume", Command::Resume)),
        _ => None,
    };
    if action.is_none() && (overview.complete || view.is_scouting) {
        return Html::default();
    }
    let estimate = overview.estimate.map(|estimate| {
        let left = view.rate.map(|rate| duration((estimate - overview.reach as f64) / rate));
        let percent = (100.0 * overview.reach as f64 / estimate).min(99.0) as u32;
        let facts = facts!(
            steps = roughly(estimate),
            percent = percent,
            find = <&str>::from(find),
            time = left.clone().unwrap_or_default()
        );
        let parts = [Some("outlook-size"), left.map(|_| "outlook-time")];
        parts
            .into_iter()
            .flatten()
            .map(|key| words::text(key, &facts))
            .collect::<Vec<_>>()
            .join(" ")
    });
    html! {
        <p class="outlook" data-testid="outlook">
            { action.map(|(name, command)| Button::new(t!(name), player.on(move |player, ()| player.command(command))).test_id(name).draw()).unwrap_or_default() }
            <span>
                if view.travel == Travel::Halted { <b>{ t!("outlook-stopped") }{ " " }</b> }
                if !overview.complete { { estimate.unwrap_or_else(|| t!("outlook-unknown")) } }
            </span>
        </p>
    }
}
