//! Looks for a smaller input on which a program still fails.

use std::collections::HashSet;

use crate::trial::{Tester, Trial};
use crate::{Case, Exercise, Outcome, STEP_LIMIT};

/// Shrinking ends after this many runs or steps. It counts no time, so it ends alike everywhere.
const MOST_RUNS: usize = 120;
const MOST_STEPS: u64 = STEP_LIMIT / 5;
/// This many of the smallest test cases are tried in place of a case.
const REPLACEMENTS: usize = 16;

/// Inputs with fewer cases, the likeliest to fail first.
fn with_fewer_cases(cases: &[Case], culprit: usize) -> Vec<Vec<Case>> {
    // A case that prints too much is noticed only in the next.
    let suspects = (culprit.saturating_sub(1)..=culprit).rev();
    let alone = suspects.clone().map(|last| vec![last]);
    let pairs = suspects.flat_map(|last| (0..last).rev().map(move |first| vec![first, last]));
    let all_but_one =
        (0..cases.len()).map(|left_out| (0..cases.len()).filter(|&it| it != left_out).collect());
    let subsets = alone.chain(pairs).chain([(0..=culprit).collect()]).chain(all_but_one);
    subsets
        .filter(|subset: &Vec<usize>| (1..cases.len()).contains(&subset.len()))
        .map(|subset| subset.into_iter().map(|index| cases[index].clone()).collect())
        .collect()
}

fn with_a_smaller_case(
    exercise: &Exercise,
    cases: &[Case],
    small_cases: &[Case],
) -> Vec<Vec<Case>> {
    let mut inputs = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let known = small_cases.iter().take(REPLACEMENTS).cloned();
        let others = known.chain((exercise.smaller)(case)).chain(case.lowered());
        for other in others.filter(|other| {
            (exercise.size)(other) < (exercise.size)(case) && (exercise.is_valid)(other)
        }) {
            inputs.push([&cases[..index], &[other], &cases[index + 1..]].concat());
        }
    }
    inputs
}

pub(crate) fn shrink(tester: &mut Tester, mut failed: Trial, small_cases: &[Case]) -> Trial {
    let (mut tried, mut steps) = (HashSet::new(), 0);
    'smaller: loop {
        // Each smaller case that is too slow as well would take the whole limit again.
        if failed.is_too_slow && failed.cases.len() == 1 {
            return failed;
        }
        let fewer = with_fewer_cases(&failed.cases, failed.culprit());
        for cases in fewer.into_iter().chain(with_a_smaller_case(
            tester.exercise,
            &failed.cases,
            small_cases,
        )) {
            if tried.len() >= MOST_RUNS || steps >= MOST_STEPS {
                break;
            }
            if tried.insert(cases.clone()) {
                let trial = tester.run(cases, Some(&failed));
                steps += trial.last_step;
                if trial.outcome() != Outcome::Accepted {
                    failed = trial;
                    continue 'smaller;
                }
            }
        }
        return failed;
    }
}
