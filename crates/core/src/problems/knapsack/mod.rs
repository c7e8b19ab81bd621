//! The 0/1 knapsack: the most valuable items that fit. Moves are [`picks`].

mod input;
mod search;
mod solver;

pub use search::KnapsackSearch;

use super::bounding::{self, Outlook, PESSIMISTIC_BOUND, Strategy};
use super::picks;
use crate::input::Format;
use crate::order::sort_short_by_key;
use crate::search::{Find, Machine, Move, Reason, Search};
use crate::{Experiment, Fault, Params, Puzzle, Solution, comma_list, typed};

pub const MOST_ITEMS: usize = 40;
/// Of a weight or a value. The product of two still fits the listings' `long long`.
pub const LARGEST: i64 = 1_000_000_000;
pub const LARGEST_CAPACITY: i64 = MOST_ITEMS as i64 * LARGEST;

/// One item, or several together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub weight: i64,
    pub value: i64,
}

impl Load {
    #[inline]
    fn plus(self, other: Self) -> Self {
        Self { weight: self.weight + other.weight, value: self.value + other.value }
    }
}

/// By hand, "solved" means as valuable as the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knapsack {
    items: Vec<Load>,
    capacity: i64,
    picks: Vec<Move>,
}

impl Knapsack {
    pub fn new(weights: &[i64], values: &[i64], capacity: i64) -> Result<Self, Fault> {
        for (key, list, least) in [("weights", weights, 1), ("values", values, 0)] {
            typed::check_list(key, list, MOST_ITEMS)?;
            typed::check_range(key, list, least..=LARGEST)?;
        }
        typed::check_range("capacity", &[capacity], 0..=LARGEST_CAPACITY)?;
        if weights.len() != values.len() {
            let fault = Fault::new("unpaired").with("weights", weights.len());
            return Err(fault.with("values", values.len()));
        }
        let items = weights.iter().zip(values).map(|(&weight, &value)| Load { weight, value });
        Ok(Self { items: items.collect(), capacity, picks: Vec::new() })
    }

    pub fn items(&self) -> &[Load] {
        &self.items
    }

    pub fn weights(&self) -> Vec<i64> {
        self.items.iter().map(|item| item.weight).collect()
    }

    pub fn values(&self) -> Vec<i64> {
        self.items.iter().map(|item| item.value).collect()
    }

    pub fn capacity(&self) -> i64 {
        self.capacity
    }

    /// The items picked by hand, together with those that these further moves take.
    pub fn load(&self, more: &[Move]) -> Load {
        let taken = picks::taken(&[&self.picks, more].concat()).into_iter();
        taken.map(|item| self.items[item]).fold(Load::default(), Load::plus)
    }

    /// The places of the items, in the order that a strategy decides them.
    pub fn order(&self, strategy: Strategy) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.items.len()).collect();
        if strategy == Strategy::Strong {
            // Counting the better items compares value per weight exactly, without dividing.
            sort_short_by_key(&mut order, |&place| {
                let own = self.items[place];
                self.items.iter().filter(|it| it.value * own.weight > own.value * it.weight).count()
            });
        }
        order
    }
}

impl Puzzle for Knapsack {
    const NAME: &'static str = "knapsack";
    const KEYS: &'static [&'static str] = &["weights", "values", "capacity", "picks"];
    const FINDS: &'static [Find] = &[Find::All];
    const INPUT: Format = input::FORMAT;
    const EXPERIMENTS: &'static [Experiment] = bounding::EXPERIMENTS;
    const NEAREST: fn(&Self) -> Option<Solution> =
        |puzzle| Some(Solution::new(&puzzle.picks, solver::best(puzzle), true));

    type Strategy = Strategy;
    type Problem = KnapsackSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let list = |key, usual| typed::numbers(key, params.get(key).unwrap_or(usual), MOST_ITEMS);
        let capacity = params.number("capacity", 0..=LARGEST_CAPACITY as u64)?.unwrap_or(10);
        let (weights, values) = (list("weights", "6,7,5,4,2")?, list("values", "6,11,15,5,4")?);
        let puzzle = Self::new(&weights, &values, capacity as i64)?;
        Ok(Self { picks: picks::read(params, weights.len())?, ..puzzle })
    }

    fn write(&self) -> Params {
        let params = Params::default()
            .with("weights", comma_list(self.weights()))
            .with("values", comma_list(self.values()))
            .with("capacity", self.capacity);
        picks::write(params, &self.picks)
    }

    fn moves(&self) -> Vec<Move> {
        self.picks.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { picks: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let is_over = self.load(&[]).weight > self.capacity;
        is_over.then(|| Reason::new("overweight", &self.picks)).into_iter().collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let (kept, rest): (Vec<Move>, Vec<Move>) =
            solver::best(self).into_iter().partition(|pick| self.picks.contains(pick));
        (kept.len() == self.picks.len()).then_some(rest)
    }

    fn problem(&self, strategy: Strategy, _: Find) -> KnapsackSearch {
        KnapsackSearch::new(self, strategy, Outlook::Optimistic)
    }

    fn broken(&self, bug: &str, strategy: Strategy, find: Find) -> Option<Box<dyn Machine>> {
        let problem = KnapsackSearch::new(self, strategy, Outlook::Pessimistic);
        (bug == PESSIMISTIC_BOUND).then(|| Box::new(Search::new(problem, find)) as _)
    }

    /// The first n items, against 2^n.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let first = |n: usize| Self { items: self.items[..n].to_vec(), picks: Vec::new(), ..*self };
        (1..=self.items.len()).map(|n| (n, first(n), 2_f64.powi(n as i32))).collect()
    }
}
