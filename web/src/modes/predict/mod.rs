//! Predict: the learner is the algorithm.

mod answers;
mod choices;
mod feedback;

use std::rc::Rc;

use answers::{Answers, Pick, use_answers};
use choices::choices;
use feedback::feedback;
use quay_lui_core::search::{Candidate, Event, Move, Question};
use quay_lui_worker::{Reply, Request};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::board::{BoardInput, BoardView, Mark};
use crate::modes::narration::{obstacle, rule};
use crate::platform::dom;
use crate::platform::link::Link;
use crate::puzzle::{AnyPuzzle, Scene};
use crate::session::{Choices, Mode, Options, Part, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Live, Sentence, Tone, icon, use_live};
use crate::words;
use crate::workers::job::use_job;

fn right_pick(question: &Question) -> Pick {
    question.answer.subject().filter(|_| question.answer.event == Event::Placed)
}

#[derive(Properties, PartialEq)]
pub struct PredictProps {
    pub session: SessionHandle,
}

/// The link that gives everyone these questions.
fn quiz_link(puzzle: &AnyPuzzle, options: &Options) -> Link {
    let choices = Choices {
        mode: Mode::Predict,
        strategy: Some(options.strategy),
        find: Some(options.find),
        seed: Some(options.seed),
        ..Choices::default()
    };
    Link::new(puzzle.problem.name, choices.write(puzzle.write()))
}

#[component]
pub fn Predict(PredictProps { session }: &PredictProps) -> Html {
    use_settings();
    let (puzzle, options) = (&session.searched, &session.options);
    let job =
        use_job(Some(Request::Quiz(options.run(puzzle), options.seed)), session.worker_reporter());
    let (questions, find) = match job.reply.as_deref() {
        Some(Reply::Quiz(quiz)) => (Some(&quiz.questions[..]), quiz.find),
        _ => (None, options.find),
    };
    let all = questions.unwrap_or_default();
    let (answers, cursor) = (use_answers(session, &quiz_link(puzzle, options), all), use_live());
    let (goes_on, options) = (find != options.find, &Options { find, ..*options });
    let Answers { picks, at } = answers.get();
    let next = answers.on(|answers, ()| answers.at = answers.picks.len().min(answers.at + 1));
    let (forward, back) =
        (next.clone(), answers.on(|answers, ()| answers.at = answers.at.saturating_sub(1)));
    dom::use_event(
        session.scope.clone(),
        "keydown",
        Callback::from(move |event: yew::Event| {
            match event.dyn_ref().map(KeyboardEvent::key).as_deref() {
                Some("PageDown") => forward.emit(()),
                Some("PageUp") => back.emit(()),
                _ => return,
            }
            event.prevent_default();
        }),
    );

    let (question, pick) = (all.get(at), picks.get(at).copied());
    let answer = answers
        .on(move |answers, pick| answers.picks.extend((answers.picks.len() == at).then_some(pick)));
    let wrong = question.zip(pick).and_then(|(question, pick)| question.rejection(pick?));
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
        .map(|it| (puzzle.cells().of(it.choice), it.choice))
        .collect();
    let board = Rc::new(scene.board(puzzle));
    let tap = tap(candidates, board.is_list(), answer.clone());

    let marks: Vec<bool> =
        all.iter().zip(&picks).map(|(question, &pick)| pick == right_pick(question)).collect();
    let right = marks.iter().filter(|&&right| right).count();
    let score = format!("{right}/{}", marks.len());
    let sentence = match (questions, question, pick) {
        (None, ..) => Sentence::new(Tone::Neutral, "watch-opening", &facts!()),
        (Some([]), ..) => obstacle(puzzle)
            .unwrap_or_else(|| Sentence::new(Tone::Neutral, "predict-nothing", &facts!())),
        (_, None, _) => Sentence::new(
            if right == marks.len() { Tone::Solution } else { Tone::Neutral },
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
    let review = |(number, &is_right): (usize, &bool)| {
        let (icon, class) = if is_right {
            (icon::CHECK, "bare quiet solution")
        } else {
            (icon::CROSS, "bare quiet rejected")
        };
        let label = t!(
            if is_right { "predict-review.right" } else { "predict-review.wrong" },
            number = number + 1
        );
        Button::new(label, answers.on(move |answers, ()| answers.at = number))
            .icon(icon)
            .class(class)
            .pressed(number == at)
            .draw()
    };
    html! {
        <div class="play predict">
            <section class="card stage">
                <BoardView board={&board} input={BoardInput::taps(&cursor, tap)} label={words::title(puzzle.problem.name)} />
            </section>
            <section class="card side">
                <header class="goal">
                    if session.shows(Part::Goal) { <h1>{ t!("predict-title") }</h1> }
                    <p>{ rule(puzzle, options) }{ " " }{ goes_on.then(|| t!("predict-goes-on")) }</p>
                </header>
                { sentence.draw(("narration", None), true, job.draw_offer()) }
                { question.map(|question| choices(puzzle, &board, question, pick, &answer)).unwrap_or_default() }
                <div class="actions">
                    if pick.is_some() {
                        { Button::new(t!(if at + 1 < all.len() { "predict-next" } else { "predict-result" }), next).class("primary").test_id("forward").draw() }
                    }
                    if question.is_none() && !all.is_empty() {
                        { finish(session, &answers, &marks) }
                    }
                </div>
                <p class="score">
                    <span data-testid="score" data-value={score.clone()}>
                        <b>{ t!("predict-score") }{ " " }{ score }</b>
                        { for marks.iter().enumerate().map(review) }
                    </span>
                    if question.is_some() && !picks.is_empty() {
                        { Button::new(t!("predict-again"), start_again(&answers)).class("link").test_id("start-again").draw() }
                    }
                </p>
            </section>
        </div>
    }
}

fn start_again(answers: &Live<Answers>) -> Callback<()> {
    answers.on(|answers, ()| *answers = Answers::default())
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
    scene.marks.retain(|(_, mark)| {
        !matches!(
            mark,
            Mark::Refused | Mark::Abandoned | Mark::Cause | Mark::Rejected | Mark::Undone
        )
    });
    scene.marks.extend(question.candidates.iter().map(mark));
    scene
}

fn finish(session: &SessionHandle, answers: &Live<Answers>, marks: &[bool]) -> Html {
    let puzzle = &session.searched;
    let address = quiz_link(puzzle, &session.options).shared();
    let ticks: String = marks.iter().map(|&right| if right { '✓' } else { '✗' }).collect();
    let right = marks.iter().filter(|&&right| right).count();
    let result = t!(
        "predict-report",
        title = words::title(puzzle.problem.name),
        right = right,
        asked = marks.len(),
        ticks = ticks
    );
    let reseed = session.chooser(|choices, ()| choices.seed = Some(dom::random_seed()));
    html! {
        <>
            <CopyButton label={t!("predict-copy")} text={move |()| format!("{result}\n{address}")} />
            { Button::new(t!("try-again"), start_again(answers)).draw() }
            { Button::new(t!("predict-new"), reseed).class("primary").draw() }
        </>
    }
}
