//! New puzzles, ordered by a link or from a menu.

use quay_lui_core::problems::sudoku::Level;
use quay_lui_core::{Fault, Params};
use quay_lui_worker::fast::{Reply, Request};
use strum::VariantNames;
use yew::prelude::*;

use super::pad::size_select;
use super::task::use_task;
use crate::platform::dom;
use crate::session::{Action, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{self, Button, Field, Live, Menu, use_live};

/// A link's `size` and `level`.
pub fn kind(params: &Params) -> Result<(usize, Level), Fault> {
    let side = params.choice("size", &["4", "6", "9", "16"])?.and_then(|side| side.parse().ok());
    let level = params.choice("level", Level::VARIANTS)?.and_then(|level| level.parse().ok());
    Ok((side.unwrap_or(9), level.unwrap_or(Level::Easy)))
}

fn request(order: &Params) -> Result<Request, Fault> {
    let (side, level) = kind(order)?;
    Ok(Request::Generate { side, level, seed: order.seed()?.unwrap_or_else(dom::random_seed) })
}

/// Like [`use_task`], for orders. Loading a puzzle starts a search over, so it is put back at `step`.
#[hook]
fn use_generator(session: &SessionHandle, step: &str) -> (Callback<Params>, Html) {
    use_settings();
    let (loading, resume) = (session.clone(), Params::default().with("step", step));
    let (send, working) = use_task(session, move |request, reply| {
        if let Request::Generate { side, level: wanted, .. } = request
            && let Reply::Generated { grid, level } = reply
        {
            loading.loader().emit(Params::default().with("grid", grid));
            loading.send.emit(Action::Choose(resume));
            if *level != wanted {
                loading.reporter().emit(Fault::new("level-missed").with("side", side));
            }
        }
    });
    let report = session.reporter();
    let place = Callback::from(move |order: Params| match request(&order) {
        Ok(request) => send.emit(request),
        Err(fault) => report.emit(fault),
    });
    (place, working)
}

#[derive(Properties, PartialEq)]
pub struct GenerateProps {
    pub session: SessionHandle,
}

#[component]
pub fn LinkedOrder(GenerateProps { session }: &GenerateProps) -> Html {
    let (place, working) = use_generator(session, session.followed.1.get("step").unwrap_or(""));
    use_effect_with(session.followed.clone(), move |(_, link)| {
        // In Predict and on a worksheet, a seed has another job.
        if ["seed", "size", "level"].iter().any(|key| link.get(key).is_some())
            && link.get("grid").is_none()
            && !matches!(link.get("mode"), Some("predict" | "print"))
        {
            place.emit(link.clone());
        }
    });
    working
}

#[component]
pub fn NewPuzzle(GenerateProps { session }: &GenerateProps) -> Html {
    let ((place, working), wish) = (use_generator(session, ""), use_live::<Params>());
    html! { <><Menu label={t!("sudoku-new")} content={move |()| form(&wish, &place)} />{ working }</> }
}

pub fn level_select(chosen: &str, choose: Callback<String>) -> Html {
    let levels = Level::VARIANTS
        .iter()
        .map(|&level| (level.to_owned(), t!(&format!("sudoku-level.{level}"))));
    ui::select(t!("sudoku-level"), levels.collect(), chosen.to_owned(), choose)
}

fn form(wish: &Live<Params>, place: &Callback<Params>) -> Html {
    let set = |key: &'static str| {
        wish.on(move |wish, value: String| *wish = wish.clone().with_any(key, value))
    };
    let value = |key, default: &str| wish.get().get(key).unwrap_or(default).to_owned();
    let wished = wish.clone();
    let generate = place.reform(move |()| wished.get());
    html! {
        <div class="form">
            { size_select(value("size", "9").parse().unwrap_or(9), set("size")) }
            { level_select(&value("level", "easy"), set("level")) }
            <Field label={t!("sudoku-seed")} value={value("seed", "")} numeric=true eager=true commit={set("seed")} />
            <p class="aside">{ t!("sudoku-seed-help") }</p>
            { Button::new(t!("sudoku-generate"), generate).class("item primary").test_id("generate").draw() }
        </div>
    }
}
