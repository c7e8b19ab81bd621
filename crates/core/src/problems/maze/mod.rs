//! A walk from the top left corner to the bottom right. Moves form a [`trail`], whose place 0 is
//! the entrance.

mod input;
mod search;
mod walls;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use search::MazeSearch;

use super::Plain;
use super::trail::{self, Exits, SIDES};
use crate::input::Format;
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, Square};

pub const SIZES: RangeInclusive<usize> = 2..=41;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    n: usize,
    /// What the walls were generated from, unless they were drawn.
    seed: Option<u64>,
    walls: Vec<bool>,
    path: Vec<Move>,
}

impl Maze {
    /// `n` is brought within [`SIZES`].
    pub fn generate(n: usize, seed: u64) -> Self {
        let n = n.clamp(*SIZES.start(), *SIZES.end());
        Self { n, seed: Some(seed), walls: walls::generate(n, seed), path: Vec::new() }
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn walls(&self) -> &[bool] {
        &self.walls
    }

    pub fn exit(&self) -> usize {
        self.walls.len() - 1
    }

    /// The entrance, and then the moves made by hand.
    pub fn walk(&self) -> Vec<Move> {
        [&[Move::new(0, 0)], &self.path[..]].concat()
    }

    /// The moves by hand and then these, as homework writes a path: `DDRR`. A leap is an `X`.
    pub fn directions(&self, further: &[Move]) -> String {
        let letter = |pair: &[Move]| {
            let [from, to] = [pair[0], pair[1]].map(|step| Square::at(step.value(), self.n));
            let side =
                SIDES.iter().position(|&side| from.shifted(side, self.n, self.n) == Some(to));
            side.map_or('X', |side| ['U', 'R', 'D', 'L'][side])
        };
        [&self.walk(), further].concat().windows(2).map(letter).collect()
    }

    /// Builds or removes a wall, and cuts the path short of it. Entrance and exit stay open.
    pub fn set_wall(&mut self, cell: usize, wall: bool) {
        if (1..self.exit()).contains(&cell) && self.walls[cell] != wall {
            (self.walls[cell], self.seed) = (wall, None);
            let blocked = self.path.iter().position(|step| self.walls[step.value()]);
            self.path.truncate(blocked.unwrap_or(usize::MAX));
        }
    }

    fn exits(&self) -> Vec<Exits> {
        Exits::table(self.n, self.n, &SIDES)
    }

    /// A shortest way from the end of the path to the exit, by a flood from the exit.
    fn way_out(&self) -> Option<Vec<usize>> {
        let (exits, mut blocked) = (self.exits(), self.walls.clone());
        let walk = self.walk();
        let (head, behind) = walk.split_last()?;
        behind.iter().for_each(|step| blocked[step.value()] = true);
        let mut towards_exit = vec![None; blocked.len()];
        let mut flood = VecDeque::from([self.exit()]);
        if std::mem::replace(&mut blocked[self.exit()], true) {
            return None;
        }
        while let Some(cell) = flood.pop_front() {
            if cell == head.value() {
                return Some(
                    std::iter::successors(towards_exit[cell], |&cell: &usize| towards_exit[cell])
                        .collect(),
                );
            }
            for next in
                exits[cell].iter().filter(|&next| !std::mem::replace(&mut blocked[next], true))
            {
                towards_exit[next] = Some(cell);
                flood.push_back(next);
            }
        }
        None
    }
}

impl Puzzle for Maze {
    const NAME: &'static str = "maze";
    const KEYS: &'static [&'static str] = &["n", "seed", "walls", "path"];
    const ORDERED: bool = true;
    const INPUT: Format = input::FORMAT;

    type Strategy = Plain;
    type Problem = MazeSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let n = params.size("n", SIZES)?.unwrap_or(11);
        let (seed, walls) = match params.get("walls") {
            Some(text) => (None, walls::read(text, n)?),
            None => {
                let seed = params.seed()?.unwrap_or(1);
                (Some(seed), walls::generate(n, seed))
            }
        };
        Ok(Self { n, seed, walls, path: trail::read(params, 1, n, n)? })
    }

    fn write(&self) -> Params {
        let params = Params::default().with("n", self.n);
        let params = match self.seed {
            Some(seed) => params.with("seed", seed),
            None => params.with("walls", walls::write(&self.walls)),
        };
        trail::write(params, &self.path, self.n)
    }

    fn moves(&self) -> Vec<Move> {
        self.path.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { path: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let walled = self.path.iter().filter(|step| self.walls[step.value()]);
        walled
            .map(|&step| Reason::new("wall", &[step]))
            .chain(trail::clashes(&self.walk(), &self.exits()))
            .collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let way = self.clashes().is_empty().then(|| self.way_out())??;
        Some(trail::moves(self.path.len() + 1, way))
    }

    fn problem(&self, _: Plain, find: Find) -> MazeSearch {
        MazeSearch::new(self, find)
    }
}
