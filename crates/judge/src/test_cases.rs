//! The inputs on which a program is judged. They are the same on every device.

use quay_lui_core::Random;

use crate::{Case, Exercise};

const SEED: u64 = 1;
/// The random cases fill this many runs.
const RANDOM_RUNS: usize = 5;
const FEWEST_RANDOM_CASES: usize = 20;
/// A random case is kept only if a search with no bound ends within this many calls.
const MOST_CALLS: usize = 3000;
/// So that a program which fails on every input does so at once, these smallest cases go first.
const RUN_ALONE: usize = 3;

impl Exercise {
    pub fn sample(&self) -> Vec<Case> {
        self.samples.iter().map(|text| Case::parse(text)).collect()
    }

    /// The samples, the edge cases and the random ones, the smallest first.
    pub fn small_cases(&self) -> Vec<Case> {
        let (mut random, count) =
            (Random::new(SEED), FEWEST_RANDOM_CASES.max(RANDOM_RUNS * self.cases_in_a_run));
        let mut cases: Vec<Case> =
            (0..count).map(|number| (self.random_case)(&mut random, 1 + number % 10)).collect();
        cases.extend(self.samples.iter().chain(self.edge_cases).map(|text| Case::parse(text)));
        cases.sort_by_cached_key(|case| ((self.size)(case), case.to_string()));
        cases.dedup();
        cases.retain(|case| {
            (self.is_valid)(case) && self.search(case, usize::MAX, MOST_CALLS).is_some()
        });
        cases
    }

    pub fn hard_cases(&self) -> Vec<Case> {
        (self.hard_cases)(&mut Random::new(SEED))
    }

    pub fn keeps_limits(&self, case: &Case) -> bool {
        (self.is_valid)(case)
    }

    /// The cases of each run.
    pub fn runs(&self, small_cases: &[Case]) -> Vec<Vec<Case>> {
        let alone = |case: &Case| vec![case.clone()];
        let mut runs: Vec<_> = small_cases.iter().take(RUN_ALONE).map(alone).collect();
        runs.push(self.sample());
        // What one case leaves behind may harm only a larger one, or only a smaller one, or only its like.
        let mut shuffled = small_cases.to_vec();
        Random::new(SEED).shuffle(&mut shuffled);
        runs.extend(shuffled.chunks(self.cases_in_a_run).map(<[Case]>::to_vec));
        let twice = small_cases.iter().take(self.cases_in_a_run / 4);
        runs.push(twice.clone().chain(twice.rev()).cloned().collect());
        runs.extend(self.hard_cases().iter().map(alone));
        runs.retain(|cases| !cases.is_empty());
        runs
    }
}
