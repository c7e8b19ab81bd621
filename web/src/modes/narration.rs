//! Steps and broken rules, in words: what happened, and why.

use quay_lui_core::search::{Event, Find, Move, Outcome, Reason, Snapshot, StepMark};
use quay_lui_worker::RightResult;

use crate::puzzle::{AnyPuzzle, Scene};
use crate::session::Options;
use crate::ui::{Sentence, Tone};
use crate::words::{self, Facts, both};

/// A sentence names this many clashes. The board marks them all.
const CLASHES_NAMED: usize = 3;

pub fn tone(step: &Snapshot) -> Tone {
    match step.event {
        _ if step.is_cut() => Tone::Cut,
        Event::Start => Tone::Neutral,
        Event::Rejected => Tone::Rejected,
        Event::Placed => Tone::Current,
        Event::Undone => Tone::DeadEnd,
        Event::Solution => Tone::Solution,
    }
}

pub fn clash_list(puzzle: &AnyPuzzle, clashes: &[Reason]) -> String {
    let sentence = |clash: &Reason| {
        let moves: Vec<String> =
            clash.moves.iter().map(|&choice| puzzle.move_text("move", choice)).collect();
        let named = facts!(
            rule = clash.rule.to_string(),
            first = moves.first().cloned().unwrap_or_default(),
            last = moves.last().cloned().unwrap_or_default(),
            all = words::list(moves, CLASHES_NAMED),
        );
        words::capitalised(&words::text(&puzzle.key("clash"), &both(puzzle.facts(&[]), named)))
    };
    let more = (clashes.len() > CLASHES_NAMED)
        .then(|| t!("clashes-more", more = clashes.len() - CLASHES_NAMED));
    clashes.iter().take(CLASHES_NAMED).map(sentence).chain(more).collect::<Vec<_>>().join(" ")
}

/// Why a search cannot start from this position, if a rule is broken already.
pub fn obstacle(puzzle: &AnyPuzzle) -> Option<Sentence> {
    let clashes = puzzle.clashes();
    (!clashes.is_empty()).then(|| {
        Sentence::new(
            Tone::Rejected,
            "end-conflict",
            &facts!(clashes = clash_list(puzzle, &clashes)),
        )
    })
}

/// All that a person must know to make the search's moves themselves.
pub fn rule(puzzle: &AnyPuzzle, options: &Options) -> String {
    let facts = both(
        puzzle.facts(&[]),
        facts!(strategy = options.strategy, find = <&str>::from(options.find)),
    );
    let parts =
        ["start", "start.why", "start.rule"].map(|what| words::lookup(&puzzle.key(what), &facts));
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// The rules that a "solution" breaks. Only an experiment can reach one that breaks any.
pub fn broken_by(puzzle: &AnyPuzzle, step: &Snapshot, options: &Options) -> Vec<Reason> {
    if step.event != Event::Solution || options.experiment.is_none() {
        return Vec::new();
    }
    puzzle.with_moves(&[&puzzle.moves(), &step.path[..]].concat()).clashes()
}

/// What the board shows at this step of a run.
pub fn scene<'a>(puzzle: &AnyPuzzle, step: &'a Snapshot, options: &Options) -> Scene<'a> {
    let scene = Scene::of_step(step, options.strategy);
    Scene { solved: scene.solved && broken_by(puzzle, step, options).is_empty(), ..scene }
}

fn facts(puzzle: &AnyPuzzle, step: &Snapshot, options: &Options) -> Facts {
    let cause = |place: usize| {
        let cause = step.refusal.as_ref().and_then(|refusal| refusal.moves.get(place));
        cause.map(|&choice| puzzle.move_text("move", choice)).unwrap_or_default()
    };
    let after = match step.tried.last() {
        Some(node) if node.outcome == Outcome::Fruitful => "solution",
        _ => "dead-end",
    };
    let (details, motive) = (&step.details, step.details.motive.as_ref());
    let general = facts!(
        rule = step.refusal.as_ref().map(|refusal| refusal.rule.to_string()).unwrap_or_default(),
        cause = cause(0),
        other = cause(1),
        after = after,
        strategy = options.strategy,
        bug = options.experiment.unwrap_or("none"),
        find = <&str>::from(options.find),
        number = step.counters.solutions,
        best = details.score.unwrap_or(0),
        record = if details.score.is_some() { "some" } else { "none" },
        cost = details.prospect.map_or(0, |prospect| prospect.cost),
        bound = details.prospect.and_then(|prospect| prospect.bound).unwrap_or(0),
        motive = motive.map_or("none".to_owned(), |motive| motive.rule.to_string()),
        options = motive.map_or(0, |motive| motive.moves.len()),
    );
    let of_move = step.subject().map(|choice| puzzle.move_facts(choice)).unwrap_or_default();
    let numbers = details.numbers.iter().cloned().collect();
    [puzzle.facts(&step.path), of_move, numbers].into_iter().fold(general, both)
}

