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

use crate::ui;
use crate::workbench::Topic;

/// In the order of the site's menus.
pub static TOPICS: [Topic; 9] = [
    queens::TOPIC,
    sudoku::TOPIC,
    subset_sum::TOPIC,
    maze::TOPIC,
    enumerate::TOPIC,
    subsequence::INCREASING,
    subsequence::ACCELERATING,
    knight::TOPIC,
    word_search::TOPIC,
];

pub fn topic(name: &str) -> Option<&'static Topic> {
    TOPICS.iter().find(|topic| topic.name == name)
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
