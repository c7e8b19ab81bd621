//! The source beside its run: the same controls, tree and panels as Watch has for a search.

use quay_lui_core::Fault;
use quay_lui_core::search::{Counter, Find, Jump, TreeQuery};
use quay_lui_tracer::Target;
use quay_lui_worker::VisibleParts;
use quay_lui_worker::program::{Request, View};
use yew::prelude::*;

use super::call_stack::call_stack;
use super::call_tree::{self, WORDING};
use super::draft::Draft;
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
use crate::session::{Layout, Part};
use crate::settings::use_settings;
use crate::ui::{Live, Shared, Tone, use_live};
use crate::words::number;
use crate::workers::player::{Playback, Player};

#[derive(Properties, PartialEq)]
pub struct DebuggerProps {
    pub draft: Live<Draft>,
    /// The step that the link names, if that is not the last.
    pub step: Live<Option<u64>>,
    pub fault: Live<Option<Fault>>,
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
fn marks(execution: &Execution, view: Option<&View>) -> Vec<(u32, &'static str)> {
    let current = view.and_then(|view| view.step.line).map(|line| (line, "lit current"));
    let faulty = execution.results.diagnoses.iter().filter_map(|diagnosis| {
        let is_failure = tone_of(diagnosis) == Tone::Rejected;
        Some((diagnosis.line?, if is_failure { "faulty rejected" } else { "faulty dead-end" }))
    });
    current.into_iter().chain(faulty).collect()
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

#[component]
pub fn Debugger(DebuggerProps { draft, step, fault, visit }: &DebuggerProps) -> Html {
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
    html! {
        <>
            <Toolbar draft={draft.get()} step={step.get()} {start} {replace} fault={fault.clone()} />
            <div class={classes!("watch", "program", (!has_panels).then_some("before-run"))}>
                <SourcePane draft={draft.clone()} marks={(!is_edited).then(|| marks(&execution, view.as_deref()))} {hear} />
                { status(&execution, draft.get().language, is_edited, &player) }
                if has_panels {
                    { panels.draw(body) }
                    { controls.transport(counters(&player, view.as_deref()), Html::default()) }
                }
            </div>
        </>
    }
}
