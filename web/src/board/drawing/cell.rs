//! The shapes inside one cell, bottom first.

use yew::prelude::*;

use super::svg;
use crate::board::geometry::{CellStyle, Rect, Shape, text_width};
use crate::board::{Cell, Face, Look, Mark, Note};
use crate::ui::icon;

/// Marks that put a ring around a cell, so that colour is never the only sign of them.
const RINGED: [Mark; 8] = [
    Mark::Held,
    Mark::Clash,
    Mark::Blamed,
    Mark::Hint,
    Mark::Cause,
    Mark::Rejected,
    Mark::Placed,
    Mark::Undone,
];

/// The cell's background, which is also what a pointer hits.
pub fn tile(area: Rect, style: CellStyle) -> Html {
    svg::rect("tile", area, style.corner_radius)
}

/// Everything that lies on the tile, except a piece. Pieces have a layer of their own.
pub fn contents(cell: &Cell, area: Rect, style: CellStyle) -> Vec<Html> {
    let mut shapes = Vec::new();
    if cell.has(Mark::Attacked) {
        shapes.push(hatching(area, style));
    }
    if RINGED.iter().any(|&mark| cell.has(mark)) {
        shapes.push(ring(cell, area, style));
    }
    let sign = |icon| svg::icon("sign".into(), icon, area.centre(), 0.34 * style.side);
    match &cell.face {
        Face::Empty if cell.has(Mark::Abandoned) => shapes.push(sign(icon::UNDO)),
        Face::Empty if cell.has(Mark::Refused) && !cell.has(Mark::Wall) => {
            shapes.push(sign(icon::CROSS));
        }
        Face::Empty | Face::Piece(..) => {}
        Face::Text(text) => {
            let size = style.font_size.min(0.9 * area.width / text_width(text));
            let down = if cell.caption.is_some() { 0.4 } else { 0.5 };
            shapes.push(svg::text("face", area.at(0.5, down), size, text));
        }
        Face::Notes { notes, across } => shapes.extend(self::notes(notes, *across, area)),
        Face::Bar(text, ends) => shapes.extend(bar(cell, text, *ends, area, style)),
    }
    if let Some(caption) = &cell.caption {
        shapes.push(svg::text(
            "caption",
            area.at(0.5, 0.68),
            style.caption_size(),
            &format!(" {caption}"),
        ));
    }
    shapes.extend(cell.paint.into_iter().flat_map(|colour| colour_number(colour, area, style)));
    shapes.extend(emblem(cell, area, style));
    shapes.extend(cell.badge.map(|number| badge(number, area, style)));
    shapes
}

/// Diagonal stripes, which continue from one square into the next.
fn hatching(area: Rect, style: CellStyle) -> Html {
    let area = if style.shape == Shape::Vertex { area.inset(0.15 * style.side) } else { area };
    let count = (area.width / 10.0).ceil().max(1.0) as usize;
    let stripe = |index: usize| {
        let reach = (index as f64 + 0.5) / count as f64;
        let (long, short) = (reach.min(1.0), (reach - 1.0).max(0.0));
        format!("M{}L{}", svg::point(area.at(long, short)), svg::point(area.at(short, long)))
    };
    svg::path("hatching", (0..2 * count).map(stripe).collect())
}

fn ring(cell: &Cell, area: Rect, style: CellStyle) -> Html {
    // Half of the stroke's width in `board.css`, so that the ring ends at the edge of the cell.
    let half = (0.0225 * style.side).max(1.0);
    let is_filled = cell.has(Mark::Placed)
        || cell.has(Mark::Held)
        || cell.has(Mark::Taken) && cell.has(Mark::Rejected);
    let (class, inset, radius) = match style.shape {
        Shape::Square(Look::Chess) if cell.has(Mark::Cause) || cell.has(Mark::Placed) => {
            ("ring disc", half + 0.03 * style.side, style.side / 2.0)
        }
        Shape::Square(Look::Chess | Look::Maze) => ("ring", half, 0.0),
        // It keeps clear of the lines between the squares.
        Shape::Square(_) => ("ring", half + 1.0, 0.0),
        // Against a strong fill, the ring shows only from a little way off.
        Shape::Card | Shape::Vertex if is_filled => ("ring", -4.0, style.corner_radius + 4.0),
        Shape::Card | Shape::Vertex => ("ring", 0.0, style.corner_radius),
        Shape::Bar => ("ring", half, style.corner_radius),
    };
    svg::rect(class, area.inset(inset), radius)
}

