//! From Submit to a verdict on the page, with the buttons that open the failing run.

use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_judge::{Clue, Judgement, Outcome};
use yew::prelude::*;

use super::judging::{Judging, use_judge};
use super::verdict::{best_clue, verdict};
use crate::editor::{self, Debugger, EditorState, Phase};
use crate::ui::{Button, Live, Sentence, Tone};

/// A judgement, and the source that it is about.
#[derive(Clone, PartialEq)]
pub struct Judged {
    pub source: Rc<str>,
    judgement: Judgement,
}

impl Judged {
    /// The line to mark in the editor.
    pub fn faulty_line(&self) -> Option<u32> {
        let Self { judgement, .. } = self;
        best_clue(judgement)
            .and_then(|clue| clue.line)
            .or_else(|| judgement.diagnoses.first()?.line)
    }

    pub fn outcome(&self) -> Outcome {
        self.judgement.outcome
    }

    /// `watched` is set to the clue whose step is opened. After an edit the steps mean nothing, so
    /// the buttons then only run the failing input.
    pub fn draw(
        &self,
        debugger: &Debugger,
        watched: &Live<Option<Clue>>,
        is_edited: bool,
        onward: Html,
    ) -> Html {
        let input = self.judgement.failure.as_ref().map(|it| it.input.clone()).unwrap_or_default();
        let watch = |clue: Option<&Clue>, test_id: &'static str| {
            let (input, clue, watched) =
                (input.clone(), clue.filter(|_| !is_edited).cloned(), watched.clone());
            let label = if clue.is_some() { t!(test_id) } else { t!("run-failing-input") };
            let open = debugger.watch.reform(move |()| {
                watched.set(clue.clone());
                (input.clone(), clue.as_ref().map(|clue| clue.step))
            });
            let class = if test_id == "watch-failure" { "primary" } else { "link" };
            Button::new(label, open).class(class).test_id(test_id).draw()
        };
        html! {
            <>
                if is_edited { <p class="remark">{ t!("judged-before-edit") }</p> }
                { verdict(&self.judgement, &watch, if self.outcome() == Outcome::Accepted { onward } else { Html::default() }) }
            </>
        }
    }
}

/// Judges what is submitted, and puts the result in `judged`. Until then it gives what to show in its place.
#[hook]
pub fn use_submission(
    exercise: AttrValue,
    state: &EditorState,
    debugger: &Debugger,
    judged: &Live<Option<Judged>>,
    accept: &Callback<()>,
) -> Option<Html> {
    let execution = &debugger.execution;
    let (fault, clear) = (state.fault.clone(), execution.clear.clone());
    let report = Callback::from(move |failure: Option<Fault>| {
        if let Some(failure) = failure {
            clear.emit(());
            fault.set(Some(editor::run_failure(failure)));
        }
    });
    let task = execution.to_judge.clone().map(|program| (exercise, program));
    let judging = use_judge(state.draft.get().language, task, execution.is_loaded, report);
    let submission = execution.submission.clone().filter(|it| it.is_for_judge());
    let judgement = match &judging {
        Some(Judging::Done(judgement)) => Some((**judgement).clone()),
        _ => (execution.phase == Phase::CompileError)
            .then(|| Judgement::of_compile_errors(execution.results.diagnoses.clone())),
    };
    let is_busy = submission.is_some() && judgement.is_none();
    use_memo(submission.map(|submission| (submission, judgement)), |submitted| {
        let Some((submission, judgement)) = submitted.clone() else { return };
        judged.set(judgement.map(|judgement| Judged { source: submission.source, judgement }));
        if judged.get().is_some_and(|judged| judged.outcome() == Outcome::Accepted) {
            accept.emit(());
        }
    });

    // Before the judge has the program, the editor says that it is loading or compiling.
    let stop = Button::new(t!("stop"), execution.stop.clone()).class("link").test_id("stop");
    is_busy.then(|| match judging {
        Some(Judging::Busy(done, total)) => html! {
            <>
                { Sentence::new(Tone::Current, "judging", &facts!()).draw(("outcome", None), true, stop.draw()) }
                <progress max={total.to_string()} value={done.to_string()} aria-label={t!("judging")} />
            </>
        },
        _ => Html::default(),
    })
}
