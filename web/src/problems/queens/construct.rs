//! `queens/construct`: one solution of any size, by formula.

use quay_lui_core::Fault;
use quay_lui_core::problems::queens::construct::LARGEST;
use quay_lui_core::problems::queens::{Queens, SIZES};
use quay_lui_core::search::Move;
use quay_lui_worker::fast::{Construction, Reply, Request};
use yew::prelude::*;

use super::size::{SizedProps, set_size, use_size};
use crate::board::picture;
use crate::platform::files;
use crate::puzzle::{PuzzleView, Scene};
use crate::settings::use_settings;
use crate::ui::{self, Button, Field, Sentence, Tone, use_live};
use crate::words;
use crate::workers::apply_report;
use crate::workers::job::use_job;

#[component]
pub fn Construct(SizedProps { params }: &SizedProps) -> Html {
    use_settings();
    let fault = use_live::<Option<Fault>>();
    let n = use_size(params, 1..=LARGEST, 100, &fault);
    let job = use_job(Some(Request::Construct(n)), fault.on(apply_report));
    let built = match job.reply.as_deref() {
        Some(Reply::Construction(built)) => Some(built.as_ref()),
        _ => None,
    };
    let (tone, key, state) = match built {
        None => (Tone::Neutral, "working", "checking"),
        Some(None) => (Tone::DeadEnd, "queens-impossible", "doomed"),
        Some(Some(built)) if built.verified => (Tone::Solution, "construct-verified", "solved"),
        Some(Some(_)) => (Tone::Rejected, "verdict-conflict", "conflict"),
    };
    let download = built.flatten().map(|built| {
        let csv = built.csv.0.clone();
        let save = Callback::from(move |()| {
            files::download(
                &format!("queens-{n}.csv"),
                &files::joined_blob("", std::slice::from_ref(&csv), "text/csv"),
            )
        });
        Button::new(t!("download-csv"), save).test_id("construct-download").draw()
    });
    html! {
        <section class="card tuned">
            <header class="goal"><h1>{ t!("construct-name") }</h1><p>{ t!("construct-lead", max = LARGEST) }</p></header>
            { ui::live_error(&fault) }
            <div class="actions">
                <Field label="n" value={n.to_string()} numeric=true commit={|text: String| words::read_number(&text, 1..=LARGEST as u64).map(|n| set_size(n as usize))} />
                { download.unwrap_or_default() }
            </div>
            { Sentence::new(tone, key, &facts!(n = n)).draw(("verdict", Some(state)), true, job.draw_offer()) }
            { built.flatten().map(|built| plot(n, built)).unwrap_or_default() }
        </section>
    }
}

fn plot(n: usize, built: &Construction) -> Html {
    if SIZES.contains(&n) {
        let queens: Vec<Move> =
            built.sample.iter().map(|&(row, col)| Move::new(row as usize, col as usize)).collect();
        return picture(&Queens::new(n).board(&Scene::of_solution(&queens)));
    }
    let scaled = |index: u32| (2000 * u64::from(index) + 1000) / (2 * n as u64);
    let dots: String = built
        .sample
        .iter()
        .map(|&(row, col)| format!("M{} {}h0", scaled(col), scaled(row)))
        .collect();
    html! {
        <svg class="picture chess" viewBox="0 0 1000 1000" role="img" aria-label={t!("construct-plot", shown = built.sample.len())}>
            <path class="ground" d="M0 0h1000v1000H0z" /><path class="scatter" stroke-width={(900 / n).max(5).to_string()} d={dots} />
        </svg>
    }
}
