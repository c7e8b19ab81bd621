//! What is listed, and how to find a member from its place in the list.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::LONGEST;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Binary,
    Permutations,
    Combinations,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub kind: Kind,
    /// For a word, how many different letters it has. They are the values 1 to n.
    pub n: usize,
    /// The length of each member: k for combinations, a word's own, otherwise n.
    pub length: usize,
    /// How often a permutation holds each value: once, unless a word repeats that letter.
    pub copies: [u8; LONGEST + 1],
}

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

impl Family {
    pub fn values(self) -> RangeInclusive<usize> {
        if self.kind == Kind::Binary { 0..=1 } else { 1..=self.n }
    }

    /// How many copies of a value a permutation has yet to place after this prefix.
    pub fn left(self, prefix: &[usize], value: usize) -> usize {
        let placed = prefix.iter().filter(|&&earlier| earlier == value).count();
        usize::from(self.copies[value]).saturating_sub(placed)
    }

    /// How many members start with this legal prefix.
    fn completions(self, prefix: &[usize]) -> u64 {
        let blanks = self.length - prefix.len();
        match self.kind {
            Kind::Binary => 1 << blanks,
            Kind::Permutations => (self.values())
                .fold(factorial(blanks), |ways, value| ways / factorial(self.left(prefix, value))),
            Kind::Combinations => {
                let larger = (self.n - prefix.last().unwrap_or(&0)) as u64;
                (0..blanks as u64).fold(1, |ways, i| ways * larger.saturating_sub(i) / (i + 1))
            }
        }
    }

    pub fn count(self) -> u64 {
        self.completions(&[])
    }

    /// The rule that a value breaks by following this prefix, and the position that it clashes with.
    pub(super) fn clash(self, prefix: &[usize], value: usize) -> Option<(&'static str, usize)> {
        let position = prefix.iter().rposition(|&earlier| match self.kind {
            Kind::Binary => false,
            Kind::Permutations => earlier == value && self.left(prefix, value) == 0,
            Kind::Combinations => earlier >= value,
        })?;
        Some((if prefix[position] == value { "used" } else { "order" }, position))
    }

    /// The member that has `rank` others before it.
    pub fn member(self, mut rank: u64) -> Vec<usize> {
        let mut member = Vec::new();
        for _ in 0..self.length {
            let mut legal = self.values().filter(|&value| self.clash(&member, value).is_none());
            let value = legal.find(|&value| {
                rank.checked_sub(self.completions(&[&member[..], &[value]].concat()))
                    .map(|later| rank = later)
                    .is_none()
            });
            member.extend(value);
        }
        member
    }
}
