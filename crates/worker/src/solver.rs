//! The jobs of Play. They are apart from those that run searches, so that a first verdict need not
//! wait for that code.

use quay_lui_core::problems::Solver;
use quay_lui_core::search::Move;
use quay_lui_core::{Fault, Params, Solution, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Message, Task, WorkerRequest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Gives [`Reply::Verdict`] and, if that is "doomed", [`Reply::Blame`] after it.
    Judge(Task),
    Solve(Task),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Verdict(Verdict),
    Blame(Vec<Move>),
    Solution(Option<Solution>),
}

impl Message for Request {}

impl WorkerRequest for Request {
    const WORKER: &'static str = "worker-solver";
    type Reply = Reply;
}

impl Message for Reply {
    fn is_last(&self) -> bool {
        !matches!(self, Self::Verdict(Verdict::Doomed))
    }
}

/// Reads the puzzle of a page and a query.
pub type Opener = fn(&str, &Params) -> Result<Box<dyn Solver>, Fault>;

pub fn answer(request: Request, opener: Opener, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    let (Request::Judge(task) | Request::Solve(task)) = &request;
    let puzzle = opener(&task.page, &Params::parse(&task.query))?;
    match request {
        Request::Judge(_) => {
            let verdict = puzzle.verdict();
            let is_doomed = verdict == Verdict::Doomed;
            send(Reply::Verdict(verdict));
            if is_doomed {
                send(Reply::Blame(puzzle.blame()));
            }
        }
        Request::Solve(_) => send(Reply::Solution(puzzle.solve())),
    }
    Ok(())
}
