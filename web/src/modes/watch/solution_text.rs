//! Every solution of a search as text, one a line, to copy or to compare with a program's output.

use quay_lui_core::Fault;
use quay_lui_core::search::SolutionList;
use quay_lui_worker::{Reply, Request, RunSpec};
use yew::prelude::*;

use super::SharedSource;
use crate::settings::use_settings;
use crate::ui::{self, CopyButton, Dialog, use_live};
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct SolutionTextProps {
    pub run: RunSpec,
    pub source: SharedSource,
    pub close: Callback<()>,
}

/// Whether the list is whole, and if not, which limits it has.
fn summary(list: &SolutionList, is_broken: bool) -> String {
    let count = list.paths.len();
    let extent = if list.is_complete {
        t!("solution-text.complete", count = count)
    } else {
        t!(
            "solution-text.stopped",
            count = count,
            solutions = SolutionList::MOST_SOLUTIONS,
            moves = SolutionList::MOST_MOVES,
            steps = SolutionList::MOST_STEPS
        )
    };
    let notes = [(list.are_records, "solution-text.records"), (is_broken, "solution-text.broken")];
    notes.into_iter().filter(|note| note.0).fold(extent, |text, (_, key)| text + " " + &t!(key))
}

#[component]
pub fn SolutionText(SolutionTextProps { run, source, close }: &SolutionTextProps) -> Html {
    use_settings();
    let fault = use_live::<Option<Fault>>();
    let job = use_job(Some(Request::List(run.clone())), fault.on(|fault, new| *fault = new));
    let listed = use_memo((job.reply.clone(), source.clone()), |(reply, source)| {
        let Reply::List(list) = reply.as_deref()? else { return None };
        let text: String = list.paths.iter().map(|path| source.answer(path) + "\n").collect();
        Some((summary(list, run.bug.is_some()), AttrValue::from(text)))
    });
    html! {
        <Dialog title={t!("solution-text")} {close}>
            { ui::live_error(&fault) }
            if let Some((summary, text)) = (*listed).clone() {
                <p data-testid="solution-count">{ summary }</p>
                if !text.is_empty() {
                    <label class="field stacked solution-text">
                        <textarea readonly=true rows="10" aria-label={t!("solution-text")} value={&text} data-testid="solution-text" />
                    </label>
                    <CopyButton label={t!("copy")} class="primary" text={move |()| text.to_string()} />
                }
            } else {
                { job.placeholder() }
            }
        </Dialog>
    }
}
