//! Solving as a person does, one reason at a time: for hints, and for grading.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Digits, Grid, Shape};
use crate::search::Move;

/// From the easiest to spot to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// A digit has one place left in a unit.
    HiddenSingle,
    /// A cell has one digit left.
    NakedSingle,
    /// A digit's places in a unit all lie in a second unit, so it leaves the rest of that one.
    Locked,
    /// Two cells of a unit have the same two digits left, which leave its other cells.
    NakedPair,
    /// Two digits have the same two places left in a unit, where no other digit can go.
    HiddenPair,
}

/// What it takes to solve a puzzle: singles, locked candidates, pairs, or more than those.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub technique: Technique,
    /// Where the pattern lies, and where it has its effect.
    pub unit: usize,
    pub affected: usize,
    /// The candidates that make the pattern. For a single, the digit to write.
    pub pattern: Vec<Move>,
    /// The candidates that it rules out.
    pub removed: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// Each deduction is needed by the next, and the last is a single.
    Logic(Vec<Deduction>),
    /// The techniques have run out. `right` keeps the grid solvable; `wrong`, in the same cell, does not.
    Guess { right: Move, wrong: Option<Move> },
}

/// The candidates of every cell.
#[derive(Clone)]
struct Pencil {
    shape: &'static Shape,
    digits: Vec<Digits>,
}

impl Pencil {
    fn of(grid: &Grid) -> Self {
        Self { shape: grid.shape(), digits: grid.candidates() }
    }

    fn in_cell(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.digits[cell].iter().map(move |digit| Move::new(cell, digit))
    }

    fn places(&self, unit: usize, digit: usize) -> impl Iterator<Item = usize> + Clone {
        self.shape.cells_of(unit).filter(move |&cell| self.digits[cell].contains(digit))
    }

    fn strike(&mut self, candidate: Move) {
        self.digits[candidate.slot()] =
            self.digits[candidate.slot()] - Digits::only(candidate.value());
    }

    fn apply(&mut self, deduction: &Deduction) {
        deduction.removed.iter().for_each(|&candidate| self.strike(candidate));
        if let (Technique::HiddenSingle | Technique::NakedSingle, &[single]) =
            (deduction.technique, &deduction.pattern[..])
        {
            let shape = self.shape;
            self.digits[single.slot()] = Digits::default();
            let peers =
                shape.units_of(single.slot()).into_iter().flat_map(|unit| shape.cells_of(unit));
            peers.for_each(|peer| self.strike(Move::new(peer, single.value())));
        }
    }

    /// Boxes come first, being where people look first.
    fn singles(&self) -> impl Iterator<Item = Deduction> {
        let single = |technique, unit, choice| Deduction {
            technique,
            unit,
            affected: unit,
            pattern: vec![choice],
            removed: Vec::new(),
        };
        let hidden = self
            .shape
            .units()
            .cycle()
            .skip(2 * self.shape.side)
            .take(3 * self.shape.side)
            .flat_map(move |unit| {
                let tally = |(once, twice), cell: usize| {
                    (once | self.digits[cell], twice | once & self.digits[cell])
                };
                let (once, twice): (Digits, Digits) =
                    self.shape.cells_of(unit).fold(Default::default(), tally);
                (once - twice).iter().filter_map(move |digit| {
                    Some(single(
                        Technique::HiddenSingle,
                        unit,
                        Move::new(self.places(unit, digit).next()?, digit),
                    ))
                })
            });
        let naked = self
            .shape
            .cells()
            .filter(|&cell| self.digits[cell].len() == 1)
            .flat_map(|cell| self.in_cell(cell));
        hidden.chain(naked.map(move |choice| {
            single(Technique::NakedSingle, self.shape.units_of(choice.slot())[2], choice)
        }))
    }

    fn locked(&self, unit: usize) -> impl Iterator<Item = Deduction> {
        self.shape.digits().filter_map(move |digit| {
            let places = self.places(unit, digit);
            let holds_all = |&other: &usize| {
                other != unit
                    && places.clone().all(|cell| self.shape.units_of(cell).contains(&other))
            };
            let affected =
                self.shape.units_of(places.clone().next()?).into_iter().find(holds_all)?;
            let outside = self
                .places(affected, digit)
                .filter(|&cell| !self.shape.units_of(cell).contains(&unit));
            let removed = outside.map(|cell| Move::new(cell, digit)).collect();
            Some(Deduction {
                technique: Technique::Locked,
                unit,
                affected,
                pattern: places.map(|cell| Move::new(cell, digit)).collect(),
                removed,
            })
        })
    }

