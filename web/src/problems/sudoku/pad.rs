//! The on-screen digits.

use quay_lui_core::problems::sudoku::{Grid, SHAPES, Shape, Sudoku};
use yew::prelude::*;

use crate::board::Typed;
use crate::session::SessionHandle;
use crate::ui::{Button, icon};

pub fn pad(sudoku: &Sudoku, noting: bool, typed: &Callback<Typed>) -> Html {
    let (filled, shape) = (sudoku.grid().filled(), sudoku.givens().shape());
    let key = |digit: usize| {
        let symbol = sudoku.alphabet().symbol(digit);
        let is_used_up =
            filled.iter().filter(|placed| placed.value() == digit).count() >= shape.side;
        html! {
            <button type="button" class={classes!("button", is_used_up.then_some("idle"))} data-testid={format!("digit-{symbol}")}
                onclick={typed.reform(move |_| Typed::Symbol(symbol))}>{ symbol }</button>
        }
    };
    let across = match (shape.side, sudoku.typing) {
        (6, false) => 7,
        (6, true) => 4,
        (16, _) => 9,
        (_, true) => 6,
        _ => 5,
    };
    html! {
        <div class={classes!("pad", (noting && !sudoku.typing).then_some("noting"))} style={format!("--across:{across}")} role="group" aria-label={t!("sudoku-pad")}>
            { for shape.digits().map(key) }
            if sudoku.typing {
                { Button::new(t!("sudoku-blank"), typed.reform(|()| Typed::Symbol('.'))).class("blank").test_id("digit-0").draw() }
            }
            { Button::new(t!("sudoku-erase"), typed.reform(|()| Typed::Backspace)).icon(icon::ERASE).class("bare").test_id("erase").draw() }
        </div>
    }
}

pub fn blank_sheet(shape: &'static Shape) -> Sudoku {
    let mut sheet = Sudoku::new(Grid::empty(shape));
    sheet.typing = true;
    sheet
}

pub fn size_select(chosen: usize, choose: Callback<usize>) -> Html {
    crate::problems::size_select(SHAPES.iter().map(|shape| shape.side), chosen, choose)
}

pub fn typing_help(sudoku: &Sudoku, session: &SessionHandle) -> Html {
    let resize =
        session.loader(|side| blank_sheet(Shape::with_side(side).unwrap_or(Shape::classic())));
    html! {
        <div class="typing-help">
            <p class="aside">{ t!("sudoku-typing-help") }</p>
            { size_select(sudoku.givens().shape().side, resize) }
        </div>
    }
}
