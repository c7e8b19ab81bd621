//! What the boards of the take-or-skip problems share.

use quay_lui_core::problems::picks::{SKIP, TAKE, take, taken, verb};
use quay_lui_core::search::Move;
use quay_lui_core::{Fault, Puzzle};
use yew::prelude::*;

use super::{spaced, toggle};
use crate::board::{Board, Mark};
use crate::puzzle::Scene;
use crate::session::SessionHandle;
use crate::ui::Field;
use crate::words::{self, Facts, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::field_reader;

/// The field for the list. `with_items` makes the puzzle that has other items.
pub fn field<P: PuzzlePage>(
    items: &[i64],
    session: &SessionHandle,
    with_items: impl Fn(Vec<i64>) -> Result<P, Fault> + 'static,
) -> Html {
    let commit = field_reader(session, move |text| {
        with_items(words::thousands().read_list("items", text, usize::MAX)?)
    });
    html! { <Field label={t!("items")} class="long" value={words::thousands().write_list(items)} {commit} /> }
}

pub fn tap<P: Puzzle>(puzzle: &mut P, cell: usize, _: bool) {
    toggle(puzzle, take(cell));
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

pub fn listing_values(items: &[i64], by_hand: &[Move]) -> Vec<(&'static str, String)> {
    let places = taken(by_hand).into_iter().map(shown);
    vec![("n", items.len().to_string()), ("items", spaced(items)), ("given-places", spaced(places))]
}
