use std::rc::Rc;

use super::{Roads, Salesman};
use crate::order::sort_short_by_key;
use crate::problems::bounding::{Outlook, Strategy};
use crate::problems::trail;
use crate::search::{Details, Frame, Moment, Move, Problem, Prospect, Reason, StepMark, Value};

#[derive(Debug, PartialEq, Eq)]
struct Tables {
    roads: Roads,
    /// For each city, all but the first in the order that they are tried from it.
    candidates: Vec<Vec<usize>>,
    /// For each city, what the bound takes it to cost to leave. `None` if there is no bound.
    leaving: Option<Vec<i64>>,
}

/// Chooses the next city. A solution is a whole tour that beats the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SalesmanSearch {
    tables: Rc<Tables>,
    cities: Vec<usize>,
    visited: u32,
    cost: i64,
    /// What the bound takes it to cost to leave all the cities that are not yet visited.
    ahead: i64,
    /// The record, and its cities.
    best: Option<(i64, Vec<usize>)>,
}

/// The weak bound charges every leg the cheapest road of all; the strong one, the cheapest road out
/// of its own city. The pessimist takes the dearest.
fn leaving(roads: &Roads, strategy: Strategy, outlook: Outlook) -> Option<Vec<i64>> {
    let pick = if outlook == Outlook::Optimistic { i64::min } else { i64::max };
    let own = (0..roads.n()).map(|city| roads.ways_out(city).reduce(pick));
    match strategy {
        Strategy::Plain => None,
        Strategy::Bound => Some(vec![own.flatten().reduce(pick).unwrap_or(0); roads.n()]),
        Strategy::Strong => Some(own.map(Option::unwrap_or_default).collect()),
    }
}

impl SalesmanSearch {
    pub(super) fn new(puzzle: &Salesman, strategy: Strategy, outlook: Outlook) -> Self {
        let (roads, cities) = (puzzle.roads.clone(), puzzle.cities(&[]));
        let candidates_from = |from: usize| {
            let mut order: Vec<usize> = (1..roads.n()).collect();
            if strategy == Strategy::Strong {
                // As in the listing's matrix, a city is at no distance from itself.
                let unreachable = |to| if to == from { 0 } else { i64::MAX };
                sort_short_by_key(&mut order, |&to| {
                    roads.cost(from, to).unwrap_or(unreachable(to))
                });
            }
            order
        };
        let candidates = (0..roads.n()).map(candidates_from).collect();
        let leaving = leaving(&roads, strategy, outlook);
        let unvisited = leaving.iter().flatten().enumerate().filter(|(at, _)| !cities.contains(at));
        Self {
            ahead: unvisited.map(|(_, cost)| cost).sum(),
            visited: cities.iter().fold(0, |visited, city| visited | 1 << city),
            cost: roads.total(&cities),
            tables: Rc::new(Tables { roads, candidates, leaving }),
            cities,
            best: None,
        }
    }

    #[inline]
    fn here(&self) -> usize {
        self.cities[self.cities.len() - 1]
    }

    #[inline]
    fn road_to(&self, city: usize) -> Option<i64> {
        self.tables.roads.cost(self.here(), city)
    }

    #[inline]
    fn leaving(&self, city: usize) -> i64 {
        self.tables.leaving.as_ref().map_or(0, |leaving| leaving[city])
    }

    #[inline]
    fn has_visited(&self, city: usize) -> bool {
        self.visited >> city & 1 == 1
    }

    /// The cost of the round trip, once every city is visited and if a road leads home.
    #[inline]
    fn tour_cost(&self) -> Option<i64> {
        (self.cities.len() == self.tables.roads.n()).then(|| Some(self.cost + self.road_to(0)?))?
    }
}

impl Problem for SalesmanSearch {
    /// The place to fill, and the city before it.
    type Decision = Move;

    const OPTIMISES: bool = true;

    #[inline]
    fn is_solved(&self) -> bool {
        self.tour_cost().is_some_and(|cost| self.best().is_none_or(|record| cost < record))
    }

    #[inline]
    fn decide(&self) -> (Move, usize) {
        let (place, n) = (self.cities.len(), self.tables.roads.n());
        (Move::new(place, self.here()), if place < n { n - 1 } else { 0 })
    }

    #[inline]
    fn candidate(&self, from: Move, index: usize) -> Move {
        Move::new(from.slot(), self.tables.candidates[from.value()][index])
    }

    #[inline]
    fn refusal(&self, choice: Move) -> Option<Reason> {
        match self.prospect(choice) {
            None if self.has_visited(choice.value()) => Some(Reason::new("visited", &[])),
            None => Some(Reason::new("no-road", &[])),
            Some(prospect) => prospect.cannot_undercut_record().then(Reason::cut),
        }
    }

    #[inline]
    fn prospect(&self, choice: Move) -> Option<Prospect> {
        let road = self.road_to(choice.value()).filter(|_| !self.has_visited(choice.value()))?;
        let cost = self.cost + road;
        let bound = self.tables.leaving.is_some().then_some(cost + self.ahead);
        Some(Prospect { cost, bound, record: self.best() })
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        let city = choice.value();
        self.cost += self.road_to(city).unwrap_or(0);
        self.ahead -= self.leaving(city);
        self.visited |= 1 << city;
        self.cities.push(city);
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        let city = choice.value();
        self.cities.pop();
        self.visited &= !(1 << city);
        self.ahead += self.leaving(city);
        self.cost -= self.road_to(city).unwrap_or(0);
    }

    fn record(&mut self) {
        self.best = self.tour_cost().map(|cost| (cost, self.cities.clone()));
    }

    #[inline]
    fn best(&self) -> Option<i64> {
        self.best.as_ref().map(|&(cost, _)| cost)
    }

    fn explain(&self, _: &Moment<Move>) -> Details {
        let best =
            self.best.iter().map(|(_, tour)| (StepMark::Best, trail::moves(0, tour.clone())));
        Details { marks: best.collect(), ..Details::default() }
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        Frame::call("search", &[Value::Index(self.cities.len()), Value::Number(self.cost)])
            .with_local("j", trying.map(|step| Value::Index(step.value())))
    }
}
