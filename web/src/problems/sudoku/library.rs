//! The ways a puzzle gets onto the board, and off it: typed, pasted, opened, generated, copied.

use quay_lui_core::problems::sudoku::text::{self, Format};
use quay_lui_core::problems::sudoku::{Grid, Level, Shape, Sudoku};
use quay_lui_core::{Fault, Params};
use quay_lui_worker::sudoku::{self, Collection};
use quay_lui_worker::{Heavy, Reply};
use strum::{VariantArray, VariantNames};
use yew::prelude::*;

use super::collection::{CollectionList, puzzle_at};
use super::pad::{blank_sheet, size_select};
use crate::platform::dom;
use crate::platform::files::{self, Blob};
use crate::settings::use_settings;
use crate::ui::{self, Button, CopyButton, Field, Live, Menu, use_live};
use crate::workbench::job::{Progress, use_job};
use crate::workbench::options::LARGEST_SEED;
use crate::workbench::{Action, Desk};

#[derive(Properties, PartialEq)]
pub struct LibraryProps {
    pub desk: Desk,
    pub sudoku: Sudoku,
}

/// The job that a link's `seed`, `size` and `level` ask for.
fn order(params: &Params) -> Result<sudoku::Request, Fault> {
    let side = params
        .choice("size", &["4", "6", "9", "16"])?
        .and_then(|side| side.parse().ok())
        .unwrap_or(9);
    let level = params
        .choice("level", Level::VARIANTS)?
        .and_then(|level| level.parse().ok())
        .unwrap_or(Level::Easy);
    Ok(sudoku::Request::Generate {
        side,
        level,
        seed: params.number("seed", 0..=LARGEST_SEED)?.unwrap_or(0),
    })
}

#[component]
pub fn Library(LibraryProps { desk, sudoku }: &LibraryProps) -> Html {
    use_settings();
    let (errand, collection) =
        (use_live::<Option<sudoku::Request>>(), use_live::<Option<Collection>>());
    let (picker, pasted, wish) = (use_node_ref(), use_live::<String>(), use_live::<Params>());
    let job = use_job(errand.get().map(Heavy::Sudoku), desk.reporter());
    let start = {
        let (errand, report) = (errand.clone(), desk.reporter());
        Callback::from(move |request: Result<_, Fault>| {
            request.map_or_else(|fault| report.emit(fault), |request| errand.set(Some(request)))
        })
    };
    let read = start.reform(|file: Blob| {
        text::check_size(file.size() as usize).map(|()| sudoku::Request::Read(file))
    });

    use_effect_with(job.reply.clone(), {
        let (desk, errand, collection) = (desk.clone(), errand.clone(), collection.clone());
        move |reply| {
            reply.iter().for_each(|reply| receive(reply, errand.take(), &desk, &collection))
        }
    });
    use_effect_with(desk.followed.clone(), {
        let start = start.clone();
        // In Predict and on a worksheet, a seed has another job.
        move |(_, link)| {
            if link.get("seed").is_some()
                && link.get("grid").is_none()
                && !matches!(link.get("mode"), Some("predict" | "print"))
            {
                start.emit(order(link));
            }
        }
    });
    files::use_offered(desk.scope.clone(), read.clone());

    let type_own = {
        let (desk, shape) = (desk.clone(), Shape::classic());
        Callback::from(move |()| {
            desk.loader().emit(blank_sheet(shape));
            desk.chooser("mode").emit(String::new());
        })
    };
    let (open, choose_file) = (read.clone(), picker.clone());
    let onchange = Callback::from(move |_| {
        files::take_chosen(&choose_file).into_iter().for_each(|file| open.emit(file))
    });
    let (chooser, grids) = (picker.clone(), (sudoku.givens().clone(), sudoku.grid()));
    let paste_menu = move |()| paste_menu(&pasted, &read, &chooser);
    let new_menu = move |()| new_menu(&wish, &start);
    html! {
        <>
            { Button::new(t!("sudoku-type-own"), type_own).hook("type-own").draw() }
            <Menu label={t!("sudoku-paste-or-open")} content={paste_menu} />
            <Menu label={t!("sudoku-new")} content={new_menu} />
            <Menu label={t!("copy")} content={move |()| copy_menu(&grids.0, &grids.1)} />
            <input type="file" class="unseen" ref={picker} data-testid="open-file" tabindex="-1" aria-label={t!("sudoku-open-file")} {onchange} />
            if job.progress == Progress::Slow {
                <p class="working" role="status">{ t!("working") }{ " " }{ Button::new(t!("stop"), errand.on(|errand, ()| *errand = None)).class("link").draw() }</p>
            }
            if let Some(opened) = collection.get() {
                <CollectionList desk={desk.clone()} collection={opened} close={collection.on(|collection, ()| *collection = None)} />
            }
        </>
    }
}

