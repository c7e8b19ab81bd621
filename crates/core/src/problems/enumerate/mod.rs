//! Lists binary strings, permutations or combinations in lexicographic order. A [`Move`] is a
//! position and its value. By hand, the task is to build the next one in the list.

mod search;

use std::ops::RangeInclusive;

pub use search::EnumerationSearch;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Plain, trail};
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, comma_list};

pub const SIZES: RangeInclusive<usize> = 1..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Binary,
    Permutations,
    Combinations,
}

/// What is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub kind: Kind,
    pub n: usize,
    /// The length of each member: k for combinations, otherwise n.
    pub length: usize,
}

impl Family {
    pub fn values(self) -> RangeInclusive<usize> {
        if self.kind == Kind::Binary { 0..=1 } else { 1..=self.n }
    }

    /// How many members start with a legal prefix of this length and last value.
    fn completions(self, length: usize, last: usize) -> u64 {
        let left = (self.length - length) as u64;
        match self.kind {
            Kind::Binary => 1 << left,
            Kind::Permutations => (1..=left).product(),
            Kind::Combinations => (0..left)
                .fold(1, |ways, i| ways * ((self.n - last) as u64).saturating_sub(i) / (i + 1)),
        }
    }

    pub fn count(self) -> u64 {
        self.completions(0, 0)
    }

    /// The rule that a value breaks by coming somewhere after another.
    fn broken_rule(self, earlier: usize, value: usize) -> Option<&'static str> {
        match self.kind {
            Kind::Binary => None,
            _ if earlier == value => Some("used"),
            Kind::Combinations if earlier > value => Some("order"),
            _ => None,
        }
    }

    /// The member that has `rank` others before it.
    pub fn member(self, mut rank: u64) -> Vec<usize> {
        let mut member = Vec::new();
        for length in 1..=self.length {
            let is_legal = |&value: &usize| {
                member.iter().all(|&earlier| self.broken_rule(earlier, value).is_none())
            };
            let value = self.values().filter(is_legal).find(|&value| {
                rank.checked_sub(self.completions(length, value))
                    .map(|later| rank = later)
                    .is_none()
            });
            member.extend(value);
        }
        member
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumeration {
    family: Family,
    /// How many members were built before this one.
    listed: u64,
    picks: Vec<Move>,
}

impl Enumeration {
    /// The start of a list. `n` is brought within [`SIZES`], and `k`, which only combinations
    /// use, within 1 to `n`.
    pub fn new(kind: Kind, n: usize, k: Option<usize>) -> Self {
        let n = n.clamp(*SIZES.start(), *SIZES.end());
        let length = if kind == Kind::Combinations { k.unwrap_or(3).clamp(1, n) } else { n };
        Self { family: Family { kind, n, length }, listed: 0, picks: Vec::new() }
    }

    pub fn family(&self) -> Family {
        self.family
    }

    pub fn listed(&self) -> u64 {
        self.listed
    }

    /// Once this member is built, a blank start on the following one, if there is one.
    pub fn following(&self) -> Option<Self> {
        let goes_on = self.completion()?.is_empty() && self.listed + 1 < self.family.count();
        goes_on.then(|| Self { listed: self.listed + 1, picks: Vec::new(), ..*self })
    }
}

impl Puzzle for Enumeration {
    const NAME: &'static str = "enumerate";
    const KEYS: &'static [&'static str] = &["kind", "n", "k", "listed", "picks"];
    const FINDS: &'static [Find] = &[Find::All, Find::First];
    const ORDERED: bool = true;

    type Strategy = Plain;
    type Problem = EnumerationSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let kind = params.choice("kind", Kind::VARIANTS)?.and_then(|name| name.parse().ok());
        let kind = kind.unwrap_or(Kind::Binary);
        let n = params.size("n", SIZES)?.unwrap_or(if kind == Kind::Combinations { 5 } else { 3 });
        let k = if kind == Kind::Combinations { params.size("k", 1..=n)? } else { None };
        let family = Self::new(kind, n, k).family;
        let picks = params.sizes("picks", family.values())?;
        Fault::limit("picks", picks.len(), family.length)?;
        let listed = params.number("listed", 0..=family.count() - 1)?.unwrap_or(0);
        Ok(Self { family, listed, picks: trail::moves(0, picks) })
    }

    fn write(&self) -> Params {
        let Family { kind, n, length } = self.family;
        let shown =
            |number: u64, is_shown: bool| if is_shown { number.to_string() } else { String::new() };
        Params::default()
            .with("kind", <&str>::from(kind))
            .with("n", n)
            .with_any("k", shown(length as u64, kind == Kind::Combinations))
            .with_any("listed", shown(self.listed, self.listed > 0))
            .with_any("picks", comma_list(self.picks.iter().map(|pick| pick.value())))
    }

    fn moves(&self) -> Vec<Move> {
        self.picks.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { picks: moves.iter().copied().take(self.family.length).collect(), ..*self }
    }

    fn clashes(&self) -> Vec<Reason> {
        let clash = |&pick: &Move| {
            self.picks[..pick.slot()].iter().rev().find_map(|&earlier| {
                Some(Reason::new(
                    self.family.broken_rule(earlier.value(), pick.value())?,
                    &[earlier, pick],
                ))
            })
        };
        self.picks.iter().filter_map(clash).collect()
    }

    fn completion(&self) -> Option<Vec<Move>> {
        let next = trail::moves(0, self.family.member(self.listed));
        next.strip_prefix(&self.picks[..]).map(<[Move]>::to_vec)
    }

    fn problem(&self, _: Plain, _: Find) -> EnumerationSearch {
        EnumerationSearch::new(self.family, &self.picks)
    }
}
