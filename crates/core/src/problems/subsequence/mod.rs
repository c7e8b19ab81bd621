//! The longest subsequence that obeys a [`Rule`]. Moves are [`picks`].

mod search;
mod solver;

pub use search::{Strategy, SubsequenceSearch};

use super::picks;
use crate::input::{Field, Format};
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, Solution, comma_list, typed};

pub const MOST_ITEMS: usize = 200;

pub type Increasing = Subsequence<false>;
pub type Accelerating = Subsequence<true>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `a ≤ b`
    NonDecreasing,
    /// `a < b`
    Strict,
    /// `2b > a + c`: the differences shrink.
    Concave,
    /// `2b < a + c`: the differences grow.
    Convex,
}

impl Rule {
    /// How many neighbours the rule relates.
    pub fn span(self) -> usize {
        if matches!(self, Self::NonDecreasing | Self::Strict) { 2 } else { 3 }
    }

    /// Whether `next` may follow `last`, which followed `before`.
    #[inline]
    pub fn allows(self, before: Option<i64>, last: Option<i64>, next: i64) -> bool {
        match (self, before, last) {
            (Self::NonDecreasing, _, Some(last)) => last <= next,
            (Self::Strict, _, Some(last)) => last < next,
            (Self::Concave, Some(before), Some(last)) => 2 * last > before + next,
            (Self::Convex, Some(before), Some(last)) => 2 * last < before + next,
            _ => true,
        }
    }
}

/// By hand, "solved" means as long as the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subsequence<const ACCELERATING: bool> {
    items: Vec<i64>,
    /// `strict=1` or `convex=1`.
    variant: bool,
    picks: Vec<Move>,
}

impl<const ACCELERATING: bool> Subsequence<ACCELERATING> {
    /// The key that switches to the other variant of the rule.
    pub const VARIANT: &'static str = if ACCELERATING { "convex" } else { "strict" };

    /// `variant` chooses the second rule: strict, or convex.
    pub fn new(items: Vec<i64>, variant: bool) -> Result<Self, Fault> {
        typed::check_list("items", &items, MOST_ITEMS)?;
        Ok(Self { items, variant, picks: Vec::new() })
    }

    /// The same items under the first or the second rule, with nothing picked.
    pub fn with_variant(&self, variant: bool) -> Self {
        Self { items: self.items.clone(), variant, picks: Vec::new() }
    }

    pub fn is_variant(&self) -> bool {
        self.variant
    }

    pub fn items(&self) -> &[i64] {
        &self.items
    }

    pub fn rule(&self) -> Rule {
        match (ACCELERATING, self.variant) {
            (false, false) => Rule::NonDecreasing,
            (false, true) => Rule::Strict,
            (true, false) => Rule::Concave,
            (true, true) => Rule::Convex,
        }
    }
}

impl<const ACCELERATING: bool> Puzzle for Subsequence<ACCELERATING> {
    const NAME: &'static str = if ACCELERATING { "accelerating" } else { "increasing" };
    const FAMILY: &'static str = "subsequence";
    const KEYS: &'static [&'static str] = &["items", Self::VARIANT, "picks"];
    const INPUT: Format = Format {
        layouts: &[&[Field::COUNT, Field::ITEMS], &[Field::ITEMS]],
        stale: &["picks"],
        cells: None,
        table: None,
    };
    const FINDS: &'static [Find] = &[Find::All];
    const NEAREST: fn(&Self) -> Option<Solution> = solver::nearest;

    type Strategy = Strategy;
    type Problem = SubsequenceSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let example = if ACCELERATING { "1,6,4,10,9,12,15,13" } else { "3,1,4,1,5,9,2,6,5,3,5" };
        let items = typed::numbers("items", params.get("items").unwrap_or(example), MOST_ITEMS)?;
        Ok(Self {
            picks: picks::read(params, items.len())?,
            items,
            variant: params.flag(Self::VARIANT)?,
        })
    }

    fn write(&self) -> Params {
        let params = Params::default().with("items", comma_list(&self.items));
        picks::write(params.with_flag(Self::VARIANT, self.variant), &self.picks)
    }

    fn moves(&self) -> Vec<Move> {
        self.picks.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { picks: moves.to_vec(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let (rule, taken) = (self.rule(), picks::taken(&self.picks));
        let broken = taken.windows(rule.span()).filter(|run| {
            let from_end = |back: usize| run.iter().rev().nth(back).map(|&item| self.items[item]);
            from_end(0).is_some_and(|next| !rule.allows(from_end(2), from_end(1), next))
        });
        let moves = |run: &[usize]| run.iter().copied().map(picks::take).collect::<Vec<_>>();
        broken.map(|run| Reason::new("order", &moves(run))).collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let picked = picks::taken(&self.picks);
        let longest = solver::longest(&self.items, self.rule(), &self.picks);
        let (kept, mut rest): (Vec<usize>, Vec<usize>) =
            longest.iter().partition(|item| picked.contains(item));
        if kept != picked {
            return None;
        }
        // A part of an accelerating sequence need not accelerate, and the hint must be a legal move.
        let is_legal = |&item: &usize| {
            self.with_moves(&[&self.picks[..], &[picks::take(item)]].concat()).clashes().is_empty()
        };
        let hint = rest.iter().position(is_legal).unwrap_or(0);
        rest.rotate_left(hint);
        Some(rest.into_iter().map(picks::take).collect())
    }

    fn problem(&self, strategy: Strategy, _: Find) -> SubsequenceSearch {
        SubsequenceSearch::new(&self.items, self.rule(), &picks::taken(&self.picks), strategy)
    }

    /// The first n items, against 2^n.
    fn series(&self) -> Vec<(usize, Self, f64)> {
        let first = |n: usize| Self { items: self.items[..n].to_vec(), picks: Vec::new(), ..*self };
        (1..=self.items.len()).map(|n| (n, first(n), 2_f64.powi(n as i32))).collect()
    }
}