fn notes(notes: &[Note], across: usize, area: Rect) -> Vec<Html> {
    let (inner, across) = (area.inset(0.07 * area.width), across.max(1));
    let size = 0.8 * area.width / across as f64;
    let middle = |index: usize| (index as f64 + 0.5) / across as f64;
    let place = |note: &Note| inner.at(middle(note.place % across), middle(note.place / across));
    let kept = notes.iter().filter(|note| !note.struck).map(|note| (note.symbol, place(note)));
    let struck = notes.iter().filter(|note| note.struck);
    let struck =
        struck.map(|note| svg::letters("notes struck", &[(note.symbol, place(note))], size));
    [svg::letters("notes", &kept.collect::<Vec<_>>(), size)].into_iter().chain(struck).collect()
}

/// The bar stands above its number.
fn bar(cell: &Cell, text: &str, ends: [u8; 2], area: Rect, style: CellStyle) -> Vec<Html> {
    let ([middle, bottom], rem) = (area.at(0.5, 1.0), style.rem);
    let level = |end: u8| bottom - 2.75 * rem - (area.height - 3.25 * rem) * f64::from(end) / 100.0;
    let [low, high] = ends.map(level);
    let bar = Rect::around([middle, (low + high) / 2.0], 0.64 * area.width, (low - high).max(2.0));
    let label = [middle, bottom - 2.1 * rem + style.font_size / 2.0];
    let mut shapes =
        vec![svg::rect("bar", bar, 0.2 * rem), svg::text("face", label, style.font_size, text)];
    if cell.has(Mark::Taken) {
        shapes.push(svg::rect("halo", bar.inset(-2.5), 0.2 * rem + 2.5));
    }
    shapes
}

/// The small shape of a mark that has one: a dot for a given piece, a triangle for a visited dead
/// end, a diamond for an item of the best answer so far.
fn emblem(cell: &Cell, area: Rect, style: CellStyle) -> Option<Html> {
    let (class, icon, centre, side) = match style.shape {
        Shape::Square(Look::Chess) if cell.has(Mark::Given) => {
            ("given-dot", icon::DOT, area.at(0.12, 0.12), 0.2 * style.side)
        }
        Shape::Square(Look::Maze) if cell.has(Mark::Visited) => {
            // A large maze has hundreds of these, and a path without a transform paints faster.
            let corners = [(0.5, 0.38), (0.62, 0.62), (0.38, 0.62)];
            let corners = corners.map(|(across, down)| svg::point(area.at(across, down)));
            return Some(svg::path("visited-triangle", format!("M{}z", corners.concat())));
        }
        Shape::Card | Shape::Bar if cell.has(Mark::Best) => {
            let [middle, bottom] = area.at(0.5, 1.0);
            ("best-diamond", icon::DIAMOND, [middle, bottom - 0.52 * style.rem], 0.875 * style.rem)
        }
        _ => return None,
    };
    Some(svg::icon(class.into(), icon, centre, side))
}

/// A colour's number on the rim of its vertex, for those who cannot tell the colours apart.
fn colour_number(colour: usize, area: Rect, style: CellStyle) -> [Html; 2] {
    let (centre, side) =
        (area.at(0.94, 0.06), (0.4 * style.side).clamp(0.8 * style.rem, 1.125 * style.rem));
    [
        svg::rect("paint-disc", Rect::around(centre, side, side), side / 2.0),
        svg::text("paint-number", centre, 0.75 * side, &format!(" {colour}")),
    ]
}

fn badge(number: usize, area: Rect, style: CellStyle) -> Html {
    let ([right, top], least) = (area.at(1.0, 0.0), 0.5625 * style.rem);
    let (size, [left, down]) = match style.shape {
        Shape::Card | Shape::Bar => (0.625 * style.rem, [0.4 * style.rem, 0.2 * style.rem]),
        Shape::Square(_) => {
            ((0.23 * style.side).max(least), [0.06, 0.04].map(|it| it * style.side))
        }
        Shape::Vertex => ((0.23 * style.side).max(least), [-0.1 * style.side; 2]),
    };
    // The space keeps the badge apart from the face in the cell's text: "8 1", not "81".
    svg::text("corner-number", [right - left, top + down + size / 2.0], size, &format!(" {number}"))
}
