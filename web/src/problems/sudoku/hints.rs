//! Hints in stages: where to look, then each reason, then the digit.

use quay_lui_core::Puzzle;
use quay_lui_core::problems::sudoku::{Deduction, Digits, Hint, Strategy, Sudoku, Technique};
use quay_lui_core::search::Move;
use quay_lui_worker::fast::{Reply, Request};
use yew::prelude::*;

use super::{digit_text, notes_face, pencil, shade, unit_name};
use crate::board::{Board, Face, Mark};
use crate::modes::play::{KnownVerdict, PlayContext};
use crate::session::{Choices, Mode, Part};
use crate::ui::{Button, Sentence, Tone};
use crate::words::{self, both};
use crate::workers::job::use_job;

pub enum Stage {
    Look(usize),
    /// The last of these deductions, which the others have prepared.
    Reason(Vec<Deduction>),
    Guess {
        cell: usize,
        wrong: Option<Move>,
    },
    Digit(Move),
}

#[hook]
pub fn use_hint(play: &PlayContext, puzzle: &Sudoku) -> Option<Stage> {
    let wanted = play.hints() > 0 && matches!(play.verdict, KnownVerdict::Open(_));
    let request = wanted.then(|| Request::Hint(puzzle.grid().to_string()));
    let job = use_job(request, play.session.worker_reporter());
    let Some(Reply::Hint(Some(hint))) = job.reply.as_deref() else {
        return None;
    };
    Some(match (hint, play.hints()) {
        (Hint::Logic(chain), 1) => Stage::Look(chain.first()?.unit),
        (Hint::Logic(chain), asked) if asked <= chain.len() + 1 => {
            Stage::Reason(chain[..asked - 1].to_vec())
        }
        (Hint::Logic(chain), _) => Stage::Digit(*chain.last()?.pattern.first()?),
        (&Hint::Guess { right, wrong }, 1) => Stage::Guess { cell: right.slot(), wrong },
        (&Hint::Guess { right, .. }, _) => Stage::Digit(right),
    })
}

impl Stage {
    pub fn mark(&self, board: &mut Board, sudoku: &Sudoku) {
        let (grid, shape) = (sudoku.grid(), sudoku.givens().shape());
        match self {
            Self::Look(unit) => shade(board, shape, *unit),
            Self::Reason(chain) => mark_reason(board, sudoku, chain),
            Self::Guess { cell, .. } => {
                board.cells[*cell].mark(Mark::Hint);
                board.cells[*cell].face = notes_face(sudoku, grid.candidates()[*cell]);
            }
            Self::Digit(digit) => {
                board.cells[digit.slot()].mark(Mark::Hint);
                board.cells[digit.slot()].face = Face::Text(digit_text(sudoku, digit.value()));
            }
        }
    }

