use quay_lui_core::problems::maze::{Maze, SIZES};
use quay_lui_core::search::Move;
use quay_lui_core::{Params, Puzzle, Square};
use yew::prelude::*;

use super::{size_select, trail};
use crate::board::{Board, BoardInput, Drag, Face, Look, Mark, Scene};
use crate::modes::play::PlayContext;
use crate::platform::dom;
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui::{Button, icon};
use crate::words::Facts;

pub const ENTRY: ProblemEntry = ProblemEntry::of::<Maze>(
    "n=7&seed=3",
    &[
        ("medium", "n=11&seed=1"),
        ("small", "n=7&seed=3"),
        ("large", "n=41&seed=7"),
        ("empty", "n=9&walls="),
        ("sealed", "n=6&walls=000000042"),
    ],
);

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

fn touch(maze: &mut Maze, cell: usize, drawing: bool) {
    if drawing {
        maze.set_wall(cell, !maze.walls()[cell]);
    } else {
        *maze = corridor(maze, cell).unwrap_or_else(|| trail::tapped(maze, Some(0), cell));
    }
}

/// A drag paints walls, or walks wherever it legally can.
fn follow(maze: &mut Maze, drag: Drag, drawing: bool) {
    let walk = maze.walk();
    let steps_back = |cell| walk.iter().rev().position(|step| step.value() == cell);
    match drag {
        // Taking hold of the walker is no step back.
        Drag::Begins(cell) if !drawing && steps_back(cell) == Some(0) => {}
        Drag::Begins(cell) => touch(maze, cell, drawing),
        Drag::Reaches { from, cell } if drawing => maze.set_wall(cell, maze.walls()[from]),
        Drag::Reaches { cell, .. } if steps_back(cell) == Some(1) => touch(maze, cell, false),
        Drag::Reaches { cell, .. } => {
            if let Some(walked) = corridor(maze, cell) {
                *maze = walked;
            }
        }
    }
}

impl PuzzleView for Maze {
    fn setup(&self, session: &SessionHandle) -> Html {
        let generate =
            session.setter("seed", &["walls"]).reform(|()| dom::random_seed().to_string());
        html! { <>{ size_select(SIZES, self.n(), session.setter("n", &["walls"])) }{ Button::new(t!("maze-new"), generate).draw() }</> }
    }

    fn has_own_input(&self) -> bool {
        self.seed().is_none()
    }

    fn board(&self, scene: &Scene) -> Board {
        let (n, walk) = (self.n(), [&self.walk(), scene.path].concat());
        let mut board = Board::grid(Look::Maze, n, n);
        board.mark_where(Mark::Wall, |at| self.walls()[at.index(n)]);
        trail::draw(&mut board, &walk, scene);
        for cell in scene.step.iter().flat_map(|step| &step.memory).map(|&cell| usize::from(cell)) {
            if !board.cells[cell].has(Mark::Taken) {
                board.cells[cell].mark(Mark::Visited);
            }
        }
        board.cells[walk[walk.len() - 1].value()].face = Face::Piece(icon::DOT, "walker");
        board.cells[self.exit()].face = Face::Piece(icon::FLAG, "exit");
        board.cells[self.exit()].mark(Mark::Best);
        board
    }

    fn tap(&self, cell: usize, drawing: bool) -> Params {
        let mut maze = self.clone();
        touch(&mut maze, cell, drawing);
        maze.write()
    }

    fn play(&self, play: PlayContext) -> Html {
        let (session, drawing) = (play.session.clone(), play.switched.get());
        let drag =
            Callback::from(move |drag| session.edit(move |maze| follow(maze, drag, drawing)));
        play.page(BoardInput { drag: Some(drag), ..play.input() }, Html::default())
    }

    fn facts(&self, path: &[Move]) -> Facts {
        facts!(n = self.n(), length = self.moves().len() + path.len())
    }

    fn move_facts(&self, step: Move) -> Facts {
        trail::move_facts(step, self.n())
    }

    fn answer(&self, path: &[Move]) -> String {
        trail::squares(&[&self.walk(), path].concat(), self.n())
    }

    fn node_label(&self, step: Move) -> String {
        trail::node_label(step, self.n())
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let head = path.last().copied().or_else(|| self.moves().pop()).unwrap_or_default();
        Call {
            name: format!("walk({})", trail::coordinates(head, self.n())),
            locals: trail::locals(trying, self.n()),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let row = |walls: &[bool]| {
            format!(
                "    \"{}\",",
                walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect::<String>()
            )
        };
        let grid = self.walls().chunks(self.n()).map(row).collect::<Vec<_>>().join("\n");
        [
            trail::listing_values(&self.walk(), self.n()),
            vec![("n", self.n().to_string()), ("grid", grid)],
        ]
        .concat()
    }
}
