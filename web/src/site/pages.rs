//! The way from a link to its page.

use yew::prelude::*;

use super::home::Home;
use super::lessons::Lessons;
use crate::platform::link::Link;
use crate::problems::queens::{self, Construct, Count};
use crate::problems::{NAMES, problem};
use crate::puzzle::ProblemEntry;
use crate::settings::Settings;
use crate::workbench::Workbench;

/// Beside the problems.
pub const OTHER_PAGES: [&str; 3] = ["queens/count", "queens/construct", "lessons"];

#[derive(PartialEq)]
pub enum Page<'a> {
    Home,
    Problem(&'a str),
    Count,
    Construct,
    /// One by its name, or the list.
    Lessons(&'a str),
    Unknown,
}

impl<'a> Page<'a> {
    pub fn of(path: &'a str) -> Self {
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("queens", "count") => Self::Count,
            ("queens", "construct") => Self::Construct,
            ("lessons", name) => Self::Lessons(name),
            _ if NAMES.contains(&path) => Self::Problem(path),
            _ => Self::Unknown,
        }
    }
}

/// The pages that one Wasm file holds. Wasm cannot be loaded in parts, so a link to Queens, which
/// is where a class starts on its phones, gets a light edition with that page alone.
#[derive(Clone, Copy, Properties)]
pub struct Edition {
    /// `None` for a page that it lacks. The number counts the links followed.
    pub(super) page: fn(&Link, u32) -> Option<Html>,
}

impl PartialEq for Edition {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Edition {
    pub const QUEENS: Self = Self {
        page: |link, visit| (link.page == "queens").then(|| workbench(&queens::ENTRY, link, visit)),
    };

    pub const WHOLE: Self = Self {
        page: |link, visit| {
            Some(match Page::of(&link.page) {
                Page::Problem(name) => workbench(problem(name)?, link, visit),
                Page::Lessons(name) => html! { <Lessons key={name} name={name.to_owned()} /> },
                Page::Count => html! { <Count params={link.params.clone()} /> },
                Page::Construct => html! { <Construct params={link.params.clone()} /> },
                Page::Home | Page::Unknown => html! { <Home /> },
            })
        },
    };
}

fn workbench(problem: &'static ProblemEntry, link: &Link, visit: u32) -> Html {
    html! { <Workbench key={problem.name} {problem} params={link.params.clone()} {visit} settings={Settings::current()} /> }
}
