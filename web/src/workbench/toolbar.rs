//! The modes, the puzzle's inputs and the search's options.

use quay_lui_core::Params;
use yew::prelude::*;

use super::saved::SavedList;
use crate::puzzle::AnyPuzzle;
use crate::session::SessionHandle;
use crate::session::options::Options;
use crate::ui::{self, Menu};
use crate::workbench::share::Share;

pub fn toolbar(
    session: &SessionHandle,
    puzzle: &AnyPuzzle,
    options: &Options,
    link: Params,
    keeps_work: bool,
) -> Html {
    let modes =
        session.problem.modes().iter().map(|&mode| (mode, t!(&format!("mode-{mode}")))).collect();
    let saved = Callback::from({
        let session = session.clone();
        move |()| html! { <SavedList session={session.clone()} /> }
    });
    html! {
        <div class="toolbar">
            if session.shows("modes") {
                { ui::segments(t!("modes"), modes, options.mode, session.chooser("mode").reform(str::to_owned)) }
            }
            <div class="setup">
                { presets(session, puzzle) }
                { puzzle.setup(session) }
                if options.mode != "play" {
                    { search_options(session, puzzle, options) }
                } else if keeps_work {
                    <Menu label={t!("saved")} content={saved} />
                }
                        </div>
            if session.scope.is_none() {
                <Share session={session.clone()} {link} />
            }
        </div>
    }
}

fn presets(session: &SessionHandle, puzzle: &AnyPuzzle) -> Html {
    let presets = session.problem.presets;
    let chosen = session.problem.preset_of(puzzle);
    let named = presets.iter().map(|(name, _)| {
        ((*name).to_owned(), t!(&format!("{}-preset.{name}", session.problem.name)))
    });
    let own = chosen.is_none().then(|| (String::new(), t!("preset-own")));
    let load = session.loader();
    let choose = Callback::from(move |chosen: String| {
        presets
            .iter()
            .filter(|(name, _)| *name == chosen)
            .for_each(|(_, query)| load.emit(Params::parse(query)));
    });
    html! {
        if !presets.is_empty() {
            { ui::select(t!("preset"), own.into_iter().chain(named).collect(), chosen.unwrap_or("").to_owned(), choose) }
        }
    }
}

fn search_options(session: &SessionHandle, puzzle: &AnyPuzzle, options: &Options) -> Html {
    let option = |key: &'static str, message: String, values: &[&str], chosen: &str| {
        let labelled =
            values.iter().map(|&value| (value.to_owned(), t!(&format!("{message}.{value}"))));
        html! {
            if values.len() > 1 {
                { ui::select(t!(key), labelled.collect(), chosen.to_owned(), session.chooser(key)) }
            }
        }
    };
    let problem = session.problem;
    let experiment = problem.experiments.iter().find(|experiment| experiment.bug == options.bug);
    let finds: Vec<&str> = session.problem.finds.iter().map(|&find| find.into()).collect();
    let starts: &[&str] =
        if puzzle.made_by_hand().is_empty() { &[] } else { &["position", "empty"] };
    html! {
        <>
            { option("strategy", puzzle.key("strategy"), experiment.map_or(problem.strategies, |it| it.strategies), options.strategy) }
            if options.mode == "compare" {
                { option("versus", puzzle.key("strategy"), problem.strategies, options.versus) }
            }
            { option("find", "find".to_owned(), &finds, options.find.into()) }
            { option("from", "from".to_owned(), starts, if options.from_empty { "empty" } else { "position" }) }
            if options.mode == "watch" && !problem.experiments.is_empty() {
                { experiments(session, puzzle, options) }
            }
        </>
    }
}

/// An experiment that needs a certain input has a preset of its own name.
fn experiments(session: &SessionHandle, puzzle: &AnyPuzzle, options: &Options) -> Html {
    let bugs = session
        .problem
        .experiments
        .iter()
        .map(|it| (it.bug.to_owned(), t!(&format!("{}-{}", puzzle.key("bug"), it.bug))));
    let (presets, load, choose) =
        (session.problem.presets, session.loader(), session.chooser("bug"));
    let choose = Callback::from(move |bug: String| {
        choose.emit(bug.clone());
        presets
            .iter()
            .filter(|(name, _)| *name == bug)
            .for_each(|(_, query)| load.emit(Params::parse(query)));
    });
    ui::select(
        t!("bug"),
        [(String::new(), t!("bug.none"))].into_iter().chain(bugs).collect(),
        options.bug.to_owned(),
        choose,
    )
}
