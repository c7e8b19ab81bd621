use quay_lui_core::problems::picks::{TAKE, take, taken};
use quay_lui_core::problems::subset_sum::SubsetSum;
use quay_lui_core::search::{Event, Move, Snapshot};
use quay_lui_core::{Params, Puzzle, comma_list};
use yew::prelude::*;

use super::{picks, spaced};
use crate::board::{Board, Entry, Face, Layout, Scene, Strip};
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui::Field;
use crate::words::{Facts, number, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<SubsetSum>(
    "items=8,6,7,5&target=12&picks=3,4",
    &[
        ("classic", "items=8,6,7,5,3,10,9&target=12"),
        ("small", "items=2,3,5,7&target=10"),
        ("negative-items", "items=3,-4,8,9&target=5&bug=negative-items"),
        ("even", "items=2,4,6,8,10,12&target=21"),
        (
            "large",
            "items=518,302,871,164,735,429,993,256,647,380,112,809,574,928,241,466,703,159,885,337&target=7777",
        ),
    ],
);

fn subset(puzzle: &SubsetSum, path: &[Move]) -> Vec<i64> {
    taken(&[&puzzle.moves(), path].concat()).into_iter().map(|item| puzzle.items()[item]).collect()
}

fn missing(puzzle: &SubsetSum, path: &[Move]) -> i64 {
    puzzle.target() - subset(puzzle, path).iter().sum::<i64>()
}

/// The sum of the items that the search meets after this one.
fn rest(puzzle: &SubsetSum, item: usize) -> i64 {
    puzzle
        .unpicked()
        .into_iter()
        .filter(|&other| other < item)
        .map(|other| puzzle.items()[other])
        .sum()
}

/// What was missing before the step's candidate, and what would be after it.
fn around(puzzle: &SubsetSum, step: &Snapshot, subject: Move) -> (i64, i64) {
    let before =
        missing(puzzle, &step.path[..step.path.len() - usize::from(step.event == Event::Placed)]);
    (before, before - puzzle.total(&[subject]))
}

impl PuzzleView for SubsetSum {
    fn setup(&self, session: &SessionHandle) -> Html {
        html! {
            <>
                { picks::field(self.items(), session) }
                <Field label={t!("subset-sum-target")} value={self.target().to_string()} commit={session.setter("target", &[])} numeric=true />
            </>
        }
    }

    fn has_own_input(&self) -> bool {
        true
    }

    fn board(&self, scene: &Scene) -> Board {
        let mut board = Board::new(Layout::Cards, self.items().len());
        for (place, (cell, &item)) in board.cells.iter_mut().zip(self.items()).enumerate() {
            (cell.face, cell.badge) = (Face::Text(number(item)), Some(shown(place)));
        }
        picks::mark(&mut board, &self.moves(), scene);
        Board { value: self.answer(scene.path), ..board }
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let missing = missing(self, scene.path);
        let tone = ["rejected", "solution", "on"][(missing.signum() + 1) as usize];
        let figure = |name, value, class| {
            Strip::new(t!(name), [Entry::new(number(value), classes!("figure", class))])
        };
        vec![
            figure("subset-sum-target", self.target(), "off"),
            figure("subset-sum-total", self.target() - missing, tone),
            figure("subset-sum-missing", missing, tone),
        ]
    }

    fn tap(&self, cell: usize, _: bool) -> Params {
        self.with_moves(&picks::toggled(self.moves(), take(cell))).write()
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let missing = missing(self, path);
        let subset = self.caption(path).unwrap_or_default();
        facts!(
            n = self.items().len(),
            target = self.target(),
            total = self.target() - missing,
            missing = missing,
            subset = subset
        )
    }

    fn move_facts(&self, choice: Move) -> Facts {
        picks::move_facts(self.items(), choice)
    }

    fn step_facts(&self, step: &Snapshot) -> Facts {
        let Some(subject) = step.subject() else { return Facts::new() };
        facts!(needed = around(self, step, subject).1, rest = rest(self, subject.slot()))
    }

    fn formula(&self, step: &Snapshot, _: &str) -> Option<String> {
        let subject = step.subject().filter(|_| step.event != Event::Undone)?;
        let (before, after) = around(self, step, subject);
        let sum = match subject.value() {
            TAKE => format!("T = {before} − {} = {after}", self.items()[subject.slot()]),
            _ => format!("T = {after}"),
        };
        Some(match step.refusal.as_ref().map(|refusal| &*refusal.rule) {
            Some("overshoot") => sum + " < 0",
            Some("out-of-reach") => format!("{sum} > {}", rest(self, subject.slot())),
            _ => sum,
        })
    }

    fn answer(&self, path: &[Move]) -> String {
        comma_list(subset(self, path))
    }

    fn caption(&self, path: &[Move]) -> Option<String> {
        Some(format!("{{{}}}", spaced(subset(self, path))))
    }

    fn node_label(&self, choice: Move) -> String {
        picks::node_label(self.items(), choice)
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let decided = path.last().map_or(self.items().len(), |choice| choice.slot());
        let left =
            self.unpicked().into_iter().rfind(|&item| item < decided).map_or(0, |item| item + 1);
        Call {
            name: format!("solve({left}, {})", missing(self, path)),
            locals: picks::locals(self.items(), trying),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        [
            picks::listing_values(self.items(), &self.moves()),
            vec![("target", self.target().to_string())],
        ]
        .concat()
    }

    fn branch(&self, step: &Snapshot) -> &'static str {
        picks::branch(step)
    }
}
