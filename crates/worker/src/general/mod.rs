//! The jobs that every problem has. One that is no longer wanted ends with its worker.

mod projector;
mod studies;

use std::cell::RefCell;

use crate::{Reply, Request, Task};
use projector::Projector;
use quay_lui_core::problems::AnyPuzzle;
use quay_lui_core::{Fault, Params, Verdict};

thread_local! {
    static PROJECTOR: RefCell<Option<Projector>> = const { RefCell::new(None) };
}

/// Reads the puzzle of a page and a query.
pub type Opener = fn(&str, &Params) -> Result<Box<dyn AnyPuzzle>, Fault>;

pub fn answer(request: Request, opener: Opener, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    let open = |task: &Task| opener(&task.page, &Params::parse(&task.query));
    match request {
        Request::Judge(task) => {
            let puzzle = open(&task)?;
            let verdict = puzzle.verdict();
            let doomed = verdict == Verdict::Doomed;
            send(Reply::Verdict(verdict));
            if doomed {
                send(Reply::Blame(puzzle.blame()));
            }
        }
        Request::Solve(task) => send(Reply::Solution(open(&task)?.solution())),
        Request::Trace(spec) => send(Reply::Trace(studies::trace(&*open(&spec.task)?, &spec)?)),
        Request::Quiz(spec, seed) => {
            send(Reply::Quiz(studies::quiz(&*open(&spec.task)?, &spec, seed)?))
        }
        Request::Diagnose(spec) => {
            send(Reply::Diagnosis(studies::diagnose(&*open(&spec.task)?, &spec)?.into()))
        }
        Request::Measure(spec) => {
            send(Reply::Measures(studies::measure(&*open(&spec.task)?, &spec)?))
        }
        Request::Open(spec) => {
            PROJECTOR.take();
            PROJECTOR.set(Some(Projector::new(&*open(&spec.task)?, &spec)?));
        }
        Request::Look(command, wants) => PROJECTOR.with_borrow_mut(|projector| {
            if let Some(projector) = projector {
                send(Reply::View(Box::new(projector.look(command, &wants))));
            }
        }),
    }
    Ok(())
}
