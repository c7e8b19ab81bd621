//! The Saved menu: a page's games, each with its earlier versions, and Back up and Restore.

use std::collections::HashMap;
use std::rc::Rc;

use quay_lui_core::Fault;
use yew::prelude::*;

use super::{SavedWork, Work, newest_first};
use crate::platform::files::Blob;
use crate::platform::{dom, files};
use crate::settings::use_settings;
use crate::ui::{Button, icon, use_live};
use crate::words;

const ON_A_PAGE: usize = 50;

/// What the list shows of one work.
#[derive(Default)]
pub struct Summary {
    pub picture: Html,
    pub title: String,
    /// Such as "3 moves".
    pub size: String,
}

struct Row {
    /// Every record of this position, newest first. Two tabs may have saved the same one.
    works: Vec<Work>,
    is_removed: bool,
}

/// Games in the order that they were last played, and the versions of each from new to old. What
/// was just removed keeps its place, so that nothing moves under a second click.
fn rows(name: &str, saved: &SavedWork, is_listed: &Callback<Work, bool>) -> Vec<Row> {
    let mut rows = Vec::new();
    for (works, is_removed) in [(saved.games(name).0, false), (saved.removed(name), true)] {
        let row = |works: Vec<Work>| {
            is_listed.emit(works[0].clone()).then_some(Row { works, is_removed })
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
    pub page: AttrValue,
    pub saved: Rc<SavedWork>,
    pub is_listed: Callback<Work, bool>,
    pub summarise: Callback<Work, Option<Summary>>,
    pub open: Callback<Work>,
}

#[component]
pub fn SavedList(
    SavedListProps { page, saved, is_listed, summarise, open }: &SavedListProps,
) -> Html {
    let language = use_settings().language.into();
    let (redraw, more_pages) = (use_force_update(), use_live::<usize>());
    let rows = rows(page, saved, is_listed);
    let change = |works: &[Work], act: fn(&SavedWork, &str, &Work)| {
        let (works, saved, page, redraw) =
            (works.to_vec(), saved.clone(), page.clone(), redraw.clone());
        Callback::from(move |()| {
            works.iter().for_each(|work| act(&saved, &page, work));
            redraw.force_update();
        })
    };
    let entry = |(place, Row { works, is_removed }): (usize, &Row)| {
        let work = &works[0];
        let class = (place > 0 && rows[place - 1].works[0].game == work.game).then_some("earlier");
        if *is_removed {
            let put_back = Button::new(t!("saved-put-back"), change(works, SavedWork::put_back));
            return html! { <li {class}><span class="removed">{ t!("saved-removed") }{ " " }{ put_back.class("link").test_id("saved-put-back").draw() }</span></li> };
        }
        let Summary { picture, title, size } = summarise.emit(work.clone()).unwrap_or_default();
        let (opened, detail) =
            (work.clone(), format!("{size} · {}", dom::local_time(work.saved as f64, language)));
        html! {
            <li {class}>
                <button type="button" class="item" data-testid="saved" onclick={open.reform(move |_| opened.clone())}>
                    { picture }
                    <span>{ if class.is_some() { t!("saved-earlier") } else { title } }<small>{ detail }</small></span>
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
