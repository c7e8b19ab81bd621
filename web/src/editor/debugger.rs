//! The source beside its run: the same controls, tree and panels as Watch has for a search.

use std::rc::Rc;

use quay_lui_core::search::{Counter, Find, Jump, TreeQuery};
use quay_lui_core::{Fault, Params};
use quay_lui_tracer::Target;
use quay_lui_worker::VisibleParts;
use quay_lui_worker::program::{Request, View};
use yew::prelude::*;

use super::call_stack::call_stack;
use super::call_tree::{self, WORDING};
use super::draft::{Draft, Home};
use super::execution::{Execution, Phase, use_execution};
use super::printed::Printed;
use super::source_pane::SourcePane;
use super::status::{status, tone_of};
use super::toolbar::Toolbar;
use super::variables::Variables;
use crate::modes::watch::{
    Controls, Effect, RunContext, Shortcut, Tree, USUAL_SPEED, counter, step_field, use_panels,
    use_run,
};
use crate::platform::code_editor::EditorEvent;
use crate::saved::SavedWork;
use crate::session::{Layout, Part};
use crate::settings::use_settings;
use crate::ui::{Live, Shared, Tone, use_live};
use crate::words::number;
use crate::workers::player::{Playback, Player};

/// The parts of a page that edits and runs a program.
pub struct Debugger {
    pub execution: Execution,
    pub toolbar: Html,
    pub source: Html,
    pub status: Html,
    /// The panels and the controls, while there is a run to show.
    pub run: Option<Html>,
    /// Runs the program on this input, and opens it at this step.
    pub watch: Callback<(String, Option<u64>)>,
    /// Puts another program in the editor.
    pub replace: Callback<Draft>,
}

/// What outlives a change of language, which starts a debugger afresh.
#[derive(Clone, PartialEq)]
pub struct EditorState {
    pub draft: Live<Draft>,
    /// The step that the link names, if that is not the last.
    pub step: Live<Option<u64>>,
    pub fault: Live<Option<Fault>>,
    /// Changes each time a link is followed, even to the same address.
    pub visit: u32,
}

fn jumps(find: &Callback<Target>) -> Vec<Shortcut> {
    let to = |target: Target| Effect::Own(find.reform(move |()| target.clone()));
    vec![
        ("over-call", &["o"], to(Target::Over)),
        ("out", &["u"], to(Target::Out)),
        ("next-output", &["p"], to(Target::NextOutput)),
        ("previous-output", &["P"], to(Target::PreviousOutput)),
    ]
}

/// The lines to light, and their classes. The first is kept in view.
fn marks(
    execution: &Execution,
    view: Option<&View>,
    lit_line: Option<u32>,
) -> Vec<(u32, &'static str)> {
    let current = view.and_then(|view| view.step.line).map(|line| (line, "lit current"));
    let faulty = execution.results.diagnoses.iter().filter_map(|diagnosis| {
        let is_failure = tone_of(diagnosis) == Tone::Rejected;
        Some((diagnosis.line?, if is_failure { "faulty rejected" } else { "faulty dead-end" }))
    });
    current
        .into_iter()
        .chain(faulty)
        .chain(lit_line.map(|line| (line, "faulty dead-end")))
        .collect()
}

fn counters(player: &Player, view: Option<&View>) -> Html {
    let (step, calls, line) =
        view.map_or((0, 0, None), |View { step, .. }| (step.number, step.calls, step.line));
    html! {
        <div class="counters">
            { step_field(step, player) }
            <span data-testid="line" data-value={line.map(|line| line.to_string()).unwrap_or_default()}>
                { t!("line") }{ " " }<b>{ line.map_or("–".to_owned(), |line| number(line.into())) }</b>
            </span>
            { counter("calls", calls) }
        </div>
    }
}

/// The state, opened anew from the link at each visit.
#[hook]
pub fn use_editor_state(home: Rc<Home>, params: &Params, visit: u32) -> EditorState {
    let (draft, fault, step) =
        (use_live::<Draft>(), use_live::<Option<Fault>>(), use_live::<Option<u64>>());
    use_memo(visit, |_| {
        let saved = (params.get("embed") != Some("1")).then(SavedWork::of_page);
        let (opened, refusal) = Draft::open(home, params, saved);
        let linked_step = match params.get("step") {
            Some("end") => Ok(None),
            _ => params.number("step", 0..=Jump::LAST_STEP),
        };
        draft.set(opened);
        fault.set(refusal.or(linked_step.clone().err()));
        step.set(linked_step.ok().flatten());
    });
    EditorState { draft, step, fault, visit }
}

