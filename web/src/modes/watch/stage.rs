//! The board at one step, and the sentence about it.

use std::rc::Rc;

use quay_lui_core::search::{Move, Snapshot};
use quay_lui_worker::View;
use yew::prelude::*;

use super::StepSource;
use super::source::SharedSource;
use crate::board::{BoardInput, BoardView, Cursor};
use crate::ui::{Sentence, Tone};
use crate::workers::player::Player;

/// The sentence about a step with its answer or, with `None`, while the first is awaited.
pub fn sentence_of(
    source: &dyn StepSource,
    step: Option<(&Snapshot, Option<&[Move]>)>,
) -> Sentence {
    match step {
        Some((step, answer)) => source.sentence(step, answer),
        None => Sentence::new(Tone::Neutral, "watch-opening", &facts!()),
    }
}

pub fn stage(source: &SharedSource, player: &Player, cursor: &Cursor) -> Html {
    let view = player.view::<View>();
    let view = view.as_deref();
    let sentence =
        sentence_of(&**source, view.map(|view| (&view.snapshot, view.answer.as_deref())));
    let answer = view.filter(|view| view.snapshot.done && player.settled).map(|view| {
        let solution = view.answer.as_ref().map(|path| (source.solution(path), source.answer(path)));
        let (value, text) = solution.map_or(("none".to_owned(), t!("answer-none")), |(board, text)| (board.value, text));
        html! { <p class="answer" data-testid="answer" data-value={value}><b>{ t!("answer") }</b>{ " " }<span>{ text }</span></p> }
    });
    html! {
        <>
            <BoardView board={Rc::new(source.board(view.map(|view| &view.snapshot)))} input={BoardInput::taps(cursor, Callback::noop())} label={source.title()} />
            // A screen reader hears the steps that a person asks for, not a running search.
            { sentence.draw(("narration", None), !player.is_moving(), answer.unwrap_or_default()) }
        </>
    }
}
