use quay_lui_core::problems::maze::{Maze, SIZES};
use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, Square};
use yew::prelude::*;

use super::{size_select, trail};
use crate::board::{Board, BoardInput, Drag, Face, Look, Mark};
use crate::modes::play::PlayContext;
use crate::platform::dom;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::{Button, icon};
use crate::words::Facts;
use crate::workbench::PuzzlePage;
use crate::workbench::input::paste_or_open;

/// Walks down a straight, open corridor to the cell, if the end of the path lies on one.
fn corridor(maze: &Maze, cell: usize) -> Option<Maze> {
    let (n, mut walk) = (maze.n(), maze.walk());
    let (mut at, to) = (Square::at(walk.last()?.value(), n), Square::at(cell, n));
    let heading = (to.row.cmp(&at.row) as isize, to.col.cmp(&at.col) as isize);
    (maze.clashes().is_empty() && (heading.0 == 0) != (heading.1 == 0)).then_some(())?;
    while at != to {
        at = at.shifted(heading, n, n)?;
        walk.push(Move::new(walk.len(), at.index(n)));
    }
    Some(maze.with_moves(&walk[1..])).filter(|walked| walked.clashes().is_empty())
}

fn tap(maze: &mut Maze, cell: usize, drawing: bool) {
    if drawing {
        maze.set_wall(cell, !maze.walls()[cell]);
    } else if let Some(walked) = corridor(maze, cell) {
        *maze = walked;
    } else {
        trail::tap(maze, Some(0), cell);
    }
}

/// A drag paints walls, or walks wherever it legally can.
fn follow(maze: &mut Maze, drag: Drag, drawing: bool) {
    let walk = maze.walk();
    let steps_back = |cell| walk.iter().rev().position(|step| step.value() == cell);
    match drag {
        // Taking hold of the walker is no step back.
        Drag::Begins(cell) if !drawing && steps_back(cell) == Some(0) => {}
        Drag::Begins(cell) => tap(maze, cell, drawing),
        Drag::Reaches { from, cell } if drawing => maze.set_wall(cell, maze.walls()[from]),
        Drag::Reaches { cell, .. } if steps_back(cell) == Some(1) => tap(maze, cell, false),
        Drag::Reaches { cell, .. } => {
            if let Some(walked) = corridor(maze, cell) {
                *maze = walked;
            }
        }
    }
}

impl PuzzleView for Maze {
    fn cells(&self) -> Cells {
        Cells::ByValue
    }

    fn board(&self, scene: &Scene) -> Board {
        let (n, walk) = (self.n(), [&self.walk(), scene.path].concat());
        let mut board = Board::grid(Look::Maze, n, n);
        board.mark_where(Mark::Wall, |at| self.walls()[at.index(n)]);
        trail::draw(&mut board, &walk, scene);
        board.cells[walk[walk.len() - 1].value()].face = Face::Piece(icon::DOT, "walker");
        board.cells[self.exit()].face = Face::Piece(icon::FLAG, "exit");
        board.cells[self.exit()].mark(Mark::Best);
        board
    }

    fn facts(&self, path: &[Move]) -> Facts {
        facts!(
            n = self.n(),
            length = self.moves().len() + path.len(),
            directions = self.directions(path)
        )
    }

    fn move_facts(&self, step: Move) -> Facts {
        trail::move_facts(step, self.n())
    }

    fn answer(&self, path: &[Move]) -> String {
        self.directions(path)
    }

    fn node_label(&self, step: Move) -> String {
        trail::node_label(step, self.n())
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let row = |walls: &[bool]| walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
        let rows: Vec<String> = self.walls().chunks(self.n()).map(row).collect();
        vec![
            ("n", self.n().to_string()),
            ("grid", format!("    \"{}\",", rows.join("\",\n    \""))),
            ("given", self.directions(&[])),
            ("input", format!("{}\n{}", self.n(), rows.join("\n"))),
        ]
    }
}

impl PuzzlePage for Maze {
    const THUMBNAIL: &'static str = "n=7&seed=3";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("medium", "n=11&seed=1"),
        ("small", "n=7&seed=3"),
        ("large", "n=41&seed=7"),
        ("loops", "n=5&walls=0280a"),
        ("empty", "n=9&walls="),
        ("sealed", "n=6&walls=000000042"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (n, seed) = (self.n(), self.seed().unwrap_or(1));
        html! {
            <>
                { size_select(SIZES, n, session.loader(move |n| Self::generate(n, seed))) }
                { Button::new(t!("maze-new"), session.loader(move |()| Self::generate(n, dom::random_seed()))).draw() }
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        let (session, drawing) = (play.session.clone(), play.switched.get());
        let drag =
            Callback::from(move |drag| session.edit(move |maze| follow(maze, drag, drawing)));
        play.page(BoardInput { drag: Some(drag), ..play.taps(tap) }, Html::default())
    }
}
