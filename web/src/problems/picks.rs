//! What the boards of the take-or-skip problems share.

use quay_lui_core::problems::picks::{SKIP, TAKE};
use quay_lui_core::search::{Move, Snapshot};
use yew::prelude::*;

use super::spaced;
use crate::board::{Board, Mark, Scene};
use crate::session::SessionHandle;
use crate::ui::Field;
use crate::words::{self, Facts, shown};

pub fn toggled(mut moves: Vec<Move>, choice: Move) -> Vec<Move> {
    match moves.iter().position(|&made| made == choice) {
        Some(place) => drop(moves.remove(place)),
        None => moves.push(choice),
    }
    moves
}

pub fn field(items: &[i64], session: &SessionHandle) -> Html {
    html! { <Field label={t!("items")} class="long" value={spaced(items)} commit={session.setter("items", &[])} /> }
}

/// Marks what is taken, by hand or by the search, and what the search has skipped.
pub fn mark(board: &mut Board, by_hand: &[Move], scene: &Scene) {
    for choice in by_hand.iter().chain(scene.path) {
        board.cells[choice.slot()].mark(if choice.value() == TAKE {
            Mark::Taken
        } else {
            Mark::Skipped
        });
    }
    if scene.step.is_some() {
        by_hand.iter().for_each(|given| board.cells[given.slot()].mark(Mark::Given));
    }
}

fn verb(choice: Move) -> &'static str {
    if choice.value() == SKIP { "skip" } else { "take" }
}

pub fn branch(step: &Snapshot) -> &'static str {
    step.subject().map_or("", verb)
}

pub fn move_facts(items: &[i64], choice: Move) -> Facts {
    facts!(item = items[choice.slot()], place = shown(choice.slot()), verb = verb(choice))
}

/// The item if it is taken, or a dash.
pub fn node_label(items: &[i64], choice: Move) -> String {
    let item = words::number(items[choice.slot()]);
    match choice.value() {
        SKIP => "–".to_owned(),
        _ if item.len() > 7 => format!("X[{}]", shown(choice.slot())),
        _ => item,
    }
}

pub fn locals(items: &[i64], trying: Option<Move>) -> String {
    trying.map(|choice| words::text("picks-local", &move_facts(items, choice))).unwrap_or_default()
}

pub fn listing_values(items: &[i64], by_hand: &[Move]) -> Vec<(&'static str, String)> {
    let places = quay_lui_core::problems::picks::taken(by_hand).into_iter().map(shown);
    vec![("n", items.len().to_string()), ("items", spaced(items)), ("given-places", spaced(places))]
}
