//! The list of units and their lessons.

use quay_lui_content::lessons::{Summary, Unit};
use yew::prelude::*;

use super::progress::is_done;
use super::{address, lessons, trusted};
use crate::ui::icon;

pub fn done_badge() -> Html {
    html! { <span class="badge solution" role="img" aria-label={t!("lesson-done")}>{ icon::CHECK.draw() }</span> }
}

fn card(number: usize, lesson: &Summary) -> Html {
    let is_done = is_done(lesson);
    html! {
        <li>
            <a class="card" href={address(lesson)} data-testid="lesson-link" data-value={is_done.then_some("done")}>
                if is_done {
                    { done_badge() }
                } else {
                    <span class="badge current">{ format!("{number}") }</span>
                }
                <span><b>{ &lesson.title }</b><span>{ trusted(&lesson.summary) }</span></span>
            </a>
        </li>
    }
}

pub fn course(units: &[Unit]) -> Html {
    let done_in = |units: &[Unit]| lessons(units).filter(|lesson| is_done(lesson)).count();
    let (done, next) = (done_in(units), lessons(units).find(|lesson| !is_done(lesson)));
    let unit = |(place, unit): (usize, &Unit)| {
        let first = lessons(&units[..place]).count() + 1;
        html! {
            <section class="unit" data-testid="unit">
                <p class="aside">{ t!("unit-place", unit = place + 1, done = done_in(&units[place..=place]), count = unit.lessons.len()) }</p>
                <h2>{ &unit.title }</h2>
                <p>{ trusted(&unit.summary) }</p>
                <ol class="course">{ for (first..).zip(&unit.lessons).map(|(number, lesson)| card(number, lesson)) }</ol>
            </section>
        }
    };
    html! {
        <div class="prose">
            <h1>{ t!("lessons-name") }</h1>
            <p>{ t!("lessons-lead", done = done, count = lessons(units).count()) }</p>
            if let Some(next) = next.filter(|_| done > 0) {
                <p><a class="button primary resume" href={address(next)}>{ t!("lesson-resume", title = next.title.clone()) }</a></p>
            }
            { for units.iter().enumerate().map(unit) }
        </div>
    }
}