/// The step alone, whether or not it is the last.
pub fn step_sentence(puzzle: &AnyPuzzle, step: &Snapshot, options: &Options) -> Sentence {
    let event = if step.is_cut() { "cut" } else { step.event.into() };
    let facts = facts(puzzle, step, options);
    let sentence = Sentence::new(tone(step), &puzzle.key(event), &facts);
    // Where an experiment has changed what this kind of step does, it has its own reason.
    let changed = options
        .experiment
        .and_then(|bug| words::lookup(&puzzle.key(&format!("bug-{bug}.{event}")), &facts));
    let changed = changed.filter(|why| !why.is_empty());
    let formula =
        puzzle.formula(&Scene::of_step(step, options.strategy)).filter(|_| changed.is_none());
    Sentence { formula, why: changed.unwrap_or(sentence.why), ..sentence }
}

/// The sentence about a step of a run. `answer` is that of a search that has ended. `right` is what
/// an experiment should have found, once that is known.
pub fn narrate(
    puzzle: &AnyPuzzle,
    step: &Snapshot,
    options: &Options,
    answer: Option<&[Move]>,
    right: Option<&RightResult>,
) -> Sentence {
    if !broken_by(puzzle, step, options).is_empty() {
        let truth = right.map(|right| match &right.solution {
            Some(solution) => t!("wrong-solution.other", answer = puzzle.answer(solution)),
            None => t!("wrong-solution.none"),
        });
        return Sentence::new(Tone::Rejected, "wrong-solution", &facts!())
            .and(&truth.unwrap_or_default());
    }
    let (sentence, givens) = (step_sentence(puzzle, step, options), puzzle.moves().len());
    if !step.done {
        let from_hand = step.event == Event::Start && givens > 0;
        return if from_hand {
            sentence.and(&t!("start-givens", moves = givens))
        } else {
            sentence
        };
    }
    obstacle(puzzle).unwrap_or_else(|| match answer {
        Some(_) if options.find == Find::First => sentence,
        Some(_) if options.experiment.is_some() && step.optimises => broken_best(step, right),
        _ if options.experiment.is_some() => broken_end(step, options.find, right),
        Some(answer) => {
            let facts = both(
                puzzle.facts(answer),
                facts!(count = step.counters.solutions, givens = givens),
            );
            let own = puzzle.key("finished");
            Sentence::new(
                Tone::Solution,
                if words::lookup(&own, &facts).is_some() { &own } else { "end-all" },
                &facts,
            )
        }
        None => Sentence::new(Tone::DeadEnd, "end-none", &facts!(givens = givens)),
    })
}

/// The record that an experiment has ended with, beside the true best.
fn broken_best(step: &Snapshot, right: Option<&RightResult>) -> Sentence {
    let (found, best) = (step.details.score, right.and_then(|right| right.best));
    let (tone, verdict) = match best {
        None => (Tone::Neutral, "unknown"),
        _ if best == found => (Tone::Neutral, "same"),
        _ => (Tone::Rejected, "differs"),
    };
    let facts = facts!(found = found.unwrap_or(0), verdict = verdict, right = best.unwrap_or(0));
    Sentence::new(tone, "end-broken-best", &facts)
}

/// What an experiment has reported, beside what is true.
fn broken_end(step: &Snapshot, find: Find, right: Option<&RightResult>) -> Sentence {
    let found = step.counters.solutions;
    let (tone, verdict) = match right {
        None => (Tone::Neutral, "unknown"),
        Some(right) if right.is_exact && right.count == found => (Tone::Neutral, "same"),
        Some(_) if find == Find::First => (Tone::Rejected, "missed"),
        Some(right) if right.is_exact => (Tone::Rejected, "differs"),
        Some(right) if right.count > found => (Tone::Rejected, "more"),
        Some(_) => (Tone::Neutral, "uncounted"),
    };
    let facts =
        facts!(found = found, verdict = verdict, right = right.map_or(0, |right| right.count));
    let leftovers = step.details.marked(StepMark::Leftover).len();
    let sentence = Sentence::new(tone, "end-broken", &facts);
    if leftovers > 0 {
        sentence.and(&t!("end-broken.leftovers", count = leftovers))
    } else {
        sentence
    }
}
