//! Sums with reuse: the ways to write a target as a sum of the items, each used any number of times.
//! A [`Move`] is a place in the sum and the index of its item. Parts never decrease.

mod search;

pub use search::{Strategy, SumsSearch};

use super::trail;
use crate::input::{Field, Format};
use crate::search::{Find, Move, Reason};
use crate::solve::keeping_start;
use crate::{Fault, Params, Puzzle, Solution, comma_list, typed};

pub const MOST_ITEMS: usize = 50;
/// Of an item, and of the target.
pub const LARGEST: i64 = 1_000_000;
/// The search is as deep as the longest sum.
pub const MOST_PARTS: usize = 1000;
/// Compare's plot measures this many targets.
const SERIES: i64 = 30;

const ITEMS: Field = Field {
    names: "items nums numbers candidates coins arr array a x dãy day mảng mang tập giá xu tử",
    ..Field::ITEMS
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums {
    /// Ascending.
    items: Vec<i64>,
    target: i64,
    parts: Vec<Move>,
}

impl Sums {
    /// The items may come in any order.
    pub fn new(mut items: Vec<i64>, target: i64) -> Result<Self, Fault> {
        typed::check_list("items", &items, MOST_ITEMS)?;
        typed::check_range("items", &items, 1..=LARGEST)?;
        typed::check_range("target", &[target], 0..=LARGEST)?;
        items.sort_unstable();
        if let Some(pair) = items.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Fault::in_key("repeated-item", "items", pair[0]));
        }
        if target / items[0] > MOST_PARTS as i64 {
            let fault = Fault::new("too-many-parts").with("value", items[0]);
            return Err(fault.with("found", target / items[0]).with("max", MOST_PARTS));
        }
        Ok(Self { items, target, parts: Vec::new() })
    }

    pub fn items(&self) -> &[i64] {
        &self.items
    }

    pub fn target(&self) -> i64 {
        self.target
    }

    /// What the parts made by hand, and then these, leave of the target.
    pub fn missing(&self, more: &[Move]) -> i64 {
        let parts = self.parts.iter().chain(more);
        self.target - parts.map(|part| self.items[part.value()]).sum::<i64>()
    }

    /// The index of the smallest item that may come next.
    fn least(&self) -> usize {
        self.parts.last().map_or(0, |part| part.value())
    }
}

impl Puzzle for Sums {
    const NAME: &'static str = "sums";
    const KEYS: &'static [&'static str] = &["items", "target", "parts"];
    const ORDERED: bool = true;
    const INPUT: Format = Format {
        layouts: &[
            &[Field::COUNT, Field::TARGET, ITEMS],
            &[Field::COUNT, ITEMS, Field::TARGET],
            &[Field::COUNT, ITEMS],
            &[ITEMS, Field::TARGET],
            &[ITEMS],
        ],
        stale: &["parts"],
        cells: None,
        table: None,
    };
    const NEAREST: fn(&Self) -> Option<Solution> = keeping_start;

    type Strategy = Strategy;
    type Problem = SumsSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let items = typed::numbers("items", params.get("items").unwrap_or("2,3,5"), MOST_ITEMS)?;
        let target = params.number("target", 0..=LARGEST as u64)?.unwrap_or(8);
        let puzzle = Self::new(items, target as i64)?;
        // One part too many is a conflict to show.
        Fault::limit("parts", params.list("parts").count(), MOST_PARTS + 1)?;
        let index = |part: &str| {
            let index = puzzle.items.iter().position(|&item| part.parse() == Ok(item));
            index.ok_or_else(|| {
                Fault::in_key("choice", "parts", part).with("allowed", comma_list(&puzzle.items))
            })
        };
        let parts: Vec<usize> = params.list("parts").map(index).collect::<Result<_, _>>()?;
        Ok(Self { parts: trail::moves(0, parts), ..puzzle })
    }

    fn write(&self) -> Params {
        Params::default()
            .with("items", comma_list(&self.items))
            .with("target", self.target)
            .with_any("parts", comma_list(self.parts.iter().map(|part| self.items[part.value()])))
    }

    fn moves(&self) -> Vec<Move> {
        self.parts.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { parts: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let falls = self.parts.windows(2).filter(|pair| pair[0].value() > pair[1].value());
        let over = self.parts.last().filter(|_| self.missing(&[]) < 0);
        let over = over.map(|&last| Reason::new("overshoot", &[last]));
        falls.map(|pair| Reason::new("order", pair)).chain(over).collect()
    }

    /// Dynamic programming over the totals. Large items go first, so the sum is a short one.
    fn completion(&self) -> Option<Vec<Move>> {
        let missing = self.clashes().is_empty().then(|| self.missing(&[]) as usize)?;
        // For each total that can be made, the index of the smallest item of one way to make it.
        let mut smallest: Vec<Option<u8>> = vec![None; missing + 1];
        smallest[0] = Some(0);
        for index in (self.least()..self.items.len()).rev() {
            let item = self.items[index] as usize;
            for total in item..=missing {
                if smallest[total].is_none() && smallest[total - item].is_some() {
                    smallest[total] = Some(index as u8);
                }
            }
        }
        let (mut parts, mut left) = (Vec::new(), missing);
        while left > 0 {
            let index = usize::from(smallest[left]?);
            parts.push(index);
            left -= self.items[index] as usize;
        }
        Some(trail::moves(self.parts.len(), parts))
    }

    fn problem(&self, strategy: Strategy, _: Find) -> SumsSearch {
        SumsSearch::new(self, strategy)
    }

    /// Targets up to this one, against a choice among all the items for every part.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let spacing = (self.target / SERIES).max(1);
        let with_target = |target: i64| {
            let bound = (self.items.len() as f64).powi((target / self.items[0]) as i32);
            let puzzle = Self { items: self.items.clone(), target, parts: Vec::new() };
            (target as usize, puzzle, bound.min(f64::MAX))
        };
        (1..=self.target / spacing).map(|count| with_target(count * spacing)).collect()
    }
}
