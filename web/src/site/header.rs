use yew::prelude::*;

use super::offline::{OfflineBadge, OfflineNote};
use super::pages::OTHER_PAGES;
use crate::listing::code_switch;
use crate::problems::NAMES;
use crate::settings::{Code, Language, Settings};
use crate::ui::{self, Button, Menu, icon};

/// The problems that have a place of their own in the bar. The others are in a menu.
const IN_THE_BAR: usize = 3;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub page: AttrValue,
    /// As they were chosen, even on a page that overrides one.
    pub settings: Settings,
    /// A setting and its new value.
    pub choose: Callback<(&'static str, &'static str)>,
}

fn name(page: &str) -> String {
    t!(&format!("{}-name", page.rsplit('/').next().unwrap_or(page)))
}

fn links(pages: &[&'static str], current: &str) -> Html {
    let link = |&page: &&str| {
        html! { <a href={format!("#/{page}")} aria-current={(page == current).then_some("page")}>{ name(page) }</a> }
    };
    pages.iter().map(link).collect()
}

#[component]
pub fn Header(HeaderProps { page, settings, choose }: &HeaderProps) -> Html {
    let settings = *settings;
    let pages: Vec<&str> = NAMES.iter().copied().chain(OTHER_PAGES).collect();
    // The lessons and the editor come last.
    let (problems, learning) = pages.split_at(pages.len() - 2);
    let page =
        &AttrValue::from(if page.starts_with("lessons") { "lessons" } else { page }.to_owned());
    let menu = |pages: &[&'static str], fallback: String| {
        let here = pages.contains(&page.as_str());
        let label = if here { name(page) } else { fallback };
        let (pages, page) = (pages.to_vec(), page.clone());
        html! { <Menu {label} class={if here { "tab here" } else { "tab" }} content={move |()| links(&pages, &page)} /> }
    };
    let other_language = if settings.language == Language::Vi { "en" } else { "vi" };
    let other_theme = if settings.dark { "light" } else { "dark" };
    let switches = {
        let choose = choose.clone();
        move |()| {
            let switch = |name: &'static str, on| {
                ui::toggle(
                    t!(&format!("setting.{name}")),
                    on,
                    choose.reform(move |on| (name, if on { "1" } else { "0" })),
                )
            };
            html! {
                <>
                    { ui::toggle(t!("setting.dark"), settings.dark, choose.reform(move |_| ("theme", other_theme))) }
                    { switch("zero-based", settings.zero_based) }
                    { switch("no-spoilers", settings.no_spoilers) }
                    { code_switch(&Code::ALL, settings.code) }
                    <OfflineNote />
                </>
            }
        }
    };
    html! {
        <header class="site">
            <a class="brand" href="#/">{ icon::UNDO.draw() }{ "Quay Lui" }</a>
            <nav class="wide" aria-label={t!("pages")}>
                { links(&pages[..IN_THE_BAR], page) }
                { menu(&problems[IN_THE_BAR..], t!("more-problems")) }
                { links(learning, page) }
            </nav>
            <nav class="narrow" aria-label={t!("pages")}>{ menu(&[learning, problems].concat(), t!("problems")) }</nav>
            <OfflineBadge />
            <span lang={other_language}>
                { Button::new(t!("other-language"), choose.reform(move |()| ("lang", other_language))).class("quiet").test_id("language").draw() }
            </span>
            { Button::new(t!("switch-theme"), choose.reform(move |()| ("theme", other_theme))).icon(icon::THEME).class("bare quiet wide").test_id("theme").draw() }
            <Menu label={t!("settings")} icon={icon::MENU} class="bare quiet" content={switches} />
        </header>
    }
}
