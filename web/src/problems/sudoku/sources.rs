//! The ways a puzzle gets onto the board, and off it: typed, pasted, opened, generated, copied.

use quay_lui_core::problems::sudoku::text::{self, Format};
use quay_lui_core::problems::sudoku::{Alphabet, Grid, Shape, Sudoku};
use quay_lui_worker::fast::{Collection, Reply, Request};
use strum::VariantArray;
use yew::prelude::*;

use super::collection::{CollectionList, puzzle_at};
use super::generate::NewPuzzle;
use super::pad::blank_sheet;
use super::task::use_task;
use crate::platform::dom;
use crate::platform::files::{self, Blob};
use crate::session::{Action, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Field, Live, Menu, use_live};

#[derive(Properties, PartialEq)]
pub struct PuzzleSourcesProps {
    pub session: SessionHandle,
    pub sudoku: Sudoku,
}

#[component]
pub fn PuzzleSources(PuzzleSourcesProps { session, sudoku }: &PuzzleSourcesProps) -> Html {
    use_settings();
    let collection = use_live::<Option<Collection>>();
    let (picker, pasted) = (use_node_ref(), use_live::<String>());
    let (send, working) = use_task(session, {
        let (session, shown) = (session.clone(), collection.clone());
        move |_, reply| {
            if let Reply::Collection(collection) = reply {
                receive(collection, &session, &shown);
            }
        }
    });
    let report = session.reporter();
    let read = Callback::from(move |file: Blob| match text::check_size(file.size() as usize) {
        Ok(()) => send.emit(Request::Read(file)),
        Err(fault) => report.emit(fault),
    });
    files::use_offered(session.scope.clone(), read.clone());

    let type_own = {
        let (session, shape) = (session.clone(), Shape::classic());
        Callback::from(move |()| {
            session.loader().emit(blank_sheet(shape));
            session.chooser("mode").emit(String::new());
        })
    };
    let (open, choose_file) = (read.clone(), picker.clone());
    let onchange = Callback::from(move |_| {
        files::take_chosen(&choose_file).into_iter().for_each(|file| open.emit(file))
    });
    let (chooser, grids) = (picker.clone(), (sudoku.givens().clone(), sudoku.grid()));
    let alphabet = sudoku.alphabet();
    let paste_menu = move |()| paste_menu(&pasted, &read, &chooser);
    html! {
        <>
            { Button::new(t!("sudoku-type-own"), type_own).test_id("type-own").draw() }
            <Menu label={t!("sudoku-paste-or-open")} content={paste_menu} />
            <NewPuzzle session={session.clone()} />
            <Menu label={t!("copy")} content={move |()| copy_menu(&grids.0, &grids.1, alphabet)} />
            <input type="file" class="unseen" ref={picker} data-testid="open-file" tabindex="-1" aria-label={t!("sudoku-open-file")} {onchange} />
            { working }
            if let Some(opened) = collection.get() {
                <CollectionList session={session.clone()} collection={opened} close={collection.on(|collection, ()| *collection = None)} />
            }
        </>
    }
}

fn receive(collection: &Collection, session: &SessionHandle, shown: &Live<Option<Collection>>) {
    let is_single = collection.count() == 1 && collection.bad_lines == 0;
    if is_single {
        let has_clash = !collection.faults.is_empty();
        session.loader().emit(puzzle_at(collection, 0).with_flag("typing", has_clash));
    }
    shown.set((!is_single).then(|| collection.clone()));
    session.send.emit(Action::Report(collection.faults.first().cloned()));
}

fn paste_menu(pasted: &Live<String>, read: &Callback<Blob>, picker: &NodeRef) -> Html {
    let (text, picker) = (pasted.clone(), picker.clone());
    html! {
        <>
            <Field label={t!("sudoku-paste-help")} class="stacked" rows=9 value={pasted.get()} eager=true commit={pasted.on(|pasted, text| *pasted = text)} />
            <div class="actions">
                { Button::new(t!("sudoku-open-file"), Callback::from(move |()| dom::click(&picker))).class("item").draw() }
                { Button::new(t!("sudoku-read"), read.reform(move |()| files::text_blob(&text.get(), "text/plain"))).class("item primary").test_id("read-text").draw() }
            </div>
        </>
    }
}

fn copy_menu(givens: &Grid, filled: &Grid, alphabet: Alphabet) -> Html {
    let section = |title: &str, grid: &Grid| {
        let button = |&format: &Format| {
            let grid = grid.clone();
            html! { <CopyButton label={t!(&format!("sudoku-format.{}", <&str>::from(format)))} text={move |()| format.write(&grid, alphabet)} /> }
        };
        html! { <><p class="aside">{ t!(title) }</p><div class="actions">{ for Format::VARIANTS.iter().map(button) }</div></> }
    };
    html! { <>{ section("sudoku-copy-givens", givens) }{ (givens != filled).then(|| section("sudoku-copy-all", filled)) }</> }
}
