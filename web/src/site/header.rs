use yew::prelude::*;

use super::navigation::Navigation;
use super::offline::{OfflineBadge, OfflineNote};
use crate::listing::code_switch;
use crate::settings::{Code, Language, Settings};
use crate::ui::{self, Button, Menu, icon};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub page: AttrValue,
    /// As they were chosen, even on a page that overrides one.
    pub settings: Settings,
    /// A setting and its new value.
    pub choose: Callback<(&'static str, &'static str)>,
}

#[component]
pub fn Header(HeaderProps { page, settings, choose }: &HeaderProps) -> Html {
    let settings = *settings;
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
            <Navigation {page} />
            <OfflineBadge />
            <span lang={other_language}>
                { Button::new(t!("other-language"), choose.reform(move |()| ("lang", other_language))).class("quiet").test_id("language").draw() }
            </span>
            { Button::new(t!("switch-theme"), choose.reform(move |()| ("theme", other_theme))).icon(icon::THEME).class("bare quiet wide").test_id("theme").draw() }
            <Menu label={t!("settings")} icon={icon::MENU} class="bare quiet" content={switches} />
        </header>
    }
}
