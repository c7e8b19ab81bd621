//! The frame around every page, and the way from a link to its page.

mod header;
mod home;

use gloo::events::EventListener;
use header::Header;
use home::Home;
use quay_lui_core::{Fault, Params};
use strum::VariantNames;
use yew::prelude::*;

use crate::platform::link::Link;
use crate::platform::{dom, storage};
use crate::problems::{TOPICS, topic};
use crate::settings::{Language, Settings};
use crate::ui;
use crate::workbench::Workbench;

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
    _navigation: EventListener,
}

fn browser_settings() -> Settings {
    let language = dom::preferred_languages()
        .iter()
        .find_map(|code| code.get(..2)?.to_lowercase().parse().ok());
    let dark = dom::matches_media("(prefers-color-scheme: dark)");
    Settings { language: language.unwrap_or(Language::En), dark, ..Settings::current() }
}

impl App {
    fn follow(&mut self, link: Link) {
        let language = link.params.choice("lang", Language::VARIANTS);
        if let Ok(Some(code)) = language {
            self.settings = self.settings.chosen(&Params::default().with("lang", code));
        }
        let is_known = link.page.is_empty() || topic(&link.page).is_some();
        let pages = || TOPICS.iter().map(|topic| topic.name).collect::<Vec<_>>().join(", ");
        let lost = (!is_known)
            .then(|| Fault::new("page").with("value", &link.page).with("allowed", pages()));
        self.fault = lost.or(language.err()).or(link.params.flag("embed").err());
        if link.page != self.link.page {
            dom::scroll_to_top();
        }
        (self.link, self.visit) = (link, self.visit + 1);
    }

    fn enforce_settings(&self) {
        self.settings.enforce();
        dom::set_root_attribute("lang", self.settings.language.into());
        dom::set_root_attribute("data-theme", if self.settings.dark { "dark" } else { "light" });
        let page = topic(&self.link.page)
            .map_or_else(|| t!("tagline"), |topic| t!(&format!("{}-title", topic.name)));
        dom::set_title(&format!("{page} · Quay Lui"));
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let stored = storage::read(SETTINGS).ok().flatten().unwrap_or_default();
        let follow = context.link().callback(Message::Follow);
        let mut app = Self {
            link: Link::default(),
            visit: 0,
            settings: browser_settings().chosen(&stored),
            fault: None,
            _navigation: Link::on_change(move |link| follow.emit(link)),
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
                self.fault = storage::amend(SETTINGS, name, value).err();
                // Or a reload would bring back the link's language.
                let link = Link::current();
                if link.params.get(name).is_some() {
                    Link { params: link.params.with(name, value), ..link }.show();
                }
            }
            Message::Dismiss => self.fault = None,
        }
        self.enforce_settings();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Self { link, visit, settings, .. } = self;
        let embedded = link.params.get("embed") == Some("1");
        let choose = context.link().callback(|(name, value)| Message::Choose(name, value));
        html! {
            <ContextProvider<Settings> context={*settings}>
                if !embedded {
                    <Header page={link.page.clone()} {choose} />
                }
                <main class={embedded.then_some("embedded")}>
                    { self.fault.as_ref().map(|fault| ui::error(fault, Html::default(), context.link().callback(|()| Message::Dismiss))) }
                    if let Some(topic) = topic(&link.page) {
                        <Workbench key={topic.name} {topic} params={link.params.clone()} visit={*visit} settings={*settings} />
                    } else {
                        <Home />
                    }
                </main>
            </ContextProvider<Settings>>
        }
    }
}
