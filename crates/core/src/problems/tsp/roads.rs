//! The cost of going from each city to each other.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::{Fault, comma_list};

pub const CITIES: RangeInclusive<usize> = 2..=16;
pub const LARGEST_COST: i64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roads {
    n: usize,
    /// Row by row. No road leads from a city to itself.
    costs: Vec<Option<i64>>,
}

impl Roads {
    /// `n` is brought within [`CITIES`].
    pub(super) fn from_fn(n: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Self {
        let n = n.clamp(*CITIES.start(), *CITIES.end());
        let road = |at: usize| (at / n != at % n).then(|| cost(at / n, at % n))?;
        Self { n, costs: (0..n * n).map(road).collect() }
    }

    /// The distances between cities that are scattered over a plain, each in a field of its own.
    pub fn generate(n: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut fields: Vec<usize> = (0..25).collect();
        random.shuffle(&mut fields);
        let place = |field: usize| [field % 5, field / 5].map(|at| 12 * at + random.below(6));
        let places: Vec<[usize; 2]> = fields.into_iter().map(place).collect();
        Self::from_fn(n, |from, to| {
            let square = |axis: usize| places[from][axis].abs_diff(places[to][axis]).pow(2);
            Some((square(0) + square(1)).isqrt() as i64)
        })
    }

    /// Reads the key `costs`. Without `n`, the number of costs tells it.
    pub(super) fn read(text: &str, n: Option<usize>) -> Result<Self, Fault> {
        let cells: Vec<&str> =
            text.split([',', ';', ' ', '\n']).filter(|it| !it.is_empty()).collect();
        Fault::limit("costs", cells.len(), CITIES.end().pow(2))?;
        let n = n.unwrap_or(cells.len().isqrt().max(*CITIES.start()));
        if cells.len() != n * n {
            let fault = Fault::new("costs-length").with("n", n).with("found", cells.len());
            return Err(fault.with("need", n * n));
        }
        // Whatever stands on the diagonal means nothing.
        let cost = |at: usize| if at / n == at % n { Ok(None) } else { Self::read_cost(cells[at]) };
        Ok(Self { n, costs: (0..n * n).map(cost).collect::<Result<_, _>>()? })
    }

    /// A whole number, or `-` for no road.
    pub fn read_cost(text: &str) -> Result<Option<i64>, Fault> {
        match text.parse() {
            Ok(cost @ 0..=LARGEST_COST) => Ok(Some(cost)),
            _ if text == "-" => Ok(None),
            _ => Err(Fault::new("cost").with("value", text).with("max", LARGEST_COST)),
        }
    }

    pub(super) fn write(&self) -> String {
        comma_list(self.costs.iter().enumerate().map(|(at, cost)| match cost {
            Some(cost) => cost.to_string(),
            None if at / self.n == at % self.n => "0".to_owned(),
            None => "-".to_owned(),
        }))
    }

    pub fn n(&self) -> usize {
        self.n
    }

    #[inline]
    pub fn cost(&self, from: usize, to: usize) -> Option<i64> {
        self.costs[from * self.n + to]
    }

    /// The costs of the roads that leave a city.
    pub fn ways_out(&self, from: usize) -> impl Iterator<Item = i64> {
        (0..self.n).filter_map(move |to| self.cost(from, to))
    }

    /// The cost of a route, without any road that it lacks.
    pub fn total(&self, route: &[usize]) -> i64 {
        route.windows(2).filter_map(|leg| self.cost(leg[0], leg[1])).sum()
    }

    /// Whether every road costs the same both ways.
    pub fn is_symmetric(&self) -> bool {
        *self == Self::from_fn(self.n, |from, to| self.cost(to, from))
    }

    /// With another cost on one road, in one direction.
    pub fn with_cost(&self, road: [usize; 2], cost: Option<i64>) -> Self {
        Self::from_fn(
            self.n,
            |from, to| if [from, to] == road { cost } else { self.cost(from, to) },
        )
    }

    /// The first `n` cities. Any that are new get generated roads.
    pub fn resized(&self, n: usize) -> Self {
        let generated = Self::generate(n, 1);
        Self::from_fn(n, |from, to| {
            if from.max(to) < self.n { self.cost(from, to) } else { generated.cost(from, to) }
        })
    }
}
