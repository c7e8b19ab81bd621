//! `queens/count`: every solution counted, on all cores.

use std::ops::RangeInclusive;

use quay_lui_core::Fault;
use quay_lui_fast::queens::distinct;
use quay_lui_worker::count::CountPart;
use yew::prelude::*;

use super::size::{SizedProps, set_size, use_size};
use crate::platform::dom;
use crate::problems::size_select;
use crate::settings::use_settings;
use crate::ui::{self, Button, use_live};
use crate::words::{duration, number};
use crate::workers::apply_report;
use crate::workers::pool::{State, use_pool};

const SIZES: RangeInclusive<usize> = 1..=20;
const WARM_UP: CountPart = CountPart { n: 14, part: 0, parts: 1 };

/// As many for each core, and more where they take longer: a small count is over in a few
/// milliseconds, and a large one needs a progress bar.
fn parts(n: usize) -> usize {
    let for_each_core = match n {
        ..=15 => 1,
        16 => 12,
        17 => 32,
        _ => 512,
    };
    for_each_core * dom::cores() as usize
}

#[component]
pub fn Count(SizedProps { params }: &SizedProps) -> Html {
    use_settings();
    let fault = use_live::<Option<Fault>>();
    let n = use_size(params, SIZES, 14, &fault);
    let pool = use_pool(WARM_UP, n, fault.on(apply_report));
    let parts = parts(n);
    let starter = pool.clone();
    let start =
        Callback::from(move |()| starter.start(parts, move |part| CountPart { n, part, parts }));

    let (mut done, mut total, mut images) = (0, 0, 0);
    for tally in pool.replies().iter().flatten() {
        (done, total, images) = (done + 1, total + tally.solutions, images + tally.self_images);
    }
    let totals = (pool.state() == State::Done).then(|| [total, distinct(total, images)]);
    let figure = |test_id: &'static str, which: usize| {
        let value = totals.map(|totals| totals[which]);
        html! {
            <div>
                <dt>{ t!(&format!("count-figure.{test_id}")) }</dt>
                <dd data-testid={test_id} data-value={value.map(|value| value.to_string()).unwrap_or_default()}>{ value.map_or("?".to_owned(), |value| number(value as i64)) }</dd>
            </div>
        }
    };
    let status = match (pool.state(), done) {
        (State::Idle, _) => t!("count-idle", cores = dom::cores()),
        (State::Stopped, _) => t!("count-stopped"),
        (State::Done, _) => {
            t!("count-done", milliseconds = (1000.0 * pool.seconds()) as u64, cores = dom::cores())
        }
        (State::Running, 0..=2) => t!("working"),
        (State::Running, done) => {
            t!(
                "count-running",
                percent = 100 * done / parts,
                time = duration(pool.seconds() * (parts - done) as f64 / done as f64)
            )
        }
    };
    html! {
        <section class="card tuned">
            <header class="goal"><h1>{ t!("count-name") }</h1><p>{ t!("count-lead") }</p></header>
            { ui::live_error(&fault) }
            <div class="actions">
                { size_select(SIZES, n, Callback::from(set_size)) }
                if pool.state() == State::Running {
                    { Button::new(t!("stop"), pool.stopper()).test_id("count-stop").draw() }
                } else {
                    { Button::new(t!("count-start"), start).class("primary").test_id("count-start").draw() }
                }
            </div>
            <progress max={parts.to_string()} value={done.to_string()} aria-label={t!("count-name")} />
            <p aria-live={if pool.state() == State::Running { "off" } else { "polite" }}>{ status }</p>
            <dl class="totals">{ figure("count", 0) }{ figure("distinct", 1) }</dl>
            <p class="aside">{ t!("count-how") }{ " " }<a href="#/queens/construct">{ t!("count-onward") }</a></p>
        </section>
    }
}
