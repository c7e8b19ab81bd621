//! Jobs that run searches to learn about them, rather than to show them.

use crate::{ANALYSIS_STEPS, Diagnosis, Measure, RunSpec};
use quay_lui_core::problems::AnyPuzzle;
use quay_lui_core::search::{self, Event, Find, Machine, QUESTIONS, Question, Snapshot};
use quay_lui_core::{Fault, Verdict};

/// As many as fit on a worksheet.
const TRACED_MOVES: usize = 20;

/// A search too short for a whole quiz goes on past its first solution, if it can.
pub fn quiz(puzzle: &dyn AnyPuzzle, spec: &RunSpec, seed: u64) -> Result<Vec<Question>, Fault> {
    let quiz = |find| Ok(search::quiz(&*puzzle.search(&spec.strategy, find, None)?, seed));
    let questions = quiz(spec.find)?;
    if questions.len() < QUESTIONS && puzzle.finds().contains(&Find::All) {
        quiz(Find::All)
    } else {
        Ok(questions)
    }
}

pub fn trace(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Vec<Snapshot>, Fault> {
    let mut search = puzzle.search(&spec.strategy, spec.find, None)?;
    let mut steps = vec![search.snapshot()];
    while steps.len() <= TRACED_MOVES && !search.is_done() {
        search.next_move();
        steps.extend(Some(search.snapshot()).filter(|step| step.event != Event::Rejected));
    }
    Ok(steps)
}

pub fn diagnose(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Diagnosis, Fault> {
    let right = puzzle.search(&spec.strategy, spec.find, None)?;
    let mut broken = puzzle.search(&spec.strategy, spec.find, spec.bug.as_deref())?;
    let difference = search::first_difference(&*right, &*broken, ANALYSIS_STEPS);
    broken.run_to(ANALYSIS_STEPS);
    let end = Some(broken.snapshot()).filter(|end| end.done && end.counters.solutions == 0);
    Ok(Diagnosis {
        difference,
        mistake: end.as_ref().and_then(|end| puzzle.first_mistake(&end.path)),
        missed: end.and_then(|_| match puzzle.verdict() {
            Verdict::Open(rest) => Some(rest),
            _ => None,
        }),
    })
}

pub fn measure(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Vec<Measure>, Fault> {
    let mut running = [Some(&spec.strategy), spec.versus.as_ref()];
    let mut measures = Vec::new();
    for (size, puzzle, bound) in puzzle.series() {
        let mut counters = [None; 2];
        for (strategy, counters) in running.iter_mut().zip(&mut counters) {
            if let Some(name) = strategy {
                let mut search: Box<dyn Machine> = puzzle.search(name, spec.find, None)?;
                search.run_to(ANALYSIS_STEPS);
                if search.is_done() {
                    *counters = Some(search.counters())
                } else {
                    *strategy = None
                }
            }
        }
        if counters == [None; 2] {
            break;
        }
        measures.push(Measure { size, bound, counters });
    }
    Ok(measures)
}
