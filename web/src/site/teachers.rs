//! The page for teachers. Its text, from `web/teachers`, is loaded when it is wanted.

use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::{self, use_live};
use crate::ui::{trusted, use_content};

#[component]
pub fn Teachers() -> Html {
    let language: &'static str = use_settings().language.into();
    let fault = use_live();
    let text: Option<String> =
        use_content(format!("teachers/{language}.json"), &fault, async |file: String| {
            release::json(&file).await
        });
    html! {
        <article class="lesson">
            // Not in index.html, where every page would have to load it.
            <style>{ include_str!("../../styles/teachers.css") }</style>
            { ui::live_error(&fault) }
            <div class="prose teachers" data-testid="teachers">{ trusted(&text.unwrap_or_default()) }</div>
        </article>
    }
}
