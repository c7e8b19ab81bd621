use std::rc::Rc;

use quay_lui_core::Puzzle;
use quay_lui_worker::solver::Reply;
use yew::prelude::*;

use super::KnownVerdict;
use crate::board::{Board, BoardInput, BoardView, Cursor, Mark};
use crate::puzzle::{AnyPuzzle, PuzzleView, Scene};
use crate::session::{Action, Mode, Origin, Part, SessionHandle};
use crate::ui::{self, Button, Live, Sentence, Tone, icon};
use crate::words;
use crate::workers::job::{Job, Progress};

/// What was asked for, and of which position. It lapses with the next move.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Asked {
    pub of: Option<AnyPuzzle>,
    pub hints: usize,
    pub solution: bool,
    /// How many moves Solve took back to get here, and whether fewer is proved impossible.
    pub taken_back: usize,
    pub is_fewest: bool,
}

/// A position being played, and the pieces that its page is made of.
#[derive(Clone, PartialEq)]
pub struct PlayContext {
    pub session: SessionHandle,
    pub puzzle: AnyPuzzle,
    pub verdict: KnownVerdict,
    pub cursor: Cursor,
    /// The state of the problem's own switch, which it has if it has the message `<problem>-switch`.
    pub switched: Live<bool>,
    pub(super) job: Rc<Job<Reply>>,
    pub(super) asking: Live<Asked>,
    pub(super) asked: Asked,
}

impl PlayContext {
    /// How many times a hint has been asked for in this position.
    pub fn hints(&self) -> usize {
        self.asked.hints
    }

    pub fn ask_hint(&self) -> Callback<()> {
        let asked = Asked { hints: self.asked.hints + 1, ..self.asked.clone() };
        self.asking.on(move |asking, ()| *asking = asked.clone())
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene { switched: self.switched.get(), ..Scene::default() };
        match &self.verdict {
            KnownVerdict::Conflict(clashes) => {
                scene.clashes = clashes;
                scene.marks.extend(
                    clashes
                        .iter()
                        .flat_map(|clash| &clash.moves)
                        .map(|&choice| (choice, Mark::Clash)),
                );
            }
            KnownVerdict::Doomed(Some(blame)) => {
                scene.marks.extend(blame.iter().map(|&choice| (choice, Mark::Blamed)))
            }
            KnownVerdict::Open(hint) if self.hints() > 0 => scene.marks.push((*hint, Mark::Hint)),
            KnownVerdict::Solved => scene.solved = true,
            _ => {}
        }
        scene
    }

    /// The input of a board that is played by taps. `tap` makes the move, given the cell and whether
    /// the problem's own switch is on.
    pub fn taps<P: Puzzle + PuzzleView + PartialEq>(
        &self,
        tap: fn(&mut P, usize, bool),
    ) -> BoardInput {
        let (session, switched) = (self.session.clone(), self.switched.get());
        let tap = move |cell| session.edit(move |puzzle| tap(puzzle, cell, switched));
        BoardInput::taps(&self.cursor, tap.into())
    }

    pub fn stage(&self, board: Board, input: BoardInput) -> Html {
        html! { <BoardView board={Rc::new(board)} {input} label={words::title(self.puzzle.problem.name)} /> }
    }

    pub fn sentence(&self) -> Sentence {
        let sentence = match (&self.verdict, self.job.progress) {
            (KnownVerdict::Checking, Progress::Loading) => {
                Sentence::new(Tone::Neutral, "solver-loading", &facts!())
            }
            (KnownVerdict::Checking, Progress::Slow) => {
                Sentence::new(Tone::Neutral, "verdict-slow", &facts!())
            }
            (KnownVerdict::Checking, Progress::Stopped | Progress::Failed) => {
                Sentence::new(Tone::Neutral, "verdict-stopped", &facts!())
            }
            (KnownVerdict::Doomed(None), Progress::Stopped) => {
                Sentence::new(Tone::DeadEnd, "verdict-doomed", &facts!())
            }
            (verdict, _) => verdict.sentence(&self.puzzle, self.hints() > 0),
        };
        let Asked { taken_back, is_fewest, .. } = self.asked;
        if taken_back > 0 {
            sentence.and(&t!(
                "solve-dropped",
                moves = taken_back,
                fewest = if is_fewest { "yes" } else { "no" }
            ))
        } else {
            sentence
        }
    }

    pub fn verdict(&self, sentence: &Sentence) -> Html {
        let watch = self.session.chooser(|choices, ()| {
            (choices.mode, choices.from_empty, choices.step) = (Mode::Watch, None, 0)
        });
        let can_watch =
            matches!(self.verdict, KnownVerdict::Doomed(_)) && self.session.shows(Part::Modes);
        let watch = can_watch.then(|| {
            Button::new(self.puzzle.own_or("watch", "watch-fail", &facts!()), watch).class("link")
        });
        let offer = self.job.offer().or(watch).map(Button::draw);
        sentence.draw(("verdict", Some(self.verdict.name())), true, offer.unwrap_or_default())
    }

    /// Undo and redo, then the problem's own tools, then Hint and Solve.
    pub fn actions(&self, tools: Html) -> Html {
        let Self { session, puzzle, .. } = self;
        let asked = Asked { solution: true, ..self.asked.clone() };
        let solve = self.asking.on(move |asking, ()| *asking = asked.clone());
        let solved = self.verdict == KnownVerdict::Solved;
        html! {
            <div class="actions">
                { Button::new(t!("undo"), session.send.reform(|()| Action::Undo)).icon(icon::UNDO).class("bare").test_id("undo").idle(!session.can_undo).draw() }
                { Button::new(t!("redo"), session.send.reform(|()| Action::Redo)).icon(icon::REDO).class("bare").test_id("redo").idle(!session.can_redo).draw() }
                { tools }
                { Button::new(t!("hint"), self.ask_hint()).test_id("hint").idle(solved).draw() }
                { Button::new(puzzle.own_or("solve", "solve", &facts!()), solve).class("primary").test_id("solve").idle(solved).draw() }
            </div>
        }
    }

    pub fn clear_button(&self) -> Button {
        let cleared = self.puzzle.cleared();
        let clear =
            self.session.send.reform(move |()| Action::Load(cleared.clone(), Origin::Given));
        Button::new(t!("clear"), clear).test_id("clear").idle(self.puzzle.moves().is_empty())
    }

    /// The board beside, or above, what the problem asks and these controls.
    pub fn layout(&self, stage: Html, controls: Html) -> Html {
        let puzzle = &self.puzzle;
        html! {
            <div class="play">
                <section class="card stage">{ stage }</section>
                <section class="card side">
                    if self.session.shows(Part::Goal) {
                        <header class="goal">
                            <h1>{ words::title(puzzle.problem.name) }</h1>
                            <p>{ puzzle.text("goal") }</p>
                        </header>
                    }
                    { controls }
                </section>
            </div>
        }
    }

    /// The verdict, the usual actions, and the problem's own switch.
    pub fn controls(&self) -> Html {
        let switch = words::lookup(&self.puzzle.key("switch"), &facts!()).map(|label| {
            ui::toggle(label, self.switched.get(), self.switched.on(|switched, on| *switched = on))
        });
        html! { <>{ self.verdict(&self.sentence()) }{ self.actions(self.clear_button().draw()) }{ switch.unwrap_or_default() }</> }
    }

    /// The page of a problem that is played by taps, with any `more` controls.
    pub fn page(&self, input: BoardInput, more: Html) -> Html {
        let controls = html! { <>{ self.controls() }{ more }</> };
        self.layout(self.stage(self.scene().board(&self.puzzle), input), controls)
    }
}
