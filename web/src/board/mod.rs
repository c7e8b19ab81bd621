//! A board is data: cells with a face and marks, and lines across them. [`Grid`] makes it
//! interactive, and [`picture`] draws it as one SVG.

mod grid;
mod input;
mod keys;
mod picture;
mod scene;
mod strip;
mod tiles;

pub use grid::Grid;
pub use input::{BoardInput, Cursor, Drag};
pub use keys::{Typed, movement};
pub use picture::{numbered_picture, picture};
use quay_lui_core::Square;
use quay_lui_core::problems::sudoku::Digits;
pub use scene::Scene;
pub use strip::{Entry, Strip, strips};
use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::ui::icon::Icon;

/// Each is a CSS class. Those with a message `mark.<name>` are also read out.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    // What the cell is.
    Dark,
    BoxLeft,
    BoxTop,
    Wall,
    Given,
    Entered,
    Taken,
    Skipped,
    Best,
    Faint,
    Leftover,
    // What it has to do with the cell in question.
    Region,
    Twin,
    Attacked,
    Visited,
    // A verdict.
    Clash,
    Blamed,
    Hint,
    // Earlier candidates of the acting call.
    Refused,
    Abandoned,
    // The step.
    Cause,
    Rejected,
    Placed,
    Undone,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Empty,
    Piece(Icon, &'static str),
    Text(String),
    /// Small digits, those of them that are struck out, and the columns that they are laid out in.
    Notes(Digits, Digits, usize),
    /// A number, and its bar's ends as percentages of the height.
    Bar(String, [u8; 2]),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub face: Face,
    /// A small number in the corner.
    pub badge: Option<usize>,
    marks: u32,
}

impl Cell {
    pub fn mark(&mut self, mark: Mark) {
        self.marks |= 1 << mark as u32;
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks >> mark as u32 & 1 == 1
    }

    pub fn marks(&self) -> impl Iterator<Item = &'static str> {
        Mark::VARIANTS.iter().filter(|&&mark| self.has(mark)).map(|&mark| mark.into())
    }
}

/// Through the centres of its cells. `kind` is a CSS class.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub kind: &'static str,
    pub cells: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// Its look, as CSS classes: `chess`, `digits`, `tiles`, `maze`, `cards` or `bars`.
    pub kind: &'static str,
    pub cols: usize,
    pub cells: Vec<Cell>,
    pub lines: Vec<Line>,
    /// For the `board` hook.
    pub value: String,
    /// A heading, and a value beside each row.
    pub aside: Option<(&'static str, Vec<Option<usize>>)>,
    pub solved: bool,
}

impl Board {
    pub fn new(kind: &'static str, rows: usize, cols: usize) -> Self {
        Self { kind, cols, cells: vec![Cell::default(); rows * cols], ..Self::default() }
    }

    pub fn chequered(n: usize) -> Self {
        let mut board = Self::new("chess", n, n);
        board.mark_where(Mark::Dark, |square| (square.row + square.col) % 2 == 0);
        board
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// Whether it is a list of items rather than a grid.
    pub fn is_list(&self) -> bool {
        matches!(self.kind, "cards" | "bars")
    }

    pub fn mark_where(&mut self, mark: Mark, chosen: impl Fn(Square) -> bool) {
        let cells = self.cells.iter_mut().enumerate();
        cells
            .filter(|(cell, _)| chosen(Square::at(*cell, self.cols)))
            .for_each(|(_, cell)| cell.mark(mark));
    }

    pub fn join(&mut self, kind: &'static str, cells: impl IntoIterator<Item = usize>) {
        self.lines.push(Line { kind, cells: cells.into_iter().collect() });
    }

    /// In a space where a cell is one unit wide.
    fn draw_lines(&self) -> Html {
        let point = |&cell: &usize| format!("{}.5,{}.5 ", cell % self.cols, cell / self.cols);
        let line = |line: &Line| html! { <polyline class={line.kind} points={line.cells.iter().map(point).collect::<String>()} /> };
        self.lines.iter().map(line).collect()
    }
}
