use quay_lui_core::problems::knight::{JUMPS, Knight, SIZES};
use quay_lui_core::search::{Event, Move, Snapshot};
use quay_lui_core::{Params, Puzzle, Square};
use yew::prelude::*;

use super::{size_select, trail};
use crate::board::{Board, Face, Mark, Scene};
use crate::modes::play::PlayContext;
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui::icon;
use crate::words::{Facts, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<Knight>(
    "n=4&path=r2c3,r4c4,r3c2",
    &[
        ("corner", "n=5&start=r1c1"),
        ("centre", "n=5&start=r3c3"),
        ("impossible", "n=5&start=r1c2"),
        ("chessboard", "n=8&start=r1c1"),
    ],
);

/// The unvisited squares that a knight on `cell` can jump to.
fn free_jumps(n: usize, tour: &[Move], cell: usize) -> impl Iterator<Item = usize> {
    let landings =
        JUMPS.into_iter().filter_map(move |jump| Square::at(cell, n).shifted(jump, n, n));
    landings
        .map(move |landing| landing.index(n))
        .filter(|&landing| tour.iter().all(|step| step.value() != landing))
}

fn tour(puzzle: &Knight, path: &[Move]) -> Vec<Move> {
    [&puzzle.tour(), path].concat()
}

impl PuzzleView for Knight {
    fn setup(&self, session: &SessionHandle) -> Html {
        size_select(SIZES, self.n(), session.setter("n", &["start"]))
    }

    fn board(&self, scene: &Scene) -> Board {
        let (n, tour) = (self.n(), tour(self, scene.path));
        let mut board = Board::chequered(n);
        trail::draw(&mut board, &tour, scene);
        for step in &tour {
            board.cells[step.value()].face = Face::Text(shown(step.slot()).to_string());
        }
        let head = tour[tour.len() - 1];
        if !scene.solved {
            let cell = &mut board.cells[head.value()];
            (cell.face, cell.badge) =
                (Face::Piece(icon::KNIGHT, "knight"), Some(shown(head.slot())));
        }
        // A step shows the choice of the call that took it; a question is about the next one.
        let has_chosen =
            !scene.asking && scene.step.is_some_and(|step| step.event == Event::Placed);
        let before = &tour[..tour.len() - usize::from(has_chosen)];
        for landing in free_jumps(n, before, before[before.len() - 1].value()) {
            board.cells[landing].mark(Mark::Region);
            if scene.strategy == "warnsdorff" {
                board.cells[landing].badge = Some(free_jumps(n, before, landing).count());
                board.cells[landing].mark(Mark::Twin);
            }
        }
        board
    }

    fn tap(&self, cell: usize, _: bool) -> Params {
        trail::tapped(self, Some(self.tour()[0].value()), cell).write()
    }

    /// A new start is a new puzzle, so the tour so far is kept.
    fn play(&self, play: PlayContext) -> Html {
        let (n, mut input) = (self.n(), play.input());
        if play.switched.get() {
            let start = play.session.setter("start", &[]);
            input.tap = start.reform(move |cell| Square::at(cell, n).to_string());
        }
        play.page(input, Html::default())
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (squares, visited) = (self.n() * self.n(), tour(self, path).len());
        facts!(
            n = self.n(),
            squares = squares,
            visited = visited,
            left = squares.saturating_sub(visited)
        )
    }

    fn move_facts(&self, step: Move) -> Facts {
        trail::move_facts(step, self.n())
    }

    fn step_facts(&self, step: &Snapshot) -> Facts {
        let tour = tour(self, &step.path);
        facts!(
            onward =
                step.subject()
                    .map_or(0, |subject| free_jumps(self.n(), &tour, subject.value()).count())
        )
    }

    fn answer(&self, path: &[Move]) -> String {
        trail::squares(&tour(self, path), self.n())
    }

    fn node_label(&self, step: Move) -> String {
        trail::node_label(step, self.n())
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let head = path.last().copied().unwrap_or_else(|| self.tour()[self.moves().len()]);
        Call {
            name: format!("tour({})", trail::coordinates(head, self.n())),
            locals: trail::locals(trying, self.n()),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        [trail::listing_values(&self.tour(), self.n()), vec![("n", self.n().to_string())]].concat()
    }
}
