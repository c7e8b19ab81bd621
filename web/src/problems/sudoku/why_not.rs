//! "Why not this digit?": the feasibility check of one cell, made visible.

use quay_lui_core::problems::sudoku::Sudoku;
use quay_lui_core::search::Move;
use yew::prelude::*;

use super::{shade, unit_name};
use crate::board::{Board, Mark};
use crate::puzzle::AnyPuzzle;
use crate::ui::{Live, Tone};
use crate::words;

/// The peer that rules the digit out, and their unit.
fn obstacle(sudoku: &Sudoku, cell: usize, digit: usize) -> Option<(Move, usize)> {
    let reason = sudoku.grid().obstacle(Move::new(cell, digit))?;
    Some((*reason.moves.first()?, sudoku.givens().shape().unit_of(cell, &reason.rule)?))
}

pub fn mark(board: &mut Board, sudoku: &Sudoku, cell: usize, digit: usize) {
    if let Some((peer, unit)) = obstacle(sudoku, cell, digit) {
        board.cells[peer.slot()].mark(Mark::Cause);
        shade(board, sudoku.givens().shape(), unit);
    }
}

/// `doubted` is the digit whose obstacle is marked on the board.
pub fn panel(
    sudoku: &Sudoku,
    puzzle: &AnyPuzzle,
    cell: Option<usize>,
    doubted: &Live<Option<usize>>,
) -> Html {
    let shape = sudoku.givens().shape();
    let line = |cell: usize, digit: usize| {
        let (tone, text) = match obstacle(sudoku, cell, digit) {
            Some((peer, unit)) => {
                let facts =
                    words::both(puzzle.move_facts(peer), facts!(unit = unit_name(shape, unit)));
                (Tone::Rejected, words::text("sudoku-why-not.blocked", &facts))
            }
            None => (Tone::Current, t!("sudoku-why-not.feasible")),
        };
        let choose = doubted
            .on(move |doubted, _| *doubted = Some(digit).filter(|_| *doubted != Some(digit)));
        html! {
            <li class={<&str>::from(tone)}>
                <button type="button" aria-pressed={(doubted.get() == Some(digit)).to_string()} onclick={choose}>
                    { tone.shape() }<b>{ sudoku.alphabet().symbol(digit) }</b>{ " " }{ text }
                </button>
            </li>
        }
    };
    html! {
        <details class="why-not" data-testid="why-not" ontoggle={doubted.on(|doubted, _| *doubted = None)}>
            <summary>{ t!("sudoku-why-not") }</summary>
            if let Some(cell) = cell {
                <ul>{ for shape.digits().map(|digit| line(cell, digit)) }</ul>
            } else {
                <p class="aside">{ t!("choose-cell") }</p>
            }
        </details>
    }
}
