//! What the boards of the path problems share.

use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, Square, comma_list};

use super::spaced;
use crate::board::{Board, LineKind, Mark};
use crate::puzzle::Scene;
use crate::words::{self, Facts, both, shown};

/// A tap on the end of the path takes that step back. A tap on an earlier cell of the path makes
/// that cell the end. Any other cell is added, and replaces the last step if that broke a rule.
/// `origin` is the given
/// cell that the path starts from, if there is one.
pub fn tap<P: Puzzle>(puzzle: &mut P, origin: Option<usize>, cell: usize) {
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
    *puzzle = puzzle.with_moves(&path);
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
    board.value = comma_list(walk.iter().map(|step| Square::at(step.value(), board.cols())));
}

/// `(1,1) (2,3)`
pub fn answer(walk: &[Move], cols: usize) -> String {
    walk.iter().map(|&step| format!("({})", node_label(step, cols))).collect::<Vec<_>>().join(" ")
}

pub fn move_facts(step: Move, cols: usize) -> Facts {
    both(words::place(Square::at(step.value(), cols)), facts!(place = shown(step.slot())))
}

/// `2, 5`
fn coordinates(step: Move, cols: usize) -> String {
    spaced([step.value() / cols, step.value() % cols].map(shown))
}

pub fn node_label(step: Move, cols: usize) -> String {
    coordinates(step, cols).replace(' ', "")
}

/// The walk as Python and as C++ write a list of pairs.
pub fn listing_values(walk: &[Move], cols: usize) -> Vec<(&'static str, String)> {
    let pairs = spaced(walk.iter().map(|&step| format!("({})", coordinates(step, cols))));
    vec![("path-braces", pairs.replace('(', "{").replace(')', "}")), ("path", pairs)]
}