fn receive(
    reply: &Reply,
    errand: Option<sudoku::Request>,
    desk: &Desk,
    shown: &Live<Option<Collection>>,
) {
    match (reply, errand) {
        (
            Reply::Sudoku(sudoku::Reply::Generated { grid, level }),
            Some(sudoku::Request::Generate { level: wanted, side, .. }),
        ) => {
            desk.loader().emit(Params::default().with("grid", grid));
            if *level != wanted {
                desk.reporter().emit(Fault::new("level-missed").with("side", side));
            }
        }
        (Reply::Sudoku(sudoku::Reply::Collection(collection)), _) => {
            let is_single = collection.count() == 1 && collection.bad_lines == 0;
            if is_single {
                desk.loader().emit(
                    puzzle_at(collection, 0).with_flag("typing", !collection.faults.is_empty()),
                );
            }
            shown.set((!is_single).then(|| collection.clone()));
            desk.send.emit(Action::Report(collection.faults.first().cloned()));
        }
        _ => {}
    }
}

fn paste_menu(pasted: &Live<String>, read: &Callback<Blob>, picker: &NodeRef) -> Html {
    let (text, picker) = (pasted.clone(), picker.clone());
    html! {
        <>
            <Field label={t!("sudoku-paste-help")} class="stacked" rows=9 value={pasted.get()} eager=true commit={pasted.on(|pasted, text| *pasted = text)} />
            <div class="actions">
                { Button::new(t!("sudoku-open-file"), Callback::from(move |()| dom::click(&picker))).class("item").draw() }
                { Button::new(t!("sudoku-read"), read.reform(move |()| files::text_blob(&text.get(), "text/plain"))).class("item primary").hook("read-text").draw() }
            </div>
        </>
    }
}

pub fn level_select(chosen: &str, choose: Callback<String>) -> Html {
    let levels = Level::VARIANTS
        .iter()
        .map(|&level| (level.to_owned(), t!(&format!("sudoku-level.{level}"))));
    ui::select(t!("sudoku-level"), levels.collect(), chosen.to_owned(), choose)
}

/// `wish` holds the keys of [`order`].
fn new_menu(wish: &Live<Params>, start: &Callback<Result<sudoku::Request, Fault>>) -> Html {
    let set = |key: &'static str| {
        wish.on(move |wish, value: String| *wish = wish.clone().with_any(key, value))
    };
    let value = |key, default: &str| wish.get().get(key).unwrap_or(default).to_owned();
    let wished = wish.clone();
    let generate = start.reform(move |()| {
        order(&Params::default().with("seed", dom::random_seed()).merged(&wished.get()))
    });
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

fn copy_menu(givens: &Grid, filled: &Grid) -> Html {
    let section = |title: &str, grid: &Grid| {
        let button = |&format: &Format| {
            let grid = grid.clone();
            html! { <CopyButton label={t!(&format!("sudoku-format.{}", <&str>::from(format)))} text={move |()| format.write(&grid)} /> }
        };
        html! { <><p class="aside">{ t!(title) }</p><div class="actions">{ for Format::VARIANTS.iter().map(button) }</div></> }
    };
    html! { <>{ section("sudoku-copy-givens", givens) }{ (givens != filled).then(|| section("sudoku-copy-all", filled)) }</> }
}
