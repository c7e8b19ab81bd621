//! The modes, the puzzle's inputs and the search's options.

use quay_lui_core::Params;
use yew::prelude::*;

use super::options::Options;
use super::share::Share;
use super::shelf::SavedList;
use super::{Desk, Shown};
use crate::ui::{self, Menu};

pub fn toolbar(
    desk: &Desk,
    puzzle: &Shown,
    options: &Options,
    link: Params,
    keeps_work: bool,
) -> Html {
    let modes =
        desk.topic.modes().iter().map(|&mode| (mode, t!(&format!("mode-{mode}")))).collect();
    let saved = Callback::from({
        let desk = desk.clone();
        move |()| html! { <SavedList desk={desk.clone()} /> }
    });
    html! {
        <div class="toolbar">
            if desk.shows("modes") {
                { ui::segments(t!("modes"), modes, options.mode, desk.chooser("mode").reform(str::to_owned)) }
            }
            <div class="setup">
                { presets(desk, puzzle) }
                { puzzle.setup(desk) }
                if options.mode != "play" {
                    { search_options(desk, puzzle, options) }
                } else if keeps_work {
                    <Menu label={t!("saved")} content={saved} />
                }
                        </div>
            if desk.scope.is_none() {
                <Share desk={desk.clone()} {link} />
            }
        </div>
    }
}

fn presets(desk: &Desk, puzzle: &Shown) -> Html {
    let presets = desk.topic.presets;
    let chosen = desk.topic.preset_of(puzzle);
    let named = presets
        .iter()
        .map(|(name, _)| ((*name).to_owned(), t!(&format!("{}-preset.{name}", desk.topic.name))));
    let own = chosen.is_none().then(|| (String::new(), t!("preset-own")));
    let load = desk.loader();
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

fn search_options(desk: &Desk, puzzle: &Shown, options: &Options) -> Html {
    let option = |key: &'static str, message: String, values: &[&str], chosen: &str| {
        let labelled =
            values.iter().map(|&value| (value.to_owned(), t!(&format!("{message}.{value}"))));
        html! {
            if values.len() > 1 {
                { ui::select(t!(key), labelled.collect(), chosen.to_owned(), desk.chooser(key)) }
            }
        }
    };
    let topic = desk.topic;
    let experiment = topic.experiments.iter().find(|experiment| experiment.bug == options.bug);
    let finds: Vec<&str> = desk.topic.finds.iter().map(|&find| find.into()).collect();
    let starts: &[&str] =
        if puzzle.made_by_hand().is_empty() { &[] } else { &["position", "empty"] };
    html! {
        <>
            { option("strategy", puzzle.key("strategy"), experiment.map_or(topic.strategies, |it| it.strategies), options.strategy) }
            if options.mode == "compare" {
                { option("versus", puzzle.key("strategy"), topic.strategies, options.versus) }
            }
            { option("find", "find".to_owned(), &finds, options.find.into()) }
            { option("from", "from".to_owned(), starts, if options.from_empty { "empty" } else { "position" }) }
            if options.mode == "watch" && !topic.experiments.is_empty() {
                { experiments(desk, puzzle, options) }
            }
        </>
    }
}

/// An experiment that needs a certain input has a preset of its own name.
fn experiments(desk: &Desk, puzzle: &Shown, options: &Options) -> Html {
    let bugs = desk
        .topic
        .experiments
        .iter()
        .map(|it| (it.bug.to_owned(), t!(&format!("{}-{}", puzzle.key("bug"), it.bug))));
    let (presets, load, choose) = (desk.topic.presets, desk.loader(), desk.chooser("bug"));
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
