//! Exact cover, the solver behind the verdicts of Queens and Sudoku.
//!
//! An *option* (a queen on a square, a digit in a cell) claims four *items* (its lines; its cell
//! and the digit's place in three units). A solution claims every required item once and no item
//! twice. The search branches on the item with the fewest options left, prefers items that
//! have often had none left, and restarts with a growing budget. One early bad guess therefore
//! cannot trap it, which is what stalls fewest-candidates solvers on sparse grids. If that is
//! slow, a fractional [`relaxation`] prunes each guess and picks the likeliest option.
//!
//! [`nearest`] finds the solution that keeps the most of a person's moves.

mod nearest;
mod relaxation;

use std::collections::{BTreeSet, BinaryHeap};

pub(crate) use nearest::Effort;

use crate::order::sort_short_by_key;
use crate::random::Random;

pub(crate) type Items = [u16; 4];

/// Added to the count of a claimed item, so that it never looks scarce.
const CLAIMED: u16 = 1 << 12;
/// Guesses before the first restart, and the budget from which the relaxation pays for itself.
const FIRST_BUDGET: u64 = 128;
const RELAXED_BUDGET: u64 = 256;
/// Each placement scans the items, and this many take about as long as relaxing one option.
const ITEMS_PER_WORK: u64 = 64;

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
    /// The options that were placed, without the givens.
    chosen: Vec<u16>,
    /// Counts the effort spent, alike on every machine. Relaxing one option counts as 1.
    work: u64,
}

/// A position to go back to.
#[derive(Clone, Copy)]
struct Mark {
    killed: usize,
    chosen: usize,
}

/// The solutions found so far, and the guesses left before the next restart.
struct Attempt {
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
            work: 0,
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
        self.solve_within(cap, u64::MAX).unwrap_or_default()
    }

    /// Up to `cap` solutions from this position, or `None` if that takes a budget of more than
    /// `patience` guesses.
    fn solve_within(&mut self, cap: usize, patience: u64) -> Option<Vec<Vec<u16>>> {
        let random = Random::new(0);
        let mut attempt = Attempt { cap, found: BTreeSet::new(), guesses_left: 0, random };
        let mut budget = FIRST_BUDGET;
        while budget <= patience {
            attempt.guesses_left = budget;
            let weights =
                if budget < RELAXED_BUDGET { Vec::new() } else { vec![1.0; self.counts.len()] };
            if self.exhaust(&mut attempt, &weights) || attempt.found.len() == cap {
                return Some(attempt.found.into_iter().collect());
            }
            budget = budget.saturating_mul(if budget < RELAXED_BUDGET { 2 } else { 8 });
        }
        None
    }

    /// Whether everything below this position was explored. The position is left as it was.
    /// `weights` are the relaxation's, or empty to do without it.
    fn exhaust(&mut self, attempt: &mut Attempt, weights: &[f64]) -> bool {
        let Some(item) = self.scarcest() else {
            attempt.found.insert(BinaryHeap::from(self.chosen.clone()).into_sorted_vec());
            return attempt.found.len() < attempt.cap;
        };
        if self.counts[item] <= 1 {
            let forced = self.options_of(item).next();
            self.failures[item] = self.failures[item].saturating_add(forced.is_none().into());
            return forced.is_none_or(|option| self.exhaust_with(option, attempt, weights));
        }
        if attempt.guesses_left == 0 {
            return false;
        }
        attempt.guesses_left -= 1;
        let mut options: Vec<usize> = self.options_of(item).collect();
        attempt.random.shuffle(&mut options);
        let mut weights = weights.to_vec();
        if !weights.is_empty() {
            self.rank(&mut options, &mut weights);
        }
        options.into_iter().all(|option| self.exhaust_with(option, attempt, &weights))
    }

    fn exhaust_with(&mut self, option: usize, attempt: &mut Attempt, weights: &[f64]) -> bool {
        let mark = self.mark();
        self.place(option);
        let exhausted = self.exhaust(attempt, weights);
        self.back_to(mark);
        exhausted
    }

    /// Places every option that is the last one of its item. False if an item has none left.
    fn place_forced(&mut self) -> bool {
        while let Some(item) = self.scarcest().filter(|&item| self.counts[item] <= 1) {
            let Some(option) = self.options_of(item).next() else { return false };
            self.place(option);
        }
        true
    }

    /// Puts the likeliest of the options first, or drops them all if the position is hopeless.
    fn rank(&mut self, options: &mut Vec<usize>, weights: &mut [f64]) {
        if self.relax(weights, &|_| 1.0) < 0.0 {
            options.clear();
        }
        let share = |&option: &usize| relaxation::share(&self.options[option], weights);
        sort_short_by_key(options, |option| -share(option));
    }

    /// The [`relaxation::bound`] of the options that are left.
    fn relax(&mut self, weights: &mut [f64], factor: &dyn Fn(usize) -> f64) -> f64 {
        let alive = (0..self.options.len()).filter(|&option| self.alive[option]);
        let (options, factors): (Vec<Items>, Vec<f64>) =
            alive.map(|option| (self.options[option], factor(option))).unzip();
        self.work += options.len() as u64;
        relaxation::bound(&options, factors, self.required, weights)
    }

    fn options_of(&self, item: usize) -> impl Iterator<Item = usize> + use<'_> {
        let claimants = self.claimants[self.starts[item]..self.starts[item + 1]].iter();
        claimants.map(|&option| usize::from(option)).filter(|&option| self.alive[option])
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

    fn try_place(&mut self, option: usize) -> bool {
        let is_alive = self.alive[option];
        if is_alive {
            self.place(option);
        }
        is_alive
    }

    fn place(&mut self, option: usize) {
        self.work += self.required as u64 / ITEMS_PER_WORK + 1;
        self.choose(option);
        self.chosen.push(option as u16);
    }

    /// Claims the option's items, and kills every option that has one of them.
    fn choose(&mut self, option: usize) {
        for item in self.options[option].map(usize::from) {
            self.counts[item] += CLAIMED;
            for place in self.starts[item]..self.starts[item + 1] {
                self.kill(self.claimants[place].into());
            }
        }
    }

    #[inline(always)]
    fn kill(&mut self, option: usize) {
        if std::mem::take(&mut self.alive[option]) {
            self.killed.push(option as u16);
            for item in self.options[option] {
                self.counts[usize::from(item)] -= 1;
            }
        }
    }

    fn mark(&self) -> Mark {
        Mark { killed: self.killed.len(), chosen: self.chosen.len() }
    }

    fn back_to(&mut self, mark: Mark) {
        for option in self.killed.drain(mark.killed..).map(usize::from) {
            self.alive[option] = true;
            for item in self.options[option] {
                self.counts[usize::from(item)] += 1;
            }
        }
        for option in self.chosen.drain(mark.chosen..) {
            for item in self.options[usize::from(option)] {
                self.counts[usize::from(item)] -= CLAIMED;
            }
        }
    }
}
