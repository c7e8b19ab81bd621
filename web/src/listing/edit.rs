//! The way from a listing to the editor.

use std::rc::Rc;

use quay_lui_core::Params;
use yew::prelude::*;

use super::fetch::{Fetch, use_programs};
use super::{Listing, text};
use crate::platform::link::Link;
use crate::settings::{Code, use_settings};

/// The address of the editor with this program in it.
pub fn editor_link(code: Code, source: String, input: &str) -> AttrValue {
    let params = Params::default().with("code", <&str>::from(code)).with("source", source);
    Link::new("editor", params.with_any("input", input.to_owned())).to_string().into()
}

pub fn edit_button(href: AttrValue, label: &str) -> Html {
    html! { <a class="button edit-and-run" {href} data-testid="edit-and-run">{ t!(label) }</a> }
}

#[derive(Properties, PartialEq)]
pub struct EditAndRunProps {
    pub listing: Rc<Listing>,
    /// The key of its message.
    pub label: &'static str,
}

#[component]
pub fn EditAndRun(EditAndRunProps { listing, label }: &EditAndRunProps) -> Html {
    let (settings, fetch) = (use_settings(), use_programs(listing.name));
    let link = use_memo((listing.clone(), settings, matches!(fetch, Fetch::Loaded(_))), |_| {
        let Fetch::Loaded(programs) = &fetch else { return None };
        let code = settings.code.runnable();
        let source = text(&listing.lines(programs, code.dialect())?);
        let input = listing.input(&source);
        Some(editor_link(code, source, input))
    });
    (*link).clone().map(|href| edit_button(href, label)).unwrap_or_default()
}
