//! Compare: two strategies on one input, side by side on one clock.

mod plot;

use std::rc::Rc;

use plot::Growth;
use quay_lui_core::search::{Counter, Move, Snapshot};
use quay_lui_worker::VisibleParts;
use yew::prelude::*;

use crate::board::{BoardInput, BoardView, Scene};
use crate::modes::narration::narrate;
use crate::modes::watch::{Controls, RunProps, counters, transport, use_rest};
use crate::session::options::Options;
use crate::settings::use_settings;
use crate::ui::{Sentence, Tone, use_live};
use crate::workers::player::{Playback, use_player};

/// Quicker than Watch, since the point is who finishes first.
const USUAL_SPEED: u32 = 30;

#[component]
pub fn Compare(props: &RunProps) -> Html {
    use_settings();
    let RunProps { session, puzzle, options, .. } = props;
    let (speed, cursor) = (use_live::<Option<u32>>(), use_live());
    let playback = Playback {
        pace: Counter::Steps,
        speed: speed.get().unwrap_or(USUAL_SPEED),
        wants: VisibleParts::default(),
    };
    let player = use_player(
        options.run(puzzle),
        session.followed.0,
        options.step,
        playback,
        session.worker_reporter(),
    );
    use_rest(&player, props);

    let side = |(index, strategy): (usize, &'static str)| {
        let shown: Option<&(Snapshot, Option<Vec<Move>>)> =
            player.view.as_ref().and_then(|view| view.sides.get(index));
        let scene = shown.map_or_else(Scene::default, |(step, _)| Scene::of_step(step, strategy));
        let sentence = match shown {
            Some((step, answer)) => {
                narrate(puzzle, step, &Options { strategy, ..*options }, answer.as_deref())
            }
            None => Sentence::new(Tone::Neutral, "watch-opening", &facts!()),
        };
        let is_done = shown.is_some_and(|(step, _)| step.done)
            && (player.settled || player.playing.is_some());
        let name = t!(&format!("{}.{strategy}", puzzle.key("strategy")));
        html! {
            <section class={classes!("card", "stage", ["line-a", "line-b"][index])} data-testid="side">
                <h2 data-testid="run" data-value={if is_done { "done" } else { player.state() }}>
                    { &name }if is_done { <small>{ t!("compare-done") }</small> }
                </h2>
                <BoardView board={Rc::new(scene.board(puzzle))} input={BoardInput::taps(&cursor, Callback::noop())} label={name} />
                { counters(shown.map(|(step, _)| step.counters).unwrap_or_default(), None) }
                { Sentence { formula: None, ..sentence }.draw(("narration", None), false, Html::default()) }
            </section>
        }
    };
    let controls = Controls {
        session: session.clone(),
        player: player.clone(),
        pace: Counter::Steps,
        speed,
        usual_speed: USUAL_SPEED,
        spot: None,
        is_race: true,
    };
    html! {
        <div class="compare">
            { for [options.strategy, options.versus].into_iter().enumerate().map(side) }
            if session.shows("plot") {
                <Growth puzzle={puzzle.clone()} options={Options { step: 0, ..*options }} report={session.worker_reporter()} />
            }
            { transport(&controls, options.find) }
        </div>
    }
}
