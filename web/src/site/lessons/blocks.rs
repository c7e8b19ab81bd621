//! Draws the blocks of a lesson.

use quay_lui_content::lessons::{Block, Exercise};
use yew::prelude::*;

use super::code::{ExcerptBlock, ProgramBlock};
use super::course::done_badge;
use super::prediction::PredictionBlock;
use super::question::Question;
use super::trusted;
use crate::exercises::is_accepted;
use crate::platform::link::Link;
use crate::problems::page;
use crate::session::{Layout, Part};
use crate::settings::{Settings, use_settings};
use crate::ui::{Button, icon, use_live};
use crate::workbench::Workbench;

/// `answered` hears of a right answer to a question among the blocks.
pub fn draw(blocks: &[Block], answered: &Callback<()>) -> Html {
    let block = |block: &Block| match block.clone() {
        Block::Prose(text) => html! { <div class="prose">{ trusted(&text) }</div> },
        Block::Figure(link, parts) => figure(&link, &parts),
        Block::Excerpt(excerpt) => html! { <ExcerptBlock {excerpt} /> },
        Block::Program(program) => html! { <ProgramBlock {program} /> },
        Block::Prediction(prediction) => html! { <PredictionBlock {prediction} /> },
        Block::Hints(hints) => html! { <Hints {hints} /> },
        Block::Question(text, choices) => html! { <Question {text} {choices} {answered} /> },
        Block::Exercise(it) => exercise(&it),
    };
    blocks.iter().map(block).collect()
}

/// The blocks within another, which hold no question.
pub fn draw_inner(blocks: &[Block]) -> Html {
    draw(blocks, &Callback::noop())
}

fn figure(link: &str, parts: &str) -> Html {
    let Link { page: name, params } = Link::parse(&format!("#/{link}"));
    let Some(page) = page(&name) else { return Html::default() };
    // A link that names no puzzle would resume the saved one, so this names the figure's.
    let puzzle = (page.problem.read)(&params).map(|puzzle| puzzle.write()).unwrap_or_default();
    let whole_page = Link::new(&name, puzzle.merged(&params));
    let layout = Layout::figure(parts);
    let panels = [Part::Tree, Part::Gallery, Part::Code, Part::Stack];
    let is_board_only =
        params.get("mode") == Some("watch") && !panels.into_iter().any(|part| layout.shows(part));
    html! {
        <figure class={is_board_only.then_some("board-only")}>
            <Workbench {page} {params} settings={Settings::current()} {layout} />
            <figcaption><a href={whole_page.to_string()}>{ t!("lesson-open") }</a></figcaption>
        </figure>
    }
}

fn exercise(Exercise { name, text, is_required }: &Exercise) -> Html {
    let is_done = is_accepted(name);
    html! {
        <div class="prose course">
            <a class="card" href={format!("#/exercises/{name}")} data-testid="lesson-exercise" data-value={is_done.then_some("done")}>
                if is_done {
                    { done_badge() }
                } else {
                    <span class="badge current">{ icon::FLAG.draw() }</span>
                }
                <span>
                    <b>{ t!(if *is_required && !is_done { "lesson-exercise.required" } else { "lesson-exercise" }) }</b>
                    <span>{ trusted(text) }</span>
                </span>
                { icon::RIGHT.draw() }
            </a>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HintsProps {
    hints: Vec<(String, Vec<Block>)>,
}

#[component]
fn Hints(HintsProps { hints }: &HintsProps) -> Html {
    use_settings();
    let opened = use_live::<usize>();
    html! {
        <div class="prose hints">
            for (label, blocks) in hints.iter().take(opened.get()) {
                <section class="card inner" data-testid="stage"><b>{ label }</b>{ draw_inner(blocks) }</section>
            }
            { hints.get(opened.get()).map(|(label, _)| Button::new(label.clone(), opened.on(|opened, ()| *opened += 1)).icon(icon::DOWN).test_id("reveal").draw()).unwrap_or_default() }
        </div>
    }
}
