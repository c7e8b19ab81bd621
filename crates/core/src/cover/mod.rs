//! Exact cover, the solver behind the verdicts of Queens and Sudoku.
//!
//! An *option* (a queen on a square, a digit in a cell) claims four *items* (its lines; its cell
//! and the digit's place in three units). A solution claims every required item once and no item
//! twice. The search branches on the item with the fewest options left, leans towards items
//! that have often run dry, and restarts with a growing budget. One early bad guess therefore
//! cannot trap it, which is what stalls fewest-candidates solvers on sparse grids. If that is
//! slow, a fractional [`relaxation`] prunes each guess and picks the likeliest option.

mod relaxation;

use std::collections::BTreeSet;

use crate::random::Random;

pub(crate) type Items = [u16; 4];

/// Added to the count of a claimed item, so that it never looks scarce.
const CLAIMED: u16 = 1 << 12;
/// Guesses before the first restart, and the budget from which the relaxation pays for itself.
const FIRST_BUDGET: u64 = 128;
const RELAXED_BUDGET: u64 = 256;

pub(crate) struct Cover {
    options: Vec<Items>,
    /// Items below this number must be claimed; the others may be.
    required: usize,
    /// The options of item `i` are `claimants[starts[i]..starts[i + 1]]`.
    starts: Vec<usize>,
    claimants: Vec<u16>,
    counts: Vec<u16>,
    failures: Vec<u32>,
    alive: Vec<bool>,
    killed: Vec<u16>,
    chosen: Vec<u16>,
}

struct Hunt {
    cap: usize,
    found: BTreeSet<Vec<u16>>,
    guesses_left: u64,
    random: Random,
}

impl Cover {
    pub fn new(options: Vec<Items>, required: usize, items: usize) -> Self {
        let mut counts = vec![0; items];
        options.iter().flatten().for_each(|&item| counts[usize::from(item)] += 1);
        let mut starts = vec![0; items + 1];
        for item in 0..items {
            starts[item + 1] = starts[item] + usize::from(counts[item]);
        }
        let mut claimants = vec![0; 4 * options.len()];
        let mut next = starts.clone();
        for (option, items) in options.iter().enumerate() {
            for item in items.map(usize::from) {
                claimants[next[item]] = option as u16;
                next[item] += 1;
            }
        }
        Self {
            alive: vec![true; options.len()],
            failures: vec![1; required],
            killed: Vec::new(),
            chosen: Vec::new(),
            options,
            required,
            starts,
            claimants,
            counts,
        }
    }

    /// Up to `cap` solutions that contain the `givens`, each as its other options, ascending.
    pub fn solve(mut self, givens: impl IntoIterator<Item = usize>, cap: usize) -> Vec<Vec<u16>> {
        for given in givens {
            if !self.alive[given] {
                return Vec::new();
            }
            self.choose(given);
        }
        let random = Random::new(0);
        let mut hunt = Hunt { cap, found: BTreeSet::new(), guesses_left: 0, random };
        let mut budget = FIRST_BUDGET;
        loop {
            hunt.guesses_left = budget;
            let weights =
                if budget < RELAXED_BUDGET { Vec::new() } else { vec![1.0; self.counts.len()] };
            if self.exhaust(&mut hunt, &weights) || hunt.found.len() == cap {
                return hunt.found.into_iter().collect();
            }
            budget = budget.saturating_mul(if budget < RELAXED_BUDGET { 2 } else { 8 });
        }
    }

    /// Whether everything below this position was explored. The position is left as it was.
    /// `weights` are the relaxation's, or empty to do without it.
    fn exhaust(&mut self, hunt: &mut Hunt, weights: &[f64]) -> bool {
        let Some(item) = self.scarcest() else {
            let mut solution = self.chosen.clone();
            solution.sort_unstable();
            hunt.found.insert(solution);
            return hunt.found.len() < hunt.cap;
        };
        let claimants = self.claimants[self.starts[item]..self.starts[item + 1]].iter();
        let mut options =
            claimants.map(|&option| usize::from(option)).filter(|&option| self.alive[option]);
        if self.counts[item] <= 1 {
            let forced = options.next();
            self.failures[item] = self.failures[item].saturating_add(forced.is_none().into());
            return forced.is_none_or(|option| self.exhaust_with(option, hunt, weights));
        }
        if hunt.guesses_left == 0 {
            return false;
        }
        hunt.guesses_left -= 1;
        let mut options: Vec<usize> = options.collect();
        hunt.random.shuffle(&mut options);
        let mut weights = weights.to_vec();
        if !weights.is_empty() {
            self.rank(&mut options, &mut weights);
        }
        options.into_iter().all(|option| self.exhaust_with(option, hunt, &weights))
    }

    fn exhaust_with(&mut self, option: usize, hunt: &mut Hunt, weights: &[f64]) -> bool {
        let mark = self.killed.len();
        self.choose(option);
        self.chosen.push(option as u16);
        let exhausted = self.exhaust(hunt, weights);
        self.chosen.pop();
        self.take_back(option, mark);
        exhausted
    }

    /// Puts the likeliest of the options first, or drops them all if the position is hopeless.
    fn rank(&self, options: &mut Vec<usize>, weights: &mut [f64]) {
        let alive = self.options.iter().zip(&self.alive).filter(|(_, alive)| **alive);
        let alive: Vec<Items> = alive.map(|(items, _)| *items).collect();
        if relaxation::refutes(&alive, self.required, weights) {
            options.clear();
        }
        let share = |&option: &usize| relaxation::share(&self.options[option], weights);
        options.sort_by(|a, b| share(b).total_cmp(&share(a)));
    }

    fn scarcest(&self) -> Option<usize> {
        let counts = &self.counts[..self.required];
        let fewest = *counts.iter().min().filter(|&&fewest| fewest < CLAIMED)?;
        if fewest <= 1 {
            return counts.iter().position(|&count| count == fewest);
        }
        let weigh = |item: usize, by: usize| u64::from(counts[item]) * u64::from(self.failures[by]);
        (0..self.required)
            .filter(|&item| counts[item] < CLAIMED)
            .min_by(|&a, &b| weigh(a, b).cmp(&weigh(b, a)))
    }

    fn choose(&mut self, option: usize) {
        for item in self.options[option].map(usize::from) {
            self.counts[item] += CLAIMED;
            for &rival in &self.claimants[self.starts[item]..self.starts[item + 1]] {
                if std::mem::take(&mut self.alive[usize::from(rival)]) {
                    self.killed.push(rival);
                    for item in self.options[usize::from(rival)] {
                        self.counts[usize::from(item)] -= 1;
                    }
                }
            }
        }
    }

    fn take_back(&mut self, option: usize, mark: usize) {
        for rival in self.killed.drain(mark..).map(usize::from) {
            self.alive[rival] = true;
            for item in self.options[rival] {
                self.counts[usize::from(item)] += 1;
            }
        }
        for item in self.options[option] {
            self.counts[usize::from(item)] -= CLAIMED;
        }
    }
}
