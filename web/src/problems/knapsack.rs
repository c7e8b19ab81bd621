use quay_lui_core::problems::bounding::Strategy;
use quay_lui_core::problems::knapsack::{Knapsack, LARGEST_CAPACITY, Load};
use quay_lui_core::problems::picks::{TAKE, taken, verb};
use quay_lui_core::search::{Event, Move};
use quay_lui_core::{Fault, Puzzle, comma_list};
use yew::prelude::*;

use super::{as_input, bounding, figure, picks, spaced};
use crate::board::{Board, Entry, Face, Layout, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui::Field;
use crate::words::{self, Facts, number, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::{field_reader, paste_or_open};

/// The places of the items in the bag.
fn packed(puzzle: &Knapsack, path: &[Move]) -> Vec<usize> {
    taken(&[&puzzle.moves(), path].concat())
}

fn strips(puzzle: &Knapsack, scene: &Scene) -> Vec<Strip> {
    let (load, capacity) = (puzzle.load(scene.path), puzzle.capacity());
    let tone = if load.weight > capacity { "rejected" } else { "on" };
    let weight = Entry::new(
        format!("{} / {}", number(load.weight), number(capacity)),
        classes!("figure", tone),
    );
    let mut strips = vec![
        Strip::new(t!("knapsack-weight"), [weight]),
        figure("knapsack-value", load.value, if scene.solved { "solution" } else { "on" }),
    ];
    if scene.uses(Strategy::Strong) {
        let entry = |place: usize| {
            let Load { weight, value } = puzzle.items()[place];
            let tenths = (10 * value + weight / 2) / weight;
            let ratio = format!(
                "{}{}{}",
                number(tenths / 10),
                words::thousands().decimal_point(),
                tenths % 10
            );
            let is_subject = scene.subject().is_some_and(|choice| choice.slot() == place);
            Entry::new(format!("#{}", shown(place)), if is_subject { "on" } else { "off" })
                .at(ratio)
        };
        strips.push(Strip::new(
            t!("knapsack-order"),
            puzzle.order(Strategy::Strong).into_iter().map(entry),
        ));
    }
    strips
}

/// A list field. If its length changes, the other list is cut to match, or filled up with 1.
fn list_field(puzzle: &Knapsack, session: &SessionHandle, key: &'static str) -> Html {
    let (is_weights, capacity) = (key == "weights", puzzle.capacity());
    let [own, other] = if is_weights {
        [puzzle.weights(), puzzle.values()]
    } else {
        [puzzle.values(), puzzle.weights()]
    };
    let commit = field_reader(session, move |text| -> Result<Knapsack, Fault> {
        let (own, mut other) =
            (words::thousands().read_list(key, text, usize::MAX)?, other.clone());
        other.resize(own.len(), 1);
        let (weights, values) = if is_weights { (own, other) } else { (other, own) };
        Knapsack::new(&weights, &values, capacity)
    });
    html! { <Field label={t!(&format!("knapsack-{key}"))} class="list" value={words::thousands().write_list(&own)} {commit} /> }
}

impl PuzzleView for Knapsack {
    fn cells(&self) -> Cells {
        Cells::BySlot
    }

    fn board(&self, scene: &Scene) -> Board {
        let mut board = Board::new(Layout::Cards, self.items().len());
        for (place, (cell, item)) in board.cells.iter_mut().zip(self.items()).enumerate() {
            (cell.face, cell.badge) = (Face::Text(number(item.value)), Some(shown(place)));
            cell.caption = Some(format!("{} kg", number(item.weight)));
        }
        picks::mark(&mut board, &self.moves(), scene);
        let value = comma_list(packed(self, scene.path).into_iter().map(|place| place + 1));
        Board { value, strips: strips(self, scene), ..board }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (load, capacity) = (self.load(path), self.capacity());
        facts!(
            n = self.items().len(),
            capacity = capacity,
            load = load.weight,
            room = capacity - load.weight,
            worth = load.value
        )
    }

    fn move_facts(&self, choice: Move) -> Facts {
        let Load { weight, value } = self.items()[choice.slot()];
        facts!(place = shown(choice.slot()), weight = weight, value = value, verb = verb(choice))
    }

    fn node_label(&self, choice: Move) -> String {
        format!("{}{}", if choice.value() == TAKE { '+' } else { '−' }, shown(choice.slot()))
    }

    fn answer(&self, path: &[Move]) -> String {
        let places = spaced(packed(self, path).into_iter().map(shown));
        format!("{{{places}}} → {}", number(self.load(path).value))
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        let step = scene.step?;
        if step.event != Event::Rejected || step.is_cut() {
            return bounding::formula(scene);
        }
        let (load, weight) =
            (self.load(scene.path).weight, self.items()[scene.subject()?.slot()].weight);
        Some(format!("{} + {} > {}", number(load), number(weight), number(self.capacity())))
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let items =
            self.items().iter().map(|item| format!("\n{}", as_input([item.weight, item.value])));
        let input =
            format!("{} {}{}", self.items().len(), self.capacity(), items.collect::<String>());
        let own = vec![
            ("weights", spaced(self.weights())),
            ("capacity", self.capacity().to_string()),
            ("input", input),
        ];
        [picks::listing_values(&self.values(), &self.moves()), own].concat()
    }
}

impl PuzzlePage for Knapsack {
    const THUMBNAIL: &'static str = "weights=6,5,4&values=6,15,5&capacity=10&picks=2,3";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("five", "weights=6,7,5,4,2&values=6,11,15,5,4&capacity=10"),
        ("trap", "weights=1,2,3&values=6,10,12&capacity=5"),
        (
            "twelve",
            "weights=23,31,29,44,53,38,63,85,89,82,17,41&values=61,57,49,88,60,73,67,104,87,92,30,66&capacity=260",
        ),
        (
            "large",
            "weights=12,47,33,8,51,26,39,19,44,15,58,23,36,10,49,29,41,17,54,21,31,45,14,38&values=20,52,45,11,70,30,55,33,48,16,77,38,41,19,66,34,59,22,61,35,43,50,25,53&capacity=380",
        ),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (weights, values) = (self.weights(), self.values());
        let set_capacity = field_reader(session, move |text| {
            Self::new(
                &weights,
                &values,
                words::read_number(text, 0..=LARGEST_CAPACITY as u64)? as i64,
            )
        });
        html! {
            <>
                { list_field(self, session, "weights") }
                { list_field(self, session, "values") }
                <Field label={t!("knapsack-capacity")} value={number(self.capacity())} commit={set_capacity} numeric=true />
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        play.page(play.taps(picks::tap::<Self>), Html::default())
    }
}
