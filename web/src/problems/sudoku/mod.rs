mod batch;
mod collection;
mod generate;
mod hints;
mod pad;
mod play;
mod solution_count;
mod sources;
mod strips;
mod task;
mod why_not;
mod worksheet;

use quay_lui_core::problems::sudoku::{Digits, Shape, Strategy, Sudoku};
use quay_lui_core::search::Move;
use yew::prelude::*;

use super::spaced;
use crate::board::{Board, Face, Mark, Note};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::words::{self, Facts, both, shown};
use crate::workbench::PuzzlePage;

fn digit_text(sudoku: &Sudoku, digit: usize) -> String {
    sudoku.alphabet().symbol(digit).to_string()
}

/// "row 3", "box 5".
fn unit_name(shape: &Shape, unit: usize) -> String {
    t!(&format!("sudoku-unit.{}", shape.unit_kind(unit)), number = shown(unit % shape.side))
}

fn shade(board: &mut Board, shape: &Shape, unit: usize) {
    shape.cells_of(unit).for_each(|cell| board.cells[cell].mark(Mark::Region));
}

fn notes_face(sudoku: &Sudoku, digits: Digits) -> Face {
    let note =
        |digit| Note { symbol: sudoku.alphabet().symbol(digit), place: digit - 1, struck: false };
    Face::Notes {
        notes: digits.iter().map(note).collect(),
        across: sudoku.givens().shape().box_cols,
    }
}

/// Draws these notes in the cells that have no digit.
fn pencil(board: &mut Board, sudoku: &Sudoku, notes: &[Digits]) {
    for (cell, &notes) in board.cells.iter_mut().zip(notes) {
        if matches!(cell.face, Face::Empty | Face::Notes { .. }) && !notes.is_empty() {
            cell.face = notes_face(sudoku, notes);
        }
    }
}

impl PuzzleView for Sudoku {
    fn cells(&self) -> Cells {
        Cells::BySlot
    }

    fn board(&self, scene: &Scene) -> Board {
        let (grid, shape) =
            (self.grid().with(scene.path).with(scene.leftovers()), self.givens().shape());
        let mut board = Board::boxed(shape.side, shape.box_rows, shape.box_cols);
        for digit in grid.filled().into_iter().chain(scene.ghosts()) {
            let cell = &mut board.cells[digit.slot()];
            cell.face = Face::Text(digit_text(self, digit.value()));
            cell.mark(if self.givens().get(digit.slot()) == 0 {
                Mark::Entered
            } else {
                Mark::Given
            });
        }
        if scene.uses(Strategy::Mrv) || scene.uses(Strategy::Propagate) {
            pencil(&mut board, self, &grid.candidates());
        } else if scene.strategy.is_none() {
            pencil(&mut board, self, &self.notes());
        }
        // The unit of each broken rule, or else the one in which the search is placing a digit.
        let motive = scene
            .step
            .and_then(|step| step.details.motive.as_ref())
            .zip(scene.subject())
            .filter(|_| scene.clashes.is_empty());
        let reasons = scene
            .clashes
            .iter()
            .filter_map(|clash| Some((clash, *clash.moves.first()?)))
            .chain(motive);
        for unit in
            reasons.filter_map(|(reason, within)| shape.unit_of(within.slot(), &reason.rule))
        {
            shade(&mut board, shape, unit);
        }
        Board { value: self.alphabet().write(&grid), strips: strips::strips(self, scene), ..board }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (grid, givens) = (self.grid().with(path), self.givens());
        let side = givens.shape().side;
        facts!(
            n = side,
            lowest = digit_text(self, 1),
            highest = digit_text(self, side),
            left = grid.blanks().count(),
            clues = givens.filled().len()
        )
    }

    fn move_facts(&self, digit: Move) -> Facts {
        let shape = self.givens().shape();
        both(
            words::place(shape.square(digit.slot())),
            facts!(
                digit = digit_text(self, digit.value()),
                block = shown(shape.units_of(digit.slot())[2] % shape.side)
            ),
        )
    }

    fn answer(&self, path: &[Move]) -> String {
        self.alphabet().write(&self.grid().with(path))
    }

    fn node_label(&self, digit: Move) -> String {
        digit_text(self, digit.value())
    }

    fn has_other_work(&self) -> bool {
        self.has_notes()
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (grid, shape) = (self.grid(), self.givens().shape());
        let row =
            |row| format!("    [{}],", spaced(shape.cells_of(row).map(|cell| grid.get(cell))));
        let rows = (0..shape.side).map(row).collect::<Vec<_>>().join("\n");
        vec![
            ("n", shape.side.to_string()),
            ("high", shape.box_rows.to_string()),
            ("wide", shape.box_cols.to_string()),
            ("input", rows.replace("    ", "").replace(['[', ']', ','], "")),
            ("rows-braces", rows.replace('[', "{").replace(']', "}")),
            ("rows", rows),
        ]
    }
}

impl PuzzlePage for Sudoku {
    const THUMBNAIL: &'static str = "grid=.4.21.3..1.34.2.&entries=3.1.............";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("classic", ""),
        ("tiny", "grid=4...2......4...3"),
        ("small", "grid=31.4...251..6..2....1..4..234...3.26"),
        (
            "pairs",
            "grid=5............31.5...1..7.98....84....98...12....21....32.4..8...5.79............4",
        ),
        (
            "hard",
            "grid=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        ),
        (
            "marathon",
            "grid=..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
        ),
        (
            "large",
            "grid=518A.3....C....22C.4.A..9.B..F..7..B..C.F.8E9..3...E.7..2..A85.B....5.....9D.C.862....8.5E.G39.1...521...A3......A7.C9.4..6.2.E..3.1.5..E.D8.74......F4...71G...F.B8D.E9.C....364.6.38.....F....3.528..7..F.4...8..71E.3.D..C..F..A..C.5..1.B.8EC....D....E.735G",
        ),
    ];

    const OWN_KEYS: &'static [&'static str] = &["size", "level"];

    fn setup(&self, session: &SessionHandle) -> Html {
        html! { <sources::PuzzleSources session={session.clone()} sudoku={self.clone()} /> }
    }

    fn play(&self, play: PlayContext) -> Html {
        html! { <play::SudokuPlay {play} sudoku={self.clone()} /> }
    }

    fn worksheet(session: &SessionHandle) -> Option<Html> {
        Some(html! { <worksheet::PuzzleSheet session={session.clone()} /> })
    }

    fn background(session: &SessionHandle) -> Html {
        html! { <generate::LinkedOrder session={session.clone()} /> }
    }
}
