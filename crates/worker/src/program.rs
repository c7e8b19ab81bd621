//! The jobs of the sandboxed worker, which compiles and runs a learner's program.

use quay_lui_core::search::Overview;
use quay_lui_judge::{Judgement, Progress};
use quay_lui_tracer::{CallNode, Diagnosis, Language, Report, Step, Target};
use serde::{Deserialize, Serialize};

use crate::{Bytes, Command, Message, VisibleParts, WorkerRequest};

/// In bytes. The tracer has room for a breakpoint on each line of such a source.
pub const LONGEST_SOURCE: usize = 250_000;
pub const LONGEST_INPUT: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub language: Language,
    pub source: String,
    pub input: String,
    /// For C++, what [`Request::Compile`] gave.
    pub wasm: Option<Bytes>,
    /// The run is cut off at this step.
    pub limit: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// C++ source. It gives [`Reply::Compiled`] or [`Reply::Rejected`].
    Compile(String),
    /// Runs it once, in place of the worker's previous program. It gives [`Reply::Progress`] while
    /// that takes long, and then [`Reply::Ended`].
    Open(Program),
    /// Gives [`Reply::View`].
    Look(Command, VisibleParts),
    /// So does this.
    Find(Target),
    /// Judges it as the exercise with this name, whatever its input. It gives [`Reply::Judging`]
    /// several times a second, and then [`Reply::Judged`].
    Judge(String, Program),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Compiled(Bytes),
    Rejected(Vec<Diagnosis>),
    /// `output` is what has been printed since the last of these.
    Progress {
        step: u64,
        output: String,
    },
    Ended(Report),
    View(Box<View>),
    Judging(Box<Progress>),
    Judged(Box<Judgement>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub step: Step,
    pub tree: Vec<CallNode>,
    pub overview: Overview,
    /// Whether another look would record the steps around this one.
    pub is_near_edge: bool,
    /// The target that was last looked for, if it was not found.
    pub missed: Option<Target>,
}

impl Message for Request {}

impl WorkerRequest for Request {
    const WORKER: &'static str = "runner";
    type Reply = Reply;
}

impl Message for Reply {
    fn is_last(&self) -> bool {
        !matches!(self, Self::Progress { .. } | Self::Judging(_))
    }
}
