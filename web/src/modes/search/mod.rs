//! A problem's own search, as a source of steps for Watch and Compare.

mod experiment;

use std::rc::Rc;

pub use experiment::broken_notice;
use quay_lui_core::search::{Counter, Event, Move, Snapshot, Spot};
use quay_lui_worker::{Diagnosis, Reply, Request};
use yew::prelude::*;

use super::narration::{narrate, scene};
use super::watch::{RunContext, StepSource, Watch};
use crate::board::Board;
use crate::listing::Listing;
use crate::puzzle::{AnyPuzzle, Scene};
use crate::session::{Action, Options, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Sentence, Shared};
use crate::words;
use crate::workers::job::use_job;
use crate::workers::player::Player;

pub struct SearchSource {
    puzzle: AnyPuzzle,
    options: Options,
    listing: Rc<Listing>,
    cells: usize,
    /// For an experiment, the worker's latest [`Reply::Diagnosis`].
    diagnosis: Option<Rc<Reply>>,
}

impl SearchSource {
    pub fn new(puzzle: AnyPuzzle, options: Options) -> Self {
        let (listing, cells) =
            (options.listing(&puzzle).into(), puzzle.board(&Scene::default()).cells.len());
        Self { puzzle, options, listing, cells, diagnosis: None }
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        match self.diagnosis.as_deref()? {
            Reply::Diagnosis(diagnosis) => Some(diagnosis),
            _ => None,
        }
    }
}

impl StepSource for SearchSource {
    fn title(&self) -> String {
        words::title(self.puzzle.problem.name)
    }

    fn board(&self, step: Option<&Snapshot>) -> Board {
        // Once a search has taken everything back, the sentence is about all of it, not its last step.
        let at_rest = step
            .filter(|step| step.done && step.path.is_empty() && step.event != Event::Solution)
            .map(|step| Snapshot {
                event: Event::Start,
                tried: Vec::new(),
                refusal: None,
                ..step.clone()
            });
        let scene = at_rest.as_ref().or(step).map(|step| scene(&self.puzzle, step, &self.options));
        scene.unwrap_or_default().board(&self.puzzle)
    }

    fn sentence(&self, step: &Snapshot, answer: Option<&[Move]>) -> Sentence {
        let right = self.diagnosis().and_then(|diagnosis| diagnosis.right.as_ref());
        narrate(&self.puzzle, step, &self.options, answer, right)
    }

    fn node_label(&self, choice: Move) -> String {
        self.puzzle.node_label(choice)
    }

    fn choice_label(&self, choice: Move) -> String {
        self.puzzle.move_text("choice", choice)
    }

    fn spot(&self, cell: usize) -> Option<Spot> {
        (cell < self.cells).then(|| self.puzzle.cells().spot(cell))
    }

    fn solution(&self, path: &[Move]) -> Board {
        self.puzzle.board(&Scene::of_solution(path))
    }

    fn answer(&self, path: &[Move]) -> String {
        self.puzzle.answer(path)
    }

    fn listing(&self) -> Rc<Listing> {
        self.listing.clone()
    }

    fn notice(&self, player: &Player) -> Html {
        experiment::banner(&self.puzzle, &self.options, self.diagnosis(), player)
    }
}

pub fn run_context(session: &SessionHandle) -> RunContext {
    RunContext {
        layout: session.layout.clone(),
        scope: session.scope.clone(),
        find: session.options.find,
        pace: session.options.pace,
        set_pace: session
            .chooser(|choices, pace| choices.skips_rejections = pace == Counter::Moves),
        linked_step: session.choices.step,
        visit: session.visit,
        pauses: session.pauses,
        shown_step: session.shown_step.clone(),
        rest: session.send.reform(Action::Rest),
        report: session.worker_reporter(),
    }
}

#[derive(Properties, PartialEq)]
pub struct WatchSearchProps {
    pub session: SessionHandle,
}

#[component]
pub fn WatchSearch(WatchSearchProps { session }: &WatchSearchProps) -> Html {
    let settings = use_settings();
    let (puzzle, options) = (session.searched.clone(), session.options);
    let run = options.run(&puzzle);
    let job = use_job(
        options.experiment.map(|_| Request::Diagnose(run.clone())),
        session.worker_reporter(),
    );
    // A listing's values are written in the counting base, so the settings are among its inputs.
    let source = use_memo(
        (puzzle, options, job.reply.clone(), settings),
        |(puzzle, options, diagnosis, _)| {
            Shared::<dyn StepSource>(Rc::new(SearchSource {
                diagnosis: diagnosis.clone(),
                ..SearchSource::new(puzzle.clone(), *options)
            }))
        },
    );
    html! { <Watch {run} source={(*source).clone()} context={run_context(session)} /> }
}
