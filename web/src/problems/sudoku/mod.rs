mod batch;
mod collection;
mod generate;
mod hints;
mod pad;
mod play;
mod solution_count;
mod sources;
mod task;
mod why_not;
mod worksheet;

use quay_lui_core::problems::sudoku::{Digits, Grid, Shape, Sudoku, symbol};
use quay_lui_core::search::{Move, Outcome, Snapshot};
use quay_lui_core::{Params, Puzzle};
use yew::prelude::*;

use super::spaced;
use crate::board::{Board, Entry, Face, Look, Mark, Note, Scene, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::words::{self, Facts, both, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<Sudoku>(
    "grid=.4.21.3..1.34.2.&entries=3.1.............",
    &[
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
    ],
).with_options(&["size", "level"]);

fn digit_text(digit: usize) -> String {
    symbol(digit).to_string()
}

/// "row 3", "box 5".
fn unit_name(shape: &Shape, unit: usize) -> String {
    t!(&format!("sudoku-unit.{}", shape.unit_kind(unit)), number = shown(unit % shape.side))
}

fn shade(board: &mut Board, shape: &Shape, unit: usize) {
    shape.cells_of(unit).for_each(|cell| board.cells[cell].mark(Mark::Region));
}

fn notes_face(digits: Digits, shape: &Shape) -> Face {
    let note = |digit| Note { symbol: symbol(digit), place: digit - 1, struck: false };
    Face::Notes { notes: digits.iter().map(note).collect(), across: shape.box_cols }
}

/// Draws these notes in the cells that have no digit.
fn pencil(board: &mut Board, shape: &Shape, notes: &[Digits]) {
    for (cell, &notes) in board.cells.iter_mut().zip(notes) {
        if matches!(cell.face, Face::Empty | Face::Notes { .. }) && !notes.is_empty() {
            cell.face = notes_face(notes, shape);
        }
    }
}

/// The grid as the acting call sees it, without the step's own candidate.
fn before(puzzle: &Sudoku, step: &Snapshot) -> Grid {
    let mut grid = puzzle.grid().with(&step.path);
    step.memory.iter().enumerate().for_each(|(cell, &digit)| grid.set(cell, digit.into()));
    step.subject().into_iter().for_each(|subject| grid.set(subject.slot(), 0));
    grid
}

impl PuzzleView for Sudoku {
    fn setup(&self, session: &SessionHandle) -> Html {
        html! { <sources::PuzzleSources session={session.clone()} sudoku={self.clone()} /> }
    }

    fn has_own_input(&self) -> bool {
        !self.givens().is_empty()
    }

    fn board(&self, scene: &Scene) -> Board {
        let (standing, shape) = (self.grid().with(scene.path), self.givens().shape());
        // A search without its undo leaves digits behind, and remembers its whole grid.
        let mut grid = standing.clone();
        scene
            .step
            .iter()
            .flat_map(|step| step.memory.iter().enumerate())
            .for_each(|(cell, &digit)| grid.set(cell, digit.into()));
        let mut board = Board::grid(Look::Digits, shape.side, shape.side);
        board.mark_where(Mark::BoxLeft, |at| at.col > 0 && at.col % shape.box_cols == 0);
        board.mark_where(Mark::BoxTop, |at| at.row > 0 && at.row % shape.box_rows == 0);
        for digit in grid.filled().into_iter().chain(scene.ghosts()) {
            let cell = &mut board.cells[digit.slot()];
            cell.face = Face::Text(digit_text(digit.value()));
            cell.mark(if self.givens().get(digit.slot()) == 0 {
                Mark::Entered
            } else {
                Mark::Given
            });
        }
        board.mark_where(Mark::Leftover, |at| {
            grid.get(at.index(shape.side)) != standing.get(at.index(shape.side))
        });
        match scene.strategy {
            "mrv" | "propagate" => pencil(&mut board, shape, &grid.candidates()),
            "" => pencil(&mut board, shape, &self.notes()),
            _ => {}
        }
        // The unit of each broken rule, or else the one in which the search is placing a digit.
        let motive = scene
            .step
            .and_then(|step| step.motive.as_ref())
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
        Board { value: grid.to_string(), ..board }
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let Some(step) = scene.step.filter(|_| !scene.asking) else { return Vec::new() };
        let (grid, shape, subject) = (before(self, step), self.givens().shape(), step.subject());
        let cell = subject.map(Move::slot);
        let in_question =
            |digit| subject.filter(|subject| subject.value() == digit).map(|_| "line-a");
        let feasible = cell.map(|cell| grid.candidates()[cell]).unwrap_or_default();
        if scene.strategy == "bitmask" {
            let used = [0, 1, 2].map(|kind| {
                cell.map(|cell| grid.digits_in(shape.units_of(cell)[kind])).unwrap_or_default()
            });
            let mask = |(name, digits): (&str, Digits)| {
                let bit = |digit| Entry::bit(digits.contains(digit)).and(in_question(digit));
                Strip::new(
                    name,
                    shape.digits().map(|digit| {
                        if name == "free" { bit(digit).at(symbol(digit)) } else { bit(digit) }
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
            Entry::new(symbol(digit), class).and(in_question(digit))
        };
        vec![Strip::new(t!("sudoku-candidates"), shape.digits().map(entry))]
    }

    /// A tap only selects; digits come from the keys and the pad.
    fn tap(&self, _: usize, _: bool) -> Params {
        self.write()
    }

    fn play(&self, play: PlayContext) -> Html {
        html! { <play::SudokuPlay {play} sudoku={self.clone()} /> }
    }

    fn companion(&self, session: &SessionHandle) -> Html {
        html! { <generate::LinkedOrder session={session.clone()} /> }
    }

    fn worksheet(&self, session: &SessionHandle, seed: u64) -> Option<Html> {
        Some(html! { <worksheet::PuzzleSheet session={session.clone()} {seed} /> })
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (grid, givens) = (self.grid().with(path), self.givens());
        let side = givens.shape().side;
        facts!(
            n = side,
            last = digit_text(side),
            left = grid.blanks().count(),
            clues = givens.filled().len()
        )
    }

    fn move_facts(&self, digit: Move) -> Facts {
        both(
            words::place(self.givens().shape().square(digit.slot())),
            facts!(digit = digit_text(digit.value())),
        )
    }

    fn step_facts(&self, step: &Snapshot) -> Facts {
        let (motive, options) =
            step.motive.as_ref().map_or(("none", 0), |motive| (&*motive.rule, motive.moves.len()));
        let shape = self.givens().shape();
        let unit = step.subject().and_then(|subject| shape.unit_of(subject.slot(), motive));
        facts!(
            motive = motive.to_owned(),
            options = options,
            unit = unit.map(|unit| unit_name(shape, unit)).unwrap_or_default()
        )
    }

    fn answer(&self, path: &[Move]) -> String {
        self.grid().with(path).to_string()
    }

    fn node_label(&self, digit: Move) -> String {
        digit_text(digit.value())
    }

    fn call(&self, path: &[Move], trying: Option<Move>, strategy: &str) -> Call {
        let locals = trying.map(|digit| {
            let square = self.givens().shape().square(digit.slot());
            format!("r={} c={} d={}", shown(square.row), shown(square.col), digit.value())
        });
        let name = if strategy == "iterative" {
            format!("stack[{}]", path.len())
        } else {
            "solve()".to_owned()
        };
        Call { name, locals: locals.unwrap_or_default() }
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
            ("rows-braces", rows.replace('[', "{").replace(']', "}")),
            ("rows", rows),
        ]
    }
}
