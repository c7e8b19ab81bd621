//! The data under the board in a search: a cell's candidates, or the three masks.

use quay_lui_core::problems::sudoku::{Digits, Grid, Strategy, Sudoku};
use quay_lui_core::search::{Move, Outcome};

use crate::board::{Entry, Strip};
use crate::puzzle::Scene;

/// The grid as the acting call sees it, without the step's own candidate.
fn before(sudoku: &Sudoku, scene: &Scene) -> Grid {
    let mut grid = sudoku.grid().with(scene.path).with(scene.leftovers());
    scene.subject().into_iter().for_each(|subject| grid.set(subject.slot(), 0));
    grid
}

pub fn strips(sudoku: &Sudoku, scene: &Scene) -> Vec<Strip> {
    let Some(step) = scene.step.filter(|_| !scene.asking) else { return Vec::new() };
    let (grid, shape, subject) = (before(sudoku, scene), sudoku.givens().shape(), step.subject());
    let cell = subject.map(Move::slot);
    let in_question = |digit| subject.filter(|subject| subject.value() == digit).map(|_| "line-a");
    let feasible = cell.map(|cell| grid.candidates()[cell]).unwrap_or_default();
    if scene.uses(Strategy::Bitmask) {
        let used = [0, 1, 2].map(|kind| {
            cell.map(|cell| grid.digits_in(shape.units_of(cell)[kind])).unwrap_or_default()
        });
        let mask = |(name, digits): (&str, Digits)| {
            let bit = |digit| Entry::bit(digits.contains(digit)).and(in_question(digit));
            Strip::new(
                name,
                shape.digits().map(|digit| {
                    if name == "free" {
                        bit(digit).at(sudoku.alphabet().symbol(digit))
                    } else {
                        bit(digit)
                    }
                }),
            )
        };
        return ["rows[r]", "cols[c]", "boxes[b]", "free"]
            .into_iter()
            .zip(used.into_iter().chain([feasible]))
            .map(mask)
            .collect();
    }
    let entry = |digit| {
        let tried = step
            .tried
            .iter()
            .find(|node| Some(node.choice) == cell.map(|cell| Move::new(cell, digit)));
        let class = match tried.map(|node| node.outcome) {
            Some(Outcome::Rejected) => "rejected",
            Some(Outcome::DeadEnd) => "dead-end",
            Some(Outcome::Fruitful) => "solution",
            _ if feasible.contains(digit) => "on",
            _ => "off",
        };
        Entry::new(sudoku.alphabet().symbol(digit), class).and(in_question(digit))
    };
    vec![Strip::new(t!("sudoku-candidates"), shape.digits().map(entry))]
}
