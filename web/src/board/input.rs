//! How mouse, finger and keyboard act on a board.

use std::rc::Rc;

use quay_lui_core::Square;
use yew::prelude::*;

use super::geometry::Geometry;
use super::keys::{self, Composition, Typed};
use crate::platform::dom;
use crate::ui::Live;

/// The selected cell.
pub type Cursor = Live<Option<usize>>;

#[derive(Clone, Copy)]
pub enum Drag {
    /// In place of the tap on that cell.
    Begins(usize),
    Reaches {
        from: usize,
        cell: usize,
    },
}

/// How a board answers to people.
#[derive(Clone, PartialEq)]
pub struct BoardInput {
    pub cursor: Cursor,
    pub tap: Callback<usize>,
    pub drag: Option<Callback<Drag>>,
    /// Makes it a board that is typed on, through this hidden text field.
    pub typing: Option<(NodeRef, Callback<Typed>)>,
}

impl BoardInput {
    pub fn taps(cursor: &Cursor, tap: Callback<usize>) -> Self {
        Self { cursor: cursor.clone(), tap, drag: None, typing: None }
    }
}

pub fn press(
    key: &KeyboardEvent,
    input: &BoardInput,
    (rows, cols): (usize, usize),
    composition: &mut Composition,
) {
    if key.ctrl_key() || key.meta_key() || key.alt_key() {
        return;
    }
    let at = input.cursor.get().filter(|&cell| cell < rows * cols);
    if let Some((down, right)) = keys::movement(key) {
        let Square { row, col } = Square::at(at.unwrap_or(0), cols);
        let to = Square::new(
            row.saturating_add_signed(down).min(rows - 1),
            col.saturating_add_signed(right).min(cols - 1),
        );
        input.cursor.set(Some(to.index(cols)));
    } else if let Some((_, typed)) = &input.typing {
        let Some(meant) = keys::typed(key) else { return };
        composition.note_key(key, meant);
        typed.emit(meant);
    } else if let (Some(cell), "Enter" | " ") = (at, key.key().as_str()) {
        input.tap.emit(cell);
    } else {
        return;
    }
    key.prevent_default();
}

pub struct Pointer {
    pub click: Callback<MouseEvent>,
    pub down: Callback<PointerEvent>,
    pub moved: Callback<PointerEvent>,
    pub focus: Callback<FocusEvent>,
}

#[hook]
pub fn use_pointer(input: &BoardInput, svg: &NodeRef, geometry: Option<Rc<Geometry>>) -> Pointer {
    // Where the pointer went down and, once it has left that cell, where it is.
    let stroke = use_mut_ref(|| None::<(usize, Option<usize>)>);
    let cell_of = |event: &Event| dom::number_at(event, "data-cell").map(|cell| cell as usize);
    let handler = || (input.clone(), stroke.clone());
    let click = {
        let (input, stroke) = handler();
        move |event: MouseEvent| {
            let dragged = stroke.take().is_some_and(|(_, reached)| reached.is_some());
            if let Some(cell) = cell_of(&event).filter(|_| !dragged) {
                input.cursor.set(Some(cell));
                input.tap.emit(cell);
            }
            input.typing.iter().for_each(|(field, _)| dom::focus(field));
        }
    };
    let moved = {
        let ((input, stroke), svg) = (handler(), svg.clone());
        move |event: PointerEvent| {
            let so_far = *stroke.borrow();
            let (Some(drag), Some((from, reached)), 1) = (&input.drag, so_far, event.buttons())
            else {
                return;
            };
            // A finger's events all go to the cell where it came down, so its position must tell.
            let Some(cell) = geometry.as_ref().and_then(|geometry| {
                let (at, [width, _]) = dom::position_in(&svg, &event)?;
                geometry.cell_near(at.map(|length| length * geometry.width / width))
            }) else {
                return;
            };
            if cell != reached.unwrap_or(from) {
                if reached.is_none() {
                    drag.emit(Drag::Begins(from));
                }
                stroke.replace(Some((from, Some(cell))));
                drag.emit(Drag::Reaches { from, cell });
            }
        }
    };
    let focus = {
        let (input, stroke) = handler();
        move |_| {
            if stroke.borrow().is_none() {
                input.cursor.change(|cursor| *cursor = cursor.or(Some(0)));
            }
        }
    };
    let down =
        move |event: PointerEvent| *stroke.borrow_mut() = cell_of(&event).map(|cell| (cell, None));
    Pointer { click: click.into(), down: down.into(), moved: moved.into(), focus: focus.into() }
}

#[derive(Properties)]
pub struct ImeInputProps {
    pub board: u32,
    pub label: AttrValue,
    pub active: Option<AttrValue>,
    pub field: NodeRef,
    pub typed: Callback<Typed>,
    pub composition: Rc<std::cell::RefCell<Composition>>,
}

impl PartialEq for ImeInputProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The text field through which input methods reach a board. It raises no on-screen keyboard.
#[component]
pub fn ImeInput(props: &ImeInputProps) -> Html {
    let commit = {
        let (field, typed, composition) =
            (props.field.clone(), props.typed.clone(), props.composition.clone());
        Callback::from(move |event: Event| {
            let text = dom::value_of(&field);
            if !dom::is_composing(&event) && !text.is_empty() {
                dom::set_value(&field, "");
                let fresh = composition.borrow_mut().commit(&text);
                fresh.into_iter().for_each(|symbol| typed.emit(symbol));
            }
        })
    };
    dom::use_event(Some(props.field.clone()), "input", commit.clone());
    dom::use_event(Some(props.field.clone()), "compositionend", commit);
    html! {
        <input class="ime-input" ref={&props.field} inputmode="none" autocomplete="off" aria-label={&props.label}
            aria-controls={format!("board{}", props.board)} aria-activedescendant={&props.active} />
    }
}
