//! Looks through a failing run for the step that matters, and for the mistake behind it.
//!
//! Each finder gives a clue only when the run shows the thing that it names. They all work on any
//! program, so they know nothing of its variables but what it does with them.

mod branches;
mod choices;
mod control;
mod expression;
mod layout;
mod leftovers;
mod lost;
mod recording;
mod run;
mod undo;
mod unwanted;

use std::ops::Range;

use branches::Branches;
use choices::Example;
use quay_lui_core::Fault;
use quay_lui_tracer::{Language, Outline};
use run::Run;

use crate::checker::{Difference, Symptom};
use crate::trial::{Tester, Trial};
use crate::{Case, Clue, Outcome};

/// The answers of a case are looked for within this many calls. A larger one gets fewer clues.
const MOST_CALLS: usize = 20_000;
/// A second case is run to learn how the program holds its choices. Its search has about this many calls.
const EXAMPLE_CALLS: Range<usize> = 12..150;
const EXAMPLE_STEPS: u64 = 800;

/// The step that matters, and the mistake.
pub(crate) fn find(
    tester: &mut Tester,
    trial: &Trial,
    small_cases: &[Case],
    source: (Language, &str),
) -> (Option<Clue>, Option<Clue>) {
    let (exercise, outcome) = (tester.exercise, trial.outcome());
    let differences =
        trial.mismatch.iter().filter(|_| outcome == Outcome::Wrong).flat_map(|it| &it.differences);
    let differences: Vec<&Difference> = differences.collect();
    let at = |message, step| Clue { message, step, line: None };
    let print = differences.first().and_then(|first| trial.output.step_of_byte(first.offset?));
    let shown = match (outcome, print) {
        (Outcome::Crashed, _) => Some(at(Fault::new("crash"), trial.last_step)),
        (Outcome::Wrong, Some(step)) => Some(at(Fault::new("print"), step)),
        (Outcome::Wrong, None) => Some(at(Fault::new("end"), trial.last_step)),
        _ => None,
    };
    let outline = Outline::new(source.0, source.1);
    let input_ended = trial.input_ended.filter(|at| !outline.tests_for_end_of_input(at.line));
    let input_ended = input_ended.map(|at| Clue {
        message: Fault::new("input-ended"),
        step: at.step,
        line: at.line,
    });

    let [case] = &trial.cases[..] else {
        return (shown, input_ended.or_else(|| leftovers::find(tester, trial, source)));
    };
    let is_telling = |case: &&Case| {
        let answers = |calls| exercise.search(case, usize::MAX, calls);
        answers(EXAMPLE_CALLS.start).is_none()
            && answers(EXAMPLE_CALLS.end).is_some_and(|answers| !answers.is_empty())
    };
    let cases = [(case, u64::MAX)]
        .into_iter()
        .chain(small_cases.iter().find(is_telling).map(|case| (case, EXAMPLE_STEPS)));
    let record = |(case, steps): (&Case, u64)| {
        let run = Run::record(tester, std::slice::from_ref(case), source, 0..steps);
        (case.clone(), run, exercise.search(case, usize::MAX, MOST_CALLS).unwrap_or_default())
    };
    let recorded: Vec<_> = cases.map(record).collect();
    let examples: Vec<_> =
        recorded.iter().map(|(case, run, answers)| Example { case, run, answers }).collect();
    let (branches, run) = (Branches::new(exercise, &examples, &trial.output), examples[0].run);

    let symptom = differences.first().map(|first| &first.symptom);
    let lost = differences.iter().find_map(|difference| branches.lost(&difference.symptom));
    // An unwanted answer is shown where it is printed, even if others are missing.
    let is_unwanted = matches!(symptom, Some(Symptom::Illegal(_) | Symptom::Repeated(_)));
    let moment = lost.clone().filter(|_| !is_unwanted).or(shown);
    let failures = match outcome {
        Outcome::Wrong if is_unwanted => branches.records.clone(),
        Outcome::Wrong => Vec::new(),
        _ => vec![trial.last_step as usize],
    };
    let mistake = input_ended
        .or_else(|| control::missing_return(&branches, &failures))
        .or_else(|| undo::shared_list(run))
        .or_else(|| undo::missing_undo(run))
        .or_else(|| {
            control::no_minus_one(run)
                .filter(|_| symptom == Some(&Symptom::NoMinusOne) && branches.records.is_empty())
        })
        .or_else(|| branches.base_case())
        .or_else(|| branches.success_ignored())
        .or_else(|| control::bad_index(tester, trial, source))
        .or_else(|| {
            control::endless_loop(run)
                .or_else(|| branches.no_pruning())
                .filter(|_| trial.is_too_slow)
        })
        .or_else(|| branches.cause(symptom?))
        .or(lost.filter(|_| is_unwanted));
    (moment, mistake)
}
