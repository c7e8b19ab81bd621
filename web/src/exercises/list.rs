//! All exercises by level, or those that a teacher's link sets.

use quay_lui_content::exercises::Summary;
use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use super::content::use_exercises;
use super::homework::{self, SetHomework, exercise_link};
use super::{STYLE, progress};
use crate::platform::link::Link;
use crate::ui::{self, icon, trusted, use_live};

#[derive(Properties, PartialEq)]
pub struct ExerciseListProps {
    pub params: Params,
}

fn entry(number: usize, summary: &Summary, params: &Params) -> Html {
    let is_done = progress::is_accepted(&summary.name);
    html! {
        <li>
            <a class="card" href={exercise_link(&summary.name, params)} data-testid="exercise-link" data-value={is_done.then_some("done")}>
                if is_done {
                    <span class="badge solution" role="img" aria-label={t!("exercise-done")}>{ icon::CHECK.draw() }</span>
                } else {
                    <span class="badge current">{ number }</span>
                }
                <span>
                    <b>{ &summary.title }</b><span>{ trusted(&summary.summary) }</span>
                    <span class="tags">
                        if summary.has_line_puzzle { <small>{ t!("no-typing") }</small> }
                        if let Some(code) = &summary.judge_code { <small>{ code }</small> }
                    </span>
                </span>
            </a>
        </li>
    }
}

#[component]
pub fn ExerciseList(ExerciseListProps { params }: &ExerciseListProps) -> Html {
    let fault = use_live::<Option<Fault>>();
    let Some(content) = use_exercises(AttrValue::default(), &fault) else {
        return ui::live_error(&fault);
    };
    let (listed, refusal) = match homework::listed(&content, params) {
        Ok(listed) => (listed, None),
        Err(refusal) => (content.index.iter().collect(), Some(refusal)),
    };
    let is_homework = refusal.is_none() && params.list(homework::KEY).next().is_some();
    let params =
        &if is_homework { params.clone() } else { params.clone().without(&[homework::KEY]) };
    let done = listed.iter().filter(|summary| progress::is_accepted(&summary.name)).count();
    let numbered: Vec<(usize, &Summary)> = (1..).zip(listed).collect();
    let show_all = Callback::from(|()| Link::new("exercises", Params::default()).follow());
    html! {
        <div class="lesson">
            <style>{ STYLE }</style>
            { refusal.map(|refusal| ui::error(&refusal, show_all)).unwrap_or_default() }
            <div class="prose exercise-list">
                <h1>{ if is_homework { t!("homework") } else { t!("exercises-name") } }</h1>
                <p>{ t!("exercises-lead", done = done, count = numbered.len()) }</p>
                for level in numbered.chunk_by(|(_, first), (_, second)| is_homework || first.level == second.level) {
                    if !is_homework { <h2>{ t!(&format!("exercise-level.{}", level[0].1.level)) }</h2> }
                    <ol class="course">{ for level.iter().map(|&(number, summary)| entry(number, summary, params)) }</ol>
                }
                if is_homework {
                    <p>{ t!("hand-in") }</p>
                    <p><a href="#/exercises">{ t!("all-exercises") }</a></p>
                } else {
                    <SetHomework content={content.clone()} />
                }
            </div>
        </div>
    }
}
