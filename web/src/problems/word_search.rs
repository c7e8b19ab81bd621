use quay_lui_core::problems::word_search::WordSearch;
use quay_lui_core::search::Move;
use quay_lui_core::{Params, Puzzle};
use yew::prelude::*;

use super::trail;
use crate::board::{Board, Entry, Face, Look, Scene, Strip};
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{Button, Field, Menu, use_live};
use crate::words::{Facts, both, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<WordSearch>(
    "grid=TÌA,OMT,ĐÊỪ&word=TÌMTỪ&path=r1c1,r1c2,r2c2,r2c3,r3c3",
    &[
        ("name", "grid=QUAY,UAHL,NYLT,OIUA&word=QUAYLUI"),
        ("vietnamese", "grid=THUẬN,HUẬTG,UẬTOI,ẬTNÁẢ,NOÁTI&word=THUẬTTOÁN"),
        ("classic", "grid=ABCE,SFCS,ADEE&word=ABCCED"),
        ("missing", "grid=AAAA,AAAA,AAAA&word=AAAAAB"),
    ],
);

fn rows(puzzle: &WordSearch) -> impl Iterator<Item = &[String]> {
    puzzle.cells().chunks(puzzle.cols())
}

#[derive(Properties, PartialEq)]
struct GridEditorProps {
    text: String,
    apply: Callback<String>,
}

/// The draft outlives the menu, so a refused grid is still there to mend.
#[component]
fn GridEditor(GridEditorProps { text, apply }: &GridEditorProps) -> Html {
    use_settings();
    let draft = use_live::<String>();
    use_memo(text.clone(), |text| draft.set(text.clone()));
    let apply = apply.clone();
    let editor = move |()| {
        let applied = draft.clone();
        html! {
            <>
                <Field label={t!("word-search-grid-help")} class="stacked" rows=6 value={draft.get()} eager=true commit={draft.on(|draft, text| *draft = text)} />
                { Button::new(t!("apply"), apply.reform(move |()| applied.get())).class("item primary").draw() }
            </>
        }
    };
    html! { <Menu label={t!("word-search-grid")} content={editor} /> }
}

impl PuzzleView for WordSearch {
    fn setup(&self, session: &SessionHandle) -> Html {
        let text = rows(self).map(<[String]>::concat).collect::<Vec<_>>().join("\n");
        html! {
            <>
                <GridEditor {text} apply={session.setter("grid", &[])} />
                <Field label={t!("word-search-word")} class="medium" value={self.word().concat()} commit={session.setter("word", &[])} />
            </>
        }
    }

    fn has_own_input(&self) -> bool {
        true
    }

    fn board(&self, scene: &Scene) -> Board {
        let mut board = Board::grid(Look::Tiles, self.rows(), self.cols());
        for (cell, letter) in board.cells.iter_mut().zip(self.cells()) {
            cell.face = Face::Text(letter.clone());
        }
        trail::draw(&mut board, &[&self.moves(), scene.path].concat(), scene);
        board
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let traced = self.moves().len() + scene.path.len();
        let letters = self.word().iter().enumerate();
        let entry = |(place, letter)| {
            Entry::new(letter, if place < traced { "on" } else { "off" })
                .and((place == traced).then_some("line-a"))
        };
        vec![Strip::new(t!("word-search-word"), letters.map(entry))]
    }

    fn tap(&self, cell: usize, _: bool) -> Params {
        trail::tapped(self, None, cell).write()
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let next = self.word().get(self.moves().len() + path.len()).cloned().unwrap_or_default();
        facts!(word = self.word().concat(), next = next)
    }

    fn move_facts(&self, step: Move) -> Facts {
        let letters = facts!(
            letter = self.cells()[step.value()].clone(),
            wanted = self.word()[step.slot()].clone()
        );
        both(trail::move_facts(step, self.cols()), letters)
    }

    fn answer(&self, path: &[Move]) -> String {
        trail::squares(&[&self.moves(), path].concat(), self.cols())
    }

    fn node_label(&self, step: Move) -> String {
        self.cells()[step.value()].clone()
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        Call {
            name: format!("trace({})", shown(self.moves().len() + path.len())),
            locals: trail::locals(trying, self.cols()),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        // A letter may be several characters, so spaces part them. No letter is a quote.
        let quoted =
            |letters: &[String]| format!("\"{}\"", letters.join(" ").replace('\\', "\\\\"));
        let grid =
            rows(self).map(|row| format!("    {},", quoted(row))).collect::<Vec<_>>().join("\n");
        let own = vec![("grid", grid), ("word", quoted(self.word()))];
        [trail::listing_values(&self.moves(), self.cols()), own].concat()
    }
}
