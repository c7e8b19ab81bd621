mod checks;
mod construct;
mod count;
mod size;

pub use construct::Construct;
pub use count::Count;

use quay_lui_core::problems::queens::{Queens, SIZES, shared_line, square};
use quay_lui_core::search::{Move, Snapshot, Spot};
use quay_lui_core::{Params, Puzzle, comma_list};
use yew::prelude::*;

use super::{size_select, spaced};
use crate::board::{Board, Face, LineKind, Mark, Scene, Strip};
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui::icon;
use crate::words::{self, Facts, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<Queens>("n=4&queens=r1c2,r2c4,r3c1,r4c3", &[]);

/// Above this, visiting every solution to group them would take too long.
const LARGEST_GROUPED: usize = 12;

/// Those placed by hand and by the search, in reading order.
fn standing(puzzle: &Queens, path: &[Move]) -> Vec<Move> {
    let mut queens = [&puzzle.moves(), path].concat();
    queens.sort_unstable();
    queens
}

/// The queens that a search without its undo has taken back, but not forgotten.
fn traces(n: usize, scene: &Scene) -> Vec<Move> {
    let cells = scene.step.iter().flat_map(|step| &step.memory).map(|&cell| usize::from(cell));
    cells.map(|cell| Move::new(cell / n, cell % n)).collect()
}

impl PuzzleView for Queens {
    fn setup(&self, session: &SessionHandle) -> Html {
        size_select(SIZES, self.n(), session.setter("n", &[]))
    }

    fn board(&self, scene: &Scene) -> Board {
        let (n, queens) = (self.n(), standing(self, scene.path));
        let mut board = Board::chequered(n);
        if scene.switched {
            let attacks =
                |queen: Move, target: Move| queen != target && shared_line(queen, target).is_some();
            board.mark_where(Mark::Attacked, |at| {
                queens.iter().any(|&queen| attacks(queen, Move::new(at.row, at.col)))
            });
        }
        let traces = traces(n, scene);
        traces.iter().for_each(|&trace| board.cells[self.cell(trace)].mark(Mark::Leftover));
        for queen in queens.iter().chain(&traces).copied().chain(scene.ghosts()) {
            board.cells[self.cell(queen)].face = Face::Piece(icon::QUEEN, "queen");
        }
        // A board full of queens has thousands of clashes, and a few hundred lines already cover it.
        for clash in scene.clashes.iter().take(8 * n) {
            board.join(LineKind::Attack, clash.moves.iter().map(|&queen| self.cell(queen)));
        }
        if scene.step.is_some() {
            self.moves()
                .into_iter()
                .for_each(|given| board.cells[self.cell(given)].mark(Mark::Given));
            let column_of = |row| {
                queens
                    .iter()
                    .chain(traces.iter().rev())
                    .find(|queen| queen.slot() == row)
                    .map(|queen| shown(queen.value()))
            };
            board.aside = Some(("Q[i]", (0..n).map(column_of).collect()));
        }
        if let Some(subject) = scene.subject() {
            board.mark_where(Mark::Region, |at| at.row == subject.slot());
            if scene.strategy == "arrays" {
                checks::draw_lines(&mut board, subject);
            }
        }
        Board { value: comma_list(queens.into_iter().map(square)), ..board }
    }

    fn cell(&self, queen: Move) -> usize {
        square(queen).index(self.n())
    }

    fn spot(&self, cell: usize) -> Spot {
        Spot { slot: Some(cell / self.n()), value: Some(cell % self.n()) }
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let queens = standing(self, scene.path);
        let subject = scene.subject().filter(|_| !scene.asking);
        match scene.strategy {
            "arrays" => {
                checks::arrays(self.n(), &[queens, traces(self.n(), scene)].concat(), subject)
            }
            "bitmask" => checks::masks(self.n(), &queens, subject),
            _ => Vec::new(),
        }
    }

    fn tap(&self, cell: usize, _: bool) -> Params {
        self.with_moves(&super::picks::toggled(
            self.moves(),
            Move::new(cell / self.n(), cell % self.n()),
        ))
        .write()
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

    fn formula(&self, step: &Snapshot, strategy: &str) -> Option<String> {
        checks::formula(self.n(), step, strategy)
    }

    fn answer(&self, path: &[Move]) -> String {
        comma_list(standing(self, path).into_iter().map(square))
    }

    fn has_symmetry_classes(&self) -> bool {
        self.n() <= LARGEST_GROUPED
    }

    fn node_label(&self, queen: Move) -> String {
        shown(queen.value()).to_string()
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let (givens, after) = (self.moves(), path.last().map_or(0, |queen| queen.slot() + 1));
        let row = (after..self.n())
            .find(|&row| givens.iter().all(|given| given.slot() != row))
            .unwrap_or(self.n());
        let locals = trying.map(|queen| format!("j = {}", shown(queen.value())));
        Call { name: format!("place({})", shown(row)), locals: locals.unwrap_or_default() }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let givens = standing(self, &[]);
        let pairs = |write: fn(usize, usize) -> String| {
            spaced(givens.iter().map(|queen| write(shown(queen.slot()), shown(queen.value()))))
        };
        vec![
            ("n", self.n().to_string()),
            ("given-tuples", pairs(|row, col| format!("({row}, {col})"))),
            ("given-pairs", pairs(|row, col| format!("{{{row}, {col}}}"))),
        ]
    }
}
