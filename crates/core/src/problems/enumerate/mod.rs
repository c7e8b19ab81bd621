//! Lists binary strings, permutations, combinations or the arrangements of a word, in lexicographic
//! order. A [`Move`] is a position and its value. By hand, the task is to build the next in the list.

mod family;
mod search;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub use family::{Family, Kind};
pub use search::EnumerationSearch;
use strum::VariantNames;

use super::{Plain, letters, trail};
use crate::search::{Find, Move, Reason};
use crate::{Fault, Params, Puzzle, comma_list};

/// 20! is the largest factorial that 64 bits hold.
const LONGEST: usize = 20;
pub const SIZES: RangeInclusive<usize> = 1..=LONGEST;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumeration {
    family: Family,
    /// The word that is arranged, letter by letter. Without one, the values stand for themselves.
    word: Vec<String>,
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
        let family = Family { kind, n, length, copies: [1; LONGEST + 1] };
        Self { family, word: Vec::new(), listed: 0, picks: Vec::new() }
    }

    /// The start of the list of a word's different arrangements.
    pub fn of_word(text: &str) -> Result<Self, Fault> {
        let word = letters::word(text, LONGEST)?;
        let (alphabet, mut copies) = (BTreeSet::from_iter(&word), [0; LONGEST + 1]);
        for (copies, &letter) in copies[1..].iter_mut().zip(&alphabet) {
            *copies = word.iter().filter(|&other| other == letter).count() as u8;
        }
        let (n, length) = (alphabet.len(), word.len());
        let family = Family { kind: Kind::Permutations, n, length, copies };
        Ok(Self { family, word, listed: 0, picks: Vec::new() })
    }

    pub fn word(&self) -> Option<String> {
        (!self.word.is_empty()).then(|| self.word.concat())
    }

    pub fn letters(&self) -> &[String] {
        &self.word
    }

    /// A value as it is written: a number, or a letter of the word.
    pub fn symbol(&self, value: usize) -> String {
        let letter = BTreeSet::from_iter(&self.word).into_iter().nth(value.wrapping_sub(1));
        letter.cloned().unwrap_or_else(|| value.to_string())
    }

    /// The same list, from its start.
    pub fn restarted(&self) -> Self {
        Self { listed: 0, picks: Vec::new(), ..self.clone() }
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
        goes_on.then(|| Self { listed: self.listed + 1, ..self.restarted() })
    }
}

impl Puzzle for Enumeration {
    const NAME: &'static str = "enumerate";
    const KEYS: &'static [&'static str] = &["kind", "n", "k", "word", "listed", "picks"];
    const FINDS: &'static [Find] = &[Find::All, Find::First];
    const ORDERED: bool = true;

    type Strategy = Plain;
    type Problem = EnumerationSearch;

    fn read(params: &Params) -> Result<Self, Fault> {
        let kind = params.choice("kind", Kind::VARIANTS)?.and_then(|name| name.parse().ok());
        let word = params.get("word").filter(|word| !word.is_empty());
        let start = match (kind, word) {
            (None | Some(Kind::Permutations), Some(word)) => Self::of_word(word)?,
            (Some(kind @ Kind::Combinations), _) => {
                let n = params.size("n", SIZES)?.unwrap_or(5);
                Self::new(kind, n, params.size("k", 1..=n)?)
            }
            _ => {
                Self::new(kind.unwrap_or(Kind::Binary), params.size("n", SIZES)?.unwrap_or(3), None)
            }
        };
        let family = start.family;
        let picks = params.sizes("picks", family.values())?;
        Fault::limit("picks", picks.len(), family.length)?;
        let listed = params.number("listed", 0..=family.count() - 1)?.unwrap_or(0);
        Ok(Self { listed, picks: trail::moves(0, picks), ..start })
    }

    fn write(&self) -> Params {
        let Family { kind, n, length, .. } = self.family;
        let shown =
            |number: u64, is_shown: bool| if is_shown { number.to_string() } else { String::new() };
        Params::default()
            .with("kind", <&str>::from(kind))
            .with_any("n", shown(n as u64, self.word.is_empty()))
            .with_any("word", self.word.concat())
            .with_any("k", shown(length as u64, kind == Kind::Combinations))
            .with_any("listed", shown(self.listed, self.listed > 0))
            .with_any("picks", comma_list(self.picks.iter().map(|pick| pick.value())))
    }

    fn moves(&self) -> Vec<Move> {
        self.picks.clone()
    }

    fn with_moves(&self, moves: &[Move]) -> Self {
        Self { picks: moves.iter().copied().take(self.family.length).collect(), ..self.clone() }
    }

    fn clashes(&self) -> Vec<Reason> {
        let values: Vec<usize> = self.picks.iter().map(|pick| pick.value()).collect();
        let clash = |&pick: &Move| {
            let (rule, earlier) = self.family.clash(&values[..pick.slot()], pick.value())?;
            Some(Reason::new(rule, &[self.picks[earlier], pick]))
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
