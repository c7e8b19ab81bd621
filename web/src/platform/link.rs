//! The address bar: `#/<page>?<params>`.

use std::fmt::{self, Display};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use quay_lui_core::Params;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{HashChangeEvent, HashChangeEventInit};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub page: String,
    pub params: Params,
}

impl Link {
    pub fn new(page: &str, params: Params) -> Self {
        Self { page: page.to_owned(), params }
    }

    /// Reads the fragment of an address.
    pub fn parse(address: &str) -> Self {
        let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment);
        let (page, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self::new(page.trim_matches('/'), Params::parse(query))
    }

    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    /// Puts it in the address bar, without a new entry in the history. Browsers ignore or refuse
    /// this when it is done too often, so it tells whether it worked.
    pub fn show(&self) -> bool {
        Self::current() == *self
            || history().replace_state_with_url(&JsValue::NULL, "", Some(&self.to_string())).is_ok()
                && Self::current() == *self
    }

    /// The whole address, for someone else. It names the page's language, so that they see the same.
    pub fn shared(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        let link = Self::new(
            &self.page,
            self.params.clone().with("lang", super::dom::root_attribute("lang")),
        );
        format!("{}{link}", here.split('#').next().unwrap_or_default())
    }

    pub fn follow(&self) {
        window().location().set_hash(&self.to_string()).unwrap_throw();
    }

    /// Tells [`on_change`](Self::on_change) of this link, once the page has finished drawing.
    pub fn announce_soon(&self) {
        let details = HashChangeEventInit::new();
        details.set_new_url(&self.to_string());
        let event =
            HashChangeEvent::new_with_event_init_dict("hashchange", &details).unwrap_throw();
        Timeout::new(0, move || drop(window().dispatch_event(&event))).forget();
    }

    pub fn on_change(follow: impl Fn(Self) + 'static) -> EventListener {
        // The event's address, since a late `show` may already have covered the real one.
        EventListener::new(&window(), "hashchange", move |event| {
            follow(Self::parse(&event.unchecked_ref::<HashChangeEvent>().new_url()));
        })
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = safe_in_chat(&self.params.to_string());
        write!(f, "#/{}{}{query}", self.page, if query.is_empty() { "" } else { "?" })
    }
}

/// Escapes what a chat would take for the end of a link: punctuation at the very end, and a dot
/// after twenty others. A Sudoku's blanks make both.
fn safe_in_chat(query: &str) -> String {
    let query = query.replace(&".".repeat(21), &(".".repeat(20) + "%2E"));
    match query.bytes().last() {
        Some(last) if !last.is_ascii_alphanumeric() && last != b'=' && last != b'+' => {
            format!("{}%{last:02X}", &query[..query.len() - 1])
        }
        _ => query,
    }
}

#[test]
fn blanks_are_escaped_only_where_a_chat_would_cut_the_link() {
    let written =
        |grid: &str| Link::new("sudoku", Params::default().with("grid", grid)).to_string();
    assert_eq!(written("1..2"), "#/sudoku?grid=1..2");
    for blanks in 1..=256 {
        let grid = ".".repeat(blanks);
        let link = written(&grid);
        assert!(!link.ends_with('.') && !link.contains(&".".repeat(21)), "{link}");
        assert_eq!(Link::parse(&link).params.get("grid"), Some(&*grid));
    }
}
