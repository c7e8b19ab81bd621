//! The ways a puzzle gets onto the board, and off it: typed, pasted, opened, generated, copied.

use quay_lui_core::Params;
use quay_lui_core::problems::sudoku::text::{self, Format};
use quay_lui_core::problems::sudoku::{Grid, Shape, Sudoku};
use quay_lui_worker::fast::{Collection, Reply, Request};
use strum::VariantArray;
use yew::prelude::*;

use super::collection::{CollectionList, puzzle_at};
use super::generate::{NewPuzzle, order_by_link, use_generator};
use super::pad::blank_sheet;
use super::task::use_task;
use crate::platform::files::Blob;
use crate::platform::kept_file;
use crate::puzzle::AnyPuzzle;
use crate::session::{Action, Mode, Origin, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Live, Menu, use_live};
use crate::workbench::input::PasteOrOpen;

#[derive(Properties, PartialEq)]
pub struct PuzzleSourcesProps {
    pub session: SessionHandle,
    pub sudoku: Sudoku,
}

#[component]
pub fn PuzzleSources(PuzzleSourcesProps { session, sudoku }: &PuzzleSourcesProps) -> Html {
    use_settings();
    let collection = use_live::<Option<Collection>>();
    let (read, working) = use_reader(session, &collection);
    use_kept_collection(session, &collection);
    let type_own = {
        let (load, play) =
            (session.loader(blank_sheet), session.chooser(|choices, ()| choices.mode = Mode::Play));
        Callback::from(move |()| {
            load.emit(Shape::classic());
            play.emit(());
        })
    };
    let close = {
        let session = session.clone();
        collection.on(move |collection, ()| {
            *collection = None;
            keep(&session, None);
        })
    };
    let sudoku = sudoku.clone();
    html! {
        <>
            { Button::new(t!("sudoku-type-own"), type_own).test_id("type-own").draw() }
            <PasteOrOpen scope={session.scope.clone()} help={t!("sudoku-paste-help")} has_menu=true {read} />
            <NewPuzzle session={session.clone()} />
            <Menu label={t!("copy")} content={move |()| copy_menu(&sudoku)} />
            { working }
            if let Some(opened) = collection.get() {
                <CollectionList session={session.clone()} collection={opened} {close} />
            }
        </>
    }
}

/// Reads a file: one puzzle goes onto the board, and several are `shown` as a list. A link may order one.
#[hook]
fn use_reader(session: &SessionHandle, shown: &Live<Option<Collection>>) -> (Callback<Blob>, Html) {
    let (handle, shown) = (session.clone(), shown.clone());
    let (place, generating) = use_generator(session, 0);
    let (send, reading) = use_task(session, move |request, reply| {
        if let Reply::Order(link) = reply {
            return order_by_link(&Params::parse(link), &handle, &place);
        }
        let (Request::Read(file), Reply::Collection(collection)) = (request, reply) else { return };
        let is_single = collection.count() == 1 && collection.bad_lines == 0;
        if let Some(mut sudoku) = puzzle_at(collection, 0).filter(|_| is_single) {
            // Givens that clash are opened for correction.
            sudoku.typing = !collection.faults.is_empty();
            handle.load(AnyPuzzle::new(sudoku), Origin::Typed);
        }
        if !is_single {
            // The other modes need the room, so only Play shows the list.
            handle.chooser(|choices, ()| choices.mode = Mode::Play).emit(());
        }
        shown.set((!is_single).then(|| collection.clone()));
        keep(&handle, (!is_single).then_some(file));
        handle.send.emit(Action::Report(collection.faults.first().cloned()));
    });
    let session = session.clone();
    let read = Callback::from(move |file: Blob| match text::check_size(file.size() as usize) {
        Ok(()) => send.emit((Request::Read(file), Some(session.ticket()))),
        Err(fault) => session.report(fault),
    });
    (read, html! { <>{ reading }{ generating }</> })
}

/// Keeps the open collection's file for after a reload or, with `None`, forgets it.
fn keep(session: &SessionHandle, file: Option<Blob>) {
    let session = session.clone();
    yew::platform::spawn_local(async move {
        if session.saved.is_some()
            && let Err(fault) = kept_file::keep(file).await
        {
            session.report(fault);
        }
    });
}

/// Opens the collection that this tab had open before, unless another is `shown` by then.
#[hook]
fn use_kept_collection(session: &SessionHandle, shown: &Live<Option<Collection>>) {
    let shown = shown.clone();
    let (send, _) = use_task(session, move |_, reply| {
        if let Reply::Collection(collection) = reply {
            shown.set(shown.get().or(Some(collection.clone())));
        }
    });
    let keeps_work = session.saved.is_some();
    use_effect_with((), move |()| {
        yew::platform::spawn_local(async move {
            if keeps_work && let Some(file) = kept_file::kept().await {
                send.emit((Request::Read(file), None));
            }
        });
    });
}

fn copy_menu(sudoku: &Sudoku) -> Html {
    let (givens, filled, alphabet) = (sudoku.givens(), sudoku.grid(), sudoku.alphabet());
    let section = |title: &str, grid: &Grid| {
        let button = |&format: &Format| {
            let grid = grid.clone();
            html! { <CopyButton label={t!(&format!("sudoku-format.{}", <&str>::from(format)))} text={move |()| format.write(&grid, alphabet)} /> }
        };
        html! { <><p class="aside">{ t!(title) }</p><div class="actions">{ for Format::VARIANTS.iter().map(button) }</div></> }
    };
    html! { <>{ section("sudoku-copy-givens", givens) }{ (*givens != filled).then(|| section("sudoku-copy-all", &filled)) }</> }
}
