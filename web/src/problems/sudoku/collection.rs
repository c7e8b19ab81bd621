//! An opened collection: a list to pick from, and solving all of it.

use quay_lui_core::Params;
use quay_lui_worker::sudoku::{self, Collection};
use quay_lui_worker::{Errand, Heavy, Reply};
use yew::prelude::*;

use crate::platform::{dom, files};
use crate::settings::use_settings;
use crate::ui::{Button, Field, icon, use_live};
use crate::words::{self, number};
use crate::workbench::Desk;
use crate::workbench::board::{Scene, picture};
use crate::workbench::crew::{Crew, State, use_crew};

const ON_A_PAGE: u32 = 12;
const CSV_HEADER: &str = "puzzle,solutions,solution\n";

pub fn puzzle_at(collection: &Collection, index: u32) -> Params {
    let line = collection.part(index, 1).text();
    let grids = ["grid", "entries"].into_iter().zip(line.split_whitespace());
    grids.fold(Params::default(), |params, (key, grid)| params.with(key, grid))
}

#[derive(Properties, PartialEq)]
pub struct CollectionProps {
    pub desk: Desk,
    pub collection: Collection,
    pub close: Callback<()>,
}

#[component]
pub fn CollectionList(CollectionProps { desk, collection, close }: &CollectionProps) -> Html {
    let settings = use_settings();
    let (first, card, count) = (use_live::<u32>(), use_node_ref(), collection.count());
    let crew = use_crew(Heavy::WORKER, collection.clone(), desk.reporter());
    use_memo(collection.clone(), |_| first.set(0));
    use_effect_with((card.clone(), collection.clone()), |(card, _)| dom::bring_into_view(card));
    let from = first.get().min(count - 1);
    let previews = use_memo((collection.clone(), from, settings), |(collection, from, _)| {
        (*from..count.min(from + ON_A_PAGE))
            .map(|index| preview(desk, collection, index))
            .collect::<Html>()
    });
    let turn = |label, icon, to: u32| {
        Button::new(t!(label), first.on(move |first, ()| *first = to))
            .icon(icon)
            .class("bare quiet")
            .idle(to == from)
            .draw()
    };
    let (go, report) = (first.clone(), desk.reporter());
    let go_to = Callback::from(move |text: String| {
        match Params::default().with("#", text).number("#", 1..=count.into()) {
            Ok(number) => go.set(number.unwrap_or(1) as u32 - 1),
            Err(fault) => report.emit(fault),
        }
    });
    html! {
        <section class="card collection" ref={card}>
            <header>
                <b data-testid="puzzle-count" data-value={count.to_string()}>{ t!("collection-count", count = count) }</b>
                if count > ON_A_PAGE {
                    <div class="pager">
                        { turn("page-previous", icon::LEFT, from.saturating_sub(ON_A_PAGE)) }
                        <Field label={t!("collection-from")} value={(from + 1).to_string()} numeric=true commit={go_to} />
                        { turn("page-next", icon::RIGHT, if from + ON_A_PAGE < count { from + ON_A_PAGE } else { from }) }
                    </div>
                }
                { batch(collection, &crew) }
                { Button::new(t!("close"), close.clone()).icon(icon::CROSS).class("bare quiet close").draw() }
            </header>
            <ol class="exhibits">{ (*previews).clone() }</ol>
            if collection.bad_lines > 0 {
                <details>
                    <summary>{ t!("collection-bad-lines", count = collection.bad_lines, named = collection.faults.len()) }</summary>
                    <ul>{ for collection.faults.iter().map(|fault| html! { <li>{ words::fault(fault) }</li> }) }</ul>
                </details>
            }
        </section>
    }
}

fn preview(desk: &Desk, collection: &Collection, index: u32) -> Html {
    let params = puzzle_at(collection, index);
    let board = (desk.topic.read)(&params).map(|puzzle| picture(&puzzle.board(&Scene::default())));
    html! {
        <li>
            <button type="button" data-testid="puzzle" onclick={desk.loader().reform(move |_| params.clone())}>
                { board.unwrap_or_default() }<small>{ number(i64::from(index) + 1) }</small>
            </button>
        </li>
    }
}

fn batch(collection: &Collection, crew: &Crew) -> Html {
    let replies = crew.replies();
    let parts = || {
        replies.iter().flatten().filter_map(|reply| match &**reply {
            Reply::Sudoku(sudoku::Reply::Batch(batch)) => Some(batch),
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
        rate = (f64::from(done) / crew.seconds().max(0.001)) as u64
    );

    let (collection, starter) = (collection.clone(), crew.clone());
    let solve = Callback::from(move |()| {
        // Small enough parts for an even finish, and large enough that messages cost little.
        let size = (count / (8 * dom::cores())).clamp(1, 2048);
        let collection = collection.clone();
        starter.start(count.div_ceil(size) as usize, move |part| {
            Heavy::Sudoku(sudoku::Request::Batch(collection.part(part as u32 * size, size)))
        });
    });
    let csv: Vec<_> = parts().map(|part| part.csv.0.clone()).collect();
    let download = Callback::from(move |()| {
        files::download("sudoku-solutions.csv", &files::joined_blob(CSV_HEADER, &csv, "text/csv"))
    });
    html! {
        <div class="batch" data-testid="batch" data-value={crew.state().name()}>
            if crew.state() == State::Running {
                { Button::new(t!("stop"), crew.stopper()).hook("batch-stop").draw() }
                <progress max={count.to_string()} value={done.to_string()} aria-label={t!("batch-solve")} />
            } else {
                { Button::new(t!("batch-solve"), solve).hook("batch-solve").draw() }
            }
            if crew.state() == State::Done {
                { Button::new(t!("batch-download"), download).class("primary").hook("batch-download").draw() }
            }
            if crew.state() != State::Idle {
                <span role={(crew.state() != State::Running).then_some("status")}>
                    if crew.state() == State::Stopped { <b>{ t!("outlook-stopped") }{ " " }</b> }
                    { words::text("batch-summary", &summary) }
                </span>
            }
        </div>
    }
}
