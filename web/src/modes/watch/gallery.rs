//! The solutions found so far, a page at a time.

use quay_lui_core::search::{FoundSolution, GalleryQuery};
use quay_lui_worker::RunSpec;
use yew::prelude::*;

use super::SharedSource;
use super::solution_text::SolutionText;
use crate::board::{Board, Layout, Look, picture};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{self, Button, Live, icon, use_live};
use crate::words::number;
use crate::workers::player::SharedView;

const BOARDS_ON_A_PAGE: u64 = 12;
const CAPTIONS_ON_A_PAGE: u64 = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Browsing {
    /// `None` keeps to the last page as the list grows.
    page: Option<u64>,
    grouped: bool,
}

impl Browsing {
    pub fn query(self, page_size: u64) -> GalleryQuery {
        GalleryQuery { page: self.page.unwrap_or(1 << 48), page_size, grouped: self.grouped }
    }
}

/// A few picked values say more as text than as a small board.
fn is_captioned(board: &Board) -> bool {
    board.is_list()
        || board.is_network()
        || matches!(board.layout, Layout::Grid { look: Look::Picker, .. })
}

pub fn page_size(source: &SharedSource) -> u64 {
    if is_captioned(&source.board(None)) { CAPTIONS_ON_A_PAGE } else { BOARDS_ON_A_PAGE }
}

#[derive(Properties, PartialEq)]
pub struct SolutionsProps {
    pub run: RunSpec,
    pub view: Option<SharedView>,
    pub source: SharedSource,
    pub page_size: u64,
    pub browsing: Live<Browsing>,
    pub go_to: Callback<u64>,
}

#[component]
pub fn Solutions(
    SolutionsProps { run, view, source, page_size, browsing, go_to }: &SolutionsProps,
) -> Html {
    use_settings();
    let (list, is_text_open) = (use_node_ref(), use_live::<bool>());
    let gallery = view.as_ref().map(|view| view.gallery.clone()).unwrap_or_default();
    let now = view.as_ref().map_or(0, |view| view.snapshot.counters.steps);
    let query = browsing.get().query(*page_size);
    let (page, last) = (gallery.page, gallery.total.saturating_sub(1) / query.page_size);
    use_effect_with((list.clone(), gallery.total, page == last), |(list, _, is_last)| {
        if *is_last {
            dom::reveal(list, "li:last-child");
        }
    });
    let turn = |label, icon, to: u64| {
        let turn =
            browsing.on(move |browsing, ()| browsing.page = Some(to).filter(|&to| to < last));
        Button::new(label, turn).icon(icon).class("bare quiet").idle(to == page).draw()
    };
    let go_to = go_to.clone();
    let onclick = move |event: MouseEvent| {
        dom::number_at(&event, "data-step").into_iter().for_each(|step| go_to.emit(step))
    };
    html! {
        <>
            if gallery.can_group {
                { ui::toggle(t!("gallery-group"), query.grouped, browsing.on(|browsing, grouped| *browsing = Browsing { page: None, grouped })) }
            }
            if query.grouped {
                <p class="aside" data-testid="classes" data-value={gallery.total.to_string()}>
                    { t!("gallery-classes", solutions = view.as_ref().map_or(0, |view| view.snapshot.counters.solutions), classes = gallery.total) }
                </p>
            } else if gallery.total == 0 {
                <p class="aside">{ t!("gallery-empty") }</p>
            }
            <ol class="thumbnails" ref={list} {onclick}>
                for found in gallery.solutions {
                    <Solution source={source.clone()} current={found.step == now} grouped={query.grouped} {found} />
                }
            </ol>
            if last > 0 {
                <div class="pager">
                    { turn(t!("page-first"), icon::START, 0) }
                    { turn(t!("page-previous"), icon::LEFT, page.saturating_sub(1)) }
                    <span>{ number(page as i64 + 1) }{ "/" }{ number(last as i64 + 1) }</span>
                    { turn(t!("page-next"), icon::RIGHT, last.min(page + 1)) }
                    { turn(t!("page-last"), icon::END, last) }
                </div>
            }
            { Button::new(t!("solution-text.open"), is_text_open.on(|is_open, ()| *is_open = true)).class("link as-text").test_id("solutions-as-text").draw() }
            if is_text_open.get() {
                <SolutionText run={run.clone()} source={source.clone()} close={is_text_open.on(|is_open, ()| *is_open = false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SolutionProps {
    source: SharedSource,
    found: FoundSolution,
    current: bool,
    grouped: bool,
}

#[component]
fn Solution(SolutionProps { source, found, current, grouped }: &SolutionProps) -> Html {
    use_settings();
    let board = source.solution(&found.path);
    let is_captioned = is_captioned(&board);
    // A walk is wanted both ways: drawn, and spelled out.
    let is_walk = matches!(board.layout, Layout::Grid { look: Look::Maze, .. });
    html! {
        <li class={is_captioned.then_some("captioned")}>
            <button type="button" data-testid="exhibit" data-step={found.step.to_string()} aria-current={current.then_some("step")}
                title={t!("gallery-exhibit", number = found.number, step = found.step)}>
                if !is_captioned {
                    { picture(&board) }
                }
                if is_captioned || is_walk {
                    <code>{ source.answer(&found.path) }</code>
                }
                <small>{ if *grouped { format!("×{}", found.members) } else { number(found.number as i64) } }</small>
            </button>
        </li>
    }
}
