use std::rc::Rc;

use super::Maze;
use crate::problems::trail::{self, Exits};
use crate::search::{Details, Find, Frame, Moment, Move, Problem, Reason, StepMark};

/// Up, right, down, left. To find one path, an undo leaves its cell marked as visited, or an open
/// room would take exponential time. To find all, it erases the mark: other paths need that cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeSearch {
    exits: Rc<[Exits]>,
    walls: Rc<[bool]>,
    find: Find,
    visited: Vec<bool>,
    path: Vec<Move>,
}

impl MazeSearch {
    pub(super) fn new(puzzle: &Maze, find: Find) -> Self {
        let visited = vec![false; puzzle.walls.len()];
        let walls = puzzle.walls[..].into();
        let mut search =
            Self { exits: puzzle.exits().into(), walls, find, visited, path: Vec::new() };
        puzzle.walk().into_iter().for_each(|given| search.apply(given));
        search
    }

    fn head(&self) -> Move {
        self.path[self.path.len() - 1]
    }
}

impl Problem for MazeSearch {
    /// The step that the next one follows.
    type Decision = Move;

    fn is_solved(&self) -> bool {
        self.head().value() == self.walls.len() - 1
    }

    fn decide(&self) -> (Move, usize) {
        (self.head(), self.exits[self.head().value()].cells().len())
    }

    fn candidate(&self, from: Move, index: usize) -> Move {
        Move::new(from.slot() + 1, self.exits[from.value()].cells()[index].into())
    }

    fn refusal(&self, choice: Move) -> Option<Reason> {
        if self.walls[choice.value()] {
            Some(Reason::new("wall", &[]))
        } else {
            self.visited[choice.value()].then(|| Reason::new("visited", &[]))
        }
    }

    fn apply(&mut self, choice: Move) {
        self.visited[choice.value()] = true;
        self.path.push(choice);
    }

    fn undo(&mut self, choice: Move) {
        self.visited[choice.value()] = self.find == Find::First;
        self.path.pop();
    }

    fn explain(&self, _: &Moment<Move>) -> Details {
        let mut left_again = self.visited.clone();
        self.path.iter().for_each(|step| left_again[step.value()] = false);
        let cells = (0..left_again.len()).filter(|&cell| left_again[cell]);
        Details::default()
            .with_marks(StepMark::Visited, cells.map(|cell| Move::new(0, cell)).collect())
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let n = self.walls.len().isqrt();
        trail::with_trying(
            Frame::call("walk", &trail::coordinates(self.head().value(), n)),
            trying,
            n,
        )
    }
}
