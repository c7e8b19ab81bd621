//! Answers one request at a time. A job that is no longer wanted ends with its worker.

mod projector;
mod sudoku_jobs;

use std::cell::RefCell;

use projector::Projector;
use quay_lui_core::problems::{self, AnyPuzzle};
use quay_lui_core::{Fault, Params, Verdict};
use quay_lui_worker::{Letter, Reply, Request, Task};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

thread_local! {
    static PROJECTOR: RefCell<Option<Projector>> = const { RefCell::new(None) };
}

/// Called by `web/static/worker-loader.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) -> Result<(), JsValue> {
    let Letter { id, body } = serde_wasm_bindgen::from_value(message)?;
    let send = |body: Reply| {
        let buffers = match &body {
            Reply::Sudoku(reply) => reply.buffers(),
            _ => js_sys::Array::new(),
        };
        let message = serde_wasm_bindgen::to_value(&Letter { id, body }).unwrap_throw();
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
    };
    if let Err(fault) = answer(body, &send) {
        send(Reply::Refused(fault));
    }
    Ok(())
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
        Request::Sudoku(request) => {
            sudoku_jobs::answer(request, &|reply| send(Reply::Sudoku(reply)))?
        }
        Request::Open(spec) => {
            PROJECTOR.take();
            PROJECTOR.set(Some(Projector::new(open(&spec.task)?.run(&spec.strategy, spec.find)?)));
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
