use std::rc::Rc;

use quay_lui_core::Params;
use quay_lui_worker::Reply;
use yew::prelude::*;

use super::Standing;
use crate::ui::{self, Button, Live, Sentence, Tone, icon};
use crate::words;
use crate::workbench::board::{Board, Cursor, Grid, Mark, Scene, Touch, strips};
use crate::workbench::job::{Job, Progress};
use crate::workbench::{Action, Change, Desk, Shown};

/// What was asked for, and of which position. It lapses with the next move.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Asked {
    pub of: Params,
    pub hints: usize,
    pub solution: bool,
    /// How many moves Solve had to take back to get here.
    pub dropped: usize,
}

/// A position being played, and the pieces that its page is made of.
#[derive(Clone, PartialEq)]
pub struct Hand {
    pub desk: Desk,
    pub puzzle: Shown,
    pub standing: Standing,
    pub cursor: Cursor,
    pub switched: Live<bool>,
    pub(super) job: Rc<Job<Reply>>,
    pub(super) asking: Live<Asked>,
    pub(super) asked: Asked,
}

impl Hand {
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
        match &self.standing {
            Standing::Conflict(clashes) => {
                scene.clashes = clashes;
                scene.marks.extend(
                    clashes
                        .iter()
                        .flat_map(|clash| &clash.moves)
                        .map(|&choice| (choice, Mark::Clash)),
                );
            }
            Standing::Doomed(Some(blame)) => {
                scene.marks.extend(blame.iter().map(|&choice| (choice, Mark::Blamed)))
            }
            Standing::Open(hint) if self.hints() > 0 => scene.marks.push((*hint, Mark::Hint)),
            Standing::Solved => scene.solved = true,
            _ => {}
        }
        scene
    }

    pub fn touch(&self) -> Touch {
        let (desk, switched) = (self.desk.clone(), self.switched.get());
        let tap = Callback::from(move |cell| {
            desk.change(Change::Move, move |puzzle| puzzle.tap(cell, switched))
        });
        Touch::taps(&self.cursor, tap)
    }

    pub fn stage(&self, board: Board, touch: Touch) -> Html {
        html! {
            <>
                <Grid board={Rc::new(board)} {touch} label={words::title(self.puzzle.name())} />
                { strips(self.puzzle.strips(&self.scene())) }
            </>
        }
    }

    pub fn sentence(&self) -> Sentence {
        let sentence = match (&self.standing, self.job.progress) {
            (Standing::Checking, Progress::Slow) => {
                Sentence::new(Tone::Neutral, "verdict-slow", &facts!())
            }
            (Standing::Checking, Progress::Stopped | Progress::Failed) => {
                Sentence::new(Tone::Neutral, "verdict-stopped", &facts!())
            }
            (Standing::Doomed(None), Progress::Stopped) => {
                Sentence::new(Tone::DeadEnd, "verdict-doomed", &facts!())
            }
            (standing, _) => standing.sentence(&self.puzzle, self.hints() > 0),
        };
        if self.asked.dropped > 0 {
            sentence.and(&t!("solve-dropped", moves = self.asked.dropped))
        } else {
            sentence
        }
    }

    pub fn verdict(&self, sentence: &Sentence) -> Html {
        let watch =
            self.desk.send.reform(|()| Action::Choose(Params::parse("mode=watch&from=&step=")));
        let can_watch = matches!(self.standing, Standing::Doomed(_)) && self.desk.shows("modes");
        let watch = can_watch.then(|| {
            Button::new(self.puzzle.own_or("watch", "watch-fail", &facts!()), watch).class("link")
        });
        let offer = self.job.offer().or(watch).map(Button::draw);
        sentence.draw(("verdict", Some(self.standing.name())), true, offer.unwrap_or_default())
    }

    /// Undo and redo, then the problem's own tools, then Hint and Solve.
    pub fn actions(&self, tools: Html) -> Html {
        let Self { desk, puzzle, .. } = self;
        let asked = Asked { solution: true, ..self.asked.clone() };
        let solve = self.asking.on(move |asking, ()| *asking = asked.clone());
        let solved = self.standing == Standing::Solved;
        html! {
            <div class="actions">
                { Button::new(t!("undo"), desk.send.reform(|()| Action::Undo)).icon(icon::UNDO).class("bare").hook("undo").idle(!desk.can_undo).draw() }
                { Button::new(t!("redo"), desk.send.reform(|()| Action::Redo)).icon(icon::REDO).class("bare").hook("redo").idle(!desk.can_redo).draw() }
                { tools }
                { Button::new(t!("hint"), self.ask_hint()).hook("hint").idle(solved).draw() }
                { Button::new(puzzle.own_or("solve", "solve", &facts!()), solve).class("primary").hook("solve").idle(solved).draw() }
            </div>
        }
    }

    pub fn clear_button(&self) -> Button {
        let clear = self.desk.send.reform(|()| {
            Action::Edit(Change::Load, Box::new(|puzzle| puzzle.replayed(&[]).params()))
        });
        Button::new(t!("clear"), clear).hook("clear").idle(self.puzzle.made_by_hand().is_empty())
    }

    /// The board beside, or above, what the problem asks and these controls.
    pub fn layout(&self, stage: Html, controls: Html) -> Html {
        let puzzle = &self.puzzle;
        html! {
            <div class="play">
                <section class="card stage">{ stage }</section>
                <section class="card side">
                    if self.desk.shows("goal") {
                        <header class="goal">
                            <h1>{ words::title(puzzle.name()) }</h1>
                            <p>{ words::text(&puzzle.key("goal"), &puzzle.facts(&[])) }</p>
                        </header>
                    }
                    { controls }
                </section>
            </div>
        }
    }

    /// The page of a problem that is played by taps, with any `more` controls.
    pub fn page(&self, touch: Touch, more: Html) -> Html {
        let switch = words::lookup(&self.puzzle.key("switch"), &facts!()).map(|label| {
            ui::toggle(label, self.switched.get(), self.switched.on(|switched, on| *switched = on))
        });
        let controls = html! { <>{ self.verdict(&self.sentence()) }{ self.actions(self.clear_button().draw()) }{ switch.unwrap_or_default() }{ more }</> };
        self.layout(self.stage(self.scene().board(&self.puzzle), touch), controls)
    }
}
