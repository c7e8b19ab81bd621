//! What differs between problems: a board, its inputs, and the facts that its sentences need.

mod enumerate;
mod knight;
mod maze;
mod picks;
pub mod queens;
mod subsequence;
mod subset_sum;
pub mod sudoku;
mod trail;
mod word_search;

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::puzzle::ProblemEntry;
use crate::ui;

/// In the order of the site's menus.
pub static PROBLEMS: &[ProblemEntry] = &[
    queens::ENTRY,
    sudoku::ENTRY,
    subset_sum::ENTRY,
    maze::ENTRY,
    enumerate::ENTRY,
    subsequence::INCREASING,
    subsequence::ACCELERATING,
    knight::ENTRY,
    word_search::ENTRY,
];

/// Their names alone, which link in none of their code.
pub const NAMES: [&str; PROBLEMS.len()] = {
    let (mut names, mut index) = ([""; PROBLEMS.len()], 0);
    while index < names.len() {
        names[index] = PROBLEMS[index].name;
        index += 1;
    }
    names
};

pub fn problem(name: &str) -> Option<&'static ProblemEntry> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}

fn size_select(sizes: RangeInclusive<usize>, chosen: usize, choose: Callback<String>) -> Html {
    ui::select(
        t!("size"),
        sizes.map(|n| (n.to_string(), format!("{n} × {n}"))).collect(),
        chosen.to_string(),
        choose,
    )
}

/// `a, b, c`, for sentences and listings.
fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
