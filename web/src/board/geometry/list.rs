//! Lists of items. Each item is at least as wide as its number.

use super::{CellStyle, Geometry, Medium, Rect, Room, Shape, is_crowded, text_width};
use crate::board::{Board, Cell, Face};

/// Room around a list for the ring of a marked item.
const PADDING: f64 = 6.0;

/// Cards wrap onto as many lines as they need.
pub fn cards(board: &Board, room: Room) -> Geometry {
    let rem = room.rem;
    let font_size = match room.medium {
        Medium::Thumbnail => 1.25 * rem,
        _ if is_crowded(board) => (0.03 * room.width).max(0.875 * rem).min(1.375 * rem),
        _ => (0.055 * room.width).max(rem).min(2.25 * rem),
    };
    let is_tight = room.width < 26.0 * rem;
    let (least, padding, gap) = if is_tight { (2.1, 0.6, 0.375) } else { (2.3, 1.0, 0.5) };
    let style = CellStyle {
        shape: Shape::Card,
        side: 3.0 * rem,
        corner_radius: 0.625 * rem,
        font_size,
        rem,
    };
    let width = |cell: &Cell| {
        let caption = text_width(cell.caption.as_deref().unwrap_or("")) * style.caption_size();
        ((label_width(cell) * font_size).max(caption) + padding * font_size)
            .max(least * font_size)
            .floor()
    };
    let widths: Vec<f64> = board.cells.iter().map(width).collect();
    let has_captions = board.cells.iter().any(|cell| cell.caption.is_some());
    let height = (2.9 * font_size + if has_captions { 1.25 * rem } else { 0.0 }).round();
    let line = if room.is_screen() { room.width } else { page_line(&widths, height, room) };
    wrap(&widths, height, (gap * rem).round(), line, style)
}

/// Bars share out the room's width. On a screen they stay on one line, so that heights compare.
pub fn bars(board: &Board, room: Room) -> Geometry {
    let (rem, count) = (room.rem, board.cols() as f64);
    let font_size = (0.45 * room.width / count).max(0.75 * rem).min(1.25 * rem);
    let least = |cell| (label_width(cell) * font_size + 0.375 * rem).max(1.625 * rem);
    let spare = room.width - 2.0 * PADDING - board.cells.iter().map(least).sum::<f64>();
    let width = |cell| (least(cell) + spare.max(0.0) / count).min(5.0 * rem).max(least(cell));
    let widths: Vec<f64> = board.cells.iter().map(|cell| width(cell).floor()).collect();
    let scroll_bar = if spare < 0.0 { rem } else { 0.0 };
    let height = (room.height - 2.0 * PADDING - scroll_bar).min(26.0 * rem).max(4.0 * rem).floor();
    let style = CellStyle {
        shape: Shape::Bar,
        side: 3.0 * rem,
        corner_radius: 0.375 * rem,
        font_size,
        rem,
    };
    let line = if room.is_screen() { f64::INFINITY } else { page_line(&widths, height, room) };
    wrap(&widths, height, 0.0, line, style)
}

fn label_width(cell: &Cell) -> f64 {
    match &cell.face {
        Face::Text(text) | Face::Bar(text, _) => text_width(text),
        _ => 0.0,
    }
}

/// A page cannot scroll, so a long list gets lines that make it about twice as wide as it is high.
fn page_line(widths: &[f64], height: f64, room: Room) -> f64 {
    (2.0 * widths.iter().sum::<f64>() * height).sqrt().max(room.width) + 2.0 * PADDING
}

/// Puts items on centred lines that are no wider than `line`, unless a single item is.
fn wrap(widths: &[f64], height: f64, gap: f64, line: f64, style: CellStyle) -> Geometry {
    let mut cells: Vec<Rect> = Vec::new();
    for &width in widths {
        let (x, y) = match cells.last() {
            None => (PADDING, PADDING),
            Some(last) if last.x + last.width + gap + width + PADDING <= line => {
                (last.x + last.width + gap, last.y)
            }
            Some(last) => (PADDING, last.y + height + gap),
        };
        cells.push(Rect { x, y, width, height });
    }
    let end = |cells: &[Rect]| cells.iter().map(|cell| cell.x + cell.width).fold(0.0, f64::max);
    let right = end(&cells);
    for line in cells.chunk_by_mut(|a, b| a.y == b.y) {
        let indent = ((right - end(line)) / 2.0).floor();
        line.iter_mut().for_each(|cell| cell.x += indent);
    }
    let bottom = cells.last().map_or(0.0, |last| last.y + height);
    Geometry::of_cells([right + PADDING, bottom + PADDING], cells, style)
}
