//! Traces a word through side-adjacent cells, none twice. Moves form a [`trail`], whose places
//! are the word's letters.

mod grid;
mod input;
mod search;
mod solver;

pub use search::WordSearchState;

use super::trail::{self, Exits, SIDES};
use super::{Plain, letters};
use crate::input::Format;
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, comma_list};

pub const LONGEST_SIDE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
    cols: usize,
    cells: Vec<String>,
    word: Vec<String>,
    path: Vec<Move>,
}

impl WordSearch {
    /// From the grid and the word as people type them.
    pub fn new(grid: &str, word: &str) -> Result<Self, Fault> {
        let rows = grid::read(grid)?;
        Ok(Self {
            cols: rows[0].len(),
            cells: rows.concat(),
            word: letters::word(word, LONGEST_SIDE * LONGEST_SIDE)?,
            path: Vec::new(),
        })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The grid's letters in reading order, in capitals.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }

    pub fn word(&self) -> &[String] {
        &self.word
    }

    fn exits(&self) -> Vec<Exits> {
        Exits::table(self.rows(), self.cols, &SIDES)
    }

    /// Numbers that are equal where the letters are: a letter's first place in the word.
    fn codes(&self, letters: &[String]) -> Vec<usize> {
        let code =
            |letter| self.word.iter().position(|other| other == letter).unwrap_or(usize::MAX);
        letters.iter().map(code).collect()
    }
}

impl Puzzle for WordSearch {
    const NAME: &'static str = "word-search";
    const KEYS: &'static [&'static str] = &["grid", "word", "path"];
    const ORDERED: bool = true;
    const INPUT: Format = input::FORMAT;

    type Strategy = Plain;
    type Problem = WordSearchState;

    fn read(params: &Params) -> Result<Self, Fault> {
        let grid = params.get("grid").unwrap_or("QUAY,UAHL,NYLT,OIUA");
        let puzzle = Self::new(grid, params.get("word").unwrap_or("QUAYLUI"))?;
        let path = trail::read(params, 0, puzzle.rows(), puzzle.cols)?;
        Fault::limit("path", path.len(), puzzle.word.len())?;
        Ok(Self { path, ..puzzle })
    }

    fn write(&self) -> Params {
        let grid = comma_list(self.cells.chunks(self.cols).map(<[String]>::concat));
        trail::write(
            Params::default().with("grid", grid).with("word", self.word.concat()),
            &self.path,
            self.cols,
        )
    }

    fn moves(&self) -> Vec<Move> {
        self.path.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { path: moves.iter().copied().take(self.word.len()).collect(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let wrong =
            self.path.iter().filter(|step| self.cells[step.value()] != self.word[step.slot()]);
        let mut clashes = trail::clashes(&self.path, &self.exits());
        clashes.extend(wrong.map(|&step| Reason::new("letter", &[step])));
        clashes
    }

    fn completion(&self) -> Option<Vec<Move>> {
        Some(trail::moves(0, solver::trace(self)?).split_off(self.path.len()))
    }

    fn problem(&self, _: Plain, _: Find) -> WordSearchState {
        WordSearchState::new(self)
    }
}
