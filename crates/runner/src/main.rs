//! The worker that compiles and runs learners' programs. It lives in a sandbox; see
//! `web/editor/sandbox`, which also holds the functions that [`sandbox`] imports.

mod cpp;
mod python;
mod sandbox;
mod server;

use std::cell::RefCell;

use quay_lui_worker::program::{Reply, Request};
use quay_lui_worker::serve;
use server::Server;
use wasm_bindgen::prelude::*;

thread_local! {
    static SERVER: RefCell<Option<Server>> = const { RefCell::new(None) };
}

/// Called by `web/editor/sandbox/worker.js` for each message from the page.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    serve(message, |request: Request, send| {
        SERVER.with_borrow_mut(|server| {
            match (request, server.as_mut()) {
                (Request::Compile(source), _) => send(cpp::compile(&source)),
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
