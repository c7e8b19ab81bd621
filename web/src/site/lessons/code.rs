//! The code in a lesson's prose, in the language that is set.

use std::cell::RefCell;
use std::rc::Rc;

use quay_lui_content::lessons::{Excerpt, Program};
use quay_lui_content::listings::Line;
use yew::prelude::*;

use crate::listing::{
    EditAndRun, Fetch, Listing, code_switch, edit_button, editor_link, functions, spans, text,
    use_programs,
};
use crate::platform::dom;
use crate::platform::link::Link;
use crate::problems::page;
use crate::session::Session;
use crate::settings::{Code, use_settings};

const RUNNABLE: [Code; 2] = [Code::Python, Code::Cpp];

thread_local! {
    /// The program that was last opened in the editor. Its lesson opens there again on the way back.
    static LEFT_AT: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn frame(switch: Html, lines: &[Line], below: Html) -> Html {
    html! {
        <div class="prose lesson-code" data-testid="lesson-code">
            <div class="panel-tools">{ switch }</div>
            <pre tabindex="0"><code>{ for lines.iter().map(|line| html! { <>{ spans(line) }{ "\n" }</> }) }</code></pre>
            <div class="below">{ below }</div>
        </div>
    }
}

/// The program that a figure's search follows, without any experiment.
fn listing_of(link: &str) -> Option<Listing> {
    let link = Link::parse(&format!("#/{link}"));
    let page = page(&link.page)?;
    let session = Session::open(page.problem, &[], &link.params.without(&["bug"]), None);
    Some(session.options().listing(&session.searched()))
}

#[derive(Properties, PartialEq)]
pub struct ExcerptProps {
    pub excerpt: Excerpt,
}

#[component]
pub fn ExcerptBlock(ExcerptProps { excerpt }: &ExcerptProps) -> Html {
    let settings = use_settings();
    let listing = use_memo(excerpt.link.clone(), |link| listing_of(link).map(Rc::new));
    let fetch = use_programs(Option::as_ref(&listing).map_or("", |listing| listing.name));
    let (Some(listing), Fetch::Loaded(programs)) = (&*listing, &fetch) else {
        return html! { <div class="prose">{ fetch.notice() }</div> };
    };
    let lines = |code: Code| {
        functions(listing.lines(programs, code.dialect()).unwrap_or_default(), &excerpt.functions)
    };
    // Pseudocode has only the search's own function.
    let (offered, code) = if lines(Code::Pseudo).is_empty() {
        (&RUNNABLE[..], settings.code.runnable())
    } else {
        (&Code::ALL[..], settings.code)
    };
    let label = if excerpt.functions.is_empty() { "edit-and-run" } else { "edit-whole-program" };
    frame(code_switch(offered, code), &lines(code), html! { <EditAndRun {listing} {label} /> })
}

#[derive(Properties, PartialEq)]
pub struct ProgramProps {
    pub program: Program,
}

#[component]
pub fn ProgramBlock(ProgramProps { program }: &ProgramProps) -> Html {
    let code = use_settings().code.runnable();
    let lines = if code == Code::Cpp { &program.cpp } else { &program.python };
    let (node, name) = (use_node_ref(), program.name.clone());
    use_effect_with((node.clone(), name.clone()), |(node, name)| {
        if LEFT_AT.with_borrow_mut(|left| left.take_if(|left| left == name)).is_some() {
            dom::scroll_page_to(node);
        }
    });
    let below = html! {
        <>
            <div class="leave" onclick={move |_| LEFT_AT.set(Some(name.clone()))}>
                { edit_button(editor_link(code, text(lines), &program.input), "edit-and-run") }
            </div>
            <details ref={node}>
                <summary>{ t!("lesson-run") }</summary>
                <p class="aside">{ t!("lesson-run.input") }</p>
                <pre tabindex="0">{ &program.input }</pre>
                <p class="aside">{ t!("lesson-run.output") }</p>
                <pre tabindex="0" data-testid="lesson-output">{ &program.output }</pre>
            </details>
        </>
    };
    frame(code_switch(&RUNNABLE, code), lines, below)
}
