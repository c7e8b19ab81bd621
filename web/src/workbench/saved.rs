//! Saved work. Each position is stored under its own link, and a move swaps the old record for
//! the new. Two tabs that start from one position therefore end with two records, not one.

use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use crate::board::{Scene, picture};
use crate::platform::{dom, storage};
use crate::puzzle::{AnyPuzzle, ProblemEntry};
use crate::session::Change;
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{Button, icon, use_live};
use crate::words;

/// More are listed once these are removed.
const LISTED: usize = 30;

pub struct SavedWork {
    /// Newest first, each with the time it was saved.
    pub works: Vec<(AnyPuzzle, f64)>,
    pub fault: Option<Fault>,
}

fn folder(name: &str) -> String {
    format!("work:{name}?")
}

fn key(puzzle: &AnyPuzzle) -> String {
    folder(puzzle.name()) + &puzzle.params().to_string()
}

impl SavedWork {
    pub fn of(problem: &ProblemEntry) -> Self {
        let folder = folder(problem.name);
        let read = |query: String| {
            let saved =
                storage::read(&format!("{folder}{query}")).ok()??.get("saved")?.parse().ok()?;
            Some(((problem.read)(&Params::parse(&query)).ok()?, saved))
        };
        // Denied storage is reported when there is something to save.
        let records: Vec<_> =
            storage::keys_in(&folder).unwrap_or_default().into_iter().map(read).collect();
        let fault = records.iter().any(Option::is_none).then(|| Fault::new("storage-damaged"));
        let mut works: Vec<(AnyPuzzle, f64)> = records.into_iter().flatten().collect();
        works.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        Self { works, fault }
    }

    pub fn save(
        problem: &ProblemEntry,
        change: Change,
        before: &AnyPuzzle,
        after: &AnyPuzzle,
    ) -> Result<(), Fault> {
        let saved = |puzzle, time: f64| {
            storage::write(&key(puzzle), &Params::default().with("saved", time))
        };
        saved(after, dom::now())?;
        if change == Change::Load && holds_work(problem, before) {
            saved(before, dom::now() - 1.0)
        } else {
            storage::remove(&key(before))
        }
    }
}

fn holds_work(problem: &ProblemEntry, puzzle: &AnyPuzzle) -> bool {
    puzzle.params() != puzzle.replayed(&[]).params()
        || puzzle.has_own_input() && problem.preset_of(puzzle).is_none()
}

#[derive(Properties, PartialEq)]
pub struct SavedProps {
    pub session: SessionHandle,
}

#[component]
pub fn SavedList(SavedProps { session }: &SavedProps) -> Html {
    let language = use_settings().language.into();
    let removals = use_live::<u32>();
    let mut works = SavedWork::of(session.problem).works;
    works.retain(|(puzzle, _)| holds_work(session.problem, puzzle));
    let entry = |(puzzle, saved): (AnyPuzzle, f64)| {
        let (params, key) = (puzzle.params(), key(&puzzle));
        let remove =
            removals.on(move |removals, ()| *removals += u32::from(storage::remove(&key).is_ok()));
        html! {
            <li>
                <button type="button" class="item" data-testid="saved" onclick={session.loader().reform(move |_| params.clone())}>
                    { picture(&puzzle.board(&Scene::default())) }
                    <span>
                        { words::text(&puzzle.key("summary"), &puzzle.facts(&[])) }
                        <small>
                            { t!("saved-detail", moves = puzzle.made_by_hand().len(), time = dom::local_time(saved, language)) }
                        </small>
                    </span>
                </button>
                { Button::new(t!("saved-remove"), remove).icon(icon::CROSS).class("bare quiet").draw() }
            </li>
        }
    };
    html! {
        if works.is_empty() {
            <p class="aside">{ t!("saved-none") }</p>
        } else {
            <ul class="saved">{ for works.into_iter().take(LISTED).map(entry) }</ul>
        }
    }
}
