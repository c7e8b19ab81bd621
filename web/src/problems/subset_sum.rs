use quay_lui_core::problems::picks::{TAKE, taken};
use quay_lui_core::problems::subset_sum::{LARGEST_TARGET, NEGATIVE_ITEMS, SubsetSum};
use quay_lui_core::search::{Event, Move};
use quay_lui_core::{Puzzle, comma_list};
use yew::prelude::*;

use super::{as_input, picks, spaced, totals};
use crate::board::{Board, Face, Layout};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::{Mode, SessionHandle};
use crate::ui::{self, Field};
use crate::words::{self, Facts, number, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::{field_reader, paste_or_open};

fn subset(puzzle: &SubsetSum, path: &[Move]) -> Vec<i64> {
    taken(&[&puzzle.moves(), path].concat()).into_iter().map(|item| puzzle.items()[item]).collect()
}

fn missing(puzzle: &SubsetSum, path: &[Move]) -> i64 {
    puzzle.target() - subset(puzzle, path).iter().sum::<i64>()
}

impl PuzzleView for SubsetSum {
    fn cells(&self) -> Cells {
        Cells::BySlot
    }

    fn board(&self, scene: &Scene) -> Board {
        let mut board = Board::new(Layout::Cards, self.items().len());
        for (place, (cell, &item)) in board.cells.iter_mut().zip(self.items()).enumerate() {
            (cell.face, cell.badge) = (Face::Text(number(item)), Some(shown(place)));
        }
        picks::mark(&mut board, &self.moves(), scene);
        Board {
            value: comma_list(subset(self, scene.path)),
            strips: totals(self.target(), missing(self, scene.path)),
            ..board
        }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let missing = missing(self, path);
        let subset = self.answer(path);
        facts!(
            n = self.items().len(),
            target = self.target(),
            total = self.target() - missing,
            missing = missing,
            subset = subset,
            equal = if self.is_distinct() { "distinct" } else { "separate" },
        )
    }

    fn move_facts(&self, choice: Move) -> Facts {
        picks::move_facts(self.items(), choice)
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        let (step, subject) =
            (scene.step.filter(|step| step.event != Event::Undone)?, scene.subject()?);
        let (before, after) = (step.details.number("before")?, step.details.number("needed")?);
        let sum = match subject.value() {
            TAKE => format!("T = {before} − {} = {after}", self.items()[subject.slot()]),
            _ => format!("T = {after}"),
        };
        Some(match step.refusal.as_ref().map(|refusal| &*refusal.rule) {
            Some("repeat") => return None,
            Some("overshoot") => sum + if after < 0 { " < 0" } else { " > 0" },
            Some("out-of-reach") => format!("{sum} > {}", step.details.number("rest")?),
            _ => sum,
        })
    }

    fn experiment(&self) -> Option<&'static str> {
        self.has_negative_items().then_some(NEGATIVE_ITEMS)
    }

    fn answer(&self, path: &[Move]) -> String {
        let mut subset = subset(self, path);
        subset.sort_unstable();
        format!("{{{}}}", spaced(subset))
    }

    fn node_label(&self, choice: Move) -> String {
        picks::node_label(self.items(), choice)
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let items = as_input(self.items());
        let input = format!("{} {}\n{items}", self.items().len(), self.target());
        [
            picks::listing_values(self.items(), &self.moves()),
            vec![("target", self.target().to_string()), ("input", input)],
            Vec::from_iter(self.is_distinct().then(|| ("distinct", "yes".to_owned()))),
        ]
        .concat()
    }
}

impl PuzzlePage for SubsetSum {
    const THUMBNAIL: &'static str = "items=8,6,7,5&target=12&picks=3,4";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("classic", "items=8,6,7,5,3,10,9&target=12"),
        ("small", "items=2,3,5,7&target=10"),
        ("equal", "items=1,2,2,2,3,5&target=7&distinct=1"),
        ("negative-items", "items=3,-4,8,9&target=5&bug=negative-items"),
        ("even", "items=2,4,6,8,10,12&target=21"),
        (
            "large",
            "items=518,302,871,164,735,429,993,256,647,380,112,809,574,928,241,466,703,159,885,337&target=7777",
        ),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (items, target) = (self.items().to_vec(), self.target());
        let allows_negative =
            [self.experiment(), session.choices.experiment].contains(&Some(NEGATIVE_ITEMS));
        let (puzzle, is_distinct) = (self.clone(), self.is_distinct());
        let make = move |items, target| {
            Ok(Self::new(items, target, allows_negative)?.with_distinct(is_distinct))
        };
        let set_target = field_reader(session, move |text| {
            make(items.clone(), words::read_number(text, 0..=LARGEST_TARGET as u64)? as i64)
        });
        let set_distinct = session.loader(move |on| puzzle.clone().with_distinct(on));
        // It changes only a search, and only one of equal items.
        let has_equals =
            (1..self.items().len()).any(|at| self.items()[..at].contains(&self.items()[at]));
        let offers_distinct = is_distinct || has_equals && session.options.mode != Mode::Play;
        html! {
            <>
                { picks::field(self.items(), session, move |items| make(items, target)) }
                <Field label={t!("sums-target")} value={number(target)} commit={set_target} numeric=true />
                if offers_distinct {
                    { ui::toggle(t!("subset-sum-distinct"), is_distinct, set_distinct) }
                }
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        play.page(play.taps(picks::tap::<Self>), Html::default())
    }
}
