//! The rows and cells of the board on screen, with their roles and what a screen reader says of them.

use quay_lui_core::Square;
use yew::prelude::*;

use super::drawing::cell::{contents, tile};
use super::geometry::{CellStyle, Geometry, Rect};
use super::{Board, Cell, Edge, Face, Layout};
use crate::settings::use_settings;
use crate::words::{self, shown};

/// The element id of a cell, by which the grid names its cursor.
pub fn cell_id(board_id: u32, cell: usize) -> String {
    format!("board{board_id}-{cell}")
}

pub fn rows(board_id: u32, board: &Board, geometry: &Geometry, cursor: Option<usize>) -> Html {
    let cols = board.cols();
    let edges = match &board.layout {
        Layout::Graph(graph) => &graph.edges[..],
        _ => &[],
    };
    let cell = |index: usize| GridCellProps {
        board_id,
        index,
        square: Square::at(index, cols),
        message: board.cell_message(),
        cell: board.cells[index].clone(),
        edges: edges.iter().filter(|edge| edge.ends.contains(&index)).cloned().collect(),
        area: geometry.cells[index],
        style: geometry.style,
        selected: cursor == Some(index),
    };
    let row = |row| html! { <Row cells={(row * cols..(row + 1) * cols).map(cell).collect::<Vec<_>>()} /> };
    (0..board.rows()).map(row).collect()
}

#[derive(Properties, PartialEq)]
struct RowProps {
    cells: Vec<GridCellProps>,
}

/// Rows and cells are components so that those which did not change cost almost nothing.
#[component]
fn Row(RowProps { cells }: &RowProps) -> Html {
    html! { <g role="row">{ for cells.iter().map(|cell| html! { <GridCell ..cell.clone() /> }) }</g> }
}

#[derive(Clone, Properties, PartialEq)]
struct GridCellProps {
    board_id: u32,
    index: usize,
    square: Square,
    message: &'static str,
    cell: Cell,
    /// The edges that meet at this cell, if it is a vertex.
    edges: Vec<Edge>,
    area: Rect,
    style: CellStyle,
    selected: bool,
}

#[component]
fn GridCell(props: &GridCellProps) -> Html {
    use_settings();
    let &GridCellProps { board_id, index, square, ref cell, area, style, selected, .. } = props;
    html! {
        <g role="gridcell" id={cell_id(board_id, index)} class={cell.classes()}
            data-cell={index.to_string()} data-testid={format!("cell-{square}")} aria-label={spoken(props)}
            aria-selected={selected.then_some("true")}>
            { tile(area, style) }
            { for contents(cell, area, style) }
        </g>
    }
}

/// For example "row 2, column 5, queen, in conflict".
fn spoken(GridCellProps { index, square, cell, edges, message, .. }: &GridCellProps) -> String {
    let mark_name = |mark: &str| words::lookup(&format!("mark.{mark}"), &facts!());
    let mut parts = vec![words::text(message, &words::place(*square))];
    parts.extend(match &cell.face {
        Face::Empty => None,
        Face::Piece(_, name) => Some(t!(&format!("piece.{name}"))),
        Face::Text(text) | Face::Bar(text, _) => Some(text.clone()),
        Face::Notes { notes, .. } => {
            let symbols: String = notes.iter().flat_map(|note| [' ', note.symbol]).collect();
            Some(t!("cell-notes", notes = symbols))
        }
    });
    parts.extend(cell.caption.clone());
    parts.extend(cell.paint.map(|colour| t!("cell-colour.of-vertex", colour = colour)));
    parts.extend(cell.badge.map(|badge| format!("#{badge}")));
    parts.extend(cell.marks().filter_map(mark_name));
    for Edge { ends: [from, to], is_directed, label, mark } in edges {
        let kind = if *is_directed && to == index { "cell-edge.from" } else { "cell-edge" };
        parts.push(t!(kind, vertex = shown(if from == index { *to } else { *from })));
        parts.extend(label.clone());
        parts.extend(mark.and_then(|mark| mark_name(mark.into())));
    }
    parts.join(", ")
}
