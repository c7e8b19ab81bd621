//! The modes, the puzzle's inputs and the search's options.

use quay_lui_core::search::Find;
use yew::prelude::*;

use super::ProblemPage;
use super::saved_list::saved_games;
use super::share::Share;
use crate::session::{Mode, Origin, Part, SessionHandle};
use crate::ui::{self, Menu};

pub fn toolbar(page: &'static ProblemPage, session: &SessionHandle) -> Html {
    let mode = session.options.mode;
    // A worksheet is reached through Share.
    let tabs = Mode::of(page.problem).into_iter().filter(|&mode| mode != Mode::Print);
    let tabs = tabs.map(|mode| (mode, t!(&format!("mode-{}", <&str>::from(mode)))));
    let handle = session.clone();
    html! {
        <div class="toolbar">
            if session.shows(Part::Modes) {
                { ui::segments(t!("modes"), tabs.collect(), mode, session.chooser(|choices, mode| choices.mode = mode)) }
            }
            <div class="setup">
                { presets(page, session) }
                { (page.setup)(session) }
                if mode != Mode::Play {
                    { search_options(page, session) }
                } else if let Some(saved) = session.saved.clone() {
                    <Menu label={t!("saved")} test_id="saved-open" content={move |()| saved_games(page, saved.clone(), handle.send.clone())} />
                }
            </div>
            if !session.layout.is_figure() {
                <Share session={session.clone()} />
            }
        </div>
    }
}

fn load_preset(page: &ProblemPage, session: &SessionHandle, name: &str) {
    page.preset(name).into_iter().for_each(|preset| session.load(preset, Origin::Given));
}

fn presets(page: &'static ProblemPage, session: &SessionHandle) -> Html {
    let chosen = page.preset_of(&session.puzzle);
    let named = page
        .presets
        .iter()
        .map(|&(name, _)| (name, t!(&format!("{}-preset.{name}", page.problem.name))));
    let own = chosen.is_none().then(|| ("", t!("preset-own")));
    let session = session.clone();
    html! {
        if !page.presets.is_empty() {
            { ui::select(t!("preset"), own.into_iter().chain(named), chosen.unwrap_or(""), Callback::from(move |name| load_preset(page, &session, name))) }
        }
    }
}

/// A select whose labels are the attributes of a message. With one value there is nothing to choose.
fn option(
    label: &str,
    message: &str,
    values: &[&'static str],
    chosen: &'static str,
    choose: Callback<&'static str>,
) -> Html {
    let labelled = values.iter().map(|&value| (value, t!(&format!("{message}.{value}"))));
    html! {
        if values.len() > 1 {
            { ui::select(t!(label), labelled, chosen, choose) }
        }
    }
}

fn search_options(page: &'static ProblemPage, session: &SessionHandle) -> Html {
    let (options, strategy) = (&session.options, session.puzzle.key("strategy"));
    let finds: Vec<&str> = page.problem.finds.iter().map(Into::into).collect();
    let set_find = session.chooser(|choices, name: &str| choices.find = name.parse::<Find>().ok());
    let set_from = session.chooser(|choices, from| choices.from_empty = Some(from == "empty"));
    html! {
        <>
            { option("strategy", &strategy, options.strategies, options.strategy, session.chooser(|choices, name| choices.strategy = Some(name))) }
            if options.mode == Mode::Compare {
                { option("versus", &strategy, options.strategies, options.versus, session.chooser(|choices, name| choices.versus = Some(name))) }
            }
            { option("find", "find", &finds, options.find.into(), set_find) }
            if !session.puzzle.moves().is_empty() {
                { option("from", "from", &["position", "empty"], if options.from_empty { "empty" } else { "position" }, set_from) }
            }
            if options.mode == Mode::Watch && !page.problem.experiments.is_empty() {
                { experiments(page, session) }
            }
        </>
    }
}

fn experiments(page: &'static ProblemPage, session: &SessionHandle) -> Html {
    let bugs = page
        .problem
        .experiments
        .iter()
        .map(|it| (it.bug, t!(&session.puzzle.key(&format!("bug-{}", it.bug)))));
    let set = session.chooser(|choices, bug: &'static str| {
        choices.experiment = Some(bug).filter(|bug| !bug.is_empty())
    });
    let handle = session.clone();
    let choose = Callback::from(move |bug| {
        set.emit(bug);
        load_preset(page, &handle, bug);
    });
    ui::select(
        t!("bug"),
        [("", t!("bug.none"))].into_iter().chain(bugs),
        session.options.experiment.unwrap_or(""),
        choose,
    )
}
