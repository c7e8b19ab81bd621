//! What the page and a worker say to each other. The worker itself is this package's binary.

pub mod sudoku;

use quay_lui_core::search::{
    Find, Gallery, GalleryQuery, Jump, Move, Node, Overview, Snapshot, TreeQuery,
};
use quay_lui_core::{Fault, Verdict};
use serde::{Deserialize, Serialize};

/// A request, or a reply to the request with the same `id`.
#[derive(Serialize, Deserialize)]
pub struct Letter<T> {
    pub id: u32,
    pub body: T,
}

/// A puzzle, as its link names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub page: String,
    pub query: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSpec {
    pub task: Task,
    pub strategy: String,
    pub find: Find,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Gives [`Reply::Verdict`] and, if that is "doomed", [`Reply::Blame`] after it.
    Judge(Task),
    Solve(Task),
    Sudoku(sudoku::Request),
    /// Starts a run, in place of this worker's previous one. It has no reply.
    Open(RunSpec),
    /// Works on the run for about a frame, and gives [`Reply::View`].
    Look(Command, Wants),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Go(Jump),
    Halt,
    Resume,
    /// Carries on as before.
    Stay,
}

/// The parts of a [`View`] that are on screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wants {
    pub tree: Option<TreeQuery>,
    pub gallery: Option<GalleryQuery>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Verdict(Verdict),
    Blame(Vec<Move>),
    Solution(Option<Vec<Move>>),
    View(Box<View>),
    Sudoku(sudoku::Reply),
    Refused(Fault),
}

impl Reply {
    /// Whether the worker is free once it has sent this.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Verdict(verdict) => *verdict != Verdict::Doomed,
            Self::Sudoku(sudoku::Reply::Census(census)) => census.is_final,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Travel {
    Arrived,
    Underway,
    Halted,
}

/// One step of a run, ready to draw.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub snapshot: Snapshot,
    pub overview: Overview,
    pub tree: Vec<Node>,
    pub gallery: Gallery,
    /// At the last step, the first or best solution.
    pub answer: Option<Vec<Move>>,
    pub travel: Travel,
    /// Whether another look would explore further ahead.
    pub scouting: bool,
    /// Steps a second, measured on this run.
    pub rate: Option<f64>,
}
