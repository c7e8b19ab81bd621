//! Loads the exercises' text when it is wanted.

use quay_lui_content::exercises::{Exercise, Summary};
use quay_lui_core::Fault;
use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::{Live, Shared, use_content};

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
    let mut content = Content {
        index: release::json(&format!("exercises/{language}/index.json")).await?,
        exercise: None,
    };
    if content.summary(name).is_some() {
        content.exercise = Some(release::json(&format!("exercises/{language}/{name}.json")).await?);
    }
    Some(content)
}

/// In the page's language. `fault` says why it has not come yet.
#[hook]
pub fn use_exercises(name: AttrValue, fault: &Live<Option<Fault>>) -> Option<Shared<Content>> {
    let language: &'static str = use_settings().language.into();
    use_content((language, name), fault, async |(language, name): (&str, AttrValue)| {
        Some(Shared(load(language, &name).await?.into()))
    })
}
