//! The worker that compiles and runs learners' programs. It lives in a sandbox; see
//! `web/editor/sandbox`, which also holds the functions that [`sandbox`] imports.

mod cpp;
mod python;
mod sandbox;
mod server;

use std::cell::RefCell;

use quay_lui_core::Fault;
use quay_lui_judge::Exercise;
use quay_lui_tracer::Language;
use quay_lui_worker::program::{Program, Reply, Request};
use quay_lui_worker::serve;
use server::Server;
use wasm_bindgen::prelude::*;

thread_local! {
    static SERVER: RefCell<Option<Server>> = const { RefCell::new(None) };
}

fn load(program: &Program) -> Result<Box<dyn quay_lui_judge::Program>, Fault> {
    let Program { language, source, wasm, .. } = program;
    let wasm = wasm.as_ref().map(|wasm| wasm.0.to_vec()).unwrap_or_default();
    Ok(match language {
        Language::Cpp => Box::new(cpp::Cpp::new(&wasm, source)?),
        Language::Python => {
            Box::new(python::Python { source: source.clone(), input: String::new() })
        }
    })
}

fn judge(name: &str, program: &Program, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    let unknown = || Fault::new("no-exercise").with("value", name).with("allowed", "");
    let exercise = Exercise::named(name).ok_or_else(unknown)?;
    let on_progress = |progress| send(Reply::Judging(Box::new(progress)));
    let source = (program.language, program.source.as_str());
    send(Reply::Judged(
        quay_lui_judge::judge(exercise, &mut *load(program)?, source, &on_progress).into(),
    ));
    Ok(())
}

/// Called by `web/editor/sandbox/worker.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request: Request, send| {
        SERVER.with_borrow_mut(|server| {
            match (request, server.as_mut()) {
                (Request::Compile(source), _) => send(cpp::compile(&source)),
                (Request::Judge(exercise, program), _) => judge(&exercise, &program, send)?,
                (Request::Open(program), _) => {
                    *server = None;
                    *server = Some(Server::open(program, send)?);
                }
                (Request::Look(command, parts), Some(server)) => {
                    send(Reply::View(server.look(command, &parts).into()))
                }
                (Request::Find(target), Some(server)) => {
                    send(Reply::View(server.find(target).into()))
                }
                (_, None) => {}
            }
            Ok(())
        })
    });
}

fn main() {}
