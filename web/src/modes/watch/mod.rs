//! Watch: board, tree, code, stack and solutions, all at the same step of a [`StepSource`].

mod context;
mod counters;
mod gallery;
mod panels;
mod shortcuts;
mod source;
mod stack;
mod stage;
mod timeline;
mod transport;
mod tree;

pub use context::{RunContext, use_run};
pub use counters::counters;
use gallery::{Browsing, Solutions};
use panels::use_panels;
use quay_lui_core::search::{Jump, TreeQuery};
use quay_lui_worker::VisibleParts;
pub use source::{SharedSource, StepSource};
pub use stage::sentence_of;
pub use transport::Controls;
use tree::Tree;
use yew::prelude::*;

use crate::listing::Code;
use crate::session::Part;
use crate::settings::use_settings;
use crate::ui::use_live;
use crate::workers::player::{Playback, RunSource};

/// While a search plays, the tree and the stack are cut off this far from the current call.
const LEVELS_IN_MOTION: usize = 24;
const FRAMES_IN_MOTION: usize = 14;
const USUAL_SPEED: u32 = 4;

#[derive(Properties, PartialEq)]
pub struct WatchProps<R: RunSource> {
    /// What a worker is asked to run.
    pub run: R,
    pub source: SharedSource,
    pub context: RunContext,
}

#[component]
pub fn Watch<R: RunSource + Clone>(WatchProps { run, source, context }: &WatchProps<R>) -> Html {
    use_settings();
    let panels = use_panels(&context.layout);
    let (cursor, speed, moving) =
        (use_live::<Option<usize>>(), use_live::<Option<u32>>(), use_live::<bool>());
    let (unfolded, browsing) = (use_live::<Vec<u64>>(), use_live::<Browsing>());
    use_memo(run.clone(), |_| {
        unfolded.set(Vec::new());
        browsing.set(Browsing::default());
    });
    let page_size = *use_memo(source.clone(), gallery::page_size);

    let tree =
        TreeQuery { unfolded: unfolded.get(), levels: moving.get().then_some(LEVELS_IN_MOTION) };
    let parts = VisibleParts {
        tree: panels.shows(Part::Tree).then_some(tree),
        gallery: panels.shows(Part::Gallery).then(|| browsing.get().query(page_size)),
        frames: moving.get().then_some(FRAMES_IN_MOTION),
    };
    let playback =
        Playback { pace: context.pace, speed: speed.get().unwrap_or(USUAL_SPEED), parts };
    let player = use_run(run.clone(), playback, context);
    moving.set(player.is_moving());

    let controls = Controls {
        context: context.clone(),
        player: player.clone(),
        speed,
        usual_speed: USUAL_SPEED,
        is_race: false,
        spot: cursor.get().and_then(|cell| source.spot(cell)),
    };
    let go_to = player.on(|player, step| player.go(Jump::To(step)));
    let step = player.view.as_ref().map(|view| &view.snapshot);
    let body = |panel: Part| {
        let (view, source) = (player.view.clone(), source.clone());
        match panel {
            Part::Tree => {
                html! { <Tree {view} {source} unfolded={unfolded.clone()} go_to={&go_to} /> }
            }
            Part::Code => {
                html! { <Code listing={source.listing()} lit={step.map(|step| stack::lit_line(&source, step))} /> }
            }
            Part::Stack => step.map(|step| stack::stack(&source, step)).unwrap_or_default(),
            _ => {
                html! { <Solutions {view} {source} {page_size} browsing={browsing.clone()} go_to={&go_to} /> }
            }
        }
    };
    html! {
        <>
            { source.notice(&player) }
            <div class={classes!("watch", panels.is_bare().then_some("bare"))}>
                <section class="card stage">{ stage::stage(source, &player, &cursor) }</section>
                { panels.draw(body) }
                { controls.transport() }
            </div>
        </>
    }
}
