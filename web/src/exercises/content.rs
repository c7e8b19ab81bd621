//! Loads the exercises' text when it is wanted.

use quay_lui_content::exercises::{Exercise, Summary};
use quay_lui_core::Fault;
use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::{Live, Shared, use_live};

pub struct Content {
    pub index: Vec<Summary>,
    /// The one that was asked for, if there is one of that name.
    pub exercise: Option<Exercise>,
}

impl Content {
    pub fn summary(&self, name: &str) -> Option<&Summary> {
        self.index.iter().find(|summary| summary.name == name)
    }

    pub fn unknown(&self, name: &str) -> Fault {
        let names: Vec<&str> = self.index.iter().map(|summary| summary.name.as_str()).collect();
        Fault::new("no-exercise").with("value", name).with_whole("allowed", names.join(", "))
    }
}

async fn load(language: &str, name: &str) -> Option<Content> {
    let mut content = Content { index: release::json(&format!("exercises/{language}/index.json")).await?, exercise: None };
    if content.summary(name).is_some() {
        content.exercise = Some(release::json(&format!("exercises/{language}/{name}.json")).await?);
    }
    Some(content)
}

/// In the page's language. `fault` says why it has not come yet.
#[hook]
pub fn use_content(name: AttrValue, fault: &Live<Option<Fault>>) -> Option<Shared<Content>> {
    let (language, content): (&'static str, _) = (use_settings().language.into(), use_live());
    let (loaded, fault) = (content.clone(), fault.clone());
    use_effect_with((language, name), move |(language, name)| {
        let (language, name) = (*language, name.clone());
        let report = move |result: Result<Content, Fault>| {
            fault.set(result.as_ref().err().cloned());
            result.into_iter().for_each(|content| loaded.set(Some(Shared(content.into()))));
        };
        let loading = release::keep_loading(async move || load(language, &name).await, report);
        move || drop(loading)
    });
    content.get()
}

/// The HTML comes from this project's own Markdown, never from a person using the page.
pub fn trusted(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}
