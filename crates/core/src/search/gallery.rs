//! The solutions found so far, a page at a time. Each is found again by a seek.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::history::History;
use super::{Counter, Machine, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GalleryQuery {
    /// Pages count from 0. Asking for a page past the end gives the last one.
    pub page: u64,
    pub page_size: u64,
    /// One solution for each symmetry class. This visits every solution so far.
    pub grouped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gallery {
    pub page: u64,
    /// Solutions on all pages.
    pub total: u64,
    pub solutions: Vec<FoundSolution>,
    /// Whether the problem has symmetries to group its solutions by.
    pub can_group: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundSolution {
    /// Its place among the solutions, from 1.
    pub number: u64,
    pub step: u64,
    pub path: Vec<Move>,
    /// How many solutions so far it stands for.
    pub members: u64,
}

#[derive(Default)]
pub(super) struct GalleryPager {
    /// The page last shown, which is usually asked for again.
    shown: Vec<FoundSolution>,
    /// The numbers of the solutions in each symmetry class, in order of discovery.
    classes: Vec<Vec<u64>>,
    class_by_key: BTreeMap<Vec<u8>, usize>,
    classified: u64,
}

/// Visits solutions in rising order, going on from the last where no checkpoint is nearer.
struct Walk<'a> {
    history: &'a History,
    search: Option<Box<dyn Machine>>,
}

impl Walk<'_> {
    fn solution(&mut self, number: u64) -> &dyn Machine {
        let goal = Goal::Count(Counter::Solutions, number);
        let known = self.history.before(goal);
        let nearer = self.search.take().filter(|search| search.steps() >= known.steps());
        let search = self.search.insert(nearer.unwrap_or_else(|| known.fork()));
        search.approach(goal, self.history.reach);
        &**search
    }
}

impl GalleryPager {
    pub fn gallery(&mut self, found: u64, history: &History, query: GalleryQuery) -> Gallery {
        let groups = query.grouped.then(|| self.groups(found, history));
        let total = groups.as_ref().map_or(found, |groups| groups.len() as u64);
        let page_size = query.page_size.max(1);
        let page = query.page.min(total.saturating_sub(1) / page_size);
        let mut walk = Walk { history, search: None };
        let solution_at = |place: u64| {
            let (number, members) =
                groups.as_ref().map_or((place + 1, 1), |groups| groups[place as usize]);
            match self.shown.iter().find(|shown| shown.number == number) {
                Some(shown) => FoundSolution { members, ..shown.clone() },
                None => {
                    let search = walk.solution(number);
                    FoundSolution { number, step: search.steps(), path: search.solution(), members }
                }
            }
        };
        self.shown =
            (page * page_size..total.min((page + 1) * page_size)).map(solution_at).collect();
        let can_group = history.before(Goal::step(0)).symmetry_class().is_some();
        Gallery { page, total, solutions: self.shown.clone(), can_group }
    }

    /// The first solution and the size of each class among the first `found` solutions.
    fn groups(&mut self, found: u64, history: &History) -> Vec<(u64, u64)> {
        let mut walk = Walk { history, search: None };
        for number in self.classified + 1..=found {
            let key = walk.solution(number).symmetry_class();
            let fresh = self.classes.len();
            let class = key.map_or(fresh, |key| *self.class_by_key.entry(key).or_insert(fresh));
            if class == fresh {
                self.classes.push(Vec::new());
            }
            self.classes[class].push(number);
            self.classified = number;
        }
        let so_far = |numbers: &Vec<u64>| numbers.partition_point(|&number| number <= found) as u64;
        let groups = self.classes.iter().map(|numbers| (numbers[0], so_far(numbers)));
        groups.take_while(|&(first, _)| first <= found).collect()
    }
}
