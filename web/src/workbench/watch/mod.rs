//! Watch: board, tree, code, stack and solutions, all at the same step.

mod code;
mod counters;
mod gallery;
mod panels;
mod shortcuts;
mod stack;
mod stage;
mod timeline;
mod transport;
mod tree;

use code::Code;
use gallery::{Browsing, Solutions};
use gloo::timers::callback::Timeout;
use panels::{Panel, use_panels};
use quay_lui_core::search::{Jump, TreeQuery};
use quay_lui_worker::Wants;
use shortcuts::Shortcuts;
use transport::Controls;
use tree::Tree;
use yew::prelude::*;

use super::options::Options;
use super::player::{Manner, Player, use_player};
use super::{Desk, Shown};
use crate::settings::use_settings;
use crate::ui::use_live;

/// While a search plays, the tree is cut off this far above the current node.
const LEVELS_IN_MOTION: usize = 24;
const USUAL_SPEED: u32 = 4;
/// The link follows the step once it has stood this long.
const REST_MS: u32 = 80;

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub desk: Desk,
    pub puzzle: Shown,
    pub options: Options,
    pub visit: u32,
    pub rest: Callback<u64>,
}

#[component]
pub fn Watch(WatchProps { desk, puzzle, options, visit, rest }: &WatchProps) -> Html {
    use_settings();
    let spec = options.run(puzzle);
    let panels = use_panels(desk);
    let (cursor, speed, moving) =
        (use_live::<Option<usize>>(), use_live::<Option<u32>>(), use_live::<bool>());
    let (unfolded, browsing) = (use_live::<Vec<u64>>(), use_live::<Browsing>());
    use_memo(spec.clone(), |_| {
        unfolded.set(Vec::new());
        browsing.set(Browsing::default());
    });

    let tree =
        TreeQuery { unfolded: unfolded.get(), levels: moving.get().then_some(LEVELS_IN_MOTION) };
    let wants = Wants {
        tree: panels.shows(Panel::Tree).then_some(tree),
        gallery: panels.shows(Panel::Gallery).then(|| browsing.get().query(puzzle)),
    };
    let manner = Manner { pace: options.pace, speed: speed.get().unwrap_or(USUAL_SPEED), wants };
    let player = use_player(spec, *visit, options.step, manner.clone(), desk.reporter());
    moving.set(player.is_moving());
    use_rest(&player, *visit, options.step, rest);

    let controls = Controls {
        desk: desk.clone(),
        player: player.clone(),
        pace: options.pace,
        speed: manner.speed,
        set_speed: speed.on(|speed, chosen| *speed = Some(chosen)),
        spot: cursor
            .get()
            .filter(|&cell| cell < puzzle.board(&Default::default()).cells.len())
            .map(|cell| puzzle.spot(cell)),
    };
    let go_to = player.on(|player, step| player.go(Jump::To(step)));
    let body = |panel: Panel| {
        let (view, puzzle) = (player.view.clone(), puzzle.clone());
        match panel {
            Panel::Tree => {
                html! { <Tree {view} {puzzle} unfolded={unfolded.clone()} go_to={&go_to} /> }
            }
            Panel::Code => html! { <Code {view} {puzzle} options={*options} /> },
            Panel::Stack => stack::stack(&puzzle, view.as_deref(), options.strategy, moving.get()),
            Panel::Gallery => {
                html! { <Solutions {view} {puzzle} browsing={browsing.clone()} go_to={&go_to} /> }
            }
        }
    };
    html! {
        <div class={classes!("watch", panels.is_bare().then_some("bare"))}>
            <section class="card stage">{ stage::stage(puzzle, options, &player, &cursor) }</section>
            { panels.draw(body) }
            <section class="card transport">
                { controls.draw(html! { <Shortcuts controls={controls.clone()} /> }) }
                <div class="progress">
                    { timeline::timeline(&player) }
                    { counters::counters(&player, true) }
                    { timeline::outlook(&player, options.find) }
                </div>
            </section>
        </div>
    }
}

/// Reports the step at which the run has come to rest, unless the link already names it.
#[hook]
fn use_rest(player: &Player, visit: u32, linked: u64, rest: &Callback<u64>) {
    let at_rest = player.view.as_ref().filter(|_| player.settled && player.playing.is_none());
    let unlinked = at_rest.and_then(|view| {
        let step = view.snapshot.counters.steps;
        (step != linked && !(view.snapshot.done && linked > step)).then_some(step)
    });
    let rest = rest.clone();
    use_effect_with((unlinked, visit), move |(step, _)| {
        let timer = step.map(|step| Timeout::new(REST_MS, move || rest.emit(step)));
        move || drop(timer)
    });
}
