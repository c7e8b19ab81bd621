//! One question: its statement, the way to answer, and then the worked answer.

use std::rc::Rc;

use quay_lui_core::revision::{Ask, Question};
use yew::prelude::*;

use super::wording::{Wording, Working, letter};
use crate::board::{Layout, Look, numbered_picture};
use crate::listing::Code;
use crate::puzzle::Scene;
use crate::settings::use_settings;
use crate::ui::{self, Button, Draft, icon, use_live};
use crate::words;

const LARGEST_ANSWER: u64 = 9999;

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub number: usize,
    pub question: Question,
    /// In the form of [`Question::answer`].
    pub given: Option<u64>,
    /// Whether the worked answer shows even if none was given.
    pub shows_key: bool,
    pub answer: Callback<u64>,
}

#[component]
pub fn Card(CardProps { number, question, given, shows_key, answer }: &CardProps) -> Html {
    use_settings();
    let shows_program = use_live::<bool>();
    let Some(wording) = Wording::of(question) else { return Html::default() };
    let (board, choices) = (wording.puzzle.board(&Scene::default()), wording.choices());
    // A table of values to tap says nothing that the statement does not.
    let has_picture = !matches!(board.layout, Layout::Grid { look: Look::Picker, .. });
    let (right, is_open) = (question.answer(), given.is_none() && !shows_key);
    let choice = |(place, label): (u64, &String)| {
        let tone = match given {
            _ if is_open => None,
            _ if place == right => Some("solution"),
            given => (*given == Some(place)).then_some("rejected"),
        };
        let onclick = if is_open { answer.reform(move |_| place) } else { Callback::noop() };
        html! {
            <button type="button" class={classes!("button", tone)} data-testid="choice" aria-disabled={(!is_open).to_string()} {onclick}>
                <b>{ letter(place) }</b><span>{ label }</span>
            </button>
        }
    };
    let written =
        |answer: u64| if choices.is_empty() { answer.to_string() } else { letter(answer).into() };
    let toggle_program = shows_program.on(|shows, ()| *shows ^= true);
    html! {
        <li class="card" data-testid="question" data-value={given.map(|given| if given == right { "right" } else { "wrong" })}>
            <h2>{ t!("revision-question", number = *number, title = words::title(&question.page)) }</h2>
            <div class="statement">
                <p>{ wording.statement() }</p>
                if has_picture {
                    <figure class={matches!(board.layout, Layout::Grid { .. }).then_some("squares")}>{ numbered_picture(&board) }</figure>
                }
            </div>
            { Button::new(t!("revision-program"), toggle_program).class("link").pressed(shows_program.get()).draw() }
            if shows_program.get() {
                <div class="panel" data-testid="code"><Code listing={Rc::new(wording.options.listing(&wording.puzzle))} lit={None} /></div>
            }
            <p><b>{ wording.ask() }</b></p>
            if !choices.is_empty() {
                <div class="options">{ for (0..).zip(&choices).map(choice) }</div>
            } else if is_open {
                <NumberForm {answer} />
            }
            <div aria-live="polite">
                if !is_open {
                    { worked(question, &wording, given.map(written), written(right)) }
                }
            </div>
        </li>
    }
}

fn worked(question: &Question, wording: &Wording, given: Option<String>, right: String) -> Html {
    let (tone, mark, verdict) = match given {
        None => ("neutral", None, t!("revision-verdict", answer = right)),
        Some(given) if given == right => {
            ("solution", Some(icon::CHECK), t!("revision-verdict.right", answer = right))
        }
        Some(given) => (
            "rejected",
            Some(icon::CROSS),
            t!("revision-verdict.wrong", given = given, answer = right),
        ),
    };
    let Working { lead, lines } = wording.working();
    let is_lettered = matches!(question.ask, Ask::Cut(_));
    html! {
        <div class={classes!("callout", tone)} data-testid="working">
            <p><strong>{ mark.map(|mark| mark.draw()) }{ verdict }</strong>{ " " }{ lead }</p>
            if !lines.is_empty() {
                <ol class={is_lettered.then_some("lettered")}>{ for lines.into_iter().map(|line| html! { <li>{ line }</li> }) }</ol>
            }
            // In another tab, so that the paper keeps its place.
            <a href={wording.link().to_string()} target="_blank" data-testid="watch-step">
                { t!("revision-watch", step = question.step.counters.steps) }
            </a>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NumberFormProps {
    answer: Callback<u64>,
}

#[component]
fn NumberForm(NumberFormProps { answer }: &NumberFormProps) -> Html {
    use_settings();
    let (text, fault) = (use_live::<String>(), use_live());
    let onsubmit = {
        let (text, fault, answer) = (text.clone(), fault.clone(), answer.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match words::read_number(&text.get(), 0..=LARGEST_ANSWER) {
                Ok(number) => answer.emit(number),
                Err(bad) => fault.set(Some(bad.about(&t!("revision-answer")))),
            }
        }
    };
    html! {
        <form class="actions" {onsubmit}>
            <Draft label={t!("revision-answer")} rows=1 {text} />
            <button type="submit" class="button" data-testid="check">{ t!("revision-check") }</button>
            { ui::live_error(&fault) }
        </form>
    }
}
