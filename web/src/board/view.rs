//! The interactive board. It is one tab stop; a cursor moves within it.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use yew::prelude::*;

use super::input::{BoardInput, ImeInput, press, use_pointer};
use super::keys::Composition;
use super::tiles::{Row, Ruler, aside};
use super::{Board, Cell, Mark, picture, strips, use_export};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{Button, icon, use_live};

/// Past this many columns, cells are too small for a finger unless the board is magnified.
const CROWDED: usize = 12;

#[derive(Properties, PartialEq)]
pub struct BoardViewProps {
    pub board: Rc<Board>,
    pub input: BoardInput,
    pub label: AttrValue,
}

#[component]
pub fn BoardView(BoardViewProps { board, input, label }: &BoardViewProps) -> Html {
    use_settings();
    static BOARDS: AtomicU32 = AtomicU32::new(0);
    let id = *use_memo((), |()| BOARDS.fetch_add(1, Ordering::Relaxed));
    let (frame, grid) = (use_node_ref(), use_node_ref());
    let exported = board.clone();
    use_export("board", label.clone(), Box::new(move || picture(&exported)));
    let magnified = use_live::<bool>();
    let (rows, cols) = (board.rows(), board.cols());
    let cursor = input.cursor.get().filter(|&cell| cell < board.cells.len());
    let pointer = use_pointer(input, &grid, rows, cols);
    let composition = use_mut_ref(Composition::default);

    let scrolls = magnified.get() || board.is_list() && cols > CROWDED;
    let in_question = board.cells.iter().position(|cell| {
        [Mark::Rejected, Mark::Placed, Mark::Undone, Mark::Hint].iter().any(|&mark| cell.has(mark))
    });
    use_reveal(&frame, cursor.filter(|_| scrolls));
    use_reveal(&frame, in_question.filter(|_| scrolls));

    let onkeydown = {
        let (input, composition) = (input.clone(), composition.clone());
        Callback::from(move |key: KeyboardEvent| {
            press(&key, &input, (rows, cols), &mut composition.borrow_mut())
        })
    };
    let active = cursor.map(|cell| format!("board{id}-{cell}"));
    let row = |(row, cells): (usize, &[Cell])| {
        let cursor = cursor.filter(|cell| cell / cols == row);
        html! { <Row board={id} {row} cells={cells.to_vec()} {cursor} is_list={board.is_list()} /> }
    };
    let class = classes!(
        "board",
        board.class(),
        board.solved.then_some("solved"),
        input.drag.is_some().then_some("draggable"),
        board.aside.is_some().then_some("with-aside"),
        (cols > CROWDED).then_some("crowded")
    );
    html! {
        <>
        <div class="board-room">
            <div class={classes!("board-frame", magnified.get().then_some("magnified"))} ref={frame}>
                <div {class} style={format!("--rows:{rows};--cols:{cols}")} {onkeydown}>
                    if !board.is_list() {
                        <Ruler class="across" count={cols} /><Ruler class="down" count={rows} />
                    }
                    <div class="squares" onfocusin={pointer.focus}>
                        <div id={format!("board{id}")} role="grid" ref={grid} aria-label={label} data-testid="board"
                            data-value={board.value.clone()} tabindex={if input.typing.is_some() { "-1" } else { "0" }}
                            aria-activedescendant={active.clone()} onclick={pointer.click}
                            onpointerdown={pointer.down} onpointermove={pointer.moved}>
                            { for board.cells.chunks(cols).enumerate().map(row) }
                        </div>
                        <svg class="lines" viewBox={format!("0 0 {cols} {rows}")} aria-hidden="true">{ board.draw_lines() }</svg>
                        if let Some((field, typed)) = &input.typing {
                            <ImeInput board={id} {label} {active} {field} {typed} {composition} />
                        }
                    </div>
                    { board.aside.as_ref().map(aside).unwrap_or_default() }
                </div>
            </div>
            if cols > CROWDED && !board.is_list() {
                { Button::new(t!("magnify"), magnified.on(|on, ()| *on ^= true))
                    .icon(icon::MAGNIFY).class("quiet magnify").pressed(magnified.get()).draw() }
            }
        </div>
        { strips(board.strips.clone()) }
        </>
    }
}

#[hook]
fn use_reveal(frame: &NodeRef, cell: Option<usize>) {
    use_effect_with((frame.clone(), cell), |(frame, cell)| {
        cell.iter().for_each(|cell| dom::reveal(frame, &format!("[data-cell='{cell}']")));
    });
}
