use quay_lui_core::problems::enumerate::{Enumeration, Family, Kind, SIZES};
use quay_lui_core::problems::trail;
use quay_lui_core::search::{Move, Spot};
use quay_lui_core::{Puzzle, comma_list};
use strum::VariantNames;
use yew::prelude::*;

use super::spaced;
use crate::board::{Board, Entry, Face, LineKind, Look, Mark, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::{self, Button, Field};
use crate::words::{Facts, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::field_reader;

/// How much of the list built by hand stays in view.
const RECENT: u64 = 8;

/// The word that the list starts with when a person chooses to arrange one.
const WORD: &str = "ABBA";

/// The kind as messages, listings and the select know it, for which a word is a kind of its own.
fn kind_name(puzzle: &Enumeration) -> &'static str {
    if puzzle.word().is_some() { "word" } else { puzzle.family().kind.into() }
}

fn symbols(puzzle: &Enumeration, values: impl IntoIterator<Item = usize>) -> Vec<String> {
    values.into_iter().map(|value| puzzle.symbol(value)).collect()
}

fn written(puzzle: &Enumeration, values: Vec<usize>) -> String {
    let is_string = matches!(kind_name(puzzle), "binary" | "word");
    symbols(puzzle, values).join(if is_string { "" } else { " " })
}

fn values(puzzle: &Enumeration, path: &[Move]) -> Vec<usize> {
    puzzle.moves().iter().chain(path).map(|pick| pick.value()).collect()
}

fn strips(puzzle: &Enumeration, scene: &Scene) -> Vec<Strip> {
    let (family, prefix, mut strips) = (puzzle.family(), values(puzzle, scene.path), Vec::new());
    if puzzle.word().is_some() {
        let left = |value| {
            let left = family.left(&prefix, value);
            Entry::new(left, if left > 0 { "on" } else { "off" }).at(puzzle.symbol(value))
        };
        let letter = |position| match prefix.get(position) {
            Some(&value) => Entry::new(puzzle.symbol(value), "on").at(shown(position)),
            None => Entry::new("·", "off").at(shown(position)),
        };
        strips.push(Strip::new("x", (0..family.length).map(letter)));
        strips.push(Strip::new(t!("enumerate-left"), family.values().map(left)));
    }
    if scene.step.is_none() && puzzle.listed() > 0 {
        let recent = puzzle.listed().saturating_sub(RECENT)..puzzle.listed();
        let entry =
            |rank| Entry::new(written(puzzle, family.member(rank)), "solution").at(rank + 1);
        strips.push(Strip::new(t!("enumerate-list"), recent.map(entry)));
    }
    strips
}

/// A tap below the first empty position counts for that position.
fn tap(puzzle: &mut Enumeration, cell: usize, _: bool) {
    let current = puzzle.following().unwrap_or_else(|| puzzle.clone());
    let (Spot { slot, value }, mut picks) = (current.cells().spot(cell), current.moves());
    let pick = Move::new(slot.unwrap_or(0).min(picks.len()), value.unwrap_or(0));
    let takes_back = picks.contains(&pick);
    picks.truncate(pick.slot());
    picks.extend((!takes_back).then_some(pick));
    *puzzle = current.with_moves(&picks);
}

/// The board has a row for each position and a column for each value.
impl PuzzleView for Enumeration {
    fn cells(&self) -> Cells {
        let values = self.family().values();
        Cells::Table { first_value: *values.start(), cols: values.count() }
    }

    fn board(&self, scene: &Scene) -> Board {
        let (family, values) = (self.family(), values(self, scene.path));
        let mut board = Board::grid(Look::Picker, family.length, family.values().count());
        for (cell, value) in board.cells.iter_mut().zip(family.values().cycle()) {
            cell.face = Face::Text(self.symbol(value));
        }
        let acting = scene.subject().map_or(values.len(), Move::slot);
        board.mark_where(Mark::Faint, |at| at.row > acting);
        board.mark_where(Mark::Region, |at| at.row == acting);
        let picks: Vec<usize> =
            trail::moves(0, values.clone()).into_iter().map(|pick| self.cells().of(pick)).collect();
        picks.iter().for_each(|&cell| board.cells[cell].mark(Mark::Taken));
        board.join(LineKind::Trail, picks);
        let column = (0..family.length).map(|position| values.get(position).copied());
        board.aside = self.word().is_none().then(|| ("x[i]", column.collect()));
        Board { value: comma_list(symbols(self, values)), strips: strips(self, scene), ..board }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let family = self.family();
        let previous = self.listed().checked_sub(1).map(|rank| written(self, family.member(rank)));
        facts!(
            kind = kind_name(self),
            word = self.word().unwrap_or_default(),
            n = family.n,
            k = family.length,
            total = crate::words::number(family.count() as i64),
            listed = self.listed(),
            rank = self.listed() + 1,
            left = family.count() - self.listed() - 1,
            previous = previous.unwrap_or_default(),
            member = written(self, values(self, path)),
        )
    }

    fn move_facts(&self, pick: Move) -> Facts {
        facts!(position = shown(pick.slot()), value = self.symbol(pick.value()))
    }

    fn answer(&self, path: &[Move]) -> String {
        written(self, values(self, path))
    }

    fn has_other_work(&self) -> bool {
        self.listed() > 0
    }

    fn node_label(&self, pick: Move) -> String {
        self.symbol(pick.value())
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (family, prefix) = (self.family(), values(self, &[]));
        let quoted = |letter: &String| format!("\"{}\"", letter.replace('\\', "\\\\"));
        let input = match kind_name(self) {
            "word" => format!("{}\n{}", family.length, self.letters().join(" ")),
            "combinations" => format!("{} {}", family.n, family.length),
            _ => family.n.to_string(),
        };
        let first = shown(prefix.len()).to_string();
        vec![
            (kind_name(self), "yes".to_owned()),
            ("n", family.n.to_string()),
            ("k", family.length.to_string()),
            ("letters", spaced(self.letters().iter().map(quoted))),
            ("input", input),
            ("prefix", spaced(prefix)),
            ("start", first),
        ]
    }
}

impl PuzzlePage for Enumeration {
    const THUMBNAIL: &'static str = "kind=permutations&n=3&picks=2,3,1";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("binary", "kind=binary&n=3"),
        ("permutations", "kind=permutations&n=4"),
        ("combinations", "kind=combinations&n=5&k=3"),
        ("word", "kind=permutations&word=ABBA"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let Family { kind, n, length, .. } = self.family();
        let kinds = Kind::VARIANTS.iter().chain(&["word"]);
        let kinds = kinds.map(|&kind| (kind, t!(&format!("enumerate-kind.{kind}"))));
        let set_kind =
            session.loader(move |name: &str| match (name.parse(), Self::of_word(WORD)) {
                (Err(_), Ok(word)) => word,
                (chosen, _) => Self::new(chosen.unwrap_or(kind), n, None),
            });
        let number = |key: &str, most: usize, chosen: usize, choose| {
            let options = (1..=most).map(|value| (value, format!("{key} = {value}")));
            ui::select(t!(&format!("enumerate-{key}")), options, chosen, choose)
        };
        html! {
            <>
                { ui::select(t!("enumerate-kind"), kinds, kind_name(self), set_kind) }
                if let Some(word) = self.word() {
                    <Field label={t!("enumerate-word")} class="medium" value={word} commit={field_reader(session, Self::of_word)} />
                } else {
                    { number("n", *SIZES.end(), n, session.loader(move |n| Self::new(kind, n, None))) }
                }
                if kind == Kind::Combinations {
                    { number("k", n, length, session.loader(move |k| Self::new(kind, n, Some(k)))) }
                }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        let session = play.session.clone();
        let go_on = move |()| {
            session.edit(|puzzle: &mut Self| {
                *puzzle = puzzle.following().unwrap_or_else(|| puzzle.clone())
            })
        };
        let start = self.restarted();
        let start_over = play.session.loader(move |()| start.clone());
        let more = html! {
            <>
                if self.following().is_some() {
                    { Button::new(t!("enumerate-next"), go_on.into()).class("primary").test_id("next").draw() }
                }
                if self.listed() > 0 {
                    { Button::new(t!("enumerate-again"), start_over).class("quiet").draw() }
                }
            </>
        };
        play.page(play.taps(tap), more)
    }
}
