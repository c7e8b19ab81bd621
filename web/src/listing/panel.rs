//! The program, with the line of this step lit.

use std::rc::Rc;

use yew::prelude::*;

use super::{DIALECTS, Line, Listing, program};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{self, CopyButton, Tone, use_live};

const KEYWORDS: &str = "and auto bool break const continue def del elif else false False for global if import in int \
    lambda long None not or return struct true True using void while";

/// The line that a step carries out.
#[derive(Clone, PartialEq)]
pub struct LitLine {
    /// See [`Line::labels`].
    pub label: String,
    pub tone: Tone,
    /// The variables, shown beside the line.
    pub values: String,
}

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub listing: Rc<Listing>,
    pub lit: Option<LitLine>,
}

#[component]
pub fn Code(CodeProps { listing, lit }: &CodeProps) -> Html {
    let settings = use_settings();
    let (chosen, pane) = (use_live::<Option<&'static str>>(), use_node_ref());
    let dialect = chosen.get().unwrap_or("py");
    let source = (listing.clone(), dialect, settings);
    let lines = use_memo(source.clone(), |(listing, dialect, _)| listing.lines(dialect));

    let label = lit.as_ref().map_or("start", |lit| &lit.label);
    let lit_number = lines.iter().position(|line| line.has(label));
    use_effect_with((pane.clone(), source), |(pane, _)| dom::scroll_to(pane, ".start"));
    // An experiment's line is in view at the start, and after that whenever there is room.
    use_effect_with((pane.clone(), lit_number, label == "start"), |(pane, _, at_start)| {
        let last_wins = if *at_start { [".lit", ".changed"] } else { [".changed", ".lit"] };
        last_wins.into_iter().for_each(|line| dom::reveal(pane, line));
    });

    let line = |(number, line): (usize, &Line)| {
        let lit = lit.as_ref().filter(|_| lit_number == Some(number));
        let class = classes!(
            lit.map(|lit| vec!["lit", lit.tone.into()]),
            line.has("start").then_some("start"),
            line.has("changed").then_some("changed"),
        );
        html! { <CodeLine text={line.text.clone()} {class} values={lit.map(|lit| lit.values.clone())} /> }
    };
    let dialects = DIALECTS.map(|dialect| (dialect, t!(&format!("dialect.{dialect}"))));
    let copied = lines.clone();
    html! {
        <>
            <div class="panel-tools">
                { ui::segments(t!("dialect"), dialects.into(), dialect, chosen.on(|chosen, dialect| *chosen = Some(dialect))) }
                <CopyButton label={t!("copy")} class="quiet" text={move |()| program(&copied)} />
            </div>
            <ol class="listing" ref={pane} tabindex="0" aria-label={t!("panel.code")}>{ for lines.iter().enumerate().map(line) }</ol>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    text: String,
    class: Classes,
    values: Option<String>,
}

#[component]
fn CodeLine(LineProps { text, class, values }: &LineProps) -> Html {
    let painted = use_memo(text.clone(), |text| paint(text));
    html! {
        <li class={class.clone()} aria-current={values.is_some().then_some("step")}>
            <code>{ (*painted).clone() }</code>
            if let Some(values) = values {
                <samp>{ values }</samp>
            }
        </li>
    }
}

/// Keywords and comments are all that these short programs need.
fn paint(text: &str) -> Html {
    let comment_at = ["# ", "// "].iter().filter_map(|mark| {
        if text.trim_start().starts_with(mark) {
            text.find(mark)
        } else {
            text.find(&format!("  {mark}"))
        }
    });
    let (code, comment) = text.split_at(comment_at.min().unwrap_or(text.len()));
    let is_letter = |character: char| character.is_alphanumeric() || character == '_';
    let local_keywords = t!("pseudocode-keywords");
    let (mut parts, mut plain_from, mut at) = (Vec::new(), 0, 0);
    for piece in code.split_inclusive(|character| !is_letter(character)) {
        let word = piece.trim_end_matches(|character| !is_letter(character));
        if KEYWORDS.split(' ').chain(local_keywords.split(' ')).any(|keyword| keyword == word) {
            parts.push(html! { <>{ &code[plain_from..at] }<b>{ word }</b></> });
            plain_from = at + word.len();
        }
        at += piece.len();
    }
    html! { <>{ for parts }{ &code[plain_from..] }<i>{ comment }</i></> }
}
