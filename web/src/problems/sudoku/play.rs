//! Sudoku by hand: the cursor, typing, notes, and what is marked on the board.

use quay_lui_core::Puzzle;
use quay_lui_core::problems::sudoku::{Alphabet, Grid, Sudoku};
use yew::prelude::*;

use super::hints::use_hint;
use super::solution_count::use_solution_count;
use super::{pad, shade, why_not};
use crate::board::{Board, BoardInput, Cursor, Mark, Typed};
use crate::modes::play::{KnownVerdict, PlayContext};
use crate::platform::dom;
use crate::puzzle::Scene;
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{self, Button, Live, Sentence, Tone, icon, use_live};

#[derive(Properties, PartialEq)]
pub struct SudokuPlayProps {
    pub play: PlayContext,
    pub sudoku: Sudoku,
}

/// What a key or the pad does at the cursor.
#[derive(Clone)]
struct DigitInput {
    session: SessionHandle,
    cursor: Cursor,
    noting: Live<bool>,
    side: usize,
    alphabet: Alphabet,
    drawn: Grid,
    /// While givens are typed in, the cursor moves on like a typewriter's.
    typing: bool,
}

impl DigitInput {
    fn write(&self, digit: usize) {
        let Some(cell) =
            self.cursor.get().filter(|&cell| cell < self.side * self.side && digit <= self.side)
        else {
            return;
        };
        let noting = self.noting.get();
        self.session.edit(move |sudoku: &mut Sudoku| match sudoku.grid().get(cell) {
            0 if !sudoku.typing && (noting || digit == 0) => sudoku.note(cell, digit),
            _ if noting && digit != 0 && !sudoku.typing => {}
            _ => sudoku.enter(cell, digit),
        });
    }

    fn advance(&self, by: isize) {
        let last = self.side * self.side - 1;
        self.cursor.change(|cursor| {
            *cursor = cursor
                .map(|cell| cell.saturating_add_signed(by * isize::from(self.typing)).min(last))
        });
    }

    fn press(&self, typed: Typed) {
        match typed {
            // In the alphabet A to P, N is a digit.
            Typed::Symbol('n' | 'N') if self.alphabet.digit_of('N').is_none() => {
                self.noting.change(|noting| *noting ^= true)
            }
            Typed::Symbol(symbol) => {
                if let Some(digit) = if symbol == ' ' {
                    Some(0)
                } else {
                    self.alphabet.digit_of(symbol).filter(|&digit| digit <= self.side)
                } {
                    self.write(digit);
                    self.advance(1);
                }
            }
            Typed::Delete => self.write(0),
            Typed::Backspace => {
                if self.cursor.get().is_some_and(|cell| {
                    self.drawn.shape().cells().contains(&cell) && self.drawn.get(cell) == 0
                }) {
                    self.advance(-1);
                }
                self.write(0);
            }
        }
    }
}

fn highlight(board: &mut Board, sudoku: &Sudoku, cell: usize) {
    let (grid, shape) = (sudoku.grid(), sudoku.givens().shape());
    shape.units_of(cell).into_iter().for_each(|unit| shade(board, shape, unit));
    for twin in grid.filled().into_iter().filter(|digit| digit.value() == grid.get(cell)) {
        board.cells[twin.slot()].mark(Mark::Twin);
    }
}

