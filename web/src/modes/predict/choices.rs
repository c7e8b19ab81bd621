//! A button for each candidate, and one to backtrack.

use quay_lui_core::Square;
use quay_lui_core::search::Question;
use yew::prelude::*;

use super::{Pick, right_pick};
use crate::board::Board;
use crate::puzzle::AnyPuzzle;
use crate::ui::icon;
use crate::words;

pub fn choices(
    puzzle: &AnyPuzzle,
    board: &Board,
    question: &Question,
    picked: Option<Pick>,
    answer: &Callback<Pick>,
) -> Html {
    let button = |pick: Pick, label: String| {
        let tone = picked.and_then(|picked| {
            if pick == right_pick(question) {
                Some("solution")
            } else {
                (pick == picked).then_some("rejected")
            }
        });
        let was_tried = question
            .candidates
            .iter()
            .any(|candidate| Some(candidate.choice) == pick && candidate.tried);
        html! {
            <button type="button" class={classes!("button", tone, pick.is_none().then_some("backtrack"))} data-testid="choice" onclick={answer.reform(move |_| pick)}>
                { match tone {
                    Some("solution") => icon::CHECK.draw(),
                    Some(_) => icon::CROSS.draw(),
                    None if was_tried || pick.is_none() => icon::UNDO.draw(),
                    None => Html::default(),
                } }
                { label }
            </button>
        }
    };
    // Candidates that share a square, as digits do, need it named only once.
    let cells: Vec<usize> =
        question.candidates.iter().map(|it| puzzle.cells().of(it.choice)).collect();
    let shared = cells.first().filter(|&first| {
        cells.len() > 1 && !board.is_list() && cells.iter().all(|cell| cell == first)
    });
    let label = |choice| match shared {
        Some(_) => puzzle.node_label(choice),
        None => puzzle.move_text("choice", choice),
    };
    html! {
        <div class={classes!("choices", shared.map(|_| "short"))} role="group" aria-label={t!("predict-title")}>
            if let Some(&cell) = shared {
                <p>{ words::capitalised(&words::text(board.cell_message(), &words::place(Square::at(cell, board.cols())))) }</p>
            }
            { for question.candidates.iter().map(|candidate| button(Some(candidate.choice), label(candidate.choice))) }
            { button(None, t!("predict-backtrack")) }
        </div>
    }
}
