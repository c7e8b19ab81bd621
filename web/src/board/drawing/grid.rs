//! What a grid has besides its cells: the ground under them, the lines between them, the numbers
//! around them and the values beside them.

use quay_lui_core::Square;
use yew::prelude::*;

use super::svg;
use crate::board::geometry::{Geometry, Rect};
use crate::board::{Board, Look, Mark};
use crate::words::shown;

pub struct Grid<'a> {
    board: &'a Board,
    geometry: &'a Geometry,
    look: Look,
    /// All the squares together.
    area: Rect,
}

impl<'a> Grid<'a> {
    pub fn new(board: &'a Board, geometry: &'a Geometry, look: Look) -> Self {
        let first = geometry.cells.first().copied().unwrap_or_default();
        let [width, height] = [board.cols(), board.rows()].map(|count| count as f64 * first.width);
        Self { board, geometry, look, area: Rect { width, height, ..first } }
    }

    /// All dark squares are one path, and so are all walls. That leaves no seams between them, and
    /// a thumbnail needs no element for an empty square.
    pub fn ground(&self) -> Html {
        let Rect { x, y, .. } = self.area;
        let transform =
            format!("translate({}) scale({})", svg::point([x, y]), self.geometry.style.side);
        let squares = |class, mark| {
            let square = |cell| {
                let Square { row, col } = Square::at(cell, self.board.cols());
                format!("M{col} {row}h1v1h-1z")
            };
            svg::path(class, self.marked(mark).map(square).collect())
        };
        html! {
            <>
                { svg::rect("ground", self.area, 0.0) }
                <g {transform}>{ squares("dark-squares", Mark::Dark) }{ squares("walls", Mark::Wall) }</g>
            </>
        }
    }

    /// The lines between the squares and around them.
    pub fn rules(&self) -> Html {
        let (Rect { x, y, width, height }, side) = (self.area, self.geometry.style.side);
        let mut shapes = Vec::new();
        if !matches!(self.look, Look::Chess | Look::Maze) {
            // A line one pixel wide is sharp if it runs along the middle of a row of pixels.
            let offset = |index: usize| index as f64 * side + 0.5;
            let down =
                (1..self.board.cols()).map(|col| format!("M{} {y}v{height}", x + offset(col)));
            let across =
                (1..self.board.rows()).map(|row| format!("M{x} {}h{width}", y + offset(row)));
            shapes.push(svg::path("rules", down.chain(across).collect()));
            let boxes = [(Mark::BoxLeft, 'v'), (Mark::BoxTop, 'h')].map(|(mark, direction)| {
                let corners = self.marked(mark).map(|cell| self.geometry.cells[cell].at(0.0, 0.0));
                corners
                    .map(|at| format!("M{}{direction}{side}", svg::point(at)))
                    .collect::<String>()
            });
            shapes.push(svg::path("boxes", boxes.concat()));
        }
        let thickness = match self.look {
            _ if self.board.solved => 3.0,
            Look::Digits | Look::Maze => 2.0,
            Look::Chess | Look::Tiles | Look::Picker => 1.0,
        };
        let Rect { x, y, width, height } = self.area.inset(-thickness / 2.0);
        let outline = format!("M{x} {y}h{width}v{height}H{x}z");
        html! { <>{ for shapes }<path class="frame" d={outline} stroke-width={svg::number(thickness)} /></> }
    }

    pub fn rulers(&self) -> Html {
        let Geometry { ruler, style, cells, .. } = self.geometry;
        if *ruler == 0.0 {
            return Html::default();
        }
        let (size, cols) = ((0.8125 * style.rem).min(0.6 * style.side), self.board.cols());
        let number = |index: usize, at| svg::text("number", at, size, &shown(index).to_string());
        // The columns of a picker show their values, which a number above would contradict.
        let across = cells.iter().take(if self.look == Look::Picker { 0 } else { cols });
        let across = across.map(|cell| [cell.centre()[0], ruler / 2.0]).enumerate();
        let down =
            cells.iter().step_by(cols).map(|cell| [ruler / 2.0, cell.centre()[1]]).enumerate();
        svg::group(
            "rulers".into(),
            across.chain(down).map(|(index, at)| number(index, at)).collect(),
        )
    }

    pub fn aside(&self) -> Html {
        let Geometry { width, ruler, aside, style, cells, .. } = self.geometry;
        let Some((heading, values)) = self.board.aside.as_ref().filter(|_| *aside > 0.0) else {
            return Html::default();
        };
        let (middle, side, rem) = (width - 0.4 * aside, style.side, style.rem);
        let entry = |(value, row): (&Option<usize>, &Rect)| {
            let centre = [middle, row.centre()[1]];
            let area = Rect::around(centre, 0.8 * aside, (0.88 * side).min(2.25 * rem));
            let text = value.map_or("·".to_owned(), |value| value.to_string());
            let shapes = vec![
                svg::rect("well", area, (0.15 * side).min(0.375 * rem)),
                svg::text("value", centre, (0.65 * side).min(0.9375 * rem), &text),
            ];
            svg::group(classes!(value.map(|_| "on")), shapes)
        };
        html! {
            <g class="beside" data-testid="beside">
                { svg::text("number", [middle, ruler / 2.0], 0.55 * ruler, heading) }
                { for values.iter().zip(cells.iter().step_by(self.board.cols())).map(entry) }
            </g>
        }
    }

    fn marked(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.board.cells.len()).filter(move |&cell| self.board.cells[cell].has(mark))
    }
}
