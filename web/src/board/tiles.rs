//! The parts of the interactive board, as HTML.

use quay_lui_core::Square;
use yew::prelude::*;

use super::{Cell, Face, Mark, Note};
use crate::settings::use_settings;
use crate::ui::icon;
use crate::words::{self, shown};

#[derive(Properties, PartialEq)]
pub struct RulerProps {
    pub class: &'static str,
    pub count: usize,
}

#[component]
pub fn Ruler(&RulerProps { class, count }: &RulerProps) -> Html {
    use_settings();
    html! {
        <div class={classes!("ruler", class)} aria-hidden="true">
            for index in 0..count {
                <span>{ shown(index) }</span>
            }
        </div>
    }
}

pub fn aside((heading, values): &(&'static str, Vec<Option<usize>>)) -> Html {
    html! {
        <div class="beside" data-testid="beside">
            <b>{ *heading }</b>
            for value in values {
                <span class={value.map(|_| "on")}>{ value.map_or("·".to_owned(), |value| value.to_string()) }</span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub board: u32,
    pub row: usize,
    pub cells: Vec<Cell>,
    pub cursor: Option<usize>,
    pub is_list: bool,
}

/// Rows and cells are components so that those which did not change cost almost nothing.
#[component]
pub fn Row(&RowProps { board, row, ref cells, cursor, is_list }: &RowProps) -> Html {
    html! {
        <div role="row">
            for (col, cell) in cells.iter().enumerate() {
                <Tile {board} index={row * cells.len() + col} square={Square::new(row, col)} cell={cell.clone()}
                    selected={cursor == Some(row * cells.len() + col)} {is_list} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TileProps {
    board: u32,
    index: usize,
    square: Square,
    cell: Cell,
    selected: bool,
    is_list: bool,
}

#[component]
fn Tile(&TileProps { board, index, square, ref cell, selected, is_list }: &TileProps) -> Html {
    use_settings();
    let (face, spoken) = match &cell.face {
        Face::Empty if cell.has(Mark::Abandoned) => (icon::UNDO.draw(), String::new()),
        Face::Empty if cell.has(Mark::Refused) && !cell.has(Mark::Wall) => {
            (icon::CROSS.draw(), String::new())
        }
        Face::Empty => Default::default(),
        Face::Piece(icon, name) => (icon.draw(), t!(&format!("piece.{name}"))),
        Face::Text(text) => (html! { <span>{ text }</span> }, text.clone()),
        Face::Bar(text, [low, high]) => (
            html! { <><i style={format!("--low:{low};--high:{high}")} /><span>{ text }</span></> },
            text.clone(),
        ),
        Face::Notes { notes, across: cols } => {
            let note = |&Note { symbol, place, struck }: &Note| {
                let area = format!("grid-area:{}/{}", place / cols + 1, place % cols + 1);
                html! { <small style={area} class={struck.then_some("struck")}>{ format!("{symbol} ") }</small> }
            };
            let spoken = t!(
                "cell-notes",
                notes = notes.iter().flat_map(|note| [' ', note.symbol]).collect::<String>()
            );
            (
                html! { <div class="notes" style={format!("--across:{cols}")}>{ for notes.iter().map(note) }</div> },
                spoken,
            )
        }
    };
    let place =
        words::text(if is_list { "cell-item" } else { "cell-square" }, &words::place(square));
    let marks = cell.marks().filter_map(|mark| words::lookup(&format!("mark.{mark}"), &facts!()));
    let label: Vec<String> =
        [place, spoken, cell.badge.map(|badge| format!("#{badge}")).unwrap_or_default()]
            .into_iter()
            .filter(|part| !part.is_empty())
            .chain(marks)
            .collect();
    html! {
        <div role="gridcell" id={format!("board{board}-{index}")} class={cell.marks().collect::<Classes>()}
            data-cell={index.to_string()} data-testid={format!("cell-{square}")} aria-label={label.join(", ")}
            aria-selected={selected.then_some("true")}>
            { face }
            if let Some(badge) = cell.badge {
                <sup>{ format!(" {badge}") }</sup>
            }
        </div>
    }
}
