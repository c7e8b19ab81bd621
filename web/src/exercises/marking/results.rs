//! The marks of a class as a table, and the details of one file.

use quay_lui_content::exercises::Summary;
use quay_lui_core::Params;
use quay_lui_judge::Clue;
use yew::prelude::*;

use super::class::{Class, Entry, Mark, accepted_count};
use crate::exercises::verdict::{tone, verdict};
use crate::platform::link::Link;
use crate::ui::{Dialog, Live, Tone};
use crate::words;

/// `opened` is the path of the file whose details are shown.
pub fn table(class: &Class, index: &[Summary], opened: &Live<Option<String>>) -> Html {
    let exercises = class.exercises();
    let mark = |mark: &Mark| {
        let (outcome, path) =
            (mark.judgement().map(|it| it.outcome), class.entries[mark.entry].path.clone());
        let value = outcome
            .map_or(if mark.result.is_some() { "not-judged" } else { "waiting" }, Into::into);
        let tone = outcome.map_or(Tone::Neutral, tone);
        html! {
            <button type="button" class={classes!("mark", <&str>::from(tone))} title={path.clone()} data-testid="mark" data-value={value}
                onclick={opened.on(move |opened, _| *opened = Some(path.clone()))}>{ tone.shape() }{ mark.name() }</button>
        }
    };
    html! {
        <div class="card marks" tabindex="0" role="region" aria-label={t!("marks")}>
            <table data-testid="marks">
                <thead>
                    <tr>
                        <th scope="col">{ t!("student") }</th>
                        <th scope="col">{ t!("accepted-count") }</th>
                        for &exercise in &exercises { <th scope="col">{ &index[exercise].title }</th> }
                    </tr>
                </thead>
                <tbody>
                    for (student, row) in class.table() {
                        <tr>
                            <th scope="row">{ if student.is_empty() { t!("no-name") } else { student.to_owned() } }</th>
                            <td>{ format!("{}/{}", accepted_count(&row), exercises.len()) }</td>
                            for exercise in &exercises { <td>{ for row.get(exercise).into_iter().flatten().map(mark) }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

pub fn details(class: &Class, opened: &Live<Option<String>>) -> Html {
    let found = class.marks().find(|(entry, ..)| Some(&entry.path) == opened.get().as_ref());
    let Some((Entry { path, program: Ok((language, source)), .. }, _, mark)) = found else {
        return Html::default();
    };
    let input = mark
        .judgement()
        .and_then(|it| it.failure.as_ref())
        .map(|it| it.input.clone())
        .unwrap_or_default();
    // A new tab, so that the table stays.
    let open = |clue: Option<&Clue>, test_id: &'static str| {
        let program = Params::default()
            .with("code", <&str>::from(*language))
            .with("source", source)
            .with_any("input", input.clone());
        let step = clue.map(|clue| clue.step.to_string()).unwrap_or_default();
        let href = Link::new("editor", program.with_any("step", step)).to_string();
        html! { <a class="button link" {href} target="_blank" data-testid={test_id}>{ if clue.is_some() { t!(test_id) } else { t!("open-in-editor") } }</a> }
    };
    html! {
        <Dialog title={path.clone()} close={opened.on(|opened, ()| *opened = None)}>
            <div class="judgement">
                {
                    match mark.result {
                        Some(Ok(judgement)) => verdict(judgement, &open, Html::default()),
                        Some(Err(fault)) => html! { <p>{ words::fault(fault) }</p> },
                        None => html! { <p>{ t!("waiting") }</p> },
                    }
                }
                if input.is_empty() { <p>{ open(None, "open-in-editor") }</p> }
            </div>
        </Dialog>
    }
}

pub fn common_mistakes(class: &Class) -> Html {
    let mistakes = class.common_mistakes();
    html! {
        if let Some(&(_, most)) = mistakes.first() {
            <section class="card common-mistakes" data-testid="common-mistakes">
                <h2>{ t!("common-mistakes") }</h2>
                <ol>
                    for (kind, count) in &mistakes {
                        <li style={format!("--share: {}%", 100 * count / most)}><span>{ kind }</span><b>{ *count }</b></li>
                    }
                </ol>
            </section>
        }
    }
}

/// The files that are not in the table, and why.
pub fn left_out(class: &Class) -> Html {
    let reason = |entry: &Entry| match &entry.program {
        Err(fault) => Some(words::fault(fault)),
        Ok(_) => class.exercise(entry).is_none().then(|| t!("names-no-exercise")),
    };
    let files: Vec<_> =
        class.entries.iter().filter_map(|entry| Some((&entry.path, reason(entry)?))).collect();
    html! {
        if !files.is_empty() {
            <section class="card left-out">
                <h2>{ t!("left-out", count = files.len()) }</h2>
                <ul tabindex="0">for (path, reason) in files { <li data-testid="left-out"><b>{ path }</b>{ " " }{ reason }</li> }</ul>
            </section>
        }
    }
}
