//! A sheet of puzzles from one seed, and their solutions.

use quay_lui_core::Params;
use quay_lui_core::problems::sudoku::{Grid, Level, Sudoku};
use quay_lui_worker::fast::{Reply, Request};
use yew::prelude::*;

use super::generate::Order;
use crate::board::picture;
use crate::modes::print::sheets;
use crate::puzzle::{PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::Field;
use crate::words;
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct PuzzleSheetProps {
    pub session: SessionHandle,
}

#[component]
pub fn PuzzleSheet(PuzzleSheetProps { session }: &PuzzleSheetProps) -> Html {
    use_settings();
    crate::platform::dom::use_root_flag("data-puzzle-sheet");
    let (order, seed) = (Order::read(&session.choices.own), session.options.seed);
    use_effect_with(order.clone().err(), {
        let session = session.clone();
        move |fault| fault.iter().for_each(|fault| session.report(fault.clone()))
    });
    let order = order.unwrap_or_default();
    let job = use_job(
        Some(Request::Sheet { side: order.side, level: order.level, seed }),
        session.worker_reporter(),
    );
    let set_seed = session.chooser(|choices, seed| choices.seed = Some(seed));
    let grids = |puzzles: &[(String, String, Level)], solved: bool| {
        let figure = |(number, (givens, solution, level)): (usize, &(String, String, Level))| {
            let board =
                givens.parse().ok().zip(solution.parse::<Grid>().ok()).map(|(givens, solution)| {
                    let digits = if solved { solution.filled() } else { Vec::new() };
                    picture(
                        &Sudoku::new(givens).board(&Scene { path: &digits, ..Scene::default() }),
                    )
                });
            let level = t!(&format!("sudoku-level.{}", <&str>::from(level)));
            html! { <figure data-value={if solved { solution.clone() } else { givens.clone() }}>{ board.unwrap_or_default() }<figcaption>{ format!("{}. {level}", number + 1) }</figcaption></figure> }
        };
        html! { <div class="grids">{ for puzzles.iter().enumerate().map(figure) }</div> }
    };
    html! {
        <>
            <div class="actions">
                { order.selects(session.chooser(|choices, order: Order| choices.own = order.write())) }
                <Field label={t!("sudoku-seed")} value={seed.to_string()} numeric=true commit={move |text: String| words::read_number(&text, Params::SEEDS).map(|seed| set_seed.emit(seed))} />
            </div>
            if let Some(Reply::Sheet(puzzles)) = job.reply.as_deref() {
                { sheets(&t!("sudoku-sheet", seed = seed.to_string()), grids(puzzles, false), grids(puzzles, true)) }
            } else {
                { job.placeholder() }
            }
        </>
    }
}
