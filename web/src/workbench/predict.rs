//! Predict: the learner is the algorithm.

use std::rc::Rc;

use quay_lui_core::search::{Candidate, Event, Move, Node, Outcome, Question, Snapshot};
use quay_lui_worker::{Reply, Request};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::board::{Grid, Mark, Scene, Touch, strips};
use super::job::use_job;
use super::narration::step_sentence;
use super::options::Options;
use super::{Desk, Shown};
use crate::platform::dom;
use crate::platform::link::Link;
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Live, Sentence, Tone, icon, use_live};
use crate::words;

/// A candidate, or `None` for "backtrack".
type Pick = Option<Move>;

#[derive(Clone, Default, PartialEq)]
struct Sheet {
    picks: Vec<Pick>,
    /// The question that is shown. It has been answered if there is a pick for it.
    at: usize,
}

fn right_pick(question: &Question) -> Pick {
    question.answer.subject().filter(|_| question.answer.event == Event::Placed)
}

#[derive(Properties, PartialEq)]
pub struct PredictProps {
    pub desk: Desk,
    pub puzzle: Shown,
    pub options: Options,
}

#[component]
pub fn Predict(PredictProps { desk, puzzle, options }: &PredictProps) -> Html {
    use_settings();
    let request = Request::Quiz(options.run(puzzle), options.seed);
    let (sheet, cursor) = (use_live::<Sheet>(), use_live());
    use_memo(request.clone(), |_| sheet.take());
    let job = use_job(Some(request), desk.reporter());
    let questions = match job.reply.as_deref() {
        Some(Reply::Quiz(questions)) => Some(&questions[..]),
        _ => None,
    };
    let Sheet { picks, at } = sheet.get();
    let next = sheet.on(|sheet, ()| sheet.at = sheet.picks.len());
    let clicker = next.clone();
    dom::use_event(
        desk.scope.clone(),
        "keydown",
        Callback::from(move |event: yew::Event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "PageDown") {
                event.prevent_default();
                clicker.emit(());
            }
        }),
    );

    let all = questions.unwrap_or_default();
    let (question, pick) = (all.get(at), picks.get(at).copied());
    let answer =
        sheet.on(move |sheet, pick| sheet.picks.extend((sheet.picks.len() == at).then_some(pick)));
    let wrong = question.zip(pick).and_then(|(question, pick)| refused(question, pick?));
    let scene = match (question.or(all.last()), &wrong) {
        (_, Some(rejection)) => Scene::of_step(rejection, options.strategy),
        (Some(question), _) if pick.is_some() || at == all.len() => {
            Scene::of_step(&question.answer, options.strategy)
        }
        (Some(question), _) => asking(question, options.strategy),
        _ => Scene::default(),
    };
    let candidates: Vec<(usize, Move)> = question
        .iter()
        .flat_map(|question| &question.candidates)
        .map(|it| (puzzle.cell(it.choice), it.choice))
        .collect();
    let board = Rc::new(scene.board(puzzle));
    let tap = tap(candidates, board.is_list(), answer.clone());

    let marks: Vec<bool> =
        all.iter().zip(&picks).map(|(question, &pick)| pick == right_pick(question)).collect();
    let right = marks.iter().filter(|&&right| right).count();
    let score = format!("{right}/{}", marks.len());
    let sentence = match (questions, question, pick) {
        (None, ..) => Sentence::new(Tone::Neutral, "watch-opening", &facts!()),
        (Some([]), ..) => Sentence::new(Tone::Neutral, "predict-nothing", &facts!()),
        (_, None, _) => Sentence::new(
            Tone::Solution,
            "predict-finished",
            &facts!(right = right, asked = marks.len()),
        ),
        (_, Some(question), Some(pick)) => feedback(puzzle, options, question, pick),
        (_, Some(_), None) => Sentence::new(
            Tone::Neutral,
            "predict-question",
            &facts!(number = at + 1, count = all.len()),
        ),
    };
    let rule = words::text(
        &puzzle.key("start.why"),
        &words::both(puzzle.facts(&[]), facts!(strategy = options.strategy)),
    );
    html! {
        <div class="play predict">
            <section class="card stage">
                <Grid {board} touch={Touch::taps(&cursor, tap)} label={words::title(puzzle.name())} />
                { strips(puzzle.strips(&scene)) }
            </section>
            <section class="card side">
                <header class="goal">
                    if desk.shows("goal") { <h1>{ t!("predict-title") }</h1> }
                    <p>{ words::text(&puzzle.key("start"), &puzzle.facts(&[])) }{ " " }{ rule }</p>
                </header>
                { sentence.draw(("narration", None), true, job.draw_offer()) }
                { question.map(|question| choices(puzzle, question, pick, &answer)).unwrap_or_default() }
                <div class="actions">
                    if pick.is_some() {
                        { Button::new(t!(if at + 1 < all.len() { "predict-next" } else { "predict-result" }), next).class("primary").hook("forward").draw() }
                    }
                    if question.is_none() && !all.is_empty() {
                        { finish(desk, puzzle, options, &sheet, &marks) }
                    }
                </div>
                <p class="score" data-testid="score" data-value={score.clone()}>
                    <b>{ t!("predict-score") }{ " " }{ score }</b>
                    for (&mark, tone) in marks.iter().map(|mark| (mark, if *mark { "solution" } else { "rejected" })) {
                        <span class={tone}>{ if mark { icon::CHECK } else { icon::CROSS }.draw() }</span>
                    }
                </p>
            </section>
        </div>
    }
}

