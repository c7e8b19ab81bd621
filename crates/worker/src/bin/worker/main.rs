//! The worker that every problem uses. It answers one request at a time.
//! A job that is no longer wanted ends with its worker.

mod projector;
mod studies;

use std::cell::RefCell;

use projector::Projector;
use quay_lui_core::problems::{self, AnyPuzzle};
use quay_lui_core::{Fault, Params, Verdict};
use quay_lui_worker::{Reply, Request, Task};
use wasm_bindgen::prelude::*;

thread_local! {
    static PROJECTOR: RefCell<Option<Projector>> = const { RefCell::new(None) };
}

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    quay_lui_worker::serve(message, answer);
}

fn open(task: &Task) -> Result<Box<dyn AnyPuzzle>, Fault> {
    problems::open(&task.page, &Params::parse(&task.query))
}

fn answer(request: Request, send: &dyn Fn(Reply)) -> Result<(), Fault> {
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

fn main() {}
