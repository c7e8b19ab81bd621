//! Guess, try it, and only then read why.

use quay_lui_content::lessons::{Choice, Prediction};
use quay_lui_core::Params;
use yew::prelude::*;

use super::blocks::draw_inner;
use super::question::{tone, verdict};
use super::trusted;
use crate::saved::SavedWork;
use crate::settings::use_settings;
use crate::ui::{icon, use_live};

#[derive(Properties, PartialEq)]
pub struct PredictionProps {
    pub prediction: Prediction,
}

#[component]
pub fn PredictionBlock(PredictionProps { prediction }: &PredictionProps) -> Html {
    use_settings();
    let Prediction { question, choices, trial, answer } = prediction;
    let (picked, opened) = (use_live::<Option<usize>>(), use_live::<bool>());
    // A lesson sends its reader to other pages, and the way back must find the guess as it was.
    use_memo(question.clone(), |question| {
        let saved = SavedWork::of_page().answers(question);
        picked.change(|picked| {
            *picked = saved.get("guess").and_then(|guess| guess.parse().ok()).or(*picked)
        });
        opened.change(|opened| *opened |= saved.get("open").is_some());
    });
    use_effect_with(
        (question.clone(), picked.get(), opened.get()),
        |(question, picked, opened)| {
            let guess = picked.map(|guess| guess.to_string()).unwrap_or_default();
            let answers = Params::default().with_any("guess", guess).with_flag("open", *opened);
            if !answers.is_empty() {
                SavedWork::of_page().save_answers(question, answers);
            }
        },
    );
    let (guess, is_open) = (picked.get().and_then(|index| choices.get(index)), opened.get());
    let choice = |(index, choice): (usize, &Choice)| {
        let is_picked = picked.get() == Some(index);
        let marked = (is_open && (is_picked || choice.is_right)).then(|| tone(choice.is_right));
        // A guess cannot be changed once the answer is known.
        let pick =
            picked.on(move |picked, _| *picked = if is_open { *picked } else { Some(index) });
        html! {
            <button type="button" class={classes!("button", marked)} data-testid="guess" aria-pressed={is_picked.to_string()} onclick={pick}>
                <span>{ trusted(&choice.text) }</span>
            </button>
        }
    };
    let can_open = guess.is_some() || choices.is_empty();
    html! {
        <>
            <section class="prose card guess">
                <b>{ t!(if choices.is_empty() { "lesson-think" } else { "lesson-guess" }) }</b>
                <div>{ trusted(question) }</div>
                if !choices.is_empty() {
                    <div class="guesses">{ for choices.iter().enumerate().map(choice) }</div>
                }
            </section>
            { draw_inner(trial) }
            <div class="prose hints">
                // It stays once it is pressed, so that the keyboard keeps its place.
                <button type="button" class={classes!("button", (!can_open || is_open).then_some("idle"))} data-testid="show-answer"
                    aria-expanded={is_open.to_string()} onclick={opened.on(move |opened, _| *opened = can_open)}>
                    { icon::DOWN.draw() }<span>{ t!(if can_open { "lesson-answer" } else { "lesson-answer.locked" }) }</span>
                </button>
                if is_open {
                    <section class="card inner" data-testid="explanation" data-value={guess.map(|it| if it.is_right { "right" } else { "wrong" })}>
                        if let Some(guess) = guess {
                            <p class={classes!("guessed", tone(guess.is_right))}>
                                { verdict(guess.is_right) }{ " " }{ t!("lesson-guessed") }{ " " }<span>{ trusted(&guess.text) }</span>
                            </p>
                        }
                        { draw_inner(answer) }
                    </section>
                }
            </div>
        </>
    }
}
