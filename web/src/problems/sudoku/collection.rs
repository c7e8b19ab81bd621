//! An opened collection, as a list to pick from.

use quay_lui_core::problems::sudoku::{Sudoku, batch};
use quay_lui_worker::fast::Collection;
use yew::prelude::*;

use super::batch::Batch;
use crate::board::picture;
use crate::platform::dom;
use crate::puzzle::{AnyPuzzle, Scene};
use crate::saved::Work;
use crate::session::{Origin, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, Field, icon, use_live};
use crate::words::{self, number};

const ON_A_PAGE: u32 = 12;

pub fn puzzle_at(collection: &Collection, index: u32) -> Option<Sudoku> {
    batch::unpack(&collection.part(index, 1).0.to_vec())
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
    let previews = use_memo(
        (collection.clone(), from, settings, session.puzzle.cleared()),
        |(collection, from, ..)| {
            let games = played(session);
            (*from..count.min(from + ON_A_PAGE))
                .filter_map(|index| {
                    Some(preview(session, &games, puzzle_at(collection, index)?, index))
                })
                .collect::<Html>()
        },
    );
    let turn = |label, icon, to: u32| {
        Button::new(t!(label), first.on(move |first, ()| *first = to))
            .icon(icon)
            .class("bare quiet")
            .idle(to == from)
            .draw()
    };
    let go = first.clone();
    let go_to = Callback::from(move |text: String| {
        words::read_number(&text, 1..=count.into()).map(|number| go.set(number as u32 - 1))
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
            <ol class="thumbnails">{ (*previews).clone() }</ol>
            if collection.bad_lines > 0 {
                <details>
                    <summary>{ t!("collection-bad-lines", count = collection.bad_lines) }</summary>
                    <ul>{ for collection.faults.iter().map(|fault| html! { <li>{ words::fault(fault) }</li> }) }</ul>
                    if collection.faults.len() < collection.bad_lines {
                        <p>{ t!("collection-first-named", named = collection.faults.len()) }</p>
                    }
                </details>
            }
        </section>
    }
}

/// The saved games, newest first.
fn played(session: &SessionHandle) -> Vec<(AnyPuzzle, Work)> {
    let problem = session.puzzle.problem;
    let works = session.saved.iter().flat_map(|saved| saved.games(problem.name).0);
    works.filter_map(|work| Some(((problem.read)(&work.content).ok()?, work))).collect()
}

/// The puzzle as it was last left, if it has been played.
fn resumed(games: &[(AnyPuzzle, Work)], puzzle: &AnyPuzzle) -> (AnyPuzzle, Origin) {
    let input = puzzle.cleared();
    match games.iter().find(|(game, _)| game.is_begun() && game.cleared() == input) {
        Some((game, work)) => (game.clone(), Origin::Saved(work.clone())),
        None => (puzzle.clone(), Origin::Given),
    }
}

fn preview(
    session: &SessionHandle,
    games: &[(AnyPuzzle, Work)],
    sudoku: Sudoku,
    index: u32,
) -> Html {
    let (puzzle, session) = (AnyPuzzle::new(sudoku), session.clone());
    let board = resumed(games, &puzzle).0.board(&Scene::default());
    // It is looked up again, since it may have been played on after this was drawn.
    let open = move |_| {
        let (puzzle, origin) = resumed(&played(&session), &puzzle);
        session.load(puzzle, origin);
    };
    html! {
        <li><button type="button" data-testid="puzzle" onclick={open}>{ picture(&board) }<small>{ number(i64::from(index) + 1) }</small></button></li>
    }
}
