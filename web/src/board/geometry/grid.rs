//! Rows and columns of squares, with margins for the rulers and the values beside the rows.

use quay_lui_core::Square;

use super::{CellStyle, Geometry, Margins, Medium, Rect, Room, Shape, is_crowded};
use crate::board::{Board, Look};

pub fn lay_out(board: &Board, look: Look, room: Room) -> Geometry {
    let (rows, cols) = (board.rows() as f64, board.cols() as f64);
    let (ruler, aside) = match room.margins {
        Margins::None => (0.0, 0.0),
        _ if is_crowded(board) => (1.125, 2.0),
        Margins::Narrow => (1.125, 2.25),
        Margins::Wide => (1.5, 2.875),
    };
    let ruler = (ruler * room.rem).round();
    let aside = if board.aside.is_some() { (aside * room.rem).round() } else { 0.0 };
    // The line around the squares needs room in a picture. On screen it overhangs the drawing.
    let frame = if room.is_screen() { 0.0 } else { 3.0 };
    let corner = ruler.max(frame);
    let (margins_across, margins_down) = (corner + aside.max(frame), corner + frame);

    let fitting = ((room.width - margins_across) / cols).min((room.height - margins_down) / rows);
    let side = match room.medium {
        Medium::Screen => fitting.min(7.5 * room.rem).max(1.0),
        Medium::Magnified => 2.25 * room.rem,
        Medium::Page | Medium::Thumbnail => fitting.min(5.0 * room.rem).max(2.0 * room.rem),
    };
    // Whole pixels keep the lines between cells sharp and equally thick.
    let side = side.floor();
    let place = |cell| {
        let Square { row, col } = Square::at(cell, board.cols());
        let [x, y] = [col, row].map(|index| corner + index as f64 * side);
        Rect { x, y, width: side, height: side }
    };
    let text_share = match look {
        _ if room.medium == Medium::Thumbnail => 0.6,
        Look::Chess => 0.38,
        Look::Tiles | Look::Picker => 0.42,
        Look::Digits | Look::Maze => 0.52,
    };
    let style = CellStyle {
        shape: Shape::Square(look),
        side,
        corner_radius: 0.0,
        font_size: side * text_share,
        rem: room.rem,
    };
    let size = [margins_across + cols * side, margins_down + rows * side];
    let cells = (0..board.cells.len()).map(place).collect();
    Geometry { ruler, aside, ..Geometry::of_cells(size, cells, style) }
}
