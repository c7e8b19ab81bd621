use std::rc::Rc;

use super::Maze;
use crate::problems::trail::Exits;
use crate::search::{Move, Problem, Reason};

/// Up, right, down, left. An undo takes the cell off the path but leaves it marked as visited;
/// without that, an open room would take exponential time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeSearch {
    exits: Rc<[Exits]>,
    walls: Rc<[bool]>,
    visited: Vec<bool>,
    path: Vec<Move>,
}

impl MazeSearch {
    pub(super) fn new(puzzle: &Maze) -> Self {
        let visited = vec![false; puzzle.walls.len()];
        let walls = puzzle.walls[..].into();
        let mut search = Self { exits: puzzle.exits().into(), walls, visited, path: Vec::new() };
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

    fn undo(&mut self, _: Move) {
        self.path.pop();
    }

    /// The visited cells.
    fn memory(&self) -> Vec<u16> {
        (0..self.visited.len() as u16).filter(|&cell| self.visited[usize::from(cell)]).collect()
    }
}
