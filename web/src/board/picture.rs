//! A board as one SVG, for small copies of it. A cell is one unit wide.

use quay_lui_core::Square;
use yew::prelude::*;

use super::{Board, Cell, Face, Layout, Line, Look, Mark};
use crate::words::shown;

/// The marks that tint a cell, bottom first.
const TINTS: [Mark; 11] = [
    Mark::Dark,
    Mark::Region,
    Mark::Attacked,
    Mark::Visited,
    Mark::Taken,
    Mark::Wall,
    Mark::Cause,
    Mark::Clash,
    Mark::Blamed,
    Mark::Rejected,
    Mark::Placed,
];
/// Cards wrap after this many.
const CARDS_IN_A_ROW: usize = 8;

impl Board {
    pub(super) fn class(&self) -> &'static str {
        match self.layout {
            Layout::Grid { look: Look::Picker, .. } => "tiles unruled",
            Layout::Grid { look, .. } => look.into(),
            Layout::Cards | Layout::Graph(_) => "cards",
            Layout::Bars => "bars",
        }
    }

    /// In a space where a cell is one unit wide.
    pub(super) fn draw_lines(&self) -> Html {
        let point = |&cell: &usize| format!("{}.5,{}.5 ", cell % self.cols(), cell / self.cols());
        let line = |line: &Line| html! { <polyline class={<&str>::from(line.kind)} points={line.cells.iter().map(point).collect::<String>()} /> };
        self.lines.iter().map(line).collect()
    }
}

pub fn picture(board: &Board) -> Html {
    drawing(board, false)
}

/// With the numbers of its rows and columns.
pub fn numbered_picture(board: &Board) -> Html {
    drawing(board, !board.is_list())
}

fn drawing(board: &Board, numbered: bool) -> Html {
    let cols =
        if board.class() == "cards" { board.cols().min(CARDS_IN_A_ROW) } else { board.cols() };
    // Bars stand on a row of their numbers.
    let headroom = if board.class() == "bars" { (cols / 2).max(3) } else { 0 };
    let rows = board.cells.len().div_ceil(cols) + headroom;
    let cells = || {
        board
            .cells
            .iter()
            .enumerate()
            .map(|(index, cell)| (Square::at(index + headroom * cols, cols), cell))
    };
    let path = |class: &'static str, mark: Mark, stroke: &str| {
        let marked = cells().filter(|(_, cell)| cell.has(mark));
        let path: String =
            marked.map(|(square, _)| format!("M{} {}{stroke}", square.col, square.row)).collect();
        (!path.is_empty()).then(|| html! { <path {class} d={path} /> })
    };
    let rules = (1..cols)
        .map(|col| format!("M{col} 0v{rows}"))
        .chain((1..rows).map(|row| format!("M0 {row}h{cols}")));
    let margin = usize::from(numbered);
    let number = |index: usize, x: String, y: String| html! { <text class="face number" {x} {y} font-size=".4">{ shown(index) }</text> };
    html! {
        <svg class={classes!("picture", board.class())} viewBox={format!("-{margin}.05 -{margin}.05 {}.1 {}.1", cols + margin, rows + margin)} aria-hidden="true">
            if numbered {
                <g class="across">{ for (0..cols).map(|col| number(col, format!("{col}.5"), "-.4".to_owned())) }</g>
                { for (0..rows).map(|row| number(row, "-.4".to_owned(), format!("{row}.5"))) }
            }
            <path class="ground" d={format!("M0 0h{cols}v{rows}H0z")} />
            { for TINTS.iter().filter_map(|&mark| path(mark.into(), mark, "h1v1h-1z")) }
            if !matches!(board.class(), "chess" | "maze" | "bars") {
                <path class="rule" d={rules.collect::<String>()} />
            }
            { path("box", Mark::BoxLeft, "v1") }{ path("box", Mark::BoxTop, "h1") }
            <path class="frame" d={format!("M0 0h{cols}v{rows}H0z")} />
            { board.draw_lines() }
            { for cells().filter_map(|(square, cell)| face(square, cell, headroom)) }
        </svg>
    }
}

fn face(Square { row, col }: Square, cell: &Cell, headroom: usize) -> Option<Html> {
    let class = || classes!("face", cell.marks().collect::<Classes>());
    let text = |text: &String| {
        let size = (1.5 / text.chars().count() as f32).min(0.62);
        html! { <text class={class()} x={format!("{col}.5")} y={format!("{row}.5")} font-size={size.to_string()}>{ text }</text> }
    };
    Some(match &cell.face {
        Face::Empty | Face::Notes { .. } => return None,
        Face::Text(label) => text(label),
        Face::Piece(icon, _) => {
            html! { <path class={class()} d={icon.path} transform={format!("translate({col}.08 {row}.08) scale(.035)")} /> }
        }
        Face::Bar(label, ends) => {
            let [low, high] = ends.map(|end| headroom as f32 * (1.0 - f32::from(end) / 100.0));
            html! { <><path class={classes!("bar", class())} d={format!("M{col}.15 {low}V{high}h.7V{low}z")} />{ text(label) }</> }
        }
    })
}
