use quay_lui_core::problems::sums::{LARGEST, Sums};
use quay_lui_core::search::{Event, Move};
use quay_lui_core::{Puzzle, comma_list};
use yew::prelude::*;

use super::{as_input, picks, spaced, totals};
use crate::board::{Board, Entry, Face, Layout, Mark, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::{Button, Field, icon};
use crate::words::{self, Facts, number, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::{field_reader, paste_or_open};

/// A longer run of equal parts is written as a product.
const LONGEST_RUN: usize = 8;

fn parts(puzzle: &Sums, path: &[Move]) -> Vec<i64> {
    puzzle.moves().iter().chain(path).map(|part| puzzle.items()[part.value()]).collect()
}

/// `2`, `2`, `3`, or `20×2`, `3`.
fn terms(parts: &[i64]) -> Vec<String> {
    let written = |run: &[i64]| match run.len() {
        count @ ..=LONGEST_RUN => vec![run[0].to_string(); count],
        count => vec![format!("{count}×{}", run[0])],
    };
    parts.chunk_by(i64::eq).flat_map(written).collect()
}

/// A tap adds a part, in place of the last one if that broke a rule.
fn tap(puzzle: &mut Sums, item: usize, _: bool) {
    let mut parts = puzzle.moves();
    if !puzzle.clashes().is_empty() {
        parts.pop();
    }
    parts.push(Move::new(parts.len(), item));
    *puzzle = puzzle.with_moves(&parts);
}

fn drop_last(puzzle: &mut Sums) {
    *puzzle = puzzle.with_moves(puzzle.moves().split_last().map_or(&[], |(_, rest)| rest));
}

impl PuzzleView for Sums {
    fn cells(&self) -> Cells {
        Cells::ByValue
    }

    fn board(&self, scene: &Scene) -> Board {
        let (mut board, parts) =
            (Board::new(Layout::Cards, self.items().len()), parts(self, scene.path));
        for (cell, &item) in board.cells.iter_mut().zip(self.items()) {
            let count = parts.iter().filter(|&&part| part == item).count();
            (cell.face, cell.caption) = (Face::Text(number(item)), Some(format!("×{count}")));
            if count > 0 {
                cell.mark(Mark::Taken);
            }
        }
        let mut strips = totals(self.target(), self.missing(scene.path));
        strips.push(Strip::new(
            t!("sums-parts"),
            terms(&parts).iter().map(|term| Entry::new(term, "on")),
        ));
        Board { value: comma_list(parts), strips, ..board }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (target, missing) = (self.target(), self.missing(path));
        facts!(
            n = self.items().len(),
            target = target,
            total = target - missing,
            missing = missing,
            sum = self.answer(path)
        )
    }

    fn move_facts(&self, part: Move) -> Facts {
        facts!(item = self.items()[part.value()], place = shown(part.slot()))
    }

    fn node_label(&self, part: Move) -> String {
        number(self.items()[part.value()])
    }

    fn answer(&self, path: &[Move]) -> String {
        let terms = terms(&parts(self, path));
        if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") }
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        let step = scene.step.filter(|step| step.event != Event::Undone)?;
        let (before, left) = (step.details.number("before")?, step.details.number("left")?);
        let [item, before_text, left_text] = [before - left, before, left].map(number);
        let failed =
            step.refusal.as_ref().map(|_| format!(" < {}", if left < 0 { "0" } else { &item }));
        Some(format!("{before_text} − {item} = {left_text}{}", failed.unwrap_or_default()))
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (items, target) = (self.items(), self.target());
        vec![
            ("n", items.len().to_string()),
            ("items", spaced(items)),
            ("target", target.to_string()),
            ("given-places", spaced(self.moves().iter().map(|part| shown(part.value())))),
            ("input", format!("{} {target}\n{}", items.len(), as_input(items))),
        ]
    }
}

impl PuzzlePage for Sums {
    const THUMBNAIL: &'static str = "items=2,3,5&target=7&parts=2,2,3";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("small", "items=2,3,5&target=8"),
        ("five", "items=1,2,3,4,5&target=5"),
        ("ten", "items=1,2,3,4,5,6,7,8,9,10&target=10"),
        ("change", "items=2000,5000,10000,20000&target=31000"),
        ("impossible", "items=6,9,20&target=43"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (items, target) = (self.items().to_vec(), self.target());
        let set_target = field_reader(session, move |text| {
            Self::new(items.clone(), words::read_number(text, 0..=LARGEST as u64)? as i64)
        });
        html! {
            <>
                { picks::field(self.items(), session, move |items| Self::new(items, target)) }
                <Field label={t!("sums-target")} value={number(target)} commit={set_target} numeric=true />
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        let session = play.session.clone();
        let erase =
            Button::new(t!("sums-drop-last"), Callback::from(move |()| session.edit(drop_last)));
        let erase = erase.icon(icon::ERASE).test_id("drop-last").idle(self.moves().is_empty());
        play.page(play.taps(tap), html! { <div class="actions">{ erase.draw() }</div> })
    }
}
