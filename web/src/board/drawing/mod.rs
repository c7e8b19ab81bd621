//! The one drawing of a board, as SVG.

pub mod cell;
pub mod graph;
mod grid;
mod svg;

use grid::Grid;
use yew::prelude::*;

use super::geometry::{Geometry, Rect, Room, Shape};
use super::pieces::Pieces;
use super::{Board, Cell, Layout, Line, Mark};

/// The board alone, for a thumbnail. It takes the size that the style sheet gives it.
pub fn picture(board: &Board) -> Html {
    still(board, Room::THUMBNAIL)
}

/// The board with its rulers and the values beside its rows, for paper or a file.
pub fn numbered_picture(board: &Board) -> Html {
    still(board, Room::PAGE)
}

/// Nobody clicks on a picture, so it leaves out the cells and tiles that would show nothing.
fn still(board: &Board, room: Room) -> Html {
    const UNTINTED: [Mark; 6] =
        [Mark::Dark, Mark::BoxLeft, Mark::BoxTop, Mark::Wall, Mark::Given, Mark::Entered];
    let geometry = Geometry::new(board, room);
    let is_grid = matches!(board.layout, Layout::Grid { .. });
    let draw_cell = |(cell, &area): (&Cell, &Rect)| {
        let mut shapes = cell::contents(cell, area, geometry.style);
        if !(is_grid && cell.has_only(&UNTINTED)) {
            shapes.insert(0, cell::tile(area, geometry.style));
        }
        (!shapes.is_empty()).then(|| svg::group(cell.classes(), shapes))
    };
    let cells = board.cells.iter().zip(&geometry.cells).filter_map(draw_cell).collect();
    let cells = svg::group("cells".into(), cells);
    draw(board, &geometry, &Pieces::default().moved_to(board), cells, None)
}

/// What only the board on screen has.
pub struct Interactive {
    pub node: NodeRef,
    pub cursor: Option<usize>,
}

/// Puts the layers of the drawing under and over `cells`, which the caller has made from
/// [`cell::tile`] and [`cell::contents`].
pub fn draw(
    board: &Board,
    geometry: &Geometry,
    pieces: &Pieces,
    cells: Html,
    interactive: Option<Interactive>,
) -> Html {
    let (look, grid) = match geometry.style.shape {
        Shape::Square(look) => (look.into(), Some(Grid::new(board, geometry, look))),
        Shape::Card => ("cards", None),
        Shape::Bar => ("bars", None),
        Shape::Vertex => ("graph", None),
    };
    let [ground, rules, rulers, aside] = [Grid::ground, Grid::rules, Grid::rulers, Grid::aside]
        .map(|layer| grid.as_ref().map(layer).unwrap_or_default());
    let ground = match &board.layout {
        Layout::Graph(graph) => (graph.code.ground)(board, geometry),
        _ => ground,
    };
    let on_screen = interactive.is_some();
    let Interactive { node, cursor } =
        interactive.unwrap_or(Interactive { node: NodeRef::default(), cursor: None });
    let class = classes!(
        "drawing",
        if on_screen { "board" } else { "picture" },
        look,
        board.solved.then_some("solved")
    );
    let [width, height] = [geometry.width, geometry.height].map(svg::number);
    html! {
        <svg {class} ref={node} viewBox={format!("0 0 {width} {height}")} style={format!("--cell:{}px", geometry.style.side)}
            width={on_screen.then_some(width)} height={on_screen.then_some(height)}
            role="presentation" aria-hidden={(!on_screen).then_some("true")}>
            <g aria-hidden="true">{ ground }{ rulers }</g>
            { cells }
            <g class="overlay" aria-hidden="true">
                { rules }
                { cursor.map(|cell| self::cursor(board, geometry, cell)).unwrap_or_default() }
                { lines(&board.lines, geometry) }
                { self::pieces(pieces, board, geometry) }
            </g>
            { aside }
        </svg>
    }
}

/// It has its cell's marks, since it covers their ring and may take its colour.
fn cursor(board: &Board, geometry: &Geometry, cell: usize) -> Html {
    let outline =
        svg::rect("cursor", geometry.cells[cell].inset(1.5), geometry.style.corner_radius);
    svg::group(board.cells[cell].marks().collect(), vec![outline])
}

fn lines(lines: &[Line], geometry: &Geometry) -> Html {
    let line = |line: &Line| {
        let cells = line.cells.iter().filter_map(|&cell| geometry.cells.get(cell));
        svg::polyline(line.kind.into(), cells.map(|cell| cell.centre()))
    };
    lines.iter().map(line).collect()
}

/// A piece keeps its element as it moves, and only the element's `transform` changes.
fn pieces(pieces: &Pieces, board: &Board, geometry: &Geometry) -> Html {
    let shapes = pieces.iter().map(|piece| {
        let class = classes!("piece", board.cells[piece.cell].marks().collect::<Classes>());
        let centre = geometry.cells[piece.cell].centre();
        let shape = svg::icon(class, piece.icon, centre, 0.8 * geometry.style.side);
        html! { <key={piece.id}>{ shape }</> }
    });
    shapes.collect()
}
