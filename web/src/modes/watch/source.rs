//! What Watch needs to show a search. It knows nothing of puzzles.

use std::rc::Rc;

use quay_lui_core::search::{Move, Snapshot, Spot};
use yew::prelude::*;

use crate::board::Board;
use crate::listing::Listing;
use crate::ui::{Sentence, Shared};
use crate::workers::player::Player;

/// Turns the steps that a worker sends into things to look at. A step's counters, line and frames
/// need no such help.
pub trait StepSource {
    /// The name of the board, for a screen reader.
    fn title(&self) -> String;

    /// The board at this step or, with `None`, before the first step has arrived.
    fn board(&self, step: Option<&Snapshot>) -> Board;

    /// `answer` is that of a run that has ended.
    fn sentence(&self, step: &Snapshot, answer: Option<&[Move]>) -> Sentence;

    /// A move in a few characters, for the tree.
    fn node_label(&self, choice: Move) -> String;

    /// A move in a few words, for a call that has no variable to show it.
    fn choice_label(&self, choice: Move) -> String;

    /// The moves that touch a cell of the board, if it has that cell.
    fn spot(&self, cell: usize) -> Option<Spot>;

    /// The solution that this path has reached, as a board.
    fn solution(&self, path: &[Move]) -> Board;

    /// The same, as a person would write it down.
    fn answer(&self, path: &[Move]) -> String;

    fn listing(&self) -> Rc<Listing>;

    /// What stands above the panels, such as an experiment's banner.
    fn notice(&self, player: &Player) -> Html;
}

pub type SharedSource = Shared<dyn StepSource>;
