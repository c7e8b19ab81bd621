//! The jobs of the `fast-worker` worker: Sudoku's own, and Queens by formula. A grid travels as its line
//! of symbols.

use js_sys::{Array, Uint32Array};
use quay_lui_core::Fault;
use quay_lui_core::problems::sudoku::{Hint, Level};
use quay_lui_core::search::Move;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use web_sys::Blob;

use crate::{Bytes, Message, WorkerRequest};

/// Solutions are counted up to this many.
pub const COUNT_CAP: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    SolutionCount(String),
    Hint(String),
    Generate {
        side: usize,
        level: Level,
        seed: u64,
    },
    /// Several puzzles from one seed, for a worksheet.
    Sheet {
        side: usize,
        level: Level,
        seed: u64,
    },
    /// A file, or pasted text.
    Read(#[serde(with = "preserve")] Blob),
    /// Solves a part of a [`Collection`].
    Batch(Bytes),
    /// Solves a batch that nobody needs, so that the browser optimises the solver.
    Practice,
    /// One solution of N-Queens.
    Construct(usize),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    SolutionCount(SolutionCount),
    Hint(Option<Hint>),
    Generated {
        grid: String,
        level: Level,
    },
    /// Each puzzle, its solution and its level.
    Sheet(Vec<(String, String, Level)>),
    Collection(Collection),
    /// The text that was read is a link that asks for a new puzzle. This is a query of its `seed`,
    /// `size` and `level`, which are not yet checked.
    Order(String),
    Batch(Batch),
    Construction(Option<Construction>),
}

impl Message for Request {
    fn buffers(&self) -> Array {
        match self {
            Self::Batch(part) => Array::of1(&part.0.buffer()),
            _ => Array::new(),
        }
    }
}

impl WorkerRequest for Request {
    const WORKER: &'static str = "fast-worker";
    type Reply = Reply;
}

impl Message for Reply {
    fn buffers(&self) -> Array {
        match self {
            Self::Collection(collection) => {
                Array::of2(&collection.packed.0.buffer(), &collection.starts.0.buffer())
            }
            Self::Batch(Batch { csv, .. }) | Self::Construction(Some(Construction { csv, .. })) => {
                Array::of1(&csv.0.buffer())
            }
            _ => Array::new(),
        }
    }

    fn is_last(&self) -> bool {
        !matches!(self, Self::SolutionCount(count) if !count.is_final)
    }
}

/// How many solutions a puzzle's givens have.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SolutionCount {
    /// None, the only one, or two of many.
    pub solutions: Vec<String>,
    /// The rest takes longer, and comes in a second reply.
    pub is_final: bool,
    pub count: usize,
    pub level: Option<Level>,
    pub contradiction: Vec<Move>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offsets(#[serde(with = "preserve")] pub Uint32Array);

impl PartialEq for Offsets {
    fn eq(&self, other: &Self) -> bool {
        js_sys::Object::is(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// See [`pack`](quay_lui_core::problems::sudoku::batch::pack).
    pub packed: Bytes,
    /// Where each puzzle starts, and where the last one ends.
    pub starts: Offsets,
    pub faults: Vec<Fault>,
    pub bad_lines: usize,
}

impl Collection {
    pub fn count(&self) -> u32 {
        self.starts.0.length() - 1
    }

    /// A copy of up to `count` puzzles.
    pub fn part(&self, first: u32, count: u32) -> Bytes {
        let start = |index: u32| self.starts.0.get_index(index.min(self.count()));
        Bytes(self.packed.0.slice(start(first), start(first + count)))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub csv: Bytes,
    /// How many puzzles have none, one and many solutions.
    pub tally: [u32; 3],
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Construction {
    /// Rows and columns of evenly chosen queens, or of all if they are few.
    pub sample: Vec<(u32, u32)>,
    pub verified: bool,
    pub csv: Bytes,
}
