use quay_lui_core::Puzzle;
use quay_lui_core::problems::word_search::WordSearch;
use quay_lui_core::search::Move;
use yew::prelude::*;

use super::trail;
use crate::board::{Board, Entry, Face, Look, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{AnyPuzzle, Cells, PuzzleView, Scene};
use crate::session::{Origin, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, Draft, Field, Menu, use_live};
use crate::words::{Facts, both};
use crate::workbench::PuzzlePage;
use crate::workbench::input::{field_reader, paste_or_open};

fn rows(puzzle: &WordSearch) -> impl Iterator<Item = &[String]> {
    puzzle.cells().chunks(puzzle.cols())
}

fn strips(puzzle: &WordSearch, scene: &Scene) -> Vec<Strip> {
    let traced = puzzle.moves().len() + scene.path.len();
    let letters = puzzle.word().iter().enumerate();
    let entry = |(place, letter)| {
        Entry::new(letter, if place < traced { "on" } else { "off" })
            .and((place == traced).then_some("line-a"))
    };
    vec![Strip::new(t!("word-search-word"), letters.map(entry))]
}

fn grid_text(puzzle: &WordSearch) -> String {
    rows(puzzle).map(<[String]>::concat).collect::<Vec<_>>().join("\n")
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
                <Draft label={t!("word-search-grid-help")} rows=6 text={draft.clone()} />
                { Button::new(t!("apply"), apply.reform(move |()| applied.get())).class("item primary").draw() }
            </>
        }
    };
    html! { <Menu label={t!("word-search-grid")} content={editor} /> }
}

impl PuzzleView for WordSearch {
    fn cells(&self) -> Cells {
        Cells::ByValue
    }

    fn board(&self, scene: &Scene) -> Board {
        let mut board = Board::grid(Look::Tiles, self.rows(), self.cols());
        for (cell, letter) in board.cells.iter_mut().zip(self.cells()) {
            cell.face = Face::Text(letter.clone());
        }
        trail::draw(&mut board, &[&self.moves(), scene.path].concat(), scene);
        Board { strips: strips(self, scene), ..board }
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
        trail::answer(&[&self.moves(), path].concat(), self.cols())
    }

    fn node_label(&self, step: Move) -> String {
        self.cells()[step.value()].clone()
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        // A letter may be several characters, so spaces part them. No letter is a quote.
        let plain = |letters: &[String]| letters.join(" ");
        let quoted = |letters: &[String]| format!("\"{}\"", plain(letters).replace('\\', "\\\\"));
        let braces = |letters: &[String]| format!("{{{}}}", quoted(letters).replace(' ', "\", \""));
        let grid = |write: &dyn Fn(&[String]) -> String| {
            rows(self).map(|row| format!("    {},", write(row))).collect::<Vec<_>>().join("\n")
        };
        let (height, width, length) = (rows(self).count(), self.cols(), self.word().len());
        let lines: Vec<String> = rows(self).chain([self.word()]).map(plain).collect();
        let own = vec![
            ("rows", height.to_string()),
            ("cols", width.to_string()),
            ("length", length.to_string()),
            ("grid", grid(&quoted)),
            ("grid-braces", grid(&braces)),
            ("word", quoted(self.word())),
            ("word-braces", braces(self.word())),
            ("input", format!("{height} {width} {length}\n{}", lines.join("\n"))),
        ];
        [trail::listing_values(&self.moves(), self.cols()), own].concat()
    }
}

impl PuzzlePage for WordSearch {
    const THUMBNAIL: &'static str = "grid=TÌA,OMT,ĐÊỪ&word=TÌMTỪ&path=r1c1,r1c2,r2c2,r2c3,r3c3";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("name", "grid=QUAY,UAHL,NYLT,OIUA&word=QUAYLUI"),
        ("vietnamese", "grid=THUẬN,HUẬTG,UẬTTI,ẬTNOẢ,NONÁI&word=THUẬTTOÁN"),
        ("classic", "grid=ABCE,SFCS,ADEE&word=ABCCED"),
        ("missing", "grid=AAAA,AAAA,AAAA&word=AAAAAB"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (grid, word, handle) = (grid_text(self), self.word().concat(), session.clone());
        let apply = move |grid: String| match Self::new(&grid, &word) {
            Ok(puzzle) => handle.load(AnyPuzzle::new(puzzle), Origin::Typed),
            Err(fault) => handle.report(fault),
        };
        html! {
            <>
                <GridEditor text={grid.clone()} {apply} />
                <Field label={t!("word-search-word")} class="medium" value={self.word().concat()} commit={field_reader(session, move |word| Self::new(&grid, word))} />
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        play.page(
            play.taps(|puzzle: &mut Self, cell, _| trail::tap(puzzle, None, cell)),
            Html::default(),
        )
    }
}
