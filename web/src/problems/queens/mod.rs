mod checks;
mod construct;
mod count;
mod size;

pub use construct::Construct;
pub use count::Count;

use std::collections::BinaryHeap;

use quay_lui_core::problems::queens::{Queens, SIZES, Strategy, shared_line, square};
use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, comma_list};
use yew::prelude::*;

use super::{size_select, spaced, toggle};
use crate::board::{Board, Face, LineKind, Mark, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::icon;
use crate::words::{self, Facts, shown};
use crate::workbench::PuzzlePage;

/// Those placed by hand and by the search, in reading order.
fn queens_on_board(puzzle: &Queens, path: &[Move]) -> Vec<Move> {
    // A heap sorts with far less code to download than `sort` does.
    BinaryHeap::from([&puzzle.moves(), path].concat()).into_sorted_vec()
}

fn strips(n: usize, queens: &[Move], scene: &Scene) -> Vec<Strip> {
    let subject = scene.subject().filter(|_| !scene.asking);
    if scene.uses(Strategy::Arrays) {
        checks::arrays(n, &[queens, scene.leftovers()].concat(), subject)
    } else if scene.uses(Strategy::Bitmask) {
        checks::masks(n, queens, subject)
    } else {
        Vec::new()
    }
}

fn tap(queens: &mut Queens, cell: usize, _: bool) {
    toggle(queens, Move::new(cell / queens.n(), cell % queens.n()));
}

impl PuzzleView for Queens {
    fn cells(&self) -> Cells {
        Cells::Table { cols: self.n(), first_value: 0 }
    }

    fn board(&self, scene: &Scene) -> Board {
        let (n, queens) = (self.n(), queens_on_board(self, scene.path));
        let mut board = Board::chequered(n);
        if scene.switched {
            let attacks =
                |queen: Move, target: Move| queen != target && shared_line(queen, target).is_some();
            board.mark_where(Mark::Attacked, |at| {
                queens.iter().any(|&queen| attacks(queen, Move::new(at.row, at.col)))
            });
        }
        let (cells, leftovers) = (self.cells(), scene.leftovers());
        for queen in queens.iter().chain(leftovers).copied().chain(scene.ghosts()) {
            board.cells[cells.of(queen)].face = Face::Piece(icon::QUEEN, "queen");
        }
        // A board full of queens has thousands of clashes, and a few hundred lines already cover it.
        for clash in scene.clashes.iter().take(8 * n) {
            board.join(LineKind::Attack, clash.moves.iter().map(|&queen| cells.of(queen)));
        }
        if scene.step.is_some() {
            self.moves()
                .into_iter()
                .for_each(|given| board.cells[cells.of(given)].mark(Mark::Given));
            let column_of = |row| {
                queens
                    .iter()
                    .chain(leftovers.iter().rev())
                    .find(|queen| queen.slot() == row)
                    .map(|queen| shown(queen.value()))
            };
            board.aside = Some(("Q[i]", (0..n).map(column_of).collect()));
        }
        if let Some(subject) = scene.subject() {
            board.mark_where(Mark::Region, |at| at.row == subject.slot());
            if scene.uses(Strategy::Arrays) {
                checks::draw_lines(&mut board, subject);
            }
        }
        Board {
            strips: strips(n, &queens, scene),
            value: comma_list(queens.into_iter().map(square)),
            ..board
        }
    }

    fn facts(&self, _: &[Move]) -> Facts {
        facts!(
            n = self.n(),
            placed = self.moves().len(),
            left = self.n().saturating_sub(self.moves().len())
        )
    }

    fn move_facts(&self, queen: Move) -> Facts {
        words::place(square(queen))
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        checks::formula(self.n(), scene)
    }

    /// The column of each row's queen, as the listings print it.
    fn answer(&self, path: &[Move]) -> String {
        spaced(queens_on_board(self, path).into_iter().map(|queen| shown(queen.value())))
            .replace(',', "")
    }

    fn node_label(&self, queen: Move) -> String {
        shown(queen.value()).to_string()
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let givens = queens_on_board(self, &[]);
        let pairs = |write: fn(usize, usize) -> String| {
            spaced(givens.iter().map(|queen| write(shown(queen.slot()), shown(queen.value()))))
        };
        vec![
            ("n", self.n().to_string()),
            ("input", self.n().to_string()),
            ("given-tuples", pairs(|row, col| format!("({row}, {col})"))),
            ("given-pairs", pairs(|row, col| format!("{{{row}, {col}}}"))),
        ]
    }
}

impl PuzzlePage for Queens {
    const THUMBNAIL: &'static str = "n=4&queens=r1c2,r2c4,r3c1,r4c3";

    fn setup(&self, session: &SessionHandle) -> Html {
        size_select(SIZES, self.n(), session.loader(Self::new))
    }

    fn play(&self, play: PlayContext) -> Html {
        play.page(play.taps(tap), Html::default())
    }
}
