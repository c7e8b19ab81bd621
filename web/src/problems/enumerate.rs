use quay_lui_core::problems::enumerate::{Enumeration, Family, Kind, SIZES};
use quay_lui_core::problems::trail;
use quay_lui_core::search::{Move, Spot};
use quay_lui_core::{Params, Puzzle, comma_list};
use strum::VariantNames;
use yew::prelude::*;

use super::spaced;
use crate::board::{Board, Entry, Face, LineKind, Look, Mark, Scene, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui::{self, Button};
use crate::words::{Facts, shown};

pub const ENTRY: ProblemEntry = ProblemEntry::of::<Enumeration>(
    "kind=permutations&n=3&picks=2,3,1",
    &[
        ("binary", "kind=binary&n=3"),
        ("permutations", "kind=permutations&n=4"),
        ("combinations", "kind=combinations&n=5&k=3"),
    ],
);

/// How much of the list built by hand stays in view.
const RECENT: u64 = 8;

fn written(family: Family, values: impl IntoIterator<Item = usize>) -> String {
    spaced(values).replace(", ", if family.kind == Kind::Binary { "" } else { " " })
}

fn values(puzzle: &Enumeration, path: &[Move]) -> Vec<usize> {
    puzzle.moves().iter().chain(path).map(|pick| pick.value()).collect()
}

/// The board has a row for each position and a column for each value.
impl PuzzleView for Enumeration {
    fn setup(&self, session: &SessionHandle) -> Html {
        let Family { kind, n, length } = self.family();
        let kinds = Kind::VARIANTS
            .iter()
            .map(|&kind| (kind.to_owned(), t!(&format!("enumerate-kind.{kind}"))));
        let number = |key: &'static str, most: usize, chosen: usize, depend| {
            let options = (1..=most).map(|value| (value.to_string(), format!("{key} = {value}")));
            ui::select(
                t!(&format!("enumerate-{key}")),
                options.collect(),
                chosen.to_string(),
                session.setter(key, depend),
            )
        };
        html! {
            <>
                { ui::select(t!("enumerate-kind"), kinds.collect(), <&str>::from(kind).to_owned(), session.setter("kind", &["listed"])) }
                { number("n", *SIZES.end(), n, &["listed", "k"]) }
                if kind == Kind::Combinations {
                    { number("k", n, length, &["listed"]) }
                }
            </>
        }
    }

    fn has_own_input(&self) -> bool {
        self.listed() > 0
    }

    fn board(&self, scene: &Scene) -> Board {
        let (family, values) = (self.family(), values(self, scene.path));
        let mut board = Board::grid(Look::Picker, family.length, family.values().count());
        for (cell, value) in board.cells.iter_mut().zip(family.values().cycle()) {
            cell.face = Face::Text(value.to_string());
        }
        let acting = scene.subject().map_or(values.len(), Move::slot);
        board.mark_where(Mark::Faint, |at| at.row > acting);
        board.mark_where(Mark::Region, |at| at.row == acting);
        let picks: Vec<usize> =
            trail::moves(0, values.clone()).into_iter().map(|pick| self.cell(pick)).collect();
        picks.iter().for_each(|&cell| board.cells[cell].mark(Mark::Taken));
        board.join(LineKind::Trail, picks);
        board.aside = Some((
            "x[i]",
            (0..family.length).map(|position| values.get(position).copied()).collect(),
        ));
        Board { value: comma_list(values), ..board }
    }

    fn cell(&self, pick: Move) -> usize {
        let values = self.family().values();
        pick.slot() * values.clone().count() + pick.value() - values.start()
    }

    fn spot(&self, cell: usize) -> Spot {
        let (values, cols) = (self.family().values(), self.family().values().count());
        Spot { slot: Some(cell / cols), value: Some(values.start() + cell % cols) }
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let recent = self.listed().saturating_sub(RECENT)..self.listed();
        let entries = recent.map(|rank| {
            Entry::new(written(self.family(), self.family().member(rank)), "solution").at(rank + 1)
        });
        (scene.step.is_none() && self.listed() > 0)
            .then(|| Strip::new(t!("enumerate-list"), entries))
            .into_iter()
            .collect()
    }

    /// A tap below the first empty position counts for that position.
    fn tap(&self, cell: usize, _: bool) -> Params {
        let puzzle = self.following().unwrap_or_else(|| self.clone());
        let (Spot { slot, value }, mut picks) = (self.spot(cell), puzzle.moves());
        let pick = Move::new(slot.unwrap_or(0).min(picks.len()), value.unwrap_or(0));
        let takes_back = picks.contains(&pick);
        picks.truncate(pick.slot());
        picks.extend((!takes_back).then_some(pick));
        puzzle.with_moves(&picks).write()
    }

    fn play(&self, play: PlayContext) -> Html {
        let session = play.session.clone();
        let next = self.following().map(|next| {
            let go_on = Callback::from(move |()| {
                session.edit({
                    let next = next.clone();
                    |puzzle| *puzzle = next
                })
            });
            Button::new(t!("enumerate-next"), go_on).class("primary").test_id("next").draw()
        });
        play.page(play.input(), next.unwrap_or_default())
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let family = self.family();
        let previous =
            self.listed().checked_sub(1).map(|rank| written(family, family.member(rank)));
        facts!(
            kind = <&str>::from(family.kind),
            n = family.n,
            k = family.length,
            total = crate::words::number(family.count() as i64),
            listed = self.listed(),
            rank = self.listed() + 1,
            left = family.count() - self.listed() - 1,
            previous = previous.unwrap_or_default(),
            member = written(family, values(self, path)),
        )
    }

    fn move_facts(&self, pick: Move) -> Facts {
        facts!(position = shown(pick.slot()), value = pick.value())
    }

    fn answer(&self, path: &[Move]) -> String {
        comma_list(values(self, path))
    }

    fn caption(&self, path: &[Move]) -> Option<String> {
        Some(written(self.family(), values(self, path)))
    }

    fn node_label(&self, pick: Move) -> String {
        pick.value().to_string()
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let locals = trying.map(|pick| format!("v = {}", pick.value()));
        Call {
            name: format!("fill({})", shown(self.moves().len() + path.len())),
            locals: locals.unwrap_or_default(),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (Family { kind, n, length }, prefix) = (self.family(), values(self, &[]));
        let first = shown(prefix.len()).to_string();
        vec![
            (kind.into(), "yes".to_owned()),
            ("n", n.to_string()),
            ("k", length.to_string()),
            ("prefix", spaced(prefix)),
            ("start", first),
        ]
    }
}
