//! Finds the solution that has the most *wanted* options, such as the queens that a person placed.
//!
//! It first keeps the wanted options in their order, each if a solution still can. Branch and bound
//! then looks for a solution that keeps more, with the [`relaxation`] as its bound. All work is
//! counted, so a large board gets a good answer quickly, though not always a proof.

use super::{Cover, RELAXED_BUDGET, relaxation};

/// The logarithm of the factor by which the relaxation favours a wanted option. A larger one gives
/// a tighter bound, but takes more rounds to reach it.
const FAVOUR: f64 = 8.0;

/// How much [`Cover::work`] branch and bound may do.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// For a large board, where a proof may be out of reach.
    Quick = 1_500_000,
    Thorough = 30_000_000,
}

pub(crate) struct Nearest {
    /// Its options, without the givens.
    pub solution: Vec<u16>,
    /// Whether it is proved that no solution has more of the wanted options.
    pub is_best: bool,
}

struct Optimiser<'a> {
    cover: Cover,
    wanted: &'a [usize],
    is_wanted: Vec<bool>,
    /// The best solution so far, and how many wanted options it has.
    best: Vec<u16>,
    record: usize,
    /// No solution has more wanted options than this.
    ceiling: usize,
    /// The most wanted options that a branch which was given up might have had.
    unsettled: usize,
    /// The largest budget of guesses for completing one choice of wanted options.
    patience: u64,
    effort: Effort,
}

impl Cover {
    /// `start` is any solution with the `givens`. The caller knows that none has more than
    /// `ceiling` wanted options. Of equally good solutions, those with early ones are preferred.
    pub fn nearest(
        mut self,
        givens: impl IntoIterator<Item = usize>,
        start: Vec<u16>,
        wanted: &[usize],
        ceiling: usize,
        effort: Effort,
    ) -> Nearest {
        givens.into_iter().for_each(|given| self.choose(given));
        let mut is_wanted = vec![false; self.options.len()];
        wanted.iter().for_each(|&option| is_wanted[option] = true);
        let mut optimiser = Optimiser {
            cover: self,
            wanted,
            is_wanted,
            best: Vec::new(),
            record: 0,
            ceiling,
            unsettled: 0,
            patience: RELAXED_BUDGET,
            effort,
        };
        optimiser.set_best(start);
        optimiser.keep_in_order();
        let is_best = optimiser.record >= ceiling || optimiser.improve();
        Nearest { solution: optimiser.best, is_best }
    }
}

impl Optimiser<'_> {
    fn count_wanted(&self, options: &[u16]) -> usize {
        options.iter().filter(|&&option| self.is_wanted[usize::from(option)]).count()
    }

    fn has_effort_left(&self) -> bool {
        self.cover.work < self.effort as u64
    }

    fn set_best(&mut self, solution: Vec<u16>) {
        (self.record, self.best) = (self.count_wanted(&solution), solution);
    }

    fn keep_in_order(&mut self) {
        let mark = self.cover.mark();
        self.keep_all_or_split(self.wanted);
        self.cover.back_to(mark);
    }

    /// Mistakes are usually few, so whole runs of options are tried at once.
    fn keep_all_or_split(&mut self, options: &[usize]) {
        let mark = self.cover.mark();
        let is_possible = self.cover.chosen.len() + options.len() <= self.ceiling;
        if is_possible && options.iter().all(|&option| self.cover.try_place(option)) {
            if options.iter().all(|&option| self.best.contains(&(option as u16))) {
                return;
            }
            if let Some(solution) =
                self.cover.solve_within(1, self.patience).and_then(|mut it| it.pop())
            {
                return self.set_best(solution);
            }
        }
        self.cover.back_to(mark);
        if options.len() > 1 {
            let (early, late) = options.split_at(options.len() / 2);
            self.keep_all_or_split(early);
            self.keep_all_or_split(late);
        }
    }

    /// Repeats branch and bound with ever more patience. True once the best is proved to be so.
    fn improve(&mut self) -> bool {
        self.cover.work = 0;
        let mut weights = vec![1.0; self.cover.counts.len()];
        // The weights settle much sooner when the favour grows by steps.
        for step in 1..=16 {
            self.relax(FAVOUR * f64::from(step) / 16.0, &mut weights);
        }
        while self.record < self.ceiling && self.has_effort_left() {
            self.unsettled = 0;
            self.branch(&weights);
            self.ceiling = self.ceiling.min(self.unsettled);
            self.patience = self.patience.saturating_mul(8);
        }
        self.record >= self.ceiling
    }

    /// How many more wanted options a solution can have at most. Below 0 if there is no solution.
    fn relax(&mut self, favour: f64, weights: &mut [f64]) -> f64 {
        let (is_wanted, factor) = (&self.is_wanted, favour.exp());
        self.cover.relax(weights, &|option| if is_wanted[option] { factor } else { 1.0 }) / favour
    }

    /// Explores everything below this position, and leaves the position as it was.
    fn branch(&mut self, weights: &[f64]) {
        let mark = self.cover.mark();
        if self.cover.place_forced() {
            self.keep_or_drop(weights);
        }
        self.cover.back_to(mark);
    }

    /// Branches on the wanted option that the relaxation likes best: it is kept, and then dropped.
    fn keep_or_drop(&mut self, weights: &[f64]) {
        let open: Vec<usize> =
            self.wanted.iter().copied().filter(|&option| self.cover.alive[option]).collect();
        let kept = self.count_wanted(&self.cover.chosen);
        let most = self.ceiling.min(kept + open.len());
        if most <= self.record || kept > self.ceiling {
            return;
        }
        if !self.has_effort_left() {
            self.unsettled = self.unsettled.max(most);
            return;
        }
        if open.is_empty() {
            return self.complete(kept);
        }
        let mut weights = weights.to_vec();
        if self.relax(FAVOUR, &mut weights) < (self.record + 1) as f64 - kept as f64 {
            return;
        }
        let share = |&option: &usize| relaxation::share(&self.cover.options[option], &weights);
        let Some(likeliest) = open.into_iter().max_by(|a, b| share(a).total_cmp(&share(b))) else {
            return;
        };
        let mark = self.cover.mark();
        self.cover.place(likeliest);
        self.branch(&weights);
        self.cover.back_to(mark);
        self.cover.kill(likeliest);
        self.branch(&weights);
    }

    /// With every wanted option decided, any solution from here beats the record.
    fn complete(&mut self, kept: usize) {
        match self.cover.solve_within(1, self.patience).map(|mut found| found.pop()) {
            Some(Some(solution)) => self.set_best(solution),
            Some(None) => {}
            None => self.unsettled = self.unsettled.max(kept),
        }
    }
}
