//! What differs between problems: for each, a [`PuzzleView`](crate::puzzle::PuzzleView) and a
//! [`PuzzlePage`](crate::workbench::PuzzlePage).

mod bounding;
mod graph;
mod picks;
mod trail;

use quay_lui_core::Puzzle;
use quay_lui_core::search::Move;
use yew::prelude::*;

use crate::board::{Entry, Strip};
use crate::ui;
use crate::words::number;
use crate::workbench::ProblemPage;

macro_rules! pages {
    ($($module:ident: $($puzzle:ident),+;)*) => {
        $(pub mod $module;)*

        pub static PAGES: &[ProblemPage] = &[$($(ProblemPage::of::<quay_lui_core::problems::$module::$puzzle>()),+),*];

        /// Their names alone, which link in none of their code.
        pub const NAMES: &[&str] = &[$($(quay_lui_core::problems::$module::$puzzle::NAME),+),*];
    };
}
quay_lui_core::for_each_problem!(pages);

pub fn page(name: &str) -> Option<&'static ProblemPage> {
    PAGES.iter().find(|page| page.problem.name == name)
}

fn size_select(
    sizes: impl IntoIterator<Item = usize>,
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    ui::select(t!("size"), sizes.into_iter().map(|n| (n, format!("{n} × {n}"))), chosen, choose)
}

/// Makes the move, or takes it back if it has been made.
fn toggle<P: Puzzle>(puzzle: &mut P, choice: Move) {
    let mut moves = puzzle.moves();
    match moves.iter().position(|&made| made == choice) {
        Some(place) => drop(moves.remove(place)),
        None => moves.push(choice),
    }
    *puzzle = puzzle.with_moves(&moves);
}

/// `a, b, c`, for sentences and listings.
fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// `a b c`, as a program reads them.
fn as_input(items: impl IntoIterator<Item = impl ToString>) -> String {
    spaced(items).replace(',', "")
}

/// One number under the board, in large type. `name` is its message.
fn figure(name: &str, value: i64, class: &'static str) -> Strip {
    Strip::new(t!(name), [Entry::new(number(value), classes!("figure", class))])
}

/// The target of a sum, and how much of it is made and missing.
fn totals(target: i64, missing: i64) -> Vec<Strip> {
    let tone = ["rejected", "solution", "on"][(missing.signum() + 1) as usize];
    vec![
        figure("sums-target", target, "off"),
        figure("sums-total", target - missing, tone),
        figure("sums-missing", missing, tone),
    ]
}
