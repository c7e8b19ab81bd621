//! Subset Sum: which of the items add up to the target? Moves are [`picks`].

mod search;
mod solver;

use search::Cut;
pub use search::{Strategy, SubsetSearch};

use super::picks;
use crate::input::{Field, Format};
use crate::search::{Find, Machine, Move, Reason, Search};
use crate::{Experiment, Fault, Params, Puzzle, Solution, comma_list, typed};

pub const MOST_ITEMS: usize = 40;
pub const LARGEST_TARGET: i64 = MOST_ITEMS as i64 * typed::LARGEST;
/// The experiment that lets negative items in, to show why they are refused otherwise.
pub const NEGATIVE_ITEMS: &str = "negative-items";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsetSum {
    items: Vec<i64>,
    target: i64,
    /// Whether subsets that differ only in which of some equal items they take count as one.
    is_distinct: bool,
    picks: Vec<Move>,
}

impl SubsetSum {
    /// Negative items are refused, unless they are let in for the experiment [`NEGATIVE_ITEMS`].
    pub fn new(items: Vec<i64>, target: i64, allows_negative: bool) -> Result<Self, Fault> {
        typed::check_list("items", &items, MOST_ITEMS)?;
        if let Some(item) = items.iter().find(|&&item| item < 0 && !allows_negative) {
            return Err(Fault::in_key("negative-item", "items", item));
        }
        if !(0..=LARGEST_TARGET).contains(&target) {
            return Err(Fault::in_key("range", "target", target)
                .with("min", 0)
                .with("max", LARGEST_TARGET));
        }
        Ok(Self { items, target, is_distinct: false, picks: Vec::new() })
    }

    pub fn with_distinct(self, is_distinct: bool) -> Self {
        Self { is_distinct, ..self }
    }

    pub fn is_distinct(&self) -> bool {
        self.is_distinct
    }

    pub fn items(&self) -> &[i64] {
        &self.items
    }

    pub fn target(&self) -> i64 {
        self.target
    }

    pub fn has_negative_items(&self) -> bool {
        self.items.iter().any(|&item| item < 0)
    }

    /// The sum of the items that these moves take.
    pub fn total(&self, moves: &[Move]) -> i64 {
        picks::taken(moves).into_iter().map(|item| self.items[item]).sum()
    }

    /// The places of the items that were not picked by hand.
    pub fn unpicked(&self) -> Vec<usize> {
        (0..self.items.len()).filter(|&item| !self.picks.contains(&picks::take(item))).collect()
    }
}

impl Puzzle for SubsetSum {
    const NAME: &'static str = "subset-sum";
    const KEYS: &'static [&'static str] = &["items", "target", "distinct", "picks"];
    const INPUT: Format = Format {
        layouts: &[
            &[Field::COUNT, Field::TARGET, Field::ITEMS],
            &[Field::COUNT, Field::ITEMS, Field::TARGET],
            &[Field::COUNT, Field::ITEMS],
            &[Field::TARGET, Field::COUNT, Field::ITEMS],
            &[Field::ITEMS, Field::TARGET],
            &[Field::ITEMS],
        ],
        stale: &["picks"],
        cells: None,
        table: None,
    };
    const EXPERIMENTS: &'static [Experiment] = &[
        Experiment { bug: NEGATIVE_ITEMS, strategies: &["plain"] },
        Experiment { bug: "flipped-cut", strategies: &["plain"] },
    ];
    const NEAREST: fn(&Self) -> Option<Solution> = solver::nearest;

    type Strategy = Strategy;
    type Problem = SubsetSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let items =
            typed::numbers("items", params.get("items").unwrap_or("8,6,7,5,3,10,9"), MOST_ITEMS)?;
        let target = params.number("target", 0..=LARGEST_TARGET as u64)?.unwrap_or(12);
        let puzzle = Self::new(items, target as i64, params.get("bug") == Some(NEGATIVE_ITEMS))?;
        let picks = picks::read(params, puzzle.items.len())?;
        Ok(Self { picks, is_distinct: params.flag("distinct")?, ..puzzle })
    }

    fn write(&self) -> Params {
        let params = Params::default()
            .with("items", comma_list(&self.items))
            .with("target", self.target)
            .with_flag("distinct", self.is_distinct);
        let bug = if self.has_negative_items() { NEGATIVE_ITEMS } else { "" };
        picks::write(params.with_any("bug", bug.to_owned()), &self.picks)
    }

    fn moves(&self) -> Vec<Move> {
        self.picks.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { picks: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let over = self.total(&self.picks) > self.target && !self.has_negative_items();
        over.then(|| Reason::new("overshoot", &self.picks)).into_iter().collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let free: Vec<_> =
            self.unpicked().into_iter().map(|item| (item, self.items[item])).collect();
        let subset = solver::subset(&free, self.target - self.total(&self.picks))?;
        Some(subset.into_iter().map(picks::take).collect())
    }

    fn problem(&self, strategy: Strategy, find: Find) -> SubsetSearch {
        SubsetSearch::new(self, strategy, find, Cut::Sound)
    }

    fn broken(&self, bug: &str, strategy: Strategy, find: Find) -> Option<Box<dyn Machine>> {
        let (strategy, cut) = match bug {
            // The listing is unchanged: it is the input that breaks it.
            NEGATIVE_ITEMS => (strategy, Cut::BelowZero),
            "flipped-cut" => (Strategy::Plain, Cut::Flipped),
            _ => return None,
        };
        Some(Box::new(Search::new(SubsetSearch::new(self, strategy, find, cut), find)))
    }

    /// The first n items, against 2^n.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let first = |n: usize| Self { items: self.items[..n].to_vec(), picks: Vec::new(), ..*self };
        (1..=self.items.len()).map(|n| (n, first(n), 2_f64.powi(n as i32))).collect()
    }
}
