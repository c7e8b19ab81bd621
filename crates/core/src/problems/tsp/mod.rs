//! The travelling salesman: the cheapest round trip from the first city through all the others.
//! Moves form a [`trail`] of cities, whose place 0 is that first city. The road home is no move.

mod input;
mod roads;
mod search;
mod solver;

pub use roads::{CITIES, LARGEST_COST, Roads};
pub use search::SalesmanSearch;

use super::bounding::{self, Outlook, PESSIMISTIC_BOUND, Strategy};
use super::trail;
use crate::input::Format;
use crate::search::{Find, Machine, Move, Reason, Search};
use crate::{Experiment, Fault, Params, Puzzle, comma_list};

const EXAMPLE: &str = "0,3,5,9,15,3,0,13,8,14,5,13,0,6,4,9,8,6,0,7,15,14,4,7,0";

/// By hand, "solved" means as cheap as the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salesman {
    roads: Roads,
    path: Vec<Move>,
}

impl Salesman {
    pub fn new(roads: Roads) -> Self {
        Self { roads, path: Vec::new() }
    }

    pub fn roads(&self) -> &Roads {
        &self.roads
    }

    /// The first city, those visited by hand, and then these.
    pub fn cities(&self, more: &[Move]) -> Vec<usize> {
        [0].into_iter().chain(self.path.iter().chain(more).map(|step| step.value())).collect()
    }

    /// The [`cities`](Self::cities), and the first again once every one is visited.
    pub fn route(&self, more: &[Move]) -> Vec<usize> {
        let mut route = self.cities(more);
        route.extend((route.len() == self.roads.n()).then_some(0));
        route
    }
}

impl Puzzle for Salesman {
    const NAME: &'static str = "tsp";
    const KEYS: &'static [&'static str] = &["n", "costs", "path"];
    const FINDS: &'static [Find] = &[Find::All];
    const ORDERED: bool = true;
    const INPUT: Format = input::FORMAT;
    const EXPERIMENTS: &'static [Experiment] = bounding::EXPERIMENTS;

    type Strategy = Strategy;
    type Problem = SalesmanSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let roads = match (params.get("costs"), params.size("n", CITIES)?) {
            (Some(costs), n) => Roads::read(costs, n)?,
            (None, Some(n)) => Roads::generate(n, 1),
            (None, None) => Roads::read(EXAMPLE, None)?,
        };
        let cities = params.sizes("path", 1..=roads.n())?;
        Fault::limit("path", cities.len(), 2 * roads.n())?;
        Ok(Self { roads, path: trail::moves(1, cities.into_iter().map(|city| city - 1)) })
    }

    fn write(&self) -> Params {
        Params::default()
            .with("n", self.roads.n())
            .with("costs", self.roads.write())
            .with_any("path", comma_list(self.path.iter().map(|step| step.value() + 1)))
    }

    fn moves(&self) -> Vec<Move> {
        self.path.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { path: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let walk = trail::moves(0, self.cities(&[]));
        let clash = |place: usize| {
            let (from, to) = (walk[place - 1], walk[place]);
            if walk[..place].iter().any(|earlier| earlier.value() == to.value()) {
                Some(Reason::new("visited", &[to]))
            } else if self.roads.cost(from.value(), to.value()).is_none() {
                Some(Reason::new("no-road", &[from, to]))
            } else {
                let is_stranded =
                    place + 1 == self.roads.n() && self.roads.cost(to.value(), 0).is_none();
                is_stranded.then(|| Reason::new("no-road-home", &[to]))
            }
        };
        (1..walk.len()).filter_map(clash).collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let rest =
            self.clashes().is_empty().then(|| solver::rest(&self.roads, &self.cities(&[])))??;
        Some(trail::moves(self.path.len() + 1, rest))
    }

    fn problem(&self, strategy: Strategy, _: Find) -> SalesmanSearch {
        SalesmanSearch::new(self, strategy, Outlook::Optimistic)
    }

    fn broken(&self, bug: &str, strategy: Strategy, find: Find) -> Option<Box<dyn Machine>> {
        let problem = SalesmanSearch::new(self, strategy, Outlook::Pessimistic);
        (bug == PESSIMISTIC_BOUND).then(|| Box::new(Search::new(problem, find)) as _)
    }

    /// The first n cities, against (n − 1)!.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let tours = |n: usize| (1..n).map(|factor| factor as f64).product();
        let sizes = *CITIES.start()..=self.roads.n();
        sizes.map(|n| (n, Self::new(self.roads.resized(n)), tours(n))).collect()
    }
}
