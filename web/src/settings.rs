//! What a person has chosen for the whole site.

use std::cell::{Cell, RefCell};

use quay_lui_core::Params;
use strum::{EnumString, IntoStaticStr, VariantNames};
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    Vi,
    En,
}

/// The language that programs are shown in.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Code {
    Cpp,
    Python,
    Pseudo,
}

impl Code {
    pub const ALL: [Self; 3] = [Self::Pseudo, Self::Python, Self::Cpp];

    /// What courses in this language mostly teach.
    fn usual_in(language: Language) -> Self {
        if language == Language::Vi { Self::Cpp } else { Self::Python }
    }

    /// One of a listing's [`DIALECTS`](quay_lui_content::listings::DIALECTS).
    pub fn dialect(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Python => "py",
            Self::Pseudo => "txt",
        }
    }

    /// Pseudocode cannot be run. Python, which has the same names, stands in for it.
    pub fn runnable(self) -> Self {
        if self == Self::Pseudo { Self::Python } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub code: Code,
    /// Until it is, `code` follows `language`.
    pub is_code_chosen: bool,
    pub dark: bool,
    pub zero_based: bool,
    /// Holds back "doomed" in Sudoku until it is asked for.
    pub no_spoilers: bool,
}

thread_local! {
    static CURRENT: Cell<Settings> = const {
        Cell::new(Settings {
            language: Language::En,
            code: Code::Python,
            is_code_chosen: false,
            dark: false,
            zero_based: false,
            no_spoilers: false,
        })
    };
    static ON_CHOICE: RefCell<Option<Callback<Code>>> = const { RefCell::new(None) };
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
        let language = choices.get("lang").and_then(|it| it.parse().ok()).unwrap_or(self.language);
        let code = choices.get("code").and_then(|it| it.parse().ok());
        let code = code.or(self.is_code_chosen.then_some(self.code));
        Self {
            language,
            code: code.unwrap_or(Code::usual_in(language)),
            is_code_chosen: code.is_some(),
            dark: choices.get("theme").map_or(self.dark, |theme| theme == "dark"),
            zero_based: choices.get("zero-based").map_or(self.zero_based, |on| on == "1"),
            no_spoilers: choices.get("no-spoilers").map_or(self.no_spoilers, |on| on == "1"),
        }
    }
}

/// Changes the setting from anywhere on a page.
pub fn choose_code(code: Code) {
    if let Some(listener) = ON_CHOICE.with_borrow(Clone::clone) {
        listener.emit(code);
    }
}

/// The site's frame, which holds the settings, hears of [`choose_code`] through this.
pub fn on_code_choice(listener: Callback<Code>) {
    ON_CHOICE.set(Some(listener));
}

/// Every component that shows text calls this, to be drawn again when a setting changes.
#[hook]
pub fn use_settings() -> Settings {
    use_context().unwrap_or_else(Settings::current)
}

#[test]
fn the_code_follows_the_language_until_it_is_chosen() {
    let after = |choices: &[&str]| {
        let choose = |settings: Settings, choice: &&str| settings.chosen(&Params::parse(choice));
        choices.iter().fold(Settings::current(), choose).code
    };
    assert_eq!(after(&["lang=vi"]), Code::Cpp);
    assert_eq!(after(&["lang=vi", "code=java", "lang=en"]), Code::Python);
    assert_eq!(after(&["code=python", "lang=vi"]), Code::Python);
    assert_eq!(after(&["lang=vi&code=pseudo", "theme=dark"]), Code::Pseudo);
}
