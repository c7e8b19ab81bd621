//! New puzzles, ordered by a link or from a menu.

use quay_lui_core::problems::sudoku::{Level, Sudoku};
use quay_lui_core::{Fault, Params};
use quay_lui_worker::fast::{Reply, Request};
use strum::VariantNames;
use yew::prelude::*;

use super::pad::size_select;
use super::task::use_task;
use crate::platform::dom;
use crate::puzzle::AnyPuzzle;
use crate::session::{Mode, Origin, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{self, Button, Draft, Live, Menu, use_live};
use crate::words;

/// The size and level of a puzzle that is to be made.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub side: usize,
    pub level: Level,
}

impl Default for Order {
    fn default() -> Self {
        Self { side: 9, level: Level::Easy }
    }
}

impl Order {
    /// From a link's `size` and `level`.
    pub fn read(link: &Params) -> Result<Self, Fault> {
        let side = link.choice("size", &["4", "6", "9", "16"])?.and_then(|side| side.parse().ok());
        let level = link.choice("level", Level::VARIANTS)?.and_then(|level| level.parse().ok());
        Ok(Self {
            side: side.unwrap_or(Self::default().side),
            level: level.unwrap_or(Self::default().level),
        })
    }

    pub fn write(self) -> Params {
        Params::default().with("size", self.side).with("level", <&str>::from(self.level))
    }

    /// The two selects. They offer only the levels that a grid of the chosen size can reach.
    pub fn selects(self, choose: Callback<Self>) -> Html {
        let reachable = move |side, level| {
            if Level::reachable(side).contains(&level) { level } else { Level::Easy }
        };
        let levels = Level::reachable(self.side)
            .iter()
            .map(|&level| (level.into(), t!(&format!("sudoku-level.{}", <&str>::from(level)))));
        let set_level = choose
            .reform(move |name: &str| Self { level: name.parse().unwrap_or(self.level), ..self });
        html! {
            <>
                { size_select(self.side, choose.reform(move |side| Self { side, level: reachable(side, self.level) })) }
                { ui::select(t!("sudoku-level"), levels, reachable(self.side, self.level).into(), set_level) }
            </>
        }
    }
}

/// An order, and its seed unless that is to be random.
type SeededOrder = (Order, Option<u64>);

/// Places the order that a link makes by its `size`, `level` and `seed`.
pub fn order_by_link(link: &Params, session: &SessionHandle, place: &Callback<SeededOrder>) {
    match Order::read(link).and_then(|order| Ok((order, link.seed()?))) {
        Ok(order) => place.emit(order),
        Err(fault) => session.report(fault),
    }
}

/// Like [`use_task`], for orders. Loading a puzzle starts a search over, so the search is then put
/// back at `step`.
#[hook]
pub fn use_generator(session: &SessionHandle, step: u64) -> (Callback<SeededOrder>, Html) {
    use_settings();
    let handle = session.clone();
    let (send, working) = use_task(session, move |request, reply| {
        if let Request::Generate { side, level: wanted, .. } = request
            && let Reply::Generated { grid, level } = reply
            && let Ok(grid) = grid.parse()
        {
            handle.load(AnyPuzzle::new(Sudoku::new(grid)), Origin::Given);
            handle.chooser(|choices, step| choices.step = step).emit(step);
            if *level != wanted {
                handle.report(Fault::new("level-missed").with("side", side));
            }
        }
    });
    let session = session.clone();
    let place = send.reform(move |(Order { side, level }, seed): SeededOrder| {
        (
            Request::Generate { side, level, seed: seed.unwrap_or_else(dom::random_seed) },
            Some(session.ticket()),
        )
    });
    (place, working)
}

#[derive(Properties, PartialEq)]
pub struct GenerateProps {
    pub session: SessionHandle,
}

/// Makes the puzzle that a link asks for by its `seed`, `size` or `level`.
#[component]
pub fn LinkedOrder(GenerateProps { session }: &GenerateProps) -> Html {
    let linked_step = *use_memo(session.visit, |_| session.choices.step);
    let (place, working) = use_generator(session, linked_step);
    let session = session.clone();
    use_effect_with(session.visit, move |_| {
        let link = &session.followed;
        let is_order =
            link.get("grid").is_none() && !link.only(&["seed", "size", "level"]).is_empty();
        // In Predict and on a worksheet, a seed has another job.
        if is_order && !matches!(session.options.mode, Mode::Predict | Mode::Print) {
            order_by_link(link, &session, &place);
        }
    });
    working
}

#[component]
pub fn NewPuzzle(GenerateProps { session }: &GenerateProps) -> Html {
    let ((place, working), order, seed) =
        (use_generator(session, 0), use_live::<Order>(), use_live::<String>());
    let generate = {
        let (order, seed, session) = (order.clone(), seed.clone(), session.clone());
        Callback::from(move |()| {
            let typed = Some(seed.get()).filter(|text| !text.trim().is_empty());
            match typed.map(|text| words::read_number(&text, Params::SEEDS)).transpose() {
                Ok(seed) => place.emit((order.get(), seed)),
                Err(fault) => session.report(fault.about(&t!("sudoku-seed"))),
            }
        })
    };
    html! { <><Menu label={t!("sudoku-new")} content={move |()| form(&order, &seed, &generate)} />{ working }</> }
}

fn form(order: &Live<Order>, seed: &Live<String>, generate: &Callback<()>) -> Html {
    html! {
        <div class="form">
            { order.get().selects(order.on(|order, chosen| *order = chosen)) }
            <Draft label={t!("sudoku-seed")} text={seed.clone()} rows=1 />
            <p class="aside">{ t!("sudoku-seed-help") }</p>
            { Button::new(t!("sudoku-generate"), generate.clone()).class("item primary").test_id("generate").draw() }
        </div>
    }
}
