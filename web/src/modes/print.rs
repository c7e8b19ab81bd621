//! A page to print, and its answer key on the next. Every problem has a tracing exercise.

use quay_lui_core::search::{Event, Snapshot};
use quay_lui_worker::{Reply, Request};
use yew::prelude::*;

use crate::board::numbered_picture;
use crate::modes::narration::{obstacle, rule};
use crate::platform::dom;
use crate::puzzle::{AnyPuzzle, Scene};
use crate::session::{Options, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{self, Button, Sentence, Tone, use_live};
use crate::words;
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct WorksheetProps {
    pub session: SessionHandle,
    /// The problem's own worksheet, if it has one beside the tracing exercise.
    pub own: Option<Html>,
}

/// The two sheets, with the same title.
pub fn sheets(title: &str, task: Html, key: Html) -> Html {
    html! {
        <>
            <article class="paper sheet" data-testid="sheet"><p class="name">{ t!("worksheet-name") }</p><h1>{ title }</h1>{ task }</article>
            <article class="paper sheet" data-testid="sheet-key"><h2>{ t!("worksheet-key", title = title.to_owned()) }</h2>{ key }</article>
        </>
    }
}

#[component]
pub fn Worksheet(WorksheetProps { session, own }: &WorksheetProps) -> Html {
    use_settings();
    let tracing = use_live::<bool>();
    let (puzzle, options) = (&session.searched, &session.options);
    let job = use_job(Some(Request::Trace(options.run(puzzle))), session.worker_reporter());
    let kinds = own.is_some().then(|| {
        let kinds = ["puzzles", "tracing"].map(|kind| (kind, t!(&format!("worksheet.{kind}"))));
        ui::segments(
            t!("worksheet"),
            kinds.into(),
            if tracing.get() { "tracing" } else { "puzzles" },
            tracing.on(|tracing, kind| *tracing = kind == "tracing"),
        )
    });
    html! {
        <div class="worksheet">
            <div class="actions">{ kinds }{ Button::new(t!("print"), Callback::from(|()| dom::print())).class("primary").test_id("print").draw() }</div>
            { match (own.clone().filter(|_| !tracing.get()), job.reply.as_deref()) {
                (Some(own), _) => own,
                (_, Some(Reply::Trace(steps))) => trace(puzzle, options, steps),
                _ => job.placeholder(),
            } }
        </div>
    }
}

fn table(rows: &[Vec<String>]) -> Html {
    html! {
        if !rows.is_empty() {
            <table class="input-table">
                for row in rows {
                    <tr>{ for row.iter().map(|cell| html! { <td>{ cell }</td> }) }</tr>
                }
            </table>
        }
    }
}

/// `steps` are the start and the moves after it.
fn trace(puzzle: &AnyPuzzle, options: &Options, steps: &[Snapshot]) -> Html {
    let [start, moves @ ..] = steps else { return Html::default() };
    if moves.is_empty() {
        let why = obstacle(puzzle)
            .unwrap_or_else(|| Sentence::new(Tone::Neutral, "worksheet-nothing", &facts!()));
        return why.draw(("narration", None), true, Html::default());
    }
    let entry = |step: &Snapshot| {
        let choice = step.subject().map(|choice| puzzle.move_text("choice", choice));
        t!(
            &format!("worksheet-move.{}", <&str>::from(step.event)),
            choice = choice.unwrap_or_default()
        )
    };
    // The first is filled in, to show how.
    let lines = |filled: usize| {
        html! {
            <ol class="trace">{ for moves.iter().enumerate().map(|(index, step)| html! { <li>{ if index < filled { entry(step) } else { String::new() } }</li> }) }</ol>
        }
    };
    let last = steps.iter().rfind(|step| step.event != Event::Start).unwrap_or(start);
    let task = html! {
        <>
            <p>{ puzzle.text("summary") }{ ". " }{ rule(puzzle, options) }</p>
            <p><b>{ t!("worksheet-task", moves = moves.len()) }</b></p>
            { numbered_picture(&puzzle.board(&Scene::default())) }{ table(&puzzle.table()) }{ lines(1) }
        </>
    };
    let key = html! { <>{ numbered_picture(&puzzle.board(&Scene { path: &last.path, ..Scene::default() })) }{ lines(usize::MAX) }</> };
    sheets(&words::title(puzzle.problem.name), task, key)
}
