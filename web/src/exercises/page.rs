//! One exercise: its statement beside the editor, and what the judge says.

use quay_lui_content::exercises::{Exercise, Summary};
use quay_lui_core::{Fault, Params};
use quay_lui_judge::Clue;
use strum::IntoStaticStr;
use yew::prelude::*;

use super::content::{Content, use_exercises};
use super::homework::{self, exercise_link};
use super::line_puzzle::Lines;
use super::statement::Statement;
use super::submission::{Judged, use_submission};
use super::verdict::clue_sentence;
use super::{ExerciseList, STYLE, progress};
use crate::editor::{self, EditorState, Home, Phase, use_debugger, use_editor_state};
use crate::platform::dom;
use crate::platform::link::Link;
use crate::settings::use_settings;
use crate::ui::{self, Button, Live, Shared, Tone, icon, use_live};

/// A wide page always shows the task, so there `Task` is the same as `Code`.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum View {
    #[default]
    Task,
    Code,
    Lines,
}

#[derive(Properties, PartialEq)]
pub struct ExercisePageProps {
    pub name: AttrValue,
    pub params: Params,
    pub visit: u32,
}

#[component]
pub fn ExercisePage(ExercisePageProps { name, params, visit }: &ExercisePageProps) -> Html {
    let fault = use_live::<Option<Fault>>();
    let Some(content) = use_exercises(name.clone(), &fault) else { return ui::live_error(&fault) };
    let Some(summary) = content.summary(name).cloned() else {
        let leave = Callback::from(|()| Link::new("exercises", Params::default()).follow());
        return html! { <>{ ui::error(&content.unknown(name), leave) }<ExerciseList params={Params::default()} /></> };
    };
    dom::set_title(&summary.title);
    html! { <Loaded {content} {summary} params={params.clone()} visit={*visit} /> }
}

#[derive(Clone, Properties, PartialEq)]
struct LoadedProps {
    content: Shared<Content>,
    summary: Summary,
    params: Params,
    visit: u32,
}

fn home(name: &str, exercise: &Exercise) -> Home {
    let (starters, input) =
        (exercise.programs.each_ref().map(|it| it.starter.clone()), &exercise.sample_input);
    Home {
        page: format!("exercises/{name}"),
        examples: starters.clone(),
        example_input: input.clone(),
        blanks: starters,
        usual_input: input.clone(),
    }
}

