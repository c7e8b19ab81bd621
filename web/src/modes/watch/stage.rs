//! The board at one step, its data, and the sentence about it.

use std::rc::Rc;

use quay_lui_core::search::{Event, Snapshot};
use yew::prelude::*;

use crate::board::{BoardInput, BoardView, Cursor, Scene, strips};
use crate::modes::narration::narrate;
use crate::puzzle::AnyPuzzle;
use crate::session::options::Options;
use crate::ui::{Sentence, Tone};
use crate::words;
use crate::workers::player::Player;

/// Once a search has taken everything back, the sentence is about all of it, not its last step.
fn at_rest(step: &Snapshot) -> Option<Snapshot> {
    (step.done && step.path.is_empty() && step.event != Event::Solution).then(|| Snapshot {
        event: Event::Start,
        tried: Vec::new(),
        refusal: None,
        ..step.clone()
    })
}

pub fn stage(puzzle: &AnyPuzzle, options: &Options, player: &Player, cursor: &Cursor) -> Html {
    let view = player.view.as_deref();
    let resting = view.and_then(|view| at_rest(&view.snapshot));
    let step = resting.as_ref().or(view.map(|view| &view.snapshot));
    let scene = step.map_or_else(Scene::default, |step| Scene::of_step(step, options.strategy));
    let sentence = match view {
        Some(view) => narrate(puzzle, &view.snapshot, options, view.answer.as_deref()),
        None => Sentence::new(Tone::Neutral, "watch-opening", &facts!()),
    };
    let answer = view.filter(|view| view.snapshot.done && player.settled).map(|view| {
        let value = view.answer.as_ref().map_or("none".to_owned(), |path| puzzle.answer(path));
        let text = match &view.answer {
            Some(path) => puzzle.caption(path).unwrap_or_else(|| value.replace(',', " ")),
            None => t!("answer-none"),
        };
        html! { <p class="answer" data-testid="answer" data-value={value}><b>{ t!("answer") }</b>{ " " }<span>{ text }</span></p> }
    });
    html! {
        <>
            <BoardView board={Rc::new(scene.board(puzzle))} input={BoardInput::taps(cursor, Callback::noop())}
                label={words::title(puzzle.name())} />
            { strips(puzzle.strips(&scene)) }
            // A screen reader hears the steps that a person asks for, not a running search.
            { sentence.draw(("narration", None), !player.is_moving(), answer.unwrap_or_default()) }
        </>
    }
}
