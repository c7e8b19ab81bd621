//! Watch: board, tree, code, stack and solutions, all at the same step of a [`StepSource`].
//! The editor shows a learner's program with the same controls, panels and tree.

mod context;
mod counters;
mod gallery;
mod panels;
mod records;
mod shortcuts;
mod solution_text;
mod source;
mod stack;
mod stage;
mod timeline;
mod transport;
mod tree;

pub use context::{RunContext, use_run};
pub use counters::{counter, counters, step_field};
use gallery::{Browsing, Solutions};
pub use panels::use_panels;
use quay_lui_core::search::{Counter, Jump, Spot, TreeQuery};
use quay_lui_worker::{RunSpec, View, VisibleParts};
pub use source::{SharedSource, StepSource};
pub use stage::sentence_of;
pub use transport::{Controls, Effect, Shortcut};
pub use tree::{Tree, TreeContent, TreeNode, Wording};
use yew::prelude::*;

use crate::listing::Code;
use crate::session::Part;
use crate::settings::use_settings;
use crate::ui::{self, Shared, use_live};
use crate::workers::player::Playback;

/// While a search plays, the tree and the stack are cut off this far from the current call.
const LEVELS_IN_MOTION: usize = 24;
const FRAMES_IN_MOTION: usize = 14;
pub const USUAL_SPEED: u32 = 4;

/// `spot` is the cell that is chosen on the board.
fn jumps(spot: Option<Spot>) -> Vec<Shortcut> {
    let by = |counter, count| Effect::Go(Jump::By(counter, count));
    vec![
        ("next-backtrack", &["b"], by(Counter::Backtracks, 1)),
        ("previous-backtrack", &["B"], by(Counter::Backtracks, -1)),
        ("next-solution", &["s"], by(Counter::Solutions, 1)),
        ("previous-solution", &["S"], by(Counter::Solutions, -1)),
        ("over", &["o"], Effect::Go(Jump::Over)),
        ("out", &["u"], Effect::Go(Jump::Out)),
        (
            "next-change",
            &["c"],
            spot.map_or(Effect::NeedsCell, |spot| Effect::Go(Jump::Change(spot))),
        ),
    ]
}

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    /// What a worker is asked to run.
    pub run: RunSpec,
    pub source: SharedSource,
    pub context: RunContext,
}

#[component]
pub fn Watch(WatchProps { run, source, context }: &WatchProps) -> Html {
    let settings = use_settings();
    let panels = use_panels([Part::Tree, Part::Gallery, Part::Code, Part::Stack], &context.layout);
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
        jumps: jumps(cursor.get().and_then(|cell| source.spot(cell))),
    };
    let go_to = player.on(|player, step| player.go(Jump::To(step)));
    let view = player.view::<View>();
    let tree = use_memo((view.clone(), source.clone(), settings), |(view, source, _)| {
        view.as_ref().map(|view| Shared(TreeContent::of_search(view, source).into()))
    });
    let step = view.as_ref().map(|view| &view.snapshot);
    let body = |panel: Part| {
        let (view, source) = (view.clone(), source.clone());
        match panel {
            Part::Tree => {
                let optimises = step.is_some_and(|step| step.optimises);
                let wording = if optimises { Wording::BOUNDS } else { Wording::SEARCH };
                html! { <Tree content={(*tree).clone()} {wording} unfolded={unfolded.clone()} go_to={&go_to} /> }
            }
            Part::Code => {
                html! { <Code listing={source.listing()} lit={step.map(|step| stack::lit_line(&source, step))} /> }
            }
            Part::Stack => step.map(|step| stack::stack(&source, step)).unwrap_or_default(),
            _ => {
                html! { <Solutions run={run.clone()} {view} {source} {page_size} browsing={browsing.clone()} go_to={&go_to} /> }
            }
        }
    };
    let counters = counters(step, Some(&player));
    let set_pace =
        context.set_pace.reform(|skips| if skips { Counter::Moves } else { Counter::Steps });
    let skips_rejections = ui::toggle(t!("pace-moves"), context.pace == Counter::Moves, set_pace);
    html! {
        <>
            { source.notice(&player) }
            <div class={classes!("watch", panels.is_bare().then_some("bare"))}>
                <section class="card stage">{ stage::stage(source, &player, &cursor) }</section>
                { panels.draw(body) }
                { controls.transport(counters, skips_rejections) }
            </div>
        </>
    }
}
