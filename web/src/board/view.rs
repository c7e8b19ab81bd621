//! The interactive board. It is one tab stop; a cursor moves within it.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use yew::prelude::*;

use super::drawing::{Interactive, draw};
use super::geometry::{Geometry, Margins, Medium, Room, is_crowded};
use super::input::{BoardInput, ImeInput, press, use_pointer};
use super::keys::Composition;
use super::pieces::Pieces;
use super::rows::{cell_id, rows};
use super::space::{Space, use_space};
use super::{Board, Layout, Mark, numbered_picture, strips, use_export};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{Button, icon, use_live};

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
    let (space_node, frame, svg) = (use_node_ref(), use_node_ref(), use_node_ref());
    let exported = board.clone();
    use_export("board", label.clone(), Box::new(move || numbered_picture(&exported)));

    let (magnified, on_phone) = (use_live::<bool>(), dom::use_narrow());
    let can_magnify = on_phone && is_crowded(board) && !board.is_list();
    let is_magnified = can_magnify && magnified.get();
    let room = use_space(&space_node).map(|space| room(space, input, on_phone, is_magnified));
    let geometry = room.map(|room| Rc::new(Geometry::new(board, room)));
    let scrolls = room.zip(geometry.as_ref()).is_some_and(|(room, geometry)| {
        geometry.width > room.width || geometry.height > room.height
    });
    let pieces = use_mut_ref(Pieces::default);
    pieces.replace_with(|pieces| pieces.moved_to(board));

    let cursor = input.cursor.get().filter(|&cell| cell < board.cells.len());
    let in_question = board.cells.iter().position(|cell| {
        [Mark::Rejected, Mark::Placed, Mark::Undone, Mark::Hint].iter().any(|&mark| cell.has(mark))
    });
    use_reveal(&frame, cursor.filter(|_| scrolls));
    use_reveal(&frame, in_question.filter(|_| scrolls));

    let pointer = use_pointer(input, &svg, geometry.clone());
    let composition = use_mut_ref(Composition::default);
    let onkeydown = {
        let (input, composition) = (input.clone(), composition.clone());
        let size = (board.rows(), board.cols());
        move |key: KeyboardEvent| press(&key, &input, size, &mut composition.borrow_mut())
    };
    let active = cursor.map(|cell| cell_id(id, cell));
    let drawing = geometry.map(|geometry| {
        let cells = html! {
            <g id={format!("board{id}")} class="cells" role="grid" aria-label={label} data-testid="board"
                data-value={board.value.clone()} tabindex={if input.typing.is_some() { "-1" } else { "0" }}
                aria-activedescendant={active.clone()}
                onpointerdown={pointer.down} onpointermove={pointer.moved}>
                { rows(id, board, &geometry, cursor) }
            </g>
        };
        draw(board, &geometry, &pieces.borrow(), cells, Some(Interactive { node: svg, cursor }))
    });
    let class = classes!(
        "board-room",
        match board.layout {
            Layout::Cards if !is_crowded(board) => Some("few-cards"),
            Layout::Bars => Some("with-bars"),
            _ => None,
        },
        is_magnified.then_some("magnified"),
        scrolls.then_some("scrolls"),
        input.drag.is_some().then_some("draggable"),
    );
    html! {
        <>
            <div {class}>
                <div class="board-space" ref={space_node} />
                <div class="board-frame" ref={frame} {onkeydown} onclick={pointer.click} onfocusin={pointer.focus}>
                    { drawing.unwrap_or_default() }
                    if let Some((field, typed)) = &input.typing {
                        <ImeInput board={id} {label} {active} {field} {typed} {composition} />
                    }
                </div>
                if can_magnify {
                    { Button::new(t!("magnify"), magnified.on(|on, ()| *on ^= true))
                        .icon(icon::MAGNIFY).class("quiet magnify").pressed(is_magnified).draw() }
                }
            </div>
            { strips(board.strips.clone()) }
        </>
    }
}

fn room(space: Space, input: &BoardInput, on_phone: bool, is_magnified: bool) -> Room {
    let Space { width, height, rem } = space;
    // On a phone, a board that is typed on or has only half the width gives it all to its cells.
    let margins = match on_phone {
        true if input.typing.is_some() || width < 14.0 * rem => Margins::None,
        true => Margins::Narrow,
        false => Margins::Wide,
    };
    let medium = if is_magnified { Medium::Magnified } else { Medium::Screen };
    Room { width, height, rem, medium, margins }
}

/// Scrolls the frame to this cell whenever it is another one.
#[hook]
fn use_reveal(frame: &NodeRef, cell: Option<usize>) {
    use_effect_with((frame.clone(), cell), |(frame, cell)| {
        cell.iter().for_each(|cell| dom::reveal(frame, &format!("[data-cell='{cell}']")));
    });
}
