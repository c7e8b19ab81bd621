//! The way from a link to its page.

use quay_lui_core::problems::queens::Queens;
use yew::prelude::*;

use super::home::Home;
use super::lessons::Lessons;
use super::revision::Revision;
use super::teachers::Teachers;
use crate::editor::Editor;
use crate::exercises::{ExerciseList, ExercisePage, Marking};
use crate::platform::link::Link;
use crate::problems::queens::{Construct, Count};
use crate::problems::{NAMES, page};
use crate::session::Layout;
use crate::settings::Settings;
use crate::words::{ALL_MESSAGES, LIGHT_MESSAGES, Messages};
use crate::workbench::{ProblemPage, Workbench};

/// The pages for learning and teaching. The header shows as many of the first as fit, and keeps the
/// rest in a menu. Each has a message, such as `lessons-name`.
pub const LEARNING_PAGES: &[&str] =
    &["lessons", "exercises", "editor", "revision", "teachers", "marking"];

/// Every problem's page, and then those of the tuned solvers.
pub fn problem_pages() -> Vec<&'static str> {
    [NAMES, &["queens/count", "queens/construct"]].concat()
}

/// The entry of [`LEARNING_PAGES`] or [`problem_pages`] that this path belongs to.
pub fn section(path: &str) -> &str {
    path.split('/').next().filter(|first| LEARNING_PAGES.contains(first)).unwrap_or(path)
}

/// What the header calls a [`section`].
pub fn name(section: &str) -> String {
    t!(&format!("{}-name", section.rsplit('/').next().unwrap_or(section)))
}

#[derive(PartialEq)]
pub enum Page<'a> {
    Home,
    Problem(&'a str),
    Count,
    Construct,
    Editor,
    Revision,
    Teachers,
    /// The lesson with this name, or the list of lessons if it is empty.
    Lessons(&'a str),
    /// Likewise.
    Exercises(&'a str),
    Marking,
    Unknown,
}

impl<'a> Page<'a> {
    pub fn of(path: &'a str) -> Self {
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("queens", "count") => Self::Count,
            ("queens", "construct") => Self::Construct,
            ("editor", "") => Self::Editor,
            ("revision", "") => Self::Revision,
            ("teachers", "") => Self::Teachers,
            ("lessons", name) => Self::Lessons(name),
            ("exercises", name) => Self::Exercises(name),
            ("marking", "") => Self::Marking,
            _ if NAMES.contains(&path) => Self::Problem(path),
            _ => Self::Unknown,
        }
    }
}

/// The pages that one Wasm file holds. Wasm cannot be loaded in parts, so a link to Queens, which
/// is where a class starts on its phones, gets a light edition: that page alone, in Play,
/// Watch and Predict.
#[derive(Clone, Copy, Properties)]
pub struct Edition {
    /// `None` for a page that it lacks. The number counts the links followed.
    pub(super) page: fn(&Link, u32) -> Option<Html>,
    pub(crate) messages: Messages,
    /// The style sheets that only this edition needs. The others are in `index.html`.
    pub(super) styles: &'static str,
}

impl PartialEq for Edition {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

static QUEENS_PAGE: ProblemPage = ProblemPage::of::<Queens>().light();

impl Edition {
    pub const QUEENS: Self = Self {
        messages: LIGHT_MESSAGES,
        styles: "",
        page: |link, visit| {
            let lacks_mode = matches!(link.params.get("mode"), Some("compare" | "print"));
            (link.page == "queens" && !lacks_mode).then(|| workbench(&QUEENS_PAGE, link, visit))
        },
    };

    pub const WHOLE: Self = Self {
        messages: ALL_MESSAGES,
        styles: concat!(
            include_str!("../../styles/bounds.css"),
            include_str!("../../styles/graphs.css"),
        ),
        page: |link, visit| {
            Some(match Page::of(&link.page) {
                Page::Problem(name) => workbench(page(name)?, link, visit),
                Page::Lessons(name) => html! { <Lessons key={name} name={name.to_owned()} /> },
                Page::Count => html! { <Count params={link.params.clone()} /> },
                Page::Construct => html! { <Construct params={link.params.clone()} /> },
                Page::Editor => html! { <Editor params={link.params.clone()} {visit} /> },
                Page::Exercises("") => html! { <ExerciseList params={link.params.clone()} /> },
                Page::Exercises(name) => {
                    html! { <ExercisePage key={name} name={name.to_owned()} params={link.params.clone()} {visit} /> }
                }
                Page::Marking => html! { <Marking /> },
                Page::Revision => html! { <Revision params={link.params.clone()} /> },
                Page::Teachers => html! { <Teachers /> },
                Page::Home | Page::Unknown => html! { <Home /> },
            })
        },
    };
}

fn workbench(page: &'static ProblemPage, link: &Link, visit: u32) -> Html {
    let layout =
        if link.params.get("present") == Some("1") { Layout::Presented } else { Layout::Whole };
    html! { <Workbench key={page.problem.name} {page} params={link.params.clone()} {visit} {layout} settings={Settings::current()} /> }
}