    pub fn draw(&self, play: &PlayContext, sudoku: &Sudoku) -> Html {
        let (shape, session) = (sudoku.givens().shape(), play.session.clone());
        let more = |label| Button::new(t!(label), play.ask_hint()).class("link").draw();
        let (key, facts, offer) = match self {
            Self::Look(unit) => (
                "sudoku-hint-look".to_owned(),
                facts!(unit = unit_name(shape, *unit)),
                more("sudoku-hint-why"),
            ),
            Self::Reason(chain) => {
                let Deduction { technique, unit, affected, pattern, removed } =
                    &chain[chain.len() - 1];
                let digits: Vec<String> =
                    digits_of(pattern).iter().map(|digit| digit_text(sudoku, digit)).collect();
                let units =
                    facts!(unit = unit_name(shape, *unit), affected = unit_name(shape, *affected));
                let facts = both(
                    both(play.puzzle.move_facts(pattern[0]), units),
                    facts!(digits = words::list(digits, 2)),
                );
                let key = format!("sudoku-hint-{}", <&str>::from(technique));
                (
                    key,
                    facts,
                    more(if removed.is_empty() { "sudoku-hint-digit" } else { "sudoku-hint-then" }),
                )
            }
            &Self::Guess { cell, wrong } => {
                let watch = wrong.filter(|_| session.shows(Part::Modes)).map(|wrong| {
                    let watch = Callback::from(move |()| {
                        session.edit(move |sudoku: &mut Sudoku| {
                            *sudoku = sudoku.with_moves(&[sudoku.moves(), vec![wrong]].concat())
                        });
                        session.chooser(watch_propagation).emit(());
                    });
                    Button::new(
                        t!("sudoku-hint-watch", digit = digit_text(sudoku, wrong.value())),
                        watch,
                    )
                    .class("link")
                    .test_id("watch-guess")
                    .draw()
                });
                (
                    "sudoku-hint-guess".to_owned(),
                    words::place(shape.square(cell)),
                    html! { <>{ watch }{ " " }{ more("sudoku-hint-digit") }</> },
                )
            }
            &Self::Digit(digit) => {
                let write = Callback::from(move |()| {
                    session.edit(move |sudoku: &mut Sudoku| {
                        *sudoku = sudoku.with_moves(&[sudoku.moves(), vec![digit]].concat())
                    });
                });
                let write = Button::new(t!("sudoku-hint-write"), write)
                    .class("link")
                    .test_id("write-hint")
                    .draw();
                ("sudoku-hint".to_owned(), play.puzzle.move_facts(digit), write)
            }
        };
        Sentence::new(Tone::Current, &key, &facts).draw(
            ("verdict", Some(play.verdict.name())),
            true,
            offer,
        )
    }
}

fn watch_propagation(choices: &mut Choices, (): ()) {
    (choices.mode, choices.strategy) = (Mode::Watch, Some(Strategy::Propagate.into()));
    (choices.from_empty, choices.step) = (None, 0);
}

fn digits_of<'a>(candidates: impl IntoIterator<Item = &'a Move>) -> Digits {
    candidates
        .into_iter()
        .fold(Digits::default(), |digits, candidate| digits | Digits::only(candidate.value()))
}

fn mark_reason(board: &mut Board, sudoku: &Sudoku, chain: &[Deduction]) {
    let (grid, shape, deduction) =
        (sudoku.grid(), sudoku.givens().shape(), &chain[chain.len() - 1]);
    let single = deduction.pattern[0];
    deduction.pattern.iter().for_each(|candidate| board.cells[candidate.slot()].mark(Mark::Hint));
    let units = match deduction.technique {
        Technique::NakedSingle => shape.units_of(single.slot()).to_vec(),
        _ => vec![deduction.unit, deduction.affected],
    };
    units.iter().for_each(|&unit| shade(board, shape, unit));

    // A single's rivals are ruled out by digits on the board, which are pointed at.
    let rivals: Vec<Move> = match deduction.technique {
        Technique::HiddenSingle => {
            let others = shape.cells_of(deduction.unit).filter(|&cell| grid.get(cell) == 0);
            others.map(|cell| Move::new(cell, single.value())).collect()
        }
        Technique::NakedSingle => {
            shape.digits().map(|digit| Move::new(single.slot(), digit)).collect()
        }
        _ => Vec::new(),
    };
    for obstacle in rivals.into_iter().filter_map(|rival| grid.obstacle(rival)) {
        board.cells[obstacle.moves[0].slot()].mark(Mark::Twin);
    }

    // Eliminations are shown on the candidates of the units concerned.
    if chain.iter().any(|deduction| !deduction.removed.is_empty()) {
        let mut candidates = grid.candidates();
        let concerned = |cell: usize| shape.units_of(cell).iter().any(|unit| units.contains(unit));
        shape
            .cells()
            .filter(|&cell| !concerned(cell))
            .for_each(|cell| candidates[cell] = Digits::default());
        pencil(board, sudoku, &candidates);
        for (index, cell) in board.cells.iter_mut().enumerate() {
            if let Face::Notes { notes, .. } = &mut cell.face {
                let struck = digits_of(
                    chain
                        .iter()
                        .flat_map(|deduction| &deduction.removed)
                        .filter(|removed| removed.slot() == index),
                );
                notes.iter_mut().for_each(|note| note.struck = struck.contains(note.place + 1));
            }
        }
    }
}
