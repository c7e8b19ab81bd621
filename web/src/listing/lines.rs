//! Draws the lines of a program, wherever they came from, and lights the line of this step.

use std::rc::Rc;

use quay_lui_content::listings::{Line, Style};
use yew::prelude::*;

use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::Tone;

/// The line that a step carries out.
#[derive(Clone, PartialEq)]
pub struct LitLine {
    /// One of the line's [`labels`](Line::labels).
    pub label: String,
    pub tone: Tone,
    /// The variables, shown beside the line.
    pub values: String,
}

#[derive(Properties, PartialEq)]
pub struct LinesProps {
    /// Props are compared at every step, and an `Rc` of a `Vec` tells at once that it is the same.
    pub lines: Rc<Vec<Line>>,
    pub lit: Option<LitLine>,
}

#[component]
pub fn Lines(LinesProps { lines, lit }: &LinesProps) -> Html {
    use_settings();
    let pane = use_node_ref();
    let label = lit.as_ref().map_or("start", |lit| &lit.label);
    let lit_number = lines.iter().position(|line| line.has(label));
    use_effect_with((pane.clone(), lines.clone()), |(pane, _)| dom::scroll_to(pane, ".start"));
    // An experiment's line is in view at the start, and after that whenever there is room.
    use_effect_with(
        (pane.clone(), lines.clone(), lit_number, label == "start"),
        |(pane, .., at_start)| {
            let last_wins = if *at_start { [".lit", ".changed"] } else { [".changed", ".lit"] };
            last_wins.into_iter().for_each(|line| dom::reveal(pane, line));
        },
    );

    let line = |number: usize| {
        let lit = lit.clone().filter(|_| lit_number == Some(number));
        html! { <CodeLine lines={lines.clone()} {number} {lit} /> }
    };
    html! {
        <ol class="listing" ref={pane} tabindex="0" aria-label={t!("panel.code")}>{ for (0..lines.len()).map(line) }</ol>
    }
}

#[derive(Properties, PartialEq)]
struct CodeLineProps {
    lines: Rc<Vec<Line>>,
    number: usize,
    lit: Option<LitLine>,
}

/// A component of its own, so that a step redraws only the two lines that it changes.
#[component]
fn CodeLine(CodeLineProps { lines, number, lit }: &CodeLineProps) -> Html {
    let line = &lines[*number];
    let class = classes!(
        lit.as_ref().map(|lit| vec!["lit", lit.tone.into()]),
        line.has("start").then_some("start"),
        line.has("changed").then_some("changed"),
    );
    html! {
        <li {class} aria-current={lit.is_some().then_some("step")}>
            <code>{ spans(line) }</code>
            if let Some(lit) = lit {
                <samp>{ &lit.values }</samp>
            }
        </li>
    }
}

pub fn spans(line: &Line) -> Html {
    let span = |(style, text): &(Style, String)| match style {
        Style::Keyword => html! { <b>{ text }</b> },
        Style::Comment => html! { <i>{ text }</i> },
        Style::Plain | Style::Value => html! { { text } },
    };
    line.spans.iter().map(span).collect()
}
