//! What an exercise asks, its sample, and its hints.

use quay_lui_content::exercises::Summary;
use quay_lui_judge::STEP_LIMIT;
use quay_lui_tracer::Language;
use yew::prelude::*;

use super::content::Content;
use super::verdict::text_box;
use crate::editor::language_name;
use crate::settings::use_settings;
use crate::ui::{Button, Shared, icon, trusted, use_live};

#[derive(Properties, PartialEq)]
pub struct StatementProps {
    pub content: Shared<Content>,
    pub summary: Summary,
    pub language: Language,
    /// Puts this program in the editor.
    pub open: Callback<String>,
}

#[component]
pub fn Statement(StatementProps { content, summary, language, open }: &StatementProps) -> Html {
    use_settings();
    let opened = use_live::<usize>();
    let Some(exercise) = &content.exercise else { return Html::default() };
    let (hints, model) = (&exercise.hints, exercise.programs[*language as usize].model.clone());
    let label = |stage: usize| match stage < hints.len() {
        true => t!("hint-number", number = stage + 1),
        false => t!("model-program", language = language_name(*language)),
    };
    let output =
        if exercise.has_many_outputs { t!("one-right-output") } else { t!("right-output") };
    html! {
        <article class="card statement" tabindex="0" aria-label={t!("exercise-view.task")}>
            <div class="prose">{ trusted(&exercise.statement) }</div>
            <div class="texts">
                { text_box(t!("sample-input"), &exercise.sample_input, "sample-input") }
                { text_box(output, &exercise.sample_output, "sample-output") }
            </div>
            <p class="aside">
                { t!("judge-rules", limit = STEP_LIMIT) }{ " " }
                { summary.judge_code.clone().map(|code| t!("judge-code", code = code)).unwrap_or_default() }
            </p>
            if let Some(link) = &exercise.play {
                <p><a href={format!("#/{link}")} data-testid="play-by-hand">{ t!("play-by-hand") }</a></p>
            }
            <div class="prose hints">
                for (stage, hint) in hints.iter().enumerate().take(opened.get()) {
                    <section class="card" data-testid="stage"><b>{ label(stage) }</b><div>{ trusted(hint) }</div></section>
                }
                if opened.get() > hints.len() {
                    <section class="card" data-testid="stage">
                        <b>{ label(hints.len()) }</b>
                        <pre tabindex="0"><code>{ &model }</code></pre>
                        { Button::new(t!("open-model"), open.reform(move |()| model.clone())).class("link").test_id("open-model").draw() }
                    </section>
                } else {
                    { Button::new(label(opened.get()), opened.on(|opened, ()| *opened += 1)).icon(icon::DOWN).test_id("reveal").draw() }
                }
            </div>
        </article>
    }
}