/// Each language has a worker of its own, so its component must have the language as its key.
/// `lit_line` is a line to mark besides those of the run.
#[hook]
pub fn use_debugger(state: &EditorState, has_judge: bool, lit_line: Option<u32>) -> Debugger {
    let EditorState { draft, step, fault, visit } = state;
    let settings = use_settings();
    let execution = use_execution(draft, fault);
    // A link never runs its program, and must not show another's run.
    use_memo(*visit, |_| execution.clear.emit(()));
    let panels =
        use_panels([Part::Printed, Part::Variables, Part::Tree, Part::Stack], &Layout::Whole);
    let (speed, unfolded) = (use_live::<Option<u32>>(), use_live::<Vec<u64>>());
    use_memo(execution.run.clone(), |_| unfolded.set(Vec::new()));

    let context = RunContext {
        layout: Layout::Whole,
        scope: None,
        find: Find::All,
        pace: Counter::Steps,
        set_pace: Callback::noop(),
        linked_step: step.get().unwrap_or(Jump::LAST_STEP),
        visit: 0,
        pauses: 0,
        shown_step: Default::default(),
        rest: step.on(|step, at_rest| *step = Some(at_rest)),
        report: execution.report.clone(),
    };
    let tree =
        panels.shows(Part::Tree).then(|| TreeQuery { unfolded: unfolded.get(), levels: None });
    let parts = VisibleParts { tree, ..VisibleParts::default() };
    let playback =
        Playback { pace: context.pace, speed: speed.get().unwrap_or(USUAL_SPEED), parts };
    let player = use_run(execution.run.clone(), playback, &context);
    let view = player.view::<View>();
    let find = player.on(|player, target| player.ask(Request::Find(target)));
    let go_to = player.on(|player, step| player.go(Jump::To(step)));
    let tree = use_memo((view.clone(), settings), |(view, _)| {
        view.as_deref().map(|view| Shared(call_tree::content(view).into()))
    });

    // The link's step is for the link's program. Any later run opens at its end.
    let start = {
        let (step, start, is_first) =
            (step.clone(), execution.start.clone(), execution.submission.is_none());
        Callback::from(move |()| {
            step.change(|step| *step = step.filter(|_| is_first));
            start.emit(());
        })
    };
    let run_source = execution.submission.as_ref().map(|submission| submission.source.clone());
    let is_edited = run_source.as_ref().is_some_and(|source| *source != draft.get().source);
    let hear = {
        let (draft, step, start, find, has_run) =
            (draft.clone(), step.clone(), start.clone(), find.clone(), view.is_some());
        Callback::from(move |event| match event {
            EditorEvent::Change(source) => {
                draft.change(|draft| draft.edit(&source));
                step.change(|step| *step = step.filter(|_| has_run));
            }
            EditorEvent::Run => start.emit(()),
            EditorEvent::Line(line) => find.emit(Target::Line(line)),
        })
    };
    let replace = {
        let (draft, step, clear) = (draft.clone(), step.clone(), execution.clear.clone());
        Callback::from(move |other: Draft| {
            clear.emit(());
            step.set(None);
            draft.set(other);
        })
    };

    let watch = {
        let (draft, step, start) = (draft.clone(), step.clone(), execution.start.clone());
        Callback::from(move |(input, at): (String, Option<u64>)| {
            draft.change(|draft| draft.replace_input(&input));
            step.set(at);
            start.emit(());
        })
    };

    let body = |panel: Part| match panel {
        Part::Printed => {
            let extent = view.as_ref().filter(|view| view.step.number < view.overview.reach);
            let extent = extent.map(|view| (view.step.printed_lines, view.step.printed_bytes));
            html! { <Printed output={execution.results.output.clone()} {extent} go_to_line={find.reform(Target::OutputLine)} /> }
        }
        Part::Variables => {
            html! { <Variables view={view.clone()} source={run_source.clone().unwrap_or_default()} next_change={find.reform(Target::Change)} /> }
        }
        Part::Tree => {
            html! { <Tree content={(*tree).clone()} wording={WORDING} unfolded={unfolded.clone()} go_to={&go_to} /> }
        }
        _ => view.as_ref().map(|view| call_stack(&view.step)).unwrap_or_default(),
    };
    let controls = Controls {
        context,
        player: player.clone(),
        speed,
        usual_speed: USUAL_SPEED,
        is_race: false,
        jumps: jumps(&find),
    };
    let has_panels = matches!(
        execution.phase,
        Phase::Running | Phase::Finished | Phase::Crashed | Phase::Stopped
    );
    let (submit, marks) =
        (has_judge.then(|| execution.submit.clone()), marks(&execution, view.as_deref(), lit_line));
    Debugger {
        toolbar: html! { <Toolbar draft={draft.get()} step={step.get()} {start} {submit} replace={&replace} fault={fault.clone()} /> },
        source: html! { <SourcePane draft={draft.clone()} marks={(!is_edited).then_some(marks)} {hear} /> },
        status: status(&execution, draft.get().language, is_edited, &player),
        run: has_panels.then(|| {
            html! { <>{ panels.draw(body) }{ controls.transport(counters(&player, view.as_deref()), Html::default()) }</> }
        }),
        execution,
        watch,
        replace,
    }
}