    fn pairs(&self, unit: usize) -> Vec<Deduction> {
        let cells: Vec<usize> =
            self.shape.cells_of(unit).filter(|&cell| !self.digits[cell].is_empty()).collect();
        let mut pairs = Vec::new();
        for (later, &b) in cells.iter().enumerate() {
            for &a in &cells[..later] {
                let others = || cells.iter().copied().filter(|&cell| cell != a && cell != b);
                let elsewhere =
                    others().fold(Digits::default(), |all, cell| all | self.digits[cell]);
                let either = self.digits[a] | self.digits[b];
                let (technique, digits) = if either.len() == 2 {
                    (Technique::NakedPair, either)
                } else {
                    (Technique::HiddenPair, either - elsewhere)
                };
                if digits.len() == 2 {
                    let is_ours = |candidate: &Move| digits.contains(candidate.value());
                    let (pattern, mut removed): (Vec<Move>, Vec<Move>) =
                        self.in_cell(a).chain(self.in_cell(b)).partition(is_ours);
                    removed.extend(others().flat_map(|cell| self.in_cell(cell)).filter(is_ours));
                    pairs.push(Deduction { technique, unit, affected: unit, pattern, removed });
                }
            }
        }
        pairs
    }

    /// The deductions that rule something out, easiest first.
    fn eliminations(&self) -> impl Iterator<Item = Deduction> {
        let locked = self.shape.units().flat_map(|unit| self.locked(unit));
        locked
            .chain(self.shape.units().flat_map(|unit| self.pairs(unit)))
            .filter(|deduction| !deduction.removed.is_empty())
    }

    fn deductions(&self) -> impl Iterator<Item = Deduction> {
        self.singles().chain(self.eliminations())
    }

    /// The same chain of patterns as it goes from here, if each still holds.
    fn replay<'a>(mut self, chain: impl Iterator<Item = &'a Deduction>) -> Option<Vec<Deduction>> {
        let again = |wanted: &Deduction| {
            let found = self
                .deductions()
                .find(|found| (found.unit, &found.pattern) == (wanted.unit, &wanted.pattern))?;
            self.apply(&found);
            Some(found)
        };
        chain.map(again).collect()
    }
}

impl Grid {
    /// The next digit and the reasons for it, unless the grid is full or has no solution.
    pub fn hint(&self) -> Option<Hint> {
        let solution = self.solutions(1).pop()?;
        let (mut pencil, mut chain) = (Pencil::of(self), Vec::new());
        loop {
            let Some(deduction) = pencil.deductions().next() else { break };
            pencil.apply(&deduction);
            let is_single = deduction.removed.is_empty();
            chain.push(deduction);
            if is_single {
                return Some(Hint::Logic(self.shortened(chain)));
            }
        }
        let candidates = self.candidates();
        let cell = self.blanks().min_by_key(|&cell| candidates[cell].len())?;
        let wrong = Pencil::of(self)
            .in_cell(cell)
            .find(|&guess| self.clone().with(&[guess]).solutions(1).is_empty());
        Some(Hint::Guess { right: Move::new(cell, solution.get(cell)), wrong })
    }

    /// Drops the eliminations that the final single does not need.
    fn shortened(&self, mut chain: Vec<Deduction>) -> Vec<Deduction> {
        for spare in (0..chain.len() - 1).rev() {
            let others = chain[..spare].iter().chain(&chain[spare + 1..]);
            chain = Pencil::of(self).replay(others).unwrap_or(chain);
        }
        chain
    }

    /// For a puzzle with one solution.
    pub fn level(&self) -> Level {
        let (mut pencil, mut level) = (Pencil::of(self), Level::Easy);
        loop {
            let Some(deduction) = pencil.deductions().next() else { break };
            pencil.apply(&deduction);
            level = level.max(match deduction.technique {
                Technique::HiddenSingle | Technique::NakedSingle => Level::Easy,
                Technique::Locked => Level::Medium,
                Technique::NakedPair | Technique::HiddenPair => Level::Hard,
            });
        }
        if pencil.digits.iter().all(|digits| digits.is_empty()) { level } else { Level::Expert }
    }
}
