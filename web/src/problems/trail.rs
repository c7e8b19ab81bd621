//! What the boards of the path problems share.

use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, Square, comma_list};

use super::spaced;
use crate::board::{Board, LineKind, Mark, Scene};
use crate::words::{self, Facts, both, shown};

/// The path after a tap on a cell. Its end is taken back, an earlier cell of it becomes the end,
/// and any other is added, in place of a last step that broke a rule. `origin` is the given
/// cell that the path starts from, if there is one.
pub fn tapped<P: Puzzle>(puzzle: &P, origin: Option<usize>, cell: usize) -> P {
    let mut path = puzzle.moves();
    match path.iter().position(|step| step.value() == cell) {
        Some(place) => path.truncate(place + usize::from(place + 1 < path.len())),
        None if origin == Some(cell) => path.clear(),
        None => {
            if !puzzle.clashes().is_empty() {
                path.pop();
            }
            path.push(Move::new(path.len() + usize::from(origin.is_some()), cell));
        }
    }
    puzzle.with_moves(&path)
}

/// Draws the whole `walk` as a line, and the step that was just refused or taken back.
pub fn draw(board: &mut Board, walk: &[Move], scene: &Scene) {
    walk.iter().for_each(|step| board.cells[step.value()].mark(Mark::Taken));
    board.join(LineKind::Trail, walk.iter().map(|step| step.value()));
    for &(ghost, mark) in &scene.marks {
        if let (Mark::Rejected | Mark::Undone, Some(head)) = (mark, walk.last()) {
            board.join(
                if mark == Mark::Rejected { LineKind::Attack } else { LineKind::Retreat },
                [head.value(), ghost.value()],
            );
        }
    }
    board.value = squares(walk, board.cols());
}

pub fn squares(walk: &[Move], cols: usize) -> String {
    comma_list(walk.iter().map(|step| Square::at(step.value(), cols)))
}

pub fn move_facts(step: Move, cols: usize) -> Facts {
    both(words::place(Square::at(step.value(), cols)), facts!(place = shown(step.slot())))
}

/// `2, 5`
pub fn coordinates(step: Move, cols: usize) -> String {
    spaced([step.value() / cols, step.value() % cols].map(shown))
}

pub fn node_label(step: Move, cols: usize) -> String {
    coordinates(step, cols).replace(' ', "")
}

pub fn locals(trying: Option<Move>, cols: usize) -> String {
    trying.map(|step| format!("a, b = {}", coordinates(step, cols))).unwrap_or_default()
}

/// The walk as Python and as C++ write a list of pairs.
pub fn listing_values(walk: &[Move], cols: usize) -> Vec<(&'static str, String)> {
    let pairs = spaced(walk.iter().map(|&step| format!("({})", coordinates(step, cols))));
    vec![("path-braces", pairs.replace('(', "{").replace(')', "}")), ("path", pairs)]
}
