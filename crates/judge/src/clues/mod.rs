//! Looks through a failing run for the step that matters, and for the mistake behind it.
//!
//! Each finder gives a clue only when the run shows the thing that it names. They all work on any
//! program, so they know nothing of its variables but what it does with them.

mod branches;
mod choices;
mod control;
mod expression;
mod leftovers;
mod recording;
mod run;
mod undo;

use branches::Branches;
use quay_lui_core::Fault;
use quay_lui_tracer::{Language, Outline};
use run::Run;

use crate::checker::{Difference, Symptom};
use crate::trial::{Tester, Trial};
use crate::{Clue, Outcome};

/// The step that matters, and the mistake.
pub(crate) fn find(tester: &mut Tester, trial: &Trial, source: (Language, &str)) -> (Option<Clue>, Option<Clue>) {
    let (exercise, outcome) = (tester.exercise, trial.outcome());
    let differences = trial.mismatch.iter().filter(|_| outcome == Outcome::Wrong).flat_map(|it| &it.differences);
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
    let input_ended = input_ended.map(|at| Clue { message: Fault::new("input-ended"), step: at.step, line: at.line });

    let [case] = &trial.cases[..] else {
        return (shown, input_ended.or_else(|| leftovers::find(tester, trial, source)));
    };
    let run = Run::record(tester, &trial.cases, source, 0);
    let branches = Branches::new(exercise, case, &run, &trial.output);
    let symptom = differences.first().map(|first| &first.symptom);
    // An illegal answer is shown where it is printed, even if others are missing.
    let lost = differences.iter().find_map(|difference| branches.lost(&difference.symptom));
    let is_listed = matches!(symptom, Some(Symptom::Illegal(_) | Symptom::Repeated(_)));
    let moment = lost.clone().filter(|_| !is_listed).or(shown);

    let failed_at = if outcome == Outcome::Wrong { print.filter(|_| is_listed) } else { Some(trial.last_step) };
    let failed_at = failed_at.map(|step| step as usize);
    let mistake = input_ended
        .or_else(|| control::missing_return(&run, &trial.output, failed_at, exercise.length(case).is_some()))
        .or_else(|| undo::shared_list(&run))
        .or_else(|| undo::missing_undo(&run))
        .or_else(|| control::no_minus_one(&run).filter(|_| symptom == Some(&Symptom::NoMinusOne)))
        .or_else(|| branches.base_case())
        .or_else(|| control::bad_index(tester, trial, source))
        .or_else(|| control::endless_loop(&run).or_else(|| branches.no_pruning()).filter(|_| trial.is_too_slow))
        .or_else(|| branches.cause(symptom?, print))
        .or(lost.filter(|_| is_listed));
    (moment, mistake)
}
