//! The frame around every page.

mod download_help;
mod header;
mod home;
mod lessons;
mod navigation;
mod offline;
mod pages;
mod revision;
mod teachers;

use gloo::events::EventListener;
use header::Header;

pub use pages::Edition;
use pages::{LEARNING_PAGES, Page, problem_pages};
use quay_lui_core::{Fault, Params};
use strum::VariantNames;
use yew::prelude::*;

use crate::platform::dom;
use crate::platform::link::Link;
use crate::saved::{SavedWork, SavingNotice};
use crate::words;

use crate::settings::{Code, Language, Settings, on_code_choice, use_settings};
use crate::ui::{self, Button, icon};

const SETTINGS: &str = "settings";

pub enum Message {
    Follow(Link),
    /// A setting, by its stored name.
    Choose(&'static str, &'static str),
    Dismiss,
}

pub struct App {
    link: Link,
    visit: u32,
    settings: Settings,
    fault: Option<Fault>,
    /// Dropped once another edition takes over.
    navigation: Option<EventListener>,
}

fn browser_settings() -> Settings {
    let language = dom::preferred_languages()
        .iter()
        .find_map(|code| code.get(..2)?.to_ascii_lowercase().parse().ok());
    let dark = dom::matches_media("(prefers-color-scheme: dark)");
    Settings { language: language.unwrap_or(Language::En), dark, ..Settings::current() }
}

/// The settings that a link names. Beside a `source`, `code` is only the language of that program.
fn settings_in(link: &Link) -> Params {
    let has_program = link.params.get_untrimmed("source").is_some();
    link.params.only(if has_program { &["lang"] } else { &["lang", "code"] })
}

impl App {
    fn follow(&mut self, link: Link) {
        let (named, mut bad_setting) = (settings_in(&link), None);
        self.settings = self.settings.chosen(&named);
        for (key, allowed) in [("lang", Language::VARIANTS), ("code", Code::VARIANTS)] {
            bad_setting = bad_setting.or(link.params.choice(key, allowed).err());
            // An embed is a guest on someone else's page, and saves nothing.
            if let Ok(Some(value)) = named.choice(key, allowed)
                && link.params.get("embed") != Some("1")
                && SavedWork::of_page().record(SETTINGS).get(key) != Some(value)
            {
                SavedWork::of_page().amend(SETTINGS, key, value).ok();
            }
        }
        let lost = (Page::of(&link.page) == Page::Unknown).then(|| {
            let pages = [&problem_pages(), LEARNING_PAGES].concat();
            Fault::new("page").with("value", &link.page).with_whole("allowed", pages.join(", "))
        });
        self.fault = lost
            .or(bad_setting)
            .or(link.params.flag("embed").err())
            .or(link.params.flag("present").err());
        if link.page != self.link.page {
            dom::scroll_to_top();
        }
        (self.link, self.visit) = (link, self.visit + 1);
    }

    /// A lesson's prose counts rows and columns from 1, so its figures have to.
    fn settings_in_force(&self) -> Settings {
        let is_lesson =
            matches!(Page::of(&self.link.page), Page::Lessons(name) if !name.is_empty());
        Settings { zero_based: self.settings.zero_based && !is_lesson, ..self.settings }
    }

    fn enforce_settings(&self) {
        self.settings_in_force().enforce();
        dom::set_root_attribute("lang", self.settings.language.into());
        dom::set_root_attribute("data-theme", if self.settings.dark { "dark" } else { "light" });
        dom::set_root_attribute("data-present", if self.is("present") { "1" } else { "0" });
        dom::set_title(&match Page::of(&self.link.page) {
            // The light edition lacks the titles of other problems, and is about to hand over.
            Page::Problem(name) => {
                words::lookup(&format!("{name}-title"), &facts!()).unwrap_or_default()
            }
            Page::Home | Page::Unknown => t!("tagline"),
            _ => pages::name(pages::section(&self.link.page)),
        });
    }

    fn is(&self, key: &str) -> bool {
        self.link.params.get(key) == Some("1")
    }
}

fn stop_presenting() {
    dom::set_full_screen(false);
    let link = Link::current();
    Link { params: link.params.without(&["present"]), ..link }.follow();
}

/// The way back from Present, which leaving the full screen takes too.
#[component]
fn PresentExit() -> Html {
    use_settings();
    dom::use_event(
        None,
        "fullscreenchange",
        Callback::from(|_| {
            if !dom::is_full_screen() {
                stop_presenting()
            }
        }),
    );
    Button::new(t!("present-end"), Callback::from(|()| stop_presenting()))
        .icon(icon::CROSS)
        .class("bare quiet leave-present")
        .test_id("present-end")
        .draw()
}

impl Component for App {
    type Message = Message;
    type Properties = Edition;

    fn create(context: &Context<Self>) -> Self {
        let stored = SavedWork::of_page().record(SETTINGS);
        let follow = context.link().callback(Message::Follow);
        on_code_choice(context.link().callback(|code: Code| Message::Choose("code", code.into())));
        let mut app = Self {
            link: Link::default(),
            visit: 0,
            // An edition that has handed over may have had its language from a link.
            settings: browser_settings()
                .chosen(&stored)
                .chosen(&Params::default().with("lang", dom::root_attribute("data-language"))),
            fault: None,
            navigation: Some(Link::on_change(move |link| follow.emit(link))),
        };
        app.follow(Link::current());
        app.enforce_settings();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Follow(link) => self.follow(link),
            Message::Choose(name, value) => {
                self.settings = self.settings.chosen(&Params::default().with(name, value));
                if !self.is("embed") {
                    self.fault = SavedWork::of_page().amend(SETTINGS, name, value).err();
                }
                // The link is changed too, or a reload would bring back the language that it names.
                let link = Link::current();
                if settings_in(&link).get(name).is_some() {
                    Link { params: link.params.with(name, value), ..link }.show();
                }
            }
            Message::Dismiss => self.fault = None,
        }
        self.enforce_settings();
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if (context.props().page)(&self.link, self.visit).is_none()
            && self.navigation.take().is_some()
        {
            dom::set_root_attribute("data-language", self.settings.language.into());
            dom::hand_over();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Self { link, visit, .. } = self;
        let is_framed = !self.is("embed") && !self.is("present");
        let choose = context.link().callback(|(name, value)| Message::Choose(name, value));
        let Some(page) = (context.props().page)(link, *visit) else { return Html::default() };
        html! {
            <ContextProvider<Settings> context={self.settings_in_force()}>
                <style>{ context.props().styles }</style>
                if is_framed {
                    <Header page={link.page.clone()} settings={self.settings} {choose} />
                }
                <main class={(!is_framed).then_some("embedded")}>
                    { self.fault.as_ref().map(|fault| ui::error(fault, context.link().callback(|()| Message::Dismiss))) }
                    <SavingNotice />
                    { page }
                    <download_help::DownloadHelp />
                </main>
                // Within `main`, Yew panics when this goes just as the page before it is replaced.
                if self.is("present") {
                    <PresentExit />
                }
            </ContextProvider<Settings>>
        }
    }
}
