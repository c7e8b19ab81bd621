//! The jobs that run a problem's searches, and their results.

use quay_lui_core::search::{
    Counters, Find, Gallery, GalleryQuery, Jump, Move, Node, Overview, Question, Snapshot,
    SolutionList, TreeQuery,
};
use serde::{Deserialize, Serialize};

use crate::{Message, WorkerRequest};

/// A diagnosis compares, and a measurement runs, at most this many steps.
pub const ANALYSIS_STEPS: u64 = 3_000_000;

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
    pub bug: Option<String>,
    /// A second strategy, to run beside the first on one clock.
    pub versus: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The questions of Predict, by their seed.
    Quiz(RunSpec, u64),
    /// How a broken run departs from the right one. It has two replies.
    Diagnose(RunSpec),
    /// Both strategies, on puzzles of rising size.
    Measure(RunSpec),
    /// The start and the first moves, for a worksheet.
    Trace(RunSpec),
    /// Every solution, even if the run stops at its first.
    List(RunSpec),
    /// Starts a run, in place of this worker's previous one. It has no reply.
    Open(RunSpec),
    /// Works on the run for about a frame, and gives [`Reply::View`].
    Look(Command, VisibleParts),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Go(Jump),
    Halt,
    Resume,
    /// Goes on with the jump or the playing that is under way.
    Stay,
}

/// The parts of a [`View`] that are on screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VisibleParts {
    pub tree: Option<TreeQuery>,
    pub gallery: Option<GalleryQuery>,
    /// Only this many of the deepest calls are wanted.
    pub frames: Option<usize>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Trace(Vec<Snapshot>),
    List(SolutionList),
    Quiz(Quiz),
    Diagnosis(Box<Diagnosis>),
    Measures(Vec<Measure>),
    View(Box<View>),
}

impl Message for Request {}

impl WorkerRequest for Request {
    const WORKER: &'static str = "worker";
    type Reply = Reply;
}

impl Message for Reply {
    fn is_last(&self) -> bool {
        match self {
            Self::Diagnosis(diagnosis) => diagnosis.right.is_some(),
            _ => true,
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    /// Of the search that is asked about, which may have had to go on past its first solution.
    pub find: Find,
    pub questions: Vec<Question>,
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
    /// With `versus`, each search's step and answer.
    pub sides: Vec<(Snapshot, Option<Vec<Move>>)>,
    pub travel: Travel,
    /// Whether another look would explore further ahead.
    pub scouting: bool,
    /// Steps a second, measured on this run.
    pub rate: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The right run, at the first step that differs.
    pub difference: Option<Snapshot>,
    /// Where the broken run ends stuck, the early choice that caused it.
    pub mistake: Option<Move>,
    /// It takes longer than the rest, and comes in a second reply.
    pub right: Option<RightResult>,
}

/// What a search that is not broken finds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RightResult {
    /// The further moves of one solution.
    pub solution: Option<Vec<Move>>,
    /// With `find=first` it is 0 or 1.
    pub count: u64,
    /// Whether that is all of them. A count that would take too long is given up.
    pub is_exact: bool,
    /// Where the problem optimises, the best score, unless it would take too long to find.
    pub best: Option<i64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub size: usize,
    pub bound: f64,
    /// For each strategy, unless it took more than [`ANALYSIS_STEPS`] here or at a smaller size.
    pub counters: [Option<Counters>; 2],
}
