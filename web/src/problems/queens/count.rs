//! `queens/count`: every solution counted, on all cores.

use std::ops::RangeInclusive;
use std::rc::Rc;

use quay_lui_core::{Fault, Params};
use quay_lui_worker::{Errand, Reply, Share};
use yew::prelude::*;

use crate::platform::dom;
use crate::platform::link::Link;
use crate::problems::size_select;
use crate::settings::use_settings;
use crate::ui::{self, Button, Live, use_live};
use crate::words::{duration, number};
use crate::workbench::crew::{State, use_crew};

const SIZES: RangeInclusive<usize> = 1..=20;

#[derive(Properties, PartialEq)]
pub struct SizedProps {
    pub params: Params,
}

/// The link's `n`. A bad one is reported, and leaves the size as it was.
#[hook]
pub fn use_size(
    params: &Params,
    sizes: RangeInclusive<usize>,
    usual: usize,
    fault: &Live<Option<Fault>>,
) -> usize {
    let size = use_mut_ref(|| usual);
    use_memo(params.clone(), |params| {
        fault.set(params.size("n", sizes).map(|n| size.replace_with(|old| n.unwrap_or(*old))).err())
    });
    *size.borrow()
}

pub fn set_size(n: String) {
    let link = Link::current();
    Link { params: link.params.with("n", n), ..link }.follow();
}

/// Primes, so that the parts are alike; and more of them where each takes longer.
fn parts(n: usize) -> usize {
    match n {
        ..=12 => 1,
        13..=17 => 61,
        _ => 1021,
    }
}

#[component]
pub fn Count(SizedProps { params }: &SizedProps) -> Html {
    use_settings();
    let fault = use_live::<Option<Fault>>();
    let n = use_size(params, SIZES, 14, &fault);
    let (crew, parts) =
        (use_crew(Share::WORKER, n, fault.on(|shown, fault| *shown = Some(fault))), parts(n));
    let starter = crew.clone();
    // The symmetric solutions go first: that part is unlike the others, and must not be left to last.
    let start = Callback::from(move |()| {
        starter.start(parts + 1, move |turn| Share { n, part: (turn + parts) % (parts + 1), parts })
    });

    let count = |reply: &Rc<Reply>| if let Reply::Count(count) = **reply { count } else { 0 };
    let counts: Vec<u64> = crew.replies().iter().flatten().map(count).collect();
    let totals = counts.split_first().filter(|_| crew.state() == State::Done).map(
        |(&self_images, shares)| {
            let total = shares.iter().sum();
            [total, quay_lui_fast::queens::distinct(total, self_images)]
        },
    );
    let figure = |hook: &'static str, which: usize| {
        let value = totals.map(|totals| totals[which]);
        html! {
            <div>
                <dt>{ t!(&format!("count-figure.{hook}")) }</dt>
                <dd data-testid={hook} data-value={value.map(|value| value.to_string()).unwrap_or_default()}>{ value.map_or("?".to_owned(), |value| number(value as i64)) }</dd>
            </div>
        }
    };
    let status = match (crew.state(), counts.len()) {
        (State::Idle, _) => t!("count-idle"),
        (State::Stopped, _) => t!("count-stopped"),
        (State::Done, _) => {
            t!("count-done", milliseconds = (1000.0 * crew.seconds()) as u64, cores = dom::cores())
        }
        (State::Running, 0..=2) => t!("working"),
        (State::Running, done) => {
            t!(
                "count-running",
                percent = 100 * done / (parts + 1),
                time = duration(crew.seconds() * (parts + 1 - done) as f64 / done as f64)
            )
        }
    };
    html! {
        <section class="card tuned">
            <header class="goal"><h1>{ t!("count-name") }</h1><p>{ t!("count-lead") }</p></header>
            { fault.get().map(|shown| ui::error(&shown, fault.on(|fault, ()| *fault = None))).unwrap_or_default() }
            <div class="actions">
                { size_select(SIZES, n, Callback::from(set_size)) }
                if crew.state() == State::Running {
                    { Button::new(t!("stop"), crew.stopper()).hook("count-stop").draw() }
                } else {
                    { Button::new(t!("count-start"), start).class("primary").hook("count-start").draw() }
                }
            </div>
            <progress max={(parts + 1).to_string()} value={counts.len().to_string()} aria-label={t!("count-name")} />
            <p aria-live={if crew.state() == State::Running { "off" } else { "polite" }}>{ status }</p>
            <dl class="totals">{ figure("count", 0) }{ figure("distinct", 1) }</dl>
            <p class="aside">{ t!("count-how") }{ " " }<a href="#/queens/construct">{ t!("count-onward") }</a></p>
        </section>
    }
}
