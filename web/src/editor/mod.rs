//! The page for a learner's own program: write it, run it, and watch it as our searches are watched.
//! `crates/tracer` and `crates/runner` do the running, in a sandbox.

mod boards;
mod call_stack;
mod call_tree;
mod compiler;
mod debugger;
mod draft;
mod execution;
mod printed;
pub(crate) mod source_file;
mod source_pane;
mod status;
mod toolbar;
mod toolchain;
mod variables;

pub(crate) use compiler::{runner, use_compiler};
pub(crate) use debugger::{Debugger, EditorState, use_debugger, use_editor_state};
pub use draft::{Draft, Home};
pub(crate) use execution::{Phase, run_failure};
use gloo::timers::callback::Timeout;
use quay_lui_core::Params;
pub(crate) use status::diagnosis_sentence;
pub(crate) use toolbar::language_name;
use yew::prelude::*;

use crate::platform::link::Link;
use crate::settings::use_settings;
use crate::ui::{self, use_live};
use crate::workbench::{RETRY_LINK_MS, SITE_KEYS};

pub const PAGE: &str = "editor";
/// It is not in index.html, where every page would have to load it.
pub(crate) const STYLE: &str = include_str!("../../styles/editor.css");

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub params: Params,
    /// Changes each time a link is followed, even to the same address.
    pub visit: u32,
}

#[component]
pub fn Editor(EditorProps { params, visit }: &EditorProps) -> Html {
    use_settings();
    let state = use_editor_state(Default::default(), params, *visit);
    let EditorState { draft, step, fault, .. } = state.clone();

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
            <style>{ STYLE }</style>
            <h1 class="unseen">{ t!("editor-name") }</h1>
            { ui::live_error(&fault) }
            <Program key={language} {state} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ProgramProps {
    state: EditorState,
}

#[component]
fn Program(ProgramProps { state }: &ProgramProps) -> Html {
    let debugger = use_debugger(state, false, None);
    html! {
        <>
            { debugger.toolbar }
            <div class={classes!("watch", "program", debugger.run.is_none().then_some("before-run"))}>
                { debugger.source }
                { debugger.status }
                { debugger.run.unwrap_or_default() }
            </div>
        </>
    }
}
