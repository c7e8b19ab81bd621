//! What the page and a worker say to each other. The workers are the binaries of this package and
//! of `quay-lui-engine`.

mod bytes;
pub mod general;
pub mod sudoku;

pub use bytes::Bytes;
use quay_lui_core::search::{
    Counters, Find, Gallery, GalleryQuery, Jump, Move, Node, Overview, Question, Snapshot,
    TreeQuery,
};
use quay_lui_core::{Fault, Verdict};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

/// A diagnosis compares, and a measurement runs, at most this many steps.
pub const STUDY_STEPS: u64 = 3_000_000;

/// A request, or a reply to the request with the same `id`.
#[derive(Serialize, Deserialize)]
pub struct Letter<T> {
    pub id: u32,
    pub body: T,
}

/// A kind of request, and the worker that answers it.
pub trait Errand: Serialize + PartialEq + 'static {
    const WORKER: &'static str;

    /// What is handed over rather than copied.
    fn buffers(&self) -> js_sys::Array {
        js_sys::Array::new()
    }
}

impl Errand for Request {
    const WORKER: &'static str = "worker";
}

impl Errand for Heavy {
    const WORKER: &'static str = "engine";

    fn buffers(&self) -> js_sys::Array {
        match self {
            Self::Sudoku(sudoku::Request::Batch(part)) => js_sys::Array::of1(&part.0.buffer()),
            _ => js_sys::Array::new(),
        }
    }
}

/// Opens a letter, and posts each reply that `answer` sends.
pub fn serve<R: DeserializeOwned>(
    message: JsValue,
    answer: impl FnOnce(R, &dyn Fn(Reply)) -> Result<(), Fault>,
) {
    let Letter { id, body } = serde_wasm_bindgen::from_value(message).unwrap_throw();
    let send = |body: Reply| {
        let buffers = match &body {
            Reply::Sudoku(reply) => reply.buffers(),
            Reply::Construction(Some(construction)) => {
                js_sys::Array::of1(&construction.csv.0.buffer())
            }
            _ => js_sys::Array::new(),
        };
        let message = serde_wasm_bindgen::to_value(&Letter { id, body }).unwrap_throw();
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
    };
    if let Err(fault) = answer(body, &send) {
        send(Reply::Refused(fault));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heavy {
    Sudoku(sudoku::Request),
    /// One solution of N-Queens, by formula.
    Construct(usize),
}

/// A part of counting the solutions of N-Queens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub n: usize,
    pub part: usize,
    pub parts: usize,
}

impl Errand for Share {
    const WORKER: &'static str = "counter";
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Construction {
    /// Rows and columns of evenly chosen queens, or of all if they are few.
    pub sample: Vec<(u32, u32)>,
    pub verified: bool,
    pub csv: Bytes,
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
    pub bug: Option<String>,
    /// A second strategy, to run beside the first on one clock.
    pub versus: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Gives [`Reply::Verdict`] and, if that is "doomed", [`Reply::Blame`] after it.
    Judge(Task),
    Solve(Task),
    /// The questions of Predict, by their seed.
    Quiz(RunSpec, u64),
    /// How a broken run departs from the right one.
    Diagnose(RunSpec),
    /// Both strategies, on puzzles of rising size.
    Measure(RunSpec),
    /// The start and the first moves, for a worksheet.
    Trace(RunSpec),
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
    Trace(Vec<Snapshot>),
    Quiz(Vec<Question>),
    Diagnosis(Box<Diagnosis>),
    Measures(Vec<Measure>),
    View(Box<View>),
    Sudoku(sudoku::Reply),
    /// Of a [`Share`]. Only the first has self-images.
    Count {
        solutions: u64,
        self_images: u64,
    },
    Construction(Option<Construction>),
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
    /// With `versus`, each search's step and answer.
    pub sides: Vec<(Snapshot, Option<Vec<Move>>)>,
    pub travel: Travel,
    /// Whether another look would explore further ahead.
    pub scouting: bool,
    /// Steps a second, measured on this run.
    pub rate: Option<f64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The right run, at the first step that differs.
    pub difference: Option<Snapshot>,
    /// Where the broken run ends stuck, the early choice that caused it.
    pub mistake: Option<Move>,
    /// Where it ends with no solution, whether there is one after all.
    pub missed: Option<Vec<Move>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub size: usize,
    pub bound: f64,
    /// For each strategy, unless it took more than [`STUDY_STEPS`] here or at a smaller size.
    pub counters: [Option<Counters>; 2],
}
