//! The way from a listing to the editor.

use std::rc::Rc;

use quay_lui_core::Params;
use yew::prelude::*;

use super::fetch::{Fetch, use_programs};
use super::{Listing, text};
use crate::platform::link::Link;
use crate::settings::use_settings;

#[derive(Properties, PartialEq)]
pub struct EditAndRunProps {
    pub listing: Rc<Listing>,
    /// Otherwise it is Python, also for pseudocode, which cannot be run.
    pub is_cpp: bool,
    /// The key of its message.
    pub label: &'static str,
}

#[component]
pub fn EditAndRun(EditAndRunProps { listing, is_cpp, label }: &EditAndRunProps) -> Html {
    let (settings, fetch) = (use_settings(), use_programs(listing.name));
    let (dialect, code) = if *is_cpp { ("cpp", "cpp") } else { ("py", "python") };
    let link =
        use_memo((listing.clone(), dialect, settings, matches!(fetch, Fetch::Loaded(_))), |_| {
            let Fetch::Loaded(programs) = &fetch else { return None };
            let params = Params::default()
                .with("code", code)
                .with("source", text(&listing.lines(programs, dialect)?));
            Some(AttrValue::from(Link::new("editor", params).to_string()))
        });
    html! {
        if let Some(href) = (*link).clone() {
            <a class="button edit-and-run" {href} data-testid="edit-and-run">{ t!(label) }</a>
        }
    }
}
