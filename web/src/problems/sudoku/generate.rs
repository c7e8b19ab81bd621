//! New puzzles, ordered by a link or from a menu.

use quay_lui_core::problems::sudoku::{Level, Shape};
use quay_lui_core::{Fault, Params};
use quay_lui_worker::heavy::{Reply, Request};
use strum::VariantNames;
use yew::prelude::*;

use super::pad::size_select;
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{self, Button, Field, Live, Menu, use_live};
use crate::workbench::job::{Progress, use_job};
use crate::workbench::{Action, Desk};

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

/// Returns where to send an order, and what to show while it takes long.
#[hook]
fn use_generator(desk: &Desk) -> (Callback<Params>, Html) {
    use_settings();
    let errand = use_live::<Option<(Request, Params)>>();
    // An errand that failed is dropped, so that the same one can be placed again.
    let dropped = errand.clone();
    let give_up = desk.reporter().reform(move |fault| {
        dropped.set(None);
        fault
    });
    let job = use_job(errand.get().map(|(request, _)| request), give_up);
    use_effect_with(job.reply.clone(), {
        let (desk, errand) = (desk.clone(), errand.clone());
        move |reply| {
            if let Some(reply) = reply
                && let Some((Request::Generate { side, level: wanted, .. }, order)) = errand.take()
                && let Reply::Generated { grid, level } = &**reply
            {
                desk.loader().emit(Params::default().with("grid", grid));
                // Loading starts a search over, but the link may name a step of it.
                desk.send.emit(Action::Choose(
                    Params::default().with("step", order.get("step").unwrap_or("")),
                ));
                if *level != wanted {
                    desk.reporter().emit(Fault::new("level-missed").with("side", side));
                }
            }
        }
    });
    let working = html! {
        if job.progress == Progress::Slow {
            <p class="working" role="status">{ t!("working") }{ " " }{ Button::new(t!("stop"), errand.on(|errand, ()| *errand = None)).class("link").draw() }</p>
        }
    };
    let report = desk.reporter();
    let place = Callback::from(move |order: Params| match request(&order) {
        Ok(request) => errand.set(Some((request, order))),
        Err(fault) => report.emit(fault),
    });
    (place, working)
}

#[derive(Properties, PartialEq)]
pub struct GenerateProps {
    pub desk: Desk,
}

#[component]
pub fn LinkedOrder(GenerateProps { desk }: &GenerateProps) -> Html {
    let (place, working) = use_generator(desk);
    use_effect_with(desk.followed.clone(), move |(_, link)| {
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
pub fn NewPuzzle(GenerateProps { desk }: &GenerateProps) -> Html {
    let ((place, working), wish) = (use_generator(desk), use_live::<Params>());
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
            { size_select(value("size", "9").parse().unwrap_or(9), set("size").reform(|shape: &Shape| shape.side.to_string())) }
            { level_select(&value("level", "easy"), set("level")) }
            <Field label={t!("sudoku-seed")} value={value("seed", "")} numeric=true eager=true commit={set("seed")} />
            <p class="aside">{ t!("sudoku-seed-help") }</p>
            { Button::new(t!("sudoku-generate"), generate).class("item primary").hook("generate").draw() }
        </div>
    }
}
