//! The page for teachers. Its text, from `web/teachers`, is loaded when it is wanted.

use quay_lui_core::Fault;
use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::{self, use_live};

#[component]
pub fn Teachers() -> Html {
    let language: &'static str = use_settings().language.into();
    let (text, fault) = (use_live::<AttrValue>(), use_live::<Option<Fault>>());
    use_effect_with(language, {
        let (text, fault) = (text.clone(), fault.clone());
        move |&language| {
            let loading = release::keep_loading(
                async move || release::json::<String>(&format!("teachers/{language}.json")).await,
                move |result| {
                    fault.set(result.as_ref().err().cloned());
                    result.into_iter().for_each(|html| text.set(html.into()));
                },
            );
            move || drop(loading)
        }
    });
    html! {
        <article class="lesson">
            // Not in index.html, where every page would have to load it.
            <style>{ include_str!("../../styles/teachers.css") }</style>
            { ui::live_error(&fault) }
            // The HTML comes from this project's own Markdown, never from a person using the page.
            <div class="prose teachers" data-testid="teachers">{ Html::from_html_unchecked(text.get()) }</div>
        </article>
    }
}
