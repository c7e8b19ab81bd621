//! Solving a whole collection, on all cores.

use quay_lui_core::Fault;
use quay_lui_worker::fast::{Collection, Reply, Request};
use yew::prelude::*;

use crate::platform::{dom, files};
use crate::settings::use_settings;
use crate::ui::Button;
use crate::words;
use crate::workers::pool::{State, use_pool};

const CSV_HEADER: &str = "puzzle,solutions,solution\n";

#[derive(Properties, PartialEq)]
pub struct BatchProps {
    pub collection: Collection,
    pub report: Callback<Option<Fault>>,
}

#[component]
pub fn Batch(BatchProps { collection, report }: &BatchProps) -> Html {
    use_settings();
    let pool = use_pool(Request::Practice, collection.clone(), report.clone());
    let replies = pool.replies();
    let parts = || {
        replies.iter().flatten().filter_map(|reply| match &**reply {
            Reply::Batch(batch) => Some(batch),
            _ => None,
        })
    };
    let [none, one, many] =
        parts().fold([0; 3], |sum, part| [0, 1, 2].map(|kind| sum[kind] + part.tally[kind]));
    let (done, count) = (none + one + many, collection.count());
    let summary = facts!(
        done = done,
        count = count,
        none = none,
        one = one,
        many = many,
        rate = (f64::from(done) / pool.seconds().max(0.001)) as u64
    );

    let (collection, starter) = (collection.clone(), pool.clone());
    let solve = Callback::from(move |()| {
        // Small enough parts for an even finish, and large enough that messages cost little.
        let size = (count / (16 * dom::cores())).clamp(1, 2048);
        let collection = collection.clone();
        starter.start(count.div_ceil(size) as usize, move |part| {
            Request::Batch(collection.part(part as u32 * size, size))
        });
    });
    let csv: Vec<_> = parts().map(|part| part.csv.0.clone()).collect();
    let download = Callback::from(move |()| {
        files::download("sudoku-solutions.csv", &files::joined_blob(CSV_HEADER, &csv, "text/csv"))
    });
    html! {
        <div class="batch" data-testid="batch" data-value={pool.state().name()}>
            if pool.state() == State::Running {
                { Button::new(t!("stop"), pool.stopper()).test_id("batch-stop").draw() }
                <progress max={count.to_string()} value={done.to_string()} aria-label={t!("batch-solve")} />
            } else {
                { Button::new(t!("batch-solve"), solve).test_id("batch-solve").draw() }
            }
            if pool.state() == State::Done {
                { Button::new(t!("download-csv"), download).class("primary").test_id("batch-download").draw() }
            }
            if pool.state() != State::Idle {
                <span role={(pool.state() != State::Running).then_some("status")}>
                    if pool.state() == State::Stopped { <b>{ t!("outlook-stopped") }{ " " }</b> }
                    { words::text("batch-summary", &summary) }
                </span>
            }
        </div>
    }
}