#[component]
pub fn SudokuPlay(SudokuPlayProps { play, sudoku }: &SudokuPlayProps) -> Html {
    let settings = use_settings();
    let (session, shape, ime_input) = (&play.session, sudoku.givens().shape(), use_node_ref());
    let (checked, doubted) = (use_live::<Option<Sudoku>>(), use_live::<Option<usize>>());
    let (solution_count, hint) = (use_solution_count(sudoku, session), use_hint(play, sudoku));
    let cursor = play.cursor.get().filter(|cell| shape.cells().contains(cell));
    let input = DigitInput {
        session: session.clone(),
        cursor: play.cursor.clone(),
        noting: play.switched.clone(),
        side: shape.side,
        alphabet: sudoku.alphabet(),
        drawn: sudoku.grid(),
        typing: sudoku.typing,
    };
    use_effect_with(sudoku.typing && sudoku.givens().is_empty(), {
        let (cursor, ime_input) = (play.cursor.clone(), ime_input.clone());
        move |&is_blank_sheet| {
            if is_blank_sheet {
                cursor.set(Some(0));
                dom::focus(&ime_input);
            }
        }
    });

    // "Open" is held back with "doomed", or its absence would tell.
    let is_spoiler = matches!(play.verdict, KnownVerdict::Open(_) | KnownVerdict::Doomed(_))
        && !sudoku.moves().is_empty();
    let is_secret = settings.no_spoilers
        && is_spoiler
        && play.hints() == 0
        && checked.get().as_ref() != Some(sudoku);
    let mut scene = if is_secret { Scene::default() } else { play.scene() };
    scene.marks.retain(|&(_, mark)| mark != Mark::Hint);
    let mut board = scene.board(&play.puzzle);
    match (&hint, cursor) {
        (Some(hint), _) => hint.mark(&mut board, sudoku),
        (None, Some(cell)) if scene.clashes.is_empty() => highlight(&mut board, sudoku, cell),
        _ => {}
    }
    solution_count.mark(&mut board);
    if let (Some(cell), Some(digit)) = (cursor, doubted.get()) {
        why_not::mark(&mut board, sudoku, cell, digit);
    }

    let verdict = if is_secret {
        let position = Some(sudoku.clone());
        let check = Button::new(
            t!("sudoku-check"),
            checked.on(move |checked, ()| *checked = position.clone()),
        );
        Sentence::new(Tone::Neutral, "sudoku-unchecked", &facts!()).draw(
            ("verdict", Some("unchecked")),
            true,
            check.class("link").test_id("check").draw(),
        )
    } else if let Some(hint) = &hint {
        hint.draw(play, sudoku)
    } else if matches!(play.verdict, KnownVerdict::Open(_)) {
        // The usual hint would name the digit while the gentler one is on its way.
        play.verdict(&play.verdict.sentence(&play.puzzle, false))
    } else {
        play.verdict(&play.sentence())
    };
    let set_typing = |typing: bool| {
        let session = session.clone();
        Callback::from(move |()| session.edit(move |sudoku: &mut Sudoku| sudoku.typing = typing))
    };
    let mode = if sudoku.typing {
        Button::new(t!("sudoku-typing-done"), set_typing(false))
            .icon(icon::CHECK)
            .test_id("typing-done")
    } else {
        Button::new(t!("sudoku-notes"), play.switched.on(|noting, ()| *noting ^= true))
            .pressed(play.switched.get())
            .test_id("notes")
    };
    let set_auto = {
        let session = session.clone();
        Callback::from(move |on| session.edit(move |sudoku: &mut Sudoku| sudoku.auto_notes = on))
    };
    let typed = Callback::from(move |typed| input.press(typed));
    let controls = html! {
        <>
            { verdict }
            // The board keeps the keyboard while these are pressed.
            <div class="keep-focus" onmousedown={|press: MouseEvent| press.prevent_default()}>
                { pad::pad(sudoku, play.switched.get(), &typed) }
                { play.actions(mode.draw()) }
            </div>
            if sudoku.typing {
                { pad::typing_help(sudoku, session) }
            }
            { solution_count.draw(sudoku, &play.puzzle) }
            if !sudoku.typing {
                <div class="extras">
                    { ui::toggle(t!("sudoku-auto-notes"), sudoku.auto_notes, set_auto) }
                    { play.clear_button().class("quiet").draw() }
                    { Button::new(t!("sudoku-edit-givens"), set_typing(true)).class("quiet").test_id("edit-givens").draw() }
                </div>
                { why_not::panel(sudoku, &play.puzzle, cursor, &doubted) }
            }
        </>
    };
    let input = BoardInput {
        typing: Some((ime_input, typed)),
        ..BoardInput::taps(&play.cursor, Callback::noop())
    };
    play.layout(play.stage(board, input), controls)
}
