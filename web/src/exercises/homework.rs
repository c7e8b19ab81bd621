//! A link that sets chosen exercises: `exercises?set=combinations,queens-count`.

use quay_lui_content::exercises::Summary;
use quay_lui_core::{Fault, Params, comma_list};
use yew::prelude::*;

use super::content::Content;
use crate::platform::link::Link;
use crate::settings::use_settings;
use crate::ui::{self, CopyButton, Qr, Shared, use_live};

pub const KEY: &str = "set";

/// The exercises that the link sets, in its order, or else all.
pub fn listed<'a>(content: &'a Content, params: &Params) -> Result<Vec<&'a Summary>, Fault> {
    let mut listed = Vec::new();
    for name in params.list(KEY) {
        let summary = content.summary(&name.to_lowercase()).ok_or_else(|| content.unknown(name))?;
        if !listed.contains(&summary) {
            listed.push(summary);
        }
    }
    Ok(if listed.is_empty() { content.index.iter().collect() } else { listed })
}

pub fn list_link(params: &Params) -> String {
    Link::new("exercises", params.only(&[KEY, "embed"])).to_string()
}

pub fn exercise_link(name: &str, params: &Params) -> String {
    Link::new(&format!("exercises/{name}"), params.only(&[KEY, "embed"])).to_string()
}

#[derive(Properties, PartialEq)]
pub struct SetHomeworkProps {
    pub content: Shared<Content>,
}

#[component]
pub fn SetHomework(SetHomeworkProps { content }: &SetHomeworkProps) -> Html {
    use_settings();
    let chosen = use_live::<Vec<String>>();
    let choice = |Summary { name, title, .. }: &Summary| {
        let (name, is_chosen) = (name.clone(), chosen.get().contains(name));
        let set = chosen.on(move |chosen, is_wanted: bool| {
            chosen.retain(|other| *other != name);
            chosen.extend(is_wanted.then(|| name.clone()));
        });
        ui::toggle(title.clone(), is_chosen, set)
    };
    let names = content
        .index
        .iter()
        .map(|summary| &summary.name)
        .filter(|name| chosen.get().contains(name));
    let address = Link::new("exercises", Params::default().with(KEY, comma_list(names))).shared();
    html! {
        <details class="card set-homework" data-testid="set-homework">
            <summary>{ t!("set-homework") }</summary>
            <p>{ t!("set-homework.why") }{ " " }<a href="#/marking">{ t!("set-homework.marking") }</a></p>
            <div class="homework-choices">{ for content.index.iter().map(choice) }</div>
            if !chosen.get().is_empty() {
                <div class="sharing">
                    <Qr text={address.clone()} />
                    <input type="text" readonly=true value={address.clone()} data-testid="share-link" aria-label={t!("set-homework.copy")} />
                    <CopyButton label={t!("set-homework.copy")} class="primary" text={move |()| address.clone()} />
                </div>
            }
        </details>
    }
}
