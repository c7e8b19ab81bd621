//! A sheet of puzzles from one seed, and their solutions.

use quay_lui_core::Params;
use quay_lui_core::problems::sudoku::Level;
use quay_lui_worker::fast::{Reply, Request};
use yew::prelude::*;

use super::generate::{kind, level_select};
use super::pad::size_select;
use crate::board::{Scene, picture};
use crate::modes::print::sheets;
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::Field;
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct PuzzleSheetProps {
    pub session: SessionHandle,
    pub seed: u64,
}

#[component]
pub fn PuzzleSheet(PuzzleSheetProps { session, seed }: &PuzzleSheetProps) -> Html {
    use_settings();
    let kind = kind(&session.choices);
    use_effect_with(kind.clone().err(), {
        let report = session.reporter();
        move |fault| fault.iter().for_each(|fault| report.emit(fault.clone()))
    });
    let (side, level) = kind.unwrap_or((9, Level::Easy));
    let job = use_job(Some(Request::Sheet { side, level, seed: *seed }), session.worker_reporter());
    let grids = |puzzles: &[(String, String, Level)], solved: bool| {
        let figure = |(number, (givens, solution, level)): (usize, &(String, String, Level))| {
            let params = Params::default()
                .with("grid", givens)
                .with("entries", if solved { solution } else { "" });
            let board = (session.problem.read)(&params)
                .map(|puzzle| picture(&puzzle.board(&Scene::default())));
            let level = t!(&format!("sudoku-level.{}", <&str>::from(level)));
            html! { <figure data-value={if solved { solution.clone() } else { givens.clone() }}>{ board.unwrap_or_default() }<figcaption>{ format!("{}. {level}", number + 1) }</figcaption></figure> }
        };
        html! { <div class="grids">{ for puzzles.iter().enumerate().map(figure) }</div> }
    };
    html! {
        <>
            <div class="actions">
                { size_select(side, session.chooser("size")) }
                { level_select(level.into(), session.chooser("level")) }
                <Field label={t!("sudoku-seed")} value={seed.to_string()} numeric=true commit={session.chooser("seed")} />
            </div>
            if let Some(Reply::Sheet(puzzles)) = job.reply.as_deref() {
                { sheets(&t!("sudoku-sheet", seed = seed.to_string()), grids(puzzles, false), grids(puzzles, true)) }
            } else {
                { job.placeholder() }
            }
        </>
    }
}
