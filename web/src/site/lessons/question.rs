//! The question that ends a lesson. Each choice says why it is right or wrong.

use quay_lui_content::lessons::Choice;
use yew::prelude::*;

use super::trusted;
use crate::settings::use_settings;
use crate::ui::{icon, use_live};

pub fn tone(is_right: bool) -> &'static str {
    if is_right { "solution" } else { "rejected" }
}

pub fn verdict(is_right: bool) -> Html {
    let (mark, words) =
        if is_right { (icon::CHECK, "predict-right") } else { (icon::CROSS, "lesson-wrong") };
    html! { <b>{ mark.draw() }{ t!(words) }</b> }
}

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub text: String,
    pub choices: Vec<Choice>,
    /// Hears of the right answer.
    pub answered: Callback<()>,
}

#[component]
pub fn Question(QuestionProps { text, choices, answered }: &QuestionProps) -> Html {
    use_settings();
    let tried = use_live::<Vec<usize>>();
    let option = |(index, choice): (usize, &Choice)| {
        let (answered, is_right) = (answered.clone(), choice.is_right);
        let pick = tried.on(move |tried, _| {
            tried.push(index);
            if is_right {
                answered.emit(());
            }
        });
        let is_marked = tried.get().contains(&index);
        html! {
            <li class={is_marked.then(|| tone(is_right))}>
                <button type="button" class="button" data-testid="option" onclick={pick}><span>{ trusted(&choice.text) }</span></button>
                <div aria-live="polite">
                    if is_marked {
                        <p data-testid="mark" data-value={if is_right { "right" } else { "wrong" }}>{ verdict(is_right) }{ " " }<span>{ trusted(&choice.why) }</span></p>
                    }
                </div>
            </li>
        }
    };
    html! {
        <section class="prose card question">
            <h2>{ t!("lesson-question") }</h2>
            <div>{ trusted(text) }</div>
            <ul>{ for choices.iter().enumerate().map(option) }</ul>
        </section>
    }
}
