//! The program, with the line of this step lit.

use quay_lui_core::search::{Event, Snapshot};
use yew::prelude::*;

use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{self, CopyButton, use_live};
use crate::workbench::Shown;
use crate::workbench::listing::{DIALECTS, Line, listing, program};
use crate::workbench::narration::{event_name, tone};
use crate::workbench::options::Options;
use crate::workbench::player::Frame;

const KEYWORDS: &str = "and auto bool break const continue def del elif else false False for global if import in int \
    lambda long None not or return struct true True using void while";

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub view: Option<Frame>,
    pub puzzle: Shown,
    pub options: Options,
}

#[component]
pub fn Code(CodeProps { view, puzzle, options }: &CodeProps) -> Html {
    let settings = use_settings();
    let (chosen, pane) = (use_live::<Option<&'static str>>(), use_node_ref());
    let dialect = chosen.get().unwrap_or("py");
    let source = (puzzle.clone(), Options { step: 0, ..*options }, dialect, settings);
    let lines =
        use_memo(source.clone(), |(puzzle, options, dialect, _)| listing(puzzle, options, dialect));

    let step = view.as_ref().map(|view| &view.snapshot);
    let truths = step.map_or(["start"; 3], |step| {
        [
            event_name(step.event),
            puzzle.branch(step),
            step.refusal.as_ref().map_or("", |refusal| &refusal.rule),
        ]
    });
    let lit = lines.iter().position(|line| line.plays(&truths));
    use_effect_with((pane.clone(), source), |(pane, _)| dom::scroll_to(pane, ".start"));
    // An experiment's line is in view at the start, and after that whenever there is room.
    use_effect_with((pane.clone(), lit, truths[0] == "start"), |(pane, _, at_start)| {
        let last_wins = if *at_start { [".lit", ".changed"] } else { [".changed", ".lit"] };
        last_wins.into_iter().for_each(|line| dom::reveal(pane, line));
    });

    let line = |(number, line): (usize, &Line)| {
        let now = step.filter(|_| lit == Some(number));
        let class = classes!(
            now.map(|step| vec!["lit", tone(step.event).into()]),
            line.plays(&["start"]).then_some("start"),
            line.plays(&["changed"]).then_some("changed"),
        );
        let values = now.map(|step| values(puzzle, step, options.strategy));
        html! { <CodeLine text={line.text.clone()} {class} {values} /> }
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

/// The variables of the call that took the step.
fn values(puzzle: &Shown, step: &Snapshot, strategy: &str) -> String {
    let depth = step.path.len() - usize::from(step.event == Event::Placed);
    let call = puzzle.call(&step.path[..depth], step.subject(), strategy);
    let outcome = if step.event == Event::Rejected {
        format!(" → {}", t!("legend.rejected"))
    } else {
        String::new()
    };
    if call.locals.is_empty() { call.name } else { call.locals + &outcome }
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
