//! Watch: board, tree, code, stack and solutions, all at the same step.

mod counters;
mod experiment;
mod gallery;
mod panels;
mod shortcuts;
mod stack;
mod stage;
mod timeline;
mod transport;
mod tree;

use crate::listing::{Code, LitLine};
use crate::modes::narration::{event_name, tone};
use crate::workbench::share::use_screen;
pub use counters::counters;
use experiment::Banner;
pub use experiment::broken_notice;
use gallery::{Browsing, Solutions};
use gloo::timers::callback::Timeout;
use panels::{Panel, use_panels};
use quay_lui_core::search::Find;
use quay_lui_core::search::{Event, Snapshot};
use quay_lui_core::search::{Jump, TreeQuery};
use quay_lui_worker::VisibleParts;
use shortcuts::Shortcuts;
pub use transport::Controls;
use tree::Tree;
use yew::prelude::*;

use crate::puzzle::AnyPuzzle;
use crate::session::SessionHandle;
use crate::session::options::Options;
use crate::settings::use_settings;
use crate::ui::use_live;
use crate::workers::player::{Playback, Player, use_player};

/// While a search plays, the tree is cut off this far above the current node.
const LEVELS_IN_MOTION: usize = 24;
const USUAL_SPEED: u32 = 4;
/// The link follows the step once it has stood this long.
const REST_MS: u32 = 80;

#[derive(Properties, PartialEq)]
pub struct RunProps {
    pub session: SessionHandle,
    pub puzzle: AnyPuzzle,
    pub options: Options,
    pub rest: Callback<u64>,
}

#[component]
pub fn Watch(props: &RunProps) -> Html {
    use_settings();
    let RunProps { session, puzzle, options, .. } = props;
    let spec = options.run(puzzle);
    let panels = use_panels(session);
    let (cursor, speed, moving) =
        (use_live::<Option<usize>>(), use_live::<Option<u32>>(), use_live::<bool>());
    let (unfolded, browsing) = (use_live::<Vec<u64>>(), use_live::<Browsing>());
    use_memo(spec.clone(), |_| {
        unfolded.set(Vec::new());
        browsing.set(Browsing::default());
    });

    let tree =
        TreeQuery { unfolded: unfolded.get(), levels: moving.get().then_some(LEVELS_IN_MOTION) };
    let wants = VisibleParts {
        tree: panels.shows(Panel::Tree).then_some(tree),
        gallery: panels.shows(Panel::Gallery).then(|| browsing.get().query(puzzle)),
    };
    let playback =
        Playback { pace: options.pace, speed: speed.get().unwrap_or(USUAL_SPEED), wants };
    let player =
        use_player(spec, session.followed.0, options.step, playback, session.worker_reporter());
    moving.set(player.is_moving());
    use_rest(&player, props);

    let cells = use_memo(puzzle.clone(), |puzzle| puzzle.board(&Default::default()).cells.len());
    let controls = Controls {
        session: session.clone(),
        player: player.clone(),
        pace: options.pace,
        speed,
        usual_speed: USUAL_SPEED,
        is_race: false,
        spot: cursor.get().filter(|&cell| cell < *cells).map(|cell| puzzle.spot(cell)),
    };
    let listing =
        use_memo((puzzle.clone(), Options { step: 0, ..*options }), |(puzzle, options)| {
            options.listing(puzzle)
        });
    let go_to = player.on(|player, step| player.go(Jump::To(step)));
    let body = |panel: Panel| {
        let (view, puzzle) = (player.view.clone(), puzzle.clone());
        match panel {
            Panel::Tree => {
                html! { <Tree {view} {puzzle} unfolded={unfolded.clone()} go_to={&go_to} /> }
            }
            Panel::Code => {
                let lit = view.map(|view| {
                    let step = &view.snapshot;
                    LitLine {
                        label: format!("{} {}", event_name(step.event), puzzle.branch(step))
                            .trim()
                            .to_owned(),
                        tone: tone(step.event),
                        values: values(&puzzle, step, options.strategy),
                    }
                });
                html! { <Code listing={listing.clone()} {lit} /> }
            }
            Panel::Stack => stack::stack(&puzzle, view.as_deref(), options.strategy, moving.get()),
            Panel::Gallery => {
                html! { <Solutions {view} {puzzle} browsing={browsing.clone()} go_to={&go_to} /> }
            }
        }
    };
    html! {
        <>
            if !options.bug.is_empty() {
                <Banner session={session.clone()} puzzle={puzzle.clone()} options={*options} player={player.clone()} />
            }
            <div class={classes!("watch", panels.is_bare().then_some("bare"))}>
                <section class="card stage">{ stage::stage(puzzle, options, &player, &cursor) }</section>
                { panels.draw(body) }
                { transport(&controls, options.find) }
            </div>
        </>
    }
}

pub fn transport(controls: &Controls, find: Find) -> Html {
    let player = &controls.player;
    let counted = player.view.as_ref().map(|view| view.snapshot.counters).unwrap_or_default();
    html! {
        <section class="card transport">
            { controls.draw(html! { <Shortcuts controls={controls.clone()} /> }) }
            <div class="progress">
                { timeline::timeline(player) }
                { (!controls.is_race).then(|| counters(counted, Some(player))) }
                { timeline::outlook(player, find) }
            </div>
        </section>
    }
}

/// Reports the step at which the run has come to rest, unless the link already names it.
#[hook]
pub fn use_rest(player: &Player, props: &RunProps) {
    let (visit, linked, rest) = (props.session.followed.0, props.options.step, &props.rest);
    use_screen().0.borrow_mut().step =
        player.view.as_ref().map(|view| view.snapshot.counters.steps);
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

/// The variables of the call that took the step.
fn values(puzzle: &AnyPuzzle, step: &Snapshot, strategy: &str) -> String {
    let depth = step.path.len() - usize::from(step.event == Event::Placed);
    let call = puzzle.call(&step.path[..depth], step.subject(), strategy);
    let outcome = if step.event == Event::Rejected {
        format!(" → {}", t!("legend.rejected"))
    } else {
        String::new()
    };
    if call.locals.is_empty() { call.name } else { call.locals + &outcome }
}
