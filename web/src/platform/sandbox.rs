//! Starts a worker that can reach nothing: not the network, the page, or the site's storage.
//!
//! A worker has the origin and the policy of the document that starts it. So a hidden frame with
//! no origin and a policy that forbids all requests starts it, and passes its messages on.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{body, document};
use js_sys::{Array, Map, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlIFrameElement, MessageChannel};

use super::worker::Connection;
use super::{files, release};

/// The frame also inherits the page's policy, which allows its script by a hash.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/// The site's own part of every sandbox.
#[derive(Clone)]
pub struct Scripts {
    frame: String,
    worker: Blob,
    runner: Blob,
}

impl Scripts {
    pub async fn load() -> Option<Self> {
        Some(Self {
            frame: files::read_text(&release::blob("sandbox-frame.js").await?).await.ok()?,
            worker: release::blob("sandbox-worker.js").await?,
            runner: release::blob("runner_bg.wasm").await?,
        })
    }
}

struct Prepared {
    name: &'static str,
    scripts: Scripts,
    /// The first message of `web/editor/sandbox/worker.js`.
    setup: Object,
}

thread_local! {
    static PREPARED: RefCell<Vec<Prepared>> = const { RefCell::new(Vec::new()) };
}

/// Gives the sandbox of this name all that it needs, since it can fetch nothing itself. With
/// `files`, its name is also that of the toolchain which they hold.
pub fn prepare(name: &'static str, scripts: Scripts, files: &[(String, Blob)]) {
    let (setup, by_name) = (Object::new(), Map::new());
    files.iter().for_each(|(name, file)| drop(by_name.set(&name.into(), file)));
    let toolchain = if files.is_empty() { "" } else { name };
    let fields: [(&str, &JsValue); 3] =
        [("runner", &scripts.runner), ("toolchain", &toolchain.into()), ("files", &by_name)];
    for (key, value) in fields {
        let _ = Reflect::set(&setup, &key.into(), value);
    }
    forget(name);
    PREPARED.with_borrow_mut(|all| all.push(Prepared { name, scripts, setup }));
}

pub fn is_prepared(name: &str) -> bool {
    PREPARED.with_borrow(|all| all.iter().any(|prepared| prepared.name == name))
}

pub fn forget(name: &str) {
    PREPARED.with_borrow_mut(|all| all.retain(|prepared| prepared.name != name));
}

pub(super) fn start(name: &str) -> Option<Connection> {
    let (scripts, setup) = PREPARED.with_borrow(|all| {
        all.iter()
            .find(|prepared| prepared.name == name)
            .map(|it| (it.scripts.clone(), it.setup.clone()))
    })?;
    let channel = MessageChannel::new().ok()?;
    let (near, far) = (channel.port1(), channel.port2());
    let frame: HtmlIFrameElement = document().create_element("iframe").ok()?.unchecked_into();
    frame.set_attribute("sandbox", "allow-scripts").ok()?;
    frame.set_hidden(true);
    frame.set_srcdoc(&format!(
        r#"<!doctype html><meta http-equiv="Content-Security-Policy" content="{POLICY}"><script>{}</script>"#,
        scripts.frame
    ));
    let loaded = frame.clone();
    let on_load = EventListener::once(&frame, "load", move |_| {
        if let Some(window) = loaded.content_window() {
            // A frame with no origin cannot be addressed by one.
            let _ = window.post_message_with_transfer(
                &Array::of2(&scripts.worker, &setup),
                "*",
                &Array::of1(&far),
            );
        }
    });
    body().append_child(&frame).ok()?;
    near.start();
    let end = move || {
        let _ = &on_load;
        frame.remove();
    };
    Some(Connection { worker: near.unchecked_into(), end: Box::new(end) })
}
