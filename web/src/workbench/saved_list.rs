//! The Saved menu: a page's games, each with its earlier versions, and Back up and Restore.

use std::collections::HashMap;
use std::rc::Rc;

use quay_lui_core::Fault;
use yew::prelude::*;

use super::ProblemPage;
use crate::board::picture;
use crate::platform::files::Blob;
use crate::platform::{dom, files};
use crate::puzzle::{AnyPuzzle, Scene};
use crate::saved::{SavedWork, Work, newest_first};
use crate::session::{Action, Origin};
use crate::settings::use_settings;
use crate::ui::{Button, icon, use_live};
use crate::words;

const ON_A_PAGE: usize = 50;

struct Row {
    puzzle: AnyPuzzle,
    /// Every record of this position, newest first. Two tabs may have saved the same one.
    works: Vec<Work>,
    is_removed: bool,
}

/// Games in the order that they were last played, and the versions of each from new to old. What
/// was just removed keeps its place, so that nothing moves under a second click.
fn rows(page: &ProblemPage, saved: &SavedWork) -> Vec<Row> {
    let name = page.problem.name;
    let mut rows = Vec::new();
    for (works, is_removed) in [(saved.games(name).0, false), (saved.removed(name), true)] {
        let row = |works: Vec<Work>| {
            let puzzle = (page.problem.read)(&works[0].content).ok()?;
            let is_example =
                || page.preset_of(&puzzle).is_some() || puzzle == page.problem.example();
            let is_work = !works[0].is_from_version_1() || puzzle.is_begun() || !is_example();
            is_work.then_some(Row { puzzle, works, is_removed })
        };
        rows.extend(by_position(works).into_iter().filter_map(row));
    }
    let mut last_played = HashMap::new();
    for Work { game, saved, .. } in rows.iter().map(|row| &row.works[0]) {
        let time = last_played.entry(game.clone()).or_insert(0);
        *time = u64::max(*time, *saved);
    }
    newest_first(rows, |row| [last_played[&row.works[0].game], row.works[0].saved])
}

/// Groups the works that hold the same position, and keeps their order.
fn by_position(works: Vec<Work>) -> Vec<Vec<Work>> {
    let (mut groups, mut places) = (Vec::<Vec<Work>>::new(), HashMap::new());
    for work in works {
        let place = *places.entry(work.content.to_string()).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.push(work),
            None => groups.push(vec![work]),
        }
    }
    groups
}

#[derive(Properties, PartialEq)]
pub struct SavedListProps {
    pub page: &'static ProblemPage,
    pub saved: Rc<SavedWork>,
    pub send: Callback<Action>,
}

#[component]
pub fn SavedList(SavedListProps { page, saved, send }: &SavedListProps) -> Html {
    let language = use_settings().language.into();
    let (redraw, more_pages) = (use_force_update(), use_live::<usize>());
    let (name, rows) = (page.problem.name, rows(page, saved));
    let change = |works: &[Work], act: fn(&SavedWork, &str, &Work)| {
        let (works, saved, redraw) = (works.to_vec(), saved.clone(), redraw.clone());
        Callback::from(move |()| {
            works.iter().for_each(|work| act(&saved, name, work));
            redraw.force_update();
        })
    };
    let entry = |(place, Row { puzzle, works, is_removed }): (usize, &Row)| {
        let work = &works[0];
        let class = (place > 0 && rows[place - 1].works[0].game == work.game).then_some("earlier");
        if *is_removed {
            let put_back = Button::new(t!("saved-put-back"), change(works, SavedWork::put_back));
            return html! { <li {class}><span class="removed">{ t!("saved-removed") }{ " " }{ put_back.class("link").test_id("saved-put-back").draw() }</span></li> };
        }
        let (opened, origin) = (puzzle.clone(), Origin::Saved(work.clone()));
        let detail = t!(
            "saved-detail",
            moves = puzzle.moves().len(),
            time = dom::local_time(work.saved as f64, language)
        );
        html! {
            <li {class}>
                <button type="button" class="item" data-testid="saved" onclick={send.reform(move |_| Action::Load(opened.clone(), origin.clone()))}>
                    { picture(&puzzle.board(&Scene::default())) }
                    <span>{ if class.is_some() { t!("saved-earlier") } else { puzzle.text("summary") } }<small>{ detail }</small></span>
                </button>
                { Button::new(t!("saved-remove"), change(works, SavedWork::remove)).icon(icon::CROSS).class("bare quiet").test_id("saved-remove").draw() }
            </li>
        }
    };
    let listed = ON_A_PAGE * (more_pages.get() + 1);
    html! {
        <>
            if rows.is_empty() {
                <p class="aside">{ t!("saved-none") }</p>
            } else {
                <ul class="saved">
                    <>{ for rows.iter().enumerate().take(listed).map(entry) }</>
                    if rows.len() > listed {
                        <li>{ Button::new(t!("saved-more", count = rows.len() - listed), more_pages.on(|pages, ()| *pages += 1)).class("link").test_id("saved-more").draw() }</li>
                    }
                </ul>
            }
            <Backup saved={saved.clone()} restored={move |()| redraw.force_update()} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct BackupProps {
    saved: Rc<SavedWork>,
    restored: Callback<()>,
}

async fn restore(saved: &SavedWork, file: &Blob) -> Result<usize, Fault> {
    if file.size() > SavedWork::LARGEST_BACKUP as f64 {
        return Err(Fault::new("backup-foreign"));
    }
    saved.restore(&files::read_text(file).await?)
}

#[component]
fn Backup(BackupProps { saved, restored }: &BackupProps) -> Html {
    use_settings();
    let (picker, outcome) = (use_node_ref(), use_live::<Option<Result<usize, Fault>>>());
    let onchange = {
        let (picker, outcome, saved, restored) =
            (picker.clone(), outcome.clone(), saved.clone(), restored.clone());
        move |_| {
            let Some(file) = files::take_chosen(&picker) else { return };
            let (outcome, saved, restored) = (outcome.clone(), saved.clone(), restored.clone());
            yew::platform::spawn_local(async move {
                outcome.set(Some(restore(&saved, &file).await));
                restored.emit(());
            });
        }
    };
    let chooser = picker.clone();
    html! {
        <div class="backup">
            <div class="actions">
                { SavedWork::backup_button().draw() }
                { Button::new(t!("restore"), Callback::from(move |()| dom::click(&chooser))).draw() }
                <input type="file" class="unseen" ref={picker} data-testid="restore-file" tabindex="-1" aria-label={t!("restore")} {onchange} />
            </div>
            <p class={if matches!(outcome.get(), Some(Err(_))) { "error" } else { "aside" }} role="status" data-testid="restored">
                { match outcome.get() {
                    None => t!("backup-help"),
                    Some(Ok(games)) => t!("restored", games = games),
                    Some(Err(fault)) => words::fault(&fault),
                } }
            </p>
        </div>
    }
}
