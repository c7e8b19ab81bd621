use quay_lui_core::Square;
use quay_lui_core::problems::knight::{Knight, SIZES};
use quay_lui_core::search::Move;
use yew::prelude::*;

use super::{size_select, trail};
use crate::board::{Board, Face, Mark};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::icon;
use crate::words::{Facts, shown};
use crate::workbench::PuzzlePage;

fn tour(puzzle: &Knight, path: &[Move]) -> Vec<Move> {
    [&puzzle.tour(), path].concat()
}

fn tap(knight: &mut Knight, cell: usize, _: bool) {
    trail::tap(knight, Some(knight.tour()[0].value()), cell);
}

impl PuzzleView for Knight {
    fn cells(&self) -> Cells {
        Cells::ByValue
    }

    fn board(&self, scene: &Scene) -> Board {
        let (tour, mut board) = (tour(self, scene.path), Board::chequered(self.n()));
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
        // A step brings its own jumps.
        if scene.step.is_none() && scene.path.is_empty() {
            self.free_jumps().into_iter().for_each(|cell| board.cells[cell].mark(Mark::Region));
        }
        board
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

    fn answer(&self, path: &[Move]) -> String {
        trail::answer(&tour(self, path), self.n())
    }

    fn node_label(&self, step: Move) -> String {
        trail::node_label(step, self.n())
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (n, tour) = (self.n(), self.tour());
        let start = trail::node_label(tour[0], n).replace(',', " ");
        let own = vec![("n", n.to_string()), ("input", format!("{n}\n{start}"))];
        [trail::listing_values(&tour, n), own].concat()
    }
}

impl PuzzlePage for Knight {
    const THUMBNAIL: &'static str = "n=4&path=r2c3,r4c4,r3c2";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("corner", "n=5&start=r1c1"),
        ("centre", "n=5&start=r3c3"),
        ("impossible", "n=5&start=r1c2"),
        ("chessboard", "n=8&start=r1c1"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        size_select(SIZES, self.n(), session.loader(|n| Self::new(n, Square::default())))
    }

    /// With the switch on, a tap chooses the start. That is a new puzzle, so the tour so far stays saved.
    fn play(&self, play: PlayContext) -> Html {
        let (n, mut input) = (self.n(), play.taps(tap));
        if play.switched.get() {
            input.tap = play.session.loader(move |cell| Self::new(n, Square::at(cell, n)));
        }
        play.page(input, Html::default())
    }
}
