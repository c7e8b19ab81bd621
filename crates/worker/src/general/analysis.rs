//! Jobs that run searches to learn about them, rather than to show them.

use crate::{ANALYSIS_STEPS, Diagnosis, Measure, Quiz, RightResult, RunSpec};
use quay_lui_core::problems::AnyPuzzle;
use quay_lui_core::search::{self, Event, Find, Machine, QUESTIONS, Snapshot, SolutionList};
use quay_lui_core::{Fault, Verdict};

/// As many as fit on a worksheet.
const TRACED_MOVES: usize = 20;
/// The turns in which the right number of solutions is sought. The last is enough for 12 queens.
const COUNTING_STEPS: [u64; 3] = [100_000, 1_000_000, 10_000_000];

/// A search too short for a whole quiz goes on past its first solution, if it can.
pub fn quiz(puzzle: &dyn AnyPuzzle, spec: &RunSpec, seed: u64) -> Result<Quiz, Fault> {
    let quiz = |find| -> Result<Quiz, Fault> {
        let search = puzzle.search(&spec.strategy, find, spec.bug.as_deref())?;
        Ok(Quiz { find, questions: search::quiz(&*search, seed) })
    };
    let chosen = quiz(spec.find)?;
    if chosen.questions.len() == QUESTIONS {
        return Ok(chosen);
    }
    let longer = quiz(puzzle.searches().find(Some(Find::All)))?;
    Ok(if longer.questions.len() > chosen.questions.len() { longer } else { chosen })
}

pub fn trace(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Vec<Snapshot>, Fault> {
    let mut search = puzzle.search(&spec.strategy, spec.find, spec.bug.as_deref())?;
    let mut steps = vec![search.snapshot()];
    while steps.len() <= TRACED_MOVES && !search.is_done() {
        search.next_move();
        steps.extend(Some(search.snapshot()).filter(|step| step.event != Event::Rejected));
    }
    Ok(steps)
}

pub fn list(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<SolutionList, Fault> {
    let find = puzzle.searches().find(Some(Find::All));
    Ok(search::all_solutions(&*puzzle.search(&spec.strategy, find, spec.bug.as_deref())?))
}

pub fn diagnose(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Diagnosis, Fault> {
    let right = puzzle.search(&spec.strategy, spec.find, None)?;
    let mut broken = puzzle.search(&spec.strategy, spec.find, spec.bug.as_deref())?;
    let difference = search::first_difference(&*right, &*broken, ANALYSIS_STEPS);
    broken.run_to(ANALYSIS_STEPS);
    let end = Some(broken.snapshot()).filter(|end| end.done && end.counters.solutions == 0);
    Ok(Diagnosis {
        difference,
        mistake: end.and_then(|end| puzzle.first_mistake(&end.path)),
        right: None,
    })
}

pub fn right_result(puzzle: &dyn AnyPuzzle, find: Find) -> Result<RightResult, Fault> {
    let solution = match puzzle.verdict() {
        Verdict::Open(rest) => Some(rest),
        Verdict::Solved => Some(Vec::new()),
        Verdict::Conflict(_) | Verdict::Doomed => None,
    };
    let mut count = u64::from(solution.is_some());
    // All strategies find the same solutions, so they take turns and the quickest settles it.
    let searches =
        puzzle.searches().strategies.iter().map(|strategy| puzzle.search(strategy, find, None));
    let mut searches: Vec<_> = searches.collect::<Result<_, _>>()?;
    // Moves that are in no best solution are doomed, yet a search still finds the best that has them.
    if find == Find::First || count == 0 && !searches[0].optimises() {
        return Ok(RightResult { solution, count, is_exact: true, best: None });
    }
    for limit in COUNTING_STEPS {
        for search in &mut searches {
            search.run_to(limit);
            count = count.max(search.counters().solutions);
            if search.is_done() {
                let best = search.record().map(|record| record.score);
                return Ok(RightResult { solution, count, is_exact: true, best });
            }
        }
    }
    Ok(RightResult { solution, count, is_exact: false, best: None })
}

pub fn measure(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Vec<Measure>, Fault> {
    let mut running = [Some(&spec.strategy), spec.versus.as_ref()];
    let mut measures = Vec::new();
    for (size, puzzle, bound) in puzzle.series() {
        let mut counters = [None; 2];
        for (strategy, counters) in running.iter_mut().zip(&mut counters) {
            if let Some(name) = strategy {
                let mut search: Box<dyn Machine> =
                    puzzle.search(name, spec.find, spec.bug.as_deref())?;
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
