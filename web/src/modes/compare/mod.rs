//! Compare: two strategies on one input, side by side on one clock.

mod plot;

use std::rc::Rc;

use plot::Growth;
use quay_lui_core::search::Counter;
use quay_lui_worker::{View, VisibleParts};
use yew::prelude::*;

use super::search::{SearchSource, run_context};
use super::watch::{Controls, RunContext, StepSource, counters, sentence_of, use_run};
use crate::board::{Board, BoardInput, BoardView};
use crate::session::{Options, Part, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Sentence, use_live};
use crate::workers::player::Playback;

/// Quicker than Watch, since the point is who finishes first.
const USUAL_SPEED: u32 = 30;

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub session: SessionHandle,
}

#[component]
pub fn Compare(CompareProps { session }: &CompareProps) -> Html {
    use_settings();
    let (puzzle, options) = (&session.searched, session.options);
    let strategies = [options.strategy, options.versus];
    let sources = use_memo((puzzle.clone(), options), |_| {
        strategies
            .map(|strategy| SearchSource::new(puzzle.clone(), Options { strategy, ..options }))
    });
    let (speed, cursor) = (use_live::<Option<u32>>(), use_live());
    let context = RunContext { pace: Counter::Steps, ..run_context(session) };
    let playback = Playback {
        pace: context.pace,
        speed: speed.get().unwrap_or(USUAL_SPEED),
        parts: VisibleParts::default(),
    };
    let player = use_run(options.run(puzzle), playback, &context);

    let view = player.view::<View>();
    let side = |(index, source): (usize, &SearchSource)| {
        let shown = view.as_ref().and_then(|view| view.sides.get(index));
        let step = shown.map(|(step, _)| step);
        let sentence = sentence_of(source, shown.map(|(step, answer)| (step, answer.as_deref())));
        let is_done =
            step.is_some_and(|step| step.done) && (player.settled || player.playing.is_some());
        let name = t!(&puzzle.key(&format!("strategy.{}", strategies[index])));
        html! {
            <section class={classes!("card", "stage", ["line-a", "line-b"][index])} data-testid="side">
                <h2 data-testid="run" data-value={if is_done { "done" } else { player.state() }}>
                    { &name }if is_done { <small>{ t!("compare-done") }</small> }
                </h2>
                <BoardView board={Rc::new(Board { strips: Vec::new(), ..source.board(step) })} input={BoardInput::taps(&cursor, Callback::noop())} label={name} />
                { counters(step, None) }
                { Sentence { formula: None, ..sentence }.draw(("narration", None), false, Html::default()) }
            </section>
        }
    };
    let controls = Controls {
        context,
        player: player.clone(),
        speed,
        usual_speed: USUAL_SPEED,
        jumps: Vec::new(),
        is_race: true,
    };
    html! {
        <div class="compare">
            { for sources.iter().enumerate().map(side) }
            if session.shows(Part::Plot) {
                <Growth puzzle={puzzle.clone()} {options} report={session.worker_reporter()} />
            }
            { controls.transport(Html::default(), Html::default()) }
        </div>
    }
}
