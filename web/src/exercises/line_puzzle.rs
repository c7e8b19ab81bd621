//! An exercise without typing or a compiler: put the lines of the search into their gaps.

use std::rc::Rc;

use quay_lui_content::exercises::{LinePuzzle, Row};
use quay_lui_core::comma_list;
use yew::prelude::*;

use crate::saved::SavedWork;
use crate::settings::use_settings;
use crate::ui::{Button, Sentence, Tone, icon, use_live};

/// The record that has, for each puzzle, the line in each gap.
const RECORD: &str = "line-puzzles";

#[derive(Properties, PartialEq)]
pub struct LinesProps {
    pub puzzle: LinePuzzle,
    /// Its key in the record.
    pub name: AttrValue,
    pub saved: Option<Rc<SavedWork>>,
    pub solved: Callback<()>,
    /// Puts this program in the editor.
    pub open: Callback<String>,
    /// What to do next, once it is solved.
    pub onward: Html,
}

fn stored(LinesProps { puzzle, name, saved, .. }: &LinesProps) -> Vec<Option<usize>> {
    let record = saved.as_ref().map(|saved| saved.record(RECORD)).unwrap_or_default();
    let mut placed: Vec<Option<usize>> = Vec::new();
    for text in record.get(name).unwrap_or_default().split(',') {
        placed.push(
            text.parse()
                .ok()
                .filter(|&line| line < puzzle.lines.len() && !placed.contains(&Some(line))),
        );
    }
    placed.resize(puzzle.gaps().count(), None);
    placed
}

#[component]
pub fn Lines(props: &LinesProps) -> Html {
    use_settings();
    let LinesProps { puzzle, name, saved, solved, open, onward } = props;
    let (placed, is_checked) = (use_live::<Vec<Option<usize>>>(), use_live::<bool>());
    use_memo((), |()| placed.set(stored(props)));
    // A line goes into the first empty gap, or comes out of the one that it is in.
    let toggle = {
        let (name, saved, is_checked) = (name.clone(), saved.clone(), is_checked.clone());
        placed.on(move |placed, line: usize| {
            match placed.iter().position(|&it| it == Some(line)) {
                Some(gap) => placed[gap] = None,
                None => placed
                    .iter_mut()
                    .find(|gap| gap.is_none())
                    .into_iter()
                    .for_each(|gap| *gap = Some(line)),
            }
            is_checked.set(false);
            let text = comma_list(
                placed.iter().map(|line| line.map_or("-".to_owned(), |line| line.to_string())),
            );
            saved.iter().for_each(|saved| drop(saved.amend(RECORD, &name, &text)));
        })
    };

    let filled: Option<Vec<usize>> = placed.get().into_iter().collect();
    let mistake = filled.as_ref().and_then(|filled| puzzle.first_mistake(filled));
    let (is_right, solved) = (filled.is_some() && mistake.is_none(), solved.clone());
    let check = is_checked.on(move |is_checked, ()| {
        *is_checked = true;
        is_right.then(|| solved.emit(()));
    });
    let shown_mistake = mistake.filter(|_| is_checked.get());
    let (state, tone, key) = match (is_checked.get(), &filled, shown_mistake) {
        (false, ..) => ("open", Tone::Neutral, "lines-help"),
        (_, None, _) => ("open", Tone::DeadEnd, "lines-unfilled"),
        (.., Some(_)) => ("wrong", Tone::Rejected, "lines-misplaced"),
        _ => ("accepted", Tone::Solution, "lines-right"),
    };
    let mut sentence = Sentence::new(tone, key, &facts!());
    if let Some(why) = shown_mistake
        .zip(filled.as_ref())
        .and_then(|(gap, filled)| puzzle.lines[filled[gap]].why_wrong.clone())
    {
        (sentence.lead, sentence.why) = (t!("lines-wrong"), why);
    }
    let offer = filled.filter(|_| state == "accepted").map(|filled| {
        let program = puzzle.program(&filled);
        html! { <>{ onward.clone() }{ " " }{ Button::new(t!("lines-open"), open.reform(move |()| program.clone())).class("link").draw() }</> }
    });

    let (next_gap, mut gaps) =
        (placed.get().iter().position(Option::is_none), placed.get().into_iter().enumerate());
    let row = |row: &Row| {
        let style = format!("--indent: {}", row.indent / 4);
        let Some((gap, line)) = row.group.and_then(|_| gaps.next()) else {
            return html! { <li {style}><code>{ &row.text }</code></li> };
        };
        let class = classes!(
            "gap",
            (Some(gap) == next_gap).then_some("current"),
            (Some(gap) == shown_mistake).then_some("rejected")
        );
        let onclick = line.map(|line| toggle.reform(move |_| line));
        html! {
            <li {style}>
                <button type="button" {class} data-testid="gap" aria-label={line.is_none().then(|| t!("lines-gap"))} {onclick}>
                    <code>{ line.map_or("", |line| &puzzle.lines[line].text) }</code>
                </button>
            </li>
        }
    };
    let context = |text: &str| html! { <pre tabindex="0"><code>{ text.trim() }</code></pre> };
    html! {
        <section class="card line-puzzle" data-testid="line-puzzle" data-value={state}>
            <details>
                <summary>{ t!("lines-context") }</summary>
                <>{ for puzzle.context.iter().filter(|text| !text.trim().is_empty()).map(|text| context(text)) }</>
            </details>
            <ol class="gaps">{ for puzzle.rows.iter().map(row) }</ol>
            <ul class="loose-lines" aria-label={t!("lines-choices")}>
                for (index, line) in puzzle.lines.iter().enumerate() {
                    <li>
                        <button type="button" class="button" data-testid="line-choice" aria-pressed={placed.get().contains(&Some(index)).to_string()}
                            onclick={toggle.reform(move |_| index)}><code>{ &line.text }</code></button>
                    </li>
                }
            </ul>
            <footer>
                { sentence.draw(("narration", None), true, offer.unwrap_or_default()) }
                { Button::new(t!("lines-check"), check).icon(icon::CHECK).class("primary").test_id("check-lines").draw() }
            </footer>
        </section>
    }
}
