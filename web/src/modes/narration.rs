//! One sentence for each step: what happened, and why.

use quay_lui_core::search::{Event, Find, Move, Outcome, Snapshot};

use crate::modes::play::clash_list;
use crate::puzzle::AnyPuzzle;
use crate::session::options::Options;
use crate::ui::{Sentence, Tone};
use crate::words::{self, Facts, both};

pub fn event_name(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Rejected => "rejected",
        Event::Placed => "placed",
        Event::Undone => "undone",
        Event::Solution => "solution",
    }
}

pub fn tone(event: Event) -> Tone {
    match event {
        Event::Start => Tone::Neutral,
        Event::Rejected => Tone::Rejected,
        Event::Placed => Tone::Current,
        Event::Undone => Tone::DeadEnd,
        Event::Solution => Tone::Solution,
    }
}

fn facts(puzzle: &AnyPuzzle, step: &Snapshot, options: &Options) -> Facts {
    let cause = |place: usize| {
        let cause = step.refusal.as_ref().and_then(|refusal| refusal.moves.get(place));
        cause.map(|&choice| puzzle.describe(choice)).unwrap_or_default()
    };
    let after = match step.tried.last() {
        Some(node) if node.outcome == Outcome::Fruitful => "solution",
        _ => "dead-end",
    };
    let general = facts!(
        rule = step.refusal.as_ref().map(|refusal| refusal.rule.to_string()).unwrap_or_default(),
        cause = cause(0),
        other = cause(1),
        after = after,
        strategy = options.strategy,
        find = <&str>::from(options.find),
        number = step.counters.solutions,
    );
    let of_move = step.subject().map(|choice| puzzle.move_facts(choice)).unwrap_or_default();
    [puzzle.facts(&step.path), of_move, puzzle.step_facts(step)].into_iter().fold(general, both)
}

/// The step alone, whether or not it is the last.
pub fn step_sentence(puzzle: &AnyPuzzle, step: &Snapshot, options: &Options) -> Sentence {
    let sentence = Sentence::new(
        tone(step.event),
        &puzzle.key(event_name(step.event)),
        &facts(puzzle, step, options),
    );
    // Where an experiment has changed what this kind of step does, it has its own reason.
    let changed = words::lookup(
        &format!("{}-{}.{}", puzzle.key("bug"), options.bug, event_name(step.event)),
        &facts!(strategy = options.strategy),
    );
    let formula = puzzle.formula(step, options.strategy).filter(|_| changed.is_none());
    Sentence { formula, why: changed.unwrap_or(sentence.why), ..sentence }
}

/// `answer` is that of a search that has ended.
pub fn narrate(
    puzzle: &AnyPuzzle,
    step: &Snapshot,
    options: &Options,
    answer: Option<&[Move]>,
) -> Sentence {
    let sentence = step_sentence(puzzle, step, options);
    let givens = puzzle.made_by_hand().len();
    if !step.done {
        let from_hand = step.event == Event::Start && givens > 0;
        return if from_hand {
            sentence.and(&t!("start-givens", moves = givens))
        } else {
            sentence
        };
    }
    let clashes = puzzle.broken_rules();
    match answer {
        _ if !clashes.is_empty() => Sentence::new(
            Tone::Rejected,
            "end-conflict",
            &facts!(clashes = clash_list(puzzle, &clashes)),
        ),
        Some(_) if options.find == Find::First => sentence,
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
        None if !options.bug.is_empty() => Sentence::new(Tone::DeadEnd, "end-broken", &facts!()),
        None => Sentence::new(Tone::DeadEnd, "end-none", &facts!(givens = givens)),
    }
}
