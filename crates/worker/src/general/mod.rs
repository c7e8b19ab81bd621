//! The jobs that run a problem's searches. One that is no longer wanted ends with its worker.

mod analysis;
mod run_server;

use std::cell::RefCell;

use crate::{Diagnosis, Reply, Request, Task};
use quay_lui_core::problems::AnyPuzzle;
use quay_lui_core::{Fault, Params};
use run_server::RunServer;

thread_local! {
    static RUN_SERVER: RefCell<Option<RunServer>> = const { RefCell::new(None) };
}

/// Reads the puzzle of a page and a query.
pub type Opener = fn(&str, &Params) -> Result<Box<dyn AnyPuzzle>, Fault>;

pub fn answer(request: Request, opener: Opener, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    let open = |task: &Task| opener(&task.page, &Params::parse(&task.query));
    match request {
        Request::Trace(spec) => send(Reply::Trace(analysis::trace(&*open(&spec.task)?, &spec)?)),
        Request::List(spec) => send(Reply::List(analysis::list(&*open(&spec.task)?, &spec)?)),
        Request::Quiz(spec, seed) => {
            send(Reply::Quiz(analysis::quiz(&*open(&spec.task)?, &spec, seed)?))
        }
        Request::Diagnose(spec) => {
            let puzzle = open(&spec.task)?;
            let diagnosis = analysis::diagnose(&*puzzle, &spec)?;
            send(Reply::Diagnosis(diagnosis.clone().into()));
            let right = Some(analysis::right_result(&*puzzle, spec.find)?);
            send(Reply::Diagnosis(Diagnosis { right, ..diagnosis }.into()));
        }
        Request::Measure(spec) => {
            send(Reply::Measures(analysis::measure(&*open(&spec.task)?, &spec)?))
        }
        Request::Open(spec) => {
            RUN_SERVER.take();
            RUN_SERVER.set(Some(RunServer::new(&*open(&spec.task)?, &spec)?));
        }
        Request::Look(command, parts) => RUN_SERVER.with_borrow_mut(|run_server| {
            if let Some(run_server) = run_server {
                send(Reply::View(Box::new(run_server.look(command, &parts))));
            }
        }),
    }
    Ok(())
}