#[component]
fn Loaded(props: &LoadedProps) -> Html {
    let LoadedProps { content, summary, params, visit } = props;
    let home =
        content.exercise.as_ref().map(|exercise| home(&summary.name, exercise)).unwrap_or_default();
    let (state, view) = (use_editor_state(home.into(), params, *visit), use_live::<View>());
    use_memo(*visit, |_| {
        view.set(if params.get("source").is_some() { View::Code } else { View::Task })
    });
    // Once a link's program is edited and saved, a reload must open that, and not the link's.
    let draft = state.draft.get();
    use_effect_with((draft.is_saved(), draft.source, *visit), move |&(is_saved, ..)| {
        let link = Link::current();
        if is_saved && link.page == draft.home.page && link.params.get("source").is_some() {
            Link { params: link.params.without(&["source", "input", "step", "code"]), ..link }
                .show();
        }
    });
    let language: &str = draft.language.into();
    html! {
        <div class="workbench whole editor exercise" data-view={<&str>::from(view.get())}>
            <style>{ editor::STYLE }{ STYLE }</style>
            <Solving key={language} page={props.clone()} {state} {view} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SolvingProps {
    page: LoadedProps,
    state: EditorState,
    view: Live<View>,
}

fn heading(
    LoadedProps { summary, params, .. }: &LoadedProps,
    view: &Live<View>,
    is_narrow: bool,
) -> Html {
    let views =
        [(View::Task, is_narrow), (View::Code, true), (View::Lines, summary.has_line_puzzle)];
    let views = views.into_iter().filter(|&(_, exists)| exists);
    let views: Vec<_> =
        views.map(|(it, _)| (it, t!(&format!("exercise-view.{}", <&str>::from(it))))).collect();
    let shown = if view.get() == View::Task && !is_narrow { View::Code } else { view.get() };
    html! {
        <header class="exercise-heading">
            <a class="button bare quiet" href={homework::list_link(params)} title={t!("all-exercises")}>{ icon::LEFT.draw() }<span>{ t!("all-exercises") }</span></a>
            <h1>{ &summary.title }</h1>
            if progress::is_accepted(&summary.name) {
                <span class="badge solution" role="img" aria-label={t!("exercise-done")}>{ icon::CHECK.draw() }</span>
            }
            if views.len() > 1 {
                { ui::segments(t!("exercise-view"), views, shown, view.on(|view, chosen| *view = chosen)) }
            }
        </header>
    }
}

/// The link to the next exercise, of the homework if there is one.
fn onward(LoadedProps { content, summary, params, .. }: &LoadedProps) -> Html {
    let listed = homework::listed(content, params).unwrap_or_default();
    let next = listed.iter().skip_while(|other| other.name != summary.name).nth(1);
    let (href, label) = match next {
        Some(next) => {
            (exercise_link(&next.name, params), t!("next-exercise", title = next.title.clone()))
        }
        None => (homework::list_link(params), t!("all-exercises")),
    };
    html! { <a class="button link" {href} data-testid="next-exercise">{ label }</a> }
}

#[component]
fn Solving(SolvingProps { page, state, view }: &SolvingProps) -> Html {
    use_settings();
    let (draft, name, is_narrow) =
        (state.draft.get(), AttrValue::from(page.summary.name.clone()), dom::use_narrow());
    let (judged, watched, panel) =
        (use_live::<Option<Judged>>(), use_live::<Option<Clue>>(), use_node_ref());
    use_memo(state.visit, |_| judged.set(None));
    let is_edited = judged.get().is_some_and(|judged| judged.source != draft.source);
    let debugger = use_debugger(
        state,
        true,
        judged.get().filter(|_| !is_edited).and_then(|it| it.faulty_line()),
    );
    let execution = debugger.execution.clone();

    let (redraw, saved, fault, accepted) =
        (use_force_update(), draft.saved.clone(), state.fault.clone(), name.clone());
    let accept = Callback::from(move |()| {
        saved.iter().for_each(|saved| fault.set(progress::accept(saved, &accepted).err()));
        redraw.force_update();
    });
    let busy = use_submission(name.clone(), state, &debugger, &judged, &accept);
    use_effect_with(execution.submission.clone(), {
        let (view, panel) = (view.clone(), panel.clone());
        move |submission| {
            if submission.is_some() {
                view.set(View::Code);
                dom::bring_into_view(&panel);
            }
        }
    });

    let verdict = |judged: Judged| {
        (
            judged.outcome().into(),
            judged.draw(&debugger, &watched, judged.source != draft.source, onward(page)),
        )
    };
    let judgement = busy.map(|busy| ("judging", busy)).or_else(|| judged.get().map(verdict));

    let open = {
        let (draft, view) = (draft.clone(), view.clone());
        debugger.replace.reform(move |source: String| {
            view.set(View::Code);
            let mut draft = draft.clone();
            draft.import(&source);
            draft
        })
    };
    let programs = page.content.exercise.as_ref().map(|it| &it.programs[draft.language as usize]);
    let puzzle =
        programs.and_then(|it| it.line_puzzle.clone()).filter(|_| view.get() == View::Lines);
    let is_watching = debugger.run.is_some() && view.get() == View::Code;
    let clue = watched.get().filter(|clue| state.step.get() == Some(clue.step) && !is_edited);
    // Until a run is asked for, the editor has something to say only while it loads and compiles.
    let is_status_shown = debugger.run.is_some()
        || execution.phase.is_busy()
        || execution.phase == Phase::CompileError
            && !execution.submission.as_ref().is_some_and(|it| it.is_for_judge());
    html! {
        <>
            <div class="exercise-bar">{ heading(page, view, is_narrow) }{ debugger.toolbar }</div>
            { ui::live_error(&state.fault) }
            <div class={classes!("watch", "program", (!is_watching).then_some("beside-task"))}>
                <div class="brief">
                    <div class="said" ref={panel}>
                        if is_watching {
                            <p>{ Button::new(t!("back-to-task"), execution.clear.clone()).icon(icon::LEFT).class("link").test_id("back-to-task").draw() }</p>
                            { clue.map(|clue| clue_sentence(&clue, Tone::DeadEnd).draw(("watched-clue", None), true, Html::default())).unwrap_or_default() }
                        }
                        <div hidden={!is_status_shown}>{ debugger.status }</div>
                        if let Some((value, said)) = judgement {
                            <section class="judgement" data-testid="judgement" data-value={value} hidden={is_watching}>{ said }</section>
                        }
                    </div>
                    <Statement content={page.content.clone()} summary={page.summary.clone()} language={draft.language} open={&open} />
                </div>
                { debugger.source }
                if let Some(puzzle) = puzzle {
                    <Lines {puzzle} name={format!("{name}.{}", <&str>::from(draft.language))} saved={draft.saved.clone()} solved={accept} {open} onward={onward(page)} />
                }
                { debugger.run.filter(|_| is_watching).unwrap_or_default() }
            </div>
        </>
    }
}
