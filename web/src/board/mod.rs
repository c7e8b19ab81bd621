//! Boards. A [`Board`] is data: cells with a face and marks, and lines across them. `geometry` works
//! out where each cell goes, and `drawing` turns both into one SVG. That drawing serves the screen
//! ([`BoardView`]), exports and worksheets ([`numbered_picture`]) and thumbnails ([`picture`]).

mod drawing;
mod exports;
mod geometry;
mod graph;
mod input;
mod keys;
mod model;
mod pieces;
mod rows;
mod space;
mod strip;
mod view;

pub use drawing::{numbered_picture, picture};
pub use exports::{ExportList, Exports, use_export};
pub use geometry::spread::spread;
pub use graph::{Edge, Graph, Map};
pub use input::{BoardInput, Cursor, Drag};
pub use keys::{Typed, movement};
pub use model::{Board, Cell, Face, Layout, Line, LineKind, Look, Mark, Note, paint_class};
pub use strip::{Entry, Strip, strips};
pub use view::BoardView;
