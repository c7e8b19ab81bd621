//! What a person has chosen for the whole site.

use std::cell::Cell;

use quay_lui_core::Params;
use strum::{EnumString, IntoStaticStr, VariantNames};
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Vi,
    En,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub dark: bool,
    pub zero_based: bool,
    /// Holds back "doomed" in Sudoku until it is asked for.
    pub no_spoilers: bool,
}

thread_local! {
    static CURRENT: Cell<Settings> =
        const { Cell::new(Settings { language: Language::En, dark: false, zero_based: false, no_spoilers: false }) };
}

impl Settings {
    /// Those in force. Text is made in plain functions, which cannot read a context.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn enforce(self) {
        CURRENT.set(self);
    }

    /// These settings, overridden by the keys that are there.
    pub fn chosen(self, choices: &Params) -> Self {
        Self {
            language: choices
                .get("lang")
                .and_then(|code| code.parse().ok())
                .unwrap_or(self.language),
            dark: choices.get("theme").map_or(self.dark, |theme| theme == "dark"),
            zero_based: choices.get("zero-based").map_or(self.zero_based, |on| on == "1"),
            no_spoilers: choices.get("no-spoilers").map_or(self.no_spoilers, |on| on == "1"),
        }
    }
}

/// Every component that shows text calls this, to be drawn again when a setting changes.
#[hook]
pub fn use_settings() -> Settings {
    use_context().unwrap_or_else(Settings::current)
}
