//! Where everything on a board goes, in pixels from the top left corner of its drawing.

pub mod graph;
mod grid;
mod list;
pub mod spread;
#[cfg(test)]
mod tests;

pub use graph::PlacedEdge;

use super::{Board, Layout, Look};

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around([x, y]: Point, width: f64, height: f64) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    /// The point at these fractions of the width and of the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        [self.x + across * self.width, self.y + down * self.height]
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Smaller by this much on every side, or larger if it is negative.
    pub fn inset(self, by: f64) -> Self {
        let [width, height] = [self.width, self.height].map(|side| (side - 2.0 * by).max(0.0));
        Self::around(self.centre(), width, height)
    }

    fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

pub fn distance([x, y]: Point, [other_x, other_y]: Point) -> f64 {
    ((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt()
}

/// About how wide a text is, in units of its font size. Estimating it keeps the layout a plain
/// function, which needs no browser.
pub fn text_width(text: &str) -> f64 {
    text.chars().map(|letter| if matches!(letter, '.' | ',') { 0.3 } else { 0.65 }).sum()
}

/// Where a drawing is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// The board fits its room if it can, and scrolls if it cannot.
    Screen,
    /// A screen on which cells are large enough for a finger, however many there are.
    Magnified,
    /// Paper or a file. The drawing grows to stay legible, and is then scaled as a whole.
    Page,
    /// Like a page, with larger text, since it will be scaled down.
    Thumbnail,
}

/// The space at a grid's sides, for the numbers of its rows and columns and the values beside them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margins {
    None,
    Narrow,
    Wide,
}

/// The space that a drawing is laid out for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    /// The page's font size, which is larger on a projector.
    pub rem: f64,
    pub medium: Medium,
    pub margins: Margins,
}

impl Room {
    pub const PAGE: Self = Self {
        width: 480.0,
        height: 360.0,
        rem: 16.0,
        medium: Medium::Page,
        margins: Margins::Wide,
    };
    pub const THUMBNAIL: Self = Self {
        width: 140.0,
        height: 140.0,
        medium: Medium::Thumbnail,
        margins: Margins::None,
        ..Self::PAGE
    };

    fn is_screen(self) -> bool {
        matches!(self.medium, Medium::Screen | Medium::Magnified)
    }
}

/// Whether the board has so many columns that its cells are too small for a finger.
pub fn is_crowded(board: &Board) -> bool {
    board.cols() > 12
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square(Look),
    Card,
    Bar,
    Vertex,
}

/// What all the cells of a board have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellStyle {
    pub shape: Shape,
    /// The side of a typical cell. Rings and lines are in proportion to it.
    pub side: f64,
    pub corner_radius: f64,
    pub font_size: f64,
    pub rem: f64,
}

impl CellStyle {
    pub fn caption_size(self) -> f64 {
        (0.55 * self.font_size).max(0.6875 * self.rem)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub width: f64,
    pub height: f64,
    /// The place of each of the board's cells.
    pub cells: Vec<Rect>,
    pub style: CellStyle,
    /// The thickness of a grid's rulers, or 0 if it has none.
    pub ruler: f64,
    /// The width of the values beside a grid, or 0 if they are not shown.
    pub aside: f64,
    pub edges: Vec<PlacedEdge>,
    /// The place of a graph's map.
    pub map: Option<Rect>,
}

impl Geometry {
    pub fn new(board: &Board, room: Room) -> Self {
        match &board.layout {
            Layout::Grid { look, .. } => grid::lay_out(board, *look, room),
            Layout::Cards => list::cards(board, room),
            Layout::Bars => list::bars(board, room),
            Layout::Graph(graph) => (graph.code.lay_out)(graph, board.cells.len(), room),
        }
    }

    fn of_cells([width, height]: [f64; 2], cells: Vec<Rect>, style: CellStyle) -> Self {
        Self { width, height, cells, style, ruler: 0.0, aside: 0.0, edges: Vec::new(), map: None }
    }

    /// The cell whose centre is nearest, so that a drag which strays off the board keeps to its edge.
    pub fn cell_near(&self, point: Point) -> Option<usize> {
        let gap = |cell: &usize| distance(point, self.cells[*cell].centre());
        (0..self.cells.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}
