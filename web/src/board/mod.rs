//! Boards. A [`Board`] is data: cells with a face and marks, and lines across them. [`BoardView`]
//! makes it interactive, and [`picture`] draws it as one SVG.

mod exports;
mod input;
mod keys;
mod model;
mod picture;
mod strip;
mod tiles;
mod view;

pub use exports::{ExportList, Exports, use_export};
pub use input::{BoardInput, Cursor, Drag};
pub use keys::{Typed, movement};
pub use model::{Board, Cell, Edge, Face, Graph, Layout, Line, LineKind, Look, Mark, Note};
pub use picture::{numbered_picture, picture};
pub use strip::{Entry, Strip, strips};
pub use view::BoardView;
