//! The header's links. The width decides how many have a place in the bar, so more pages never
//! make it wider.

use yew::prelude::*;

use super::pages::{LEARNING_PAGES, name, problem_pages, section};
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::Menu;

/// Queens and Sudoku.
const PROBLEMS_IN_THE_BAR: usize = 2;

#[derive(Properties, PartialEq)]
pub struct NavigationProps {
    pub page: AttrValue,
}

fn links(pages: &[&str], current: &str) -> Html {
    let link = |&page: &&str| {
        html! { <a href={format!("#/{page}")} aria-current={(page == current).then_some("page")}>{ name(page) }</a> }
    };
    pages.iter().map(link).collect()
}

/// A menu of these pages. It takes the name of the current page, if that is among them.
fn menu(label: String, pages: &[&str], current: &str, content: Html) -> Html {
    let (label, class) =
        if pages.contains(&current) { (name(current), "tab here") } else { (label, "tab") };
    html! { <Menu {label} {class} content={move |()| content.clone()} /> }
}

/// The first pages as links, and any others in a menu.
fn bar(pages: &[&str], room: usize, more: String, current: &str) -> Html {
    // A menu of one page would take the room of that page's link.
    let (shown, rest) = pages.split_at(if pages.len() <= room + 1 { pages.len() } else { room });
    html! {
        <div class="tabs">
            { links(shown, current) }
            if !rest.is_empty() {
                { menu(more, rest, current, links(rest, current)) }
            }
        </div>
    }
}

#[component]
pub fn Navigation(NavigationProps { page }: &NavigationProps) -> Html {
    use_settings();
    let (current, problems, is_narrow) = (section(page), problem_pages(), dom::use_narrow());
    let room = match (dom::use_media("(min-width: 1100px)"), dom::use_media("(min-width: 1400px)"))
    {
        (_, true) => 5,
        (true, _) => 3,
        _ => 1,
    };
    let column = |title: String, pages: &[&str]| {
        html! { <div><p class="aside">{ title }</p>{ links(pages, current) }</div> }
    };
    html! {
        <nav aria-label={t!("pages")}>
            if is_narrow {
                { menu(t!("pages"), &[&problems, LEARNING_PAGES].concat(), current, html! {
                    <>{ column(t!("problems"), &problems) }{ column(t!("learning"), LEARNING_PAGES) }</>
                }) }
            } else {
                { bar(&problems, PROBLEMS_IN_THE_BAR, t!("more-problems"), current) }
                { bar(LEARNING_PAGES, room, t!("more-pages"), current) }
            }
        </nav>
    }
}
