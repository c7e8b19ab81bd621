//! An opened collection, as a list to pick from.

use quay_lui_core::problems::sudoku::batch;
use quay_lui_core::{Params, Puzzle};
use quay_lui_worker::fast::Collection;
use yew::prelude::*;

use super::batch::Batch;
use crate::board::{Scene, picture};
use crate::platform::dom;
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{Button, Field, icon, use_live};
use crate::words::{self, number};

const ON_A_PAGE: u32 = 12;

pub fn puzzle_at(collection: &Collection, index: u32) -> Params {
    let sudoku = batch::unpack(&collection.part(index, 1).0.to_vec());
    sudoku.map(|sudoku| sudoku.write()).unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct CollectionProps {
    pub session: SessionHandle,
    pub collection: Collection,
    pub close: Callback<()>,
}

#[component]
pub fn CollectionList(CollectionProps { session, collection, close }: &CollectionProps) -> Html {
    let settings = use_settings();
    let (first, card, count) = (use_live::<u32>(), use_node_ref(), collection.count());
    use_memo(collection.clone(), |_| first.set(0));
    use_effect_with((card.clone(), collection.clone()), |(card, _)| dom::bring_into_view(card));
    let from = first.get().min(count - 1);
    let previews = use_memo((collection.clone(), from, settings), |(collection, from, _)| {
        (*from..count.min(from + ON_A_PAGE))
            .map(|index| preview(session, collection, index))
            .collect::<Html>()
    });
    let turn = |label, icon, to: u32| {
        Button::new(t!(label), first.on(move |first, ()| *first = to))
            .icon(icon)
            .class("bare quiet")
            .idle(to == from)
            .draw()
    };
    let (go, report) = (first.clone(), session.reporter());
    let go_to = Callback::from(move |text: String| {
        match Params::default().with("#", words::ungrouped(&text)).number("#", 1..=count.into()) {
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
                <Batch collection={collection.clone()} report={session.worker_reporter()} />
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

fn preview(session: &SessionHandle, collection: &Collection, index: u32) -> Html {
    let params = puzzle_at(collection, index);
    let board =
        (session.problem.read)(&params).map(|puzzle| picture(&puzzle.board(&Scene::default())));
    html! {
        <li>
            <button type="button" data-testid="puzzle" onclick={session.loader().reform(move |_| params.clone())}>
                { board.unwrap_or_default() }<small>{ number(i64::from(index) + 1) }</small>
            </button>
        </li>
    }
}