/// A tap picks the one candidate in that cell; in a list, of "take" and "skip", it takes.
fn tap(candidates: Vec<(usize, Move)>, is_list: bool, answer: Callback<Pick>) -> Callback<usize> {
    Callback::from(move |cell| {
        let here: Vec<Move> =
            candidates.iter().filter(|(at, _)| *at == cell).map(|&(_, choice)| choice).collect();
        if let (&[only], _) | (&[_, only], true) = (&here[..], is_list) {
            answer.emit(Some(only));
        }
    })
}

/// The position, with where the next choice lies and what was taken back there.
fn asking<'a>(question: &'a Question, strategy: &'a str) -> Scene<'a> {
    let mark = |candidate: &Candidate| {
        (candidate.choice, if candidate.tried { Mark::Abandoned } else { Mark::Twin })
    };
    let mut scene = Scene { asking: true, ..Scene::of_step(&question.before, strategy) };
    scene.marks.retain(|&(_, mark)| mark == Mark::Placed);
    scene.marks.extend(question.candidates.iter().map(mark));
    scene
}

/// The step that would reject this pick, if it is illegal.
fn refused(question: &Question, choice: Move) -> Option<Snapshot> {
    let candidate = question
        .candidates
        .iter()
        .find(|candidate| candidate.choice == choice && !candidate.tried)?;
    let node = Node { step: 0, choice, depth: 0, outcome: Outcome::Rejected, size: 0 };
    Some(Snapshot {
        event: Event::Rejected,
        tried: vec![node],
        refusal: Some(candidate.refusal.clone()?),
        motive: None,
        ..question.before.clone()
    })
}

fn feedback(puzzle: &Shown, options: &Options, question: &Question, pick: Pick) -> Sentence {
    let truth = step_sentence(puzzle, &question.answer, options);
    if pick == right_pick(question) {
        return Sentence {
            tone: Tone::Solution,
            lead: t!("predict-right"),
            why: format!("{} {}", truth.lead, truth.why),
            formula: None,
        };
    }
    let was_tried = |choice| {
        question.candidates.iter().any(|candidate| candidate.choice == choice && candidate.tried)
    };
    let mistake = match pick.map(|choice| (choice, refused(question, choice))) {
        Some((_, Some(rejection))) => {
            let why = step_sentence(puzzle, &rejection, options);
            Sentence { lead: t!("predict-illegal"), ..why }
        }
        Some((choice, None)) if was_tried(choice) => {
            Sentence::new(Tone::Rejected, "predict-tried", &facts!())
        }
        Some(_) => Sentence::new(Tone::Rejected, "predict-later", &facts!()),
        None => Sentence::new(Tone::Rejected, "predict-too-soon", &facts!()),
    };
    mistake.and(&t!("predict-truth", truth = truth.lead))
}

fn choices(
    puzzle: &Shown,
    question: &Question,
    picked: Option<Pick>,
    answer: &Callback<Pick>,
) -> Html {
    let button = |pick: Pick, label: String| {
        let tone = picked.and_then(|picked| {
            if pick == right_pick(question) {
                Some("solution")
            } else {
                (pick == picked).then_some("rejected")
            }
        });
        let was_tried = question
            .candidates
            .iter()
            .any(|candidate| Some(candidate.choice) == pick && candidate.tried);
        html! {
            <button type="button" class={classes!("button", tone, pick.is_none().then_some("backtrack"))} data-testid="choice" onclick={answer.reform(move |_| pick)}>
                { match tone {
                    Some("solution") => icon::CHECK.draw(),
                    Some(_) => icon::CROSS.draw(),
                    None if was_tried || pick.is_none() => icon::UNDO.draw(),
                    None => Html::default(),
                } }
                { label }
            </button>
        }
    };
    let label = |choice| words::text(&puzzle.key("choice"), &puzzle.move_facts(choice));
    html! {
        <div class="choices" role="group" aria-label={t!("predict-title")}>
            { for question.candidates.iter().map(|candidate| button(Some(candidate.choice), label(candidate.choice))) }
            { button(None, t!("predict-backtrack")) }
        </div>
    }
}

fn finish(
    desk: &Desk,
    puzzle: &Shown,
    options: &Options,
    sheet: &Live<Sheet>,
    marks: &[bool],
) -> Html {
    let link = Link::new(
        puzzle.name(),
        puzzle
            .params()
            .with("mode", "predict")
            .with("strategy", options.strategy)
            .with("find", <&str>::from(options.find))
            .with("seed", options.seed),
    );
    let ticks: String = marks.iter().map(|&right| if right { '✓' } else { '✗' }).collect();
    let right = marks.iter().filter(|&&right| right).count();
    let result = t!(
        "predict-report",
        title = words::title(puzzle.name()),
        right = right,
        asked = marks.len(),
        ticks = ticks
    );
    let (again, reseed) = (sheet.clone(), desk.chooser("seed"));
    html! {
        <>
            <CopyButton label={t!("predict-copy")} text={move |()| format!("{result}\n{}", link.address())} />
            { Button::new(t!("try-again"), Callback::from(move |()| drop(again.take()))).draw() }
            { Button::new(t!("predict-new"), reseed.reform(|()| dom::random_seed().to_string())).class("primary").draw() }
        </>
    }
}
