//! The page for a learner's own program: write it, run it, and watch it as our searches are watched.
//! `crates/tracer` and `crates/runner` do the running, in a sandbox.

mod boards;
mod call_stack;
mod call_tree;
mod debugger;
mod draft;
mod execution;
mod printed;
mod source_pane;
mod status;
mod toolbar;
mod toolchain;
mod variables;

use debugger::Debugger;
pub use draft::Draft;
use gloo::timers::callback::Timeout;
use quay_lui_core::search::Jump;
use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use crate::platform::link::Link;
use crate::saved::SavedWork;
use crate::settings::use_settings;
use crate::ui::{self, use_live};
use crate::workbench::{RETRY_LINK_MS, SITE_KEYS};

pub const PAGE: &str = "editor";

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub params: Params,
    /// Changes each time a link is followed, even to the same address.
    pub visit: u32,
}

#[component]
pub fn Editor(EditorProps { params, visit }: &EditorProps) -> Html {
    use_settings();
    let (draft, fault) = (use_live::<Draft>(), use_live::<Option<Fault>>());
    // The step that the link names, if that is not the last.
    let step = use_live::<Option<u64>>();
    use_memo(*visit, |_| {
        let saved = (params.get("embed") != Some("1")).then(SavedWork::of_page);
        let (opened, refusal) = Draft::open(params, saved);
        let linked_step = match params.get("step") {
            Some("end") => Ok(None),
            _ => params.number("step", 0..=Jump::LAST_STEP),
        };
        draft.set(opened);
        fault.set(refusal.or(linked_step.clone().err()));
        step.set(linked_step.ok().flatten());
    });

    // Browsers refuse to change the address too often, and it is then tried again.
    let retries = use_live::<u32>();
    use_effect_with((draft.get(), step.get(), *visit, retries.get()), move |(draft, step, ..)| {
        let current = Link::current();
        // Here `code` is the program's own.
        let site_keys = current.params.only(&SITE_KEYS).without(&["code"]);
        let params = draft.link(*step).unwrap_or_default().merged(&site_keys);
        let is_shown = current.page != PAGE || Link::new(PAGE, params).show();
        let timer = (!is_shown)
            .then(|| Timeout::new(RETRY_LINK_MS, move || retries.change(|count| *count += 1)));
        move || drop(timer)
    });

    let language: &str = draft.get().language.into();
    html! {
        <div class="workbench whole editor">
            // Not in index.html, where every page would have to load it.
            <style>{ include_str!("../../styles/editor.css") }</style>
            <h1 class="unseen">{ t!("editor-name") }</h1>
            { ui::live_error(&fault) }
            // Each language has a worker of its own.
            <Debugger key={language} {draft} {step} {fault} visit={*visit} />
        </div>
    }
}
