//! Whether the givens have no, one or many solutions, and what is wrong if not one.

use quay_lui_core::problems::sudoku::{Grid, Sudoku};
use quay_lui_worker::fast::{self, COUNT_CAP, Reply, Request};
use yew::prelude::*;

use crate::board::{Board, Mark, picture};
use crate::puzzle::{AnyPuzzle, Scene};
use crate::session::SessionHandle;
use crate::ui::{Button, Live, use_live};
use crate::words;
use crate::workers::job::{Job, use_job};

const GIVENS_NAMED: usize = 6;

pub struct SolutionCount {
    job: Job<Reply>,
    /// The givens whose two solutions were asked for.
    compared: Live<Option<Grid>>,
}

#[hook]
pub fn use_solution_count(puzzle: &Sudoku, session: &SessionHandle) -> SolutionCount {
    let request = Request::SolutionCount(puzzle.givens().to_string());
    SolutionCount { job: use_job(Some(request), session.worker_reporter()), compared: use_live() }
}

impl SolutionCount {
    fn known(&self) -> Option<&fast::SolutionCount> {
        match self.job.reply.as_deref()? {
            Reply::SolutionCount(solution_count) => Some(solution_count),
            _ => None,
        }
    }

    pub fn mark(&self, board: &mut Board) {
        for given in self.known().iter().flat_map(|solution_count| &solution_count.contradiction) {
            if !board.cells[given.slot()].has(Mark::Clash) {
                board.cells[given.slot()].mark(Mark::Blamed);
            }
        }
    }

    pub fn draw(&self, sudoku: &Sudoku, puzzle: &AnyPuzzle) -> Html {
        let known = self.known();
        let value = known.map_or("checking", |solution_count| {
            ["none", "one", "many"][solution_count.solutions.len()]
        });
        let detail = known.filter(|solution_count| solution_count.is_final).map(|solution_count| {
            match solution_count.level {
                Some(level) => t!(
                    "sudoku-level-is",
                    level = t!(&format!("sudoku-level.{}", <&str>::from(level))),
                    needs = <&str>::from(level)
                ),
                None if solution_count.count == 0 => {
                    let givens = solution_count
                        .contradiction
                        .iter()
                        .map(|&given| puzzle.move_text("move", given))
                        .collect();
                    t!(
                        "sudoku-contradiction",
                        count = solution_count.contradiction.len(),
                        givens = words::list(givens, GIVENS_NAMED)
                    )
                }
                None => t!(
                    if solution_count.count < COUNT_CAP {
                        "sudoku-count"
                    } else {
                        "sudoku-count-capped"
                    },
                    count = solution_count.count
                ),
            }
        });
        let is_comparing = self.compared.get().as_ref() == Some(sudoku.givens());
        let givens = Some(sudoku.givens().clone()).filter(|_| !is_comparing);
        let compare = self.compared.on(move |compared, ()| compared.clone_from(&givens));
        let compare =
            Button::new(t!("sudoku-show-two"), compare).pressed(is_comparing).test_id("show-two");
        let offer = self.job.offer().or((value == "many").then_some(compare.class("link")));
        html! {
            <div class={classes!("solution-count", value)} data-testid="uniqueness" data-value={value}>
                <p><b>{ t!(&format!("sudoku-uniqueness.{value}")) }</b>{ " " }{ detail }{ " " }{ offer.map(Button::draw) }</p>
                { known.filter(|_| is_comparing).and_then(|solution_count| two_solutions(puzzle, &solution_count.solutions)).unwrap_or_default() }
            </div>
        }
    }
}

fn two_solutions(puzzle: &AnyPuzzle, solutions: &[String]) -> Option<Html> {
    let [first, second] = solutions else { return None };
    let pair: [Grid; 2] = [first.parse().ok()?, second.parse().ok()?];
    let differs = |cell: usize| pair[0].get(cell) != pair[1].get(cell);
    let draw = |solution: &Grid| {
        let digits = solution.filled();
        let marks = digits
            .iter()
            .filter(|digit| differs(digit.slot()))
            .map(|&digit| (digit, Mark::Blamed))
            .collect();
        picture(&Scene { path: &digits, marks, ..Scene::default() }.board(&puzzle.cleared()))
    };
    Some(html! {
        <figure class="two-solutions" data-testid="two-solutions">
            { for pair.iter().map(draw) }
            <figcaption>{ t!("sudoku-differences", cells = pair[0].shape().cells().filter(|&cell| differs(cell)).count()) }</figcaption>
        </figure>
    })
}
