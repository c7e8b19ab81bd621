//! How a problem looks and reads. It is all plain data, which the modes draw.
//!
//! Sentences come from the problem's Fluent file, under its name: `queens-placed`,
//! `queens-clash`. A view only supplies the facts that they mention.

use quay_lui_core::search::{Move, Spot};

use super::Scene;
use crate::board::Board;
use crate::words::Facts;

pub trait PuzzleView {
    fn cells(&self) -> Cells;

    /// The position, with the scene's path on it. The scene's marks are added afterwards.
    fn board(&self, scene: &Scene) -> Board;

    /// For messages about the whole puzzle, with these further placements.
    fn facts(&self, path: &[Move]) -> Facts;

    /// For messages about one move.
    fn move_facts(&self, choice: Move) -> Facts;

    /// A move in a few characters, for the tree.
    fn node_label(&self, choice: Move) -> String;

    /// The solution that these further placements make, as a person would write it down.
    fn answer(&self, path: &[Move]) -> String;

    /// The puzzle's input, as the listings write it.
    fn listing_values(&self) -> Vec<(&'static str, String)>;

    /// The check that the scene's step makes, with its numbers filled in.
    fn formula(&self, _scene: &Scene) -> Option<String> {
        None
    }

    /// Input that the board has no room for, which a worksheet prints beside it. The first row and
    /// the first column are headings.
    fn table(&self) -> Vec<Vec<String>> {
        Vec::new()
    }

    /// Whether it holds work that its moves do not show, such as a Sudoku's notes.
    fn has_other_work(&self) -> bool {
        false
    }

    /// The experiment that every search of this input is, because the input itself breaks the
    /// listing. A negative number in Subset Sum is the example.
    fn experiment(&self) -> Option<&'static str> {
        None
    }
}

/// Which cell of the board shows a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    /// Each slot is a cell, which holds the value: a Sudoku's cells, a list's items.
    BySlot,
    /// Each value is a cell, as on a path.
    ByValue,
    /// A row for each slot, and a column for each value from `first_value` up, as in Queens.
    Table { cols: usize, first_value: usize },
}

impl Cells {
    pub fn of(self, choice: Move) -> usize {
        match self {
            Self::BySlot => choice.slot(),
            Self::ByValue => choice.value(),
            Self::Table { cols, first_value } => {
                choice.slot() * cols + choice.value() - first_value
            }
        }
    }

    /// The moves that this cell shows.
    pub fn spot(self, cell: usize) -> Spot {
        match self {
            Self::BySlot => Spot { slot: Some(cell), value: None },
            Self::ByValue => Spot { slot: None, value: Some(cell) },
            Self::Table { cols, first_value } => {
                Spot { slot: Some(cell / cols), value: Some(first_value + cell % cols) }
            }
        }
    }
}
