//! The program that is being edited, and when it is saved. It touches no browser.

use std::rc::Rc;

use quay_lui_core::{Fault, Params};
use quay_lui_tracer::Language;

use super::PAGE;
use super::source_file::tidy;
use crate::saved::{SavedWork, Work};
use crate::settings::{Code, Settings};

/// A longer program is left out of the address bar. Browsers take more, but chats and mail do not.
const LONGEST_LINK: usize = 30_000;
/// Less than this is not worth keeping apart from what replaces it.
const SHORTEST_PROGRAM: usize = 40;

/// A page on which programs are written, and what it starts with. Texts are in C++ and in Python.
#[derive(PartialEq)]
pub struct Home {
    pub page: String,
    pub examples: [String; 2],
    pub example_input: String,
    pub blanks: [String; 2],
    /// For a program that brings none.
    pub usual_input: String,
}

/// The editor's own page.
impl Default for Home {
    fn default() -> Self {
        let examples = [
            include_str!("../../editor/examples/queens.cpp"),
            include_str!("../../editor/examples/queens.py"),
        ];
        Self {
            page: PAGE.to_owned(),
            examples: examples.map(String::from),
            example_input: "4\n".to_owned(),
            blanks: [include_str!("../../editor/examples/blank.cpp"), ""].map(String::from),
            usual_input: String::new(),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub home: Rc<Home>,
    pub language: Language,
    pub source: Rc<str>,
    pub input: Rc<str>,
    /// Its record, without the content.
    record: Work,
    /// `None` in an embed, which saves nothing.
    pub saved: Option<Rc<SavedWork>>,
}

/// Whether little of the old text is left, as when another program is pasted over it.
fn is_replacement(old: &str, new: &str) -> bool {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    old.len() - start - end >= SHORTEST_PROGRAM.max(old.len() / 2)
}

/// The language that the site's setting stands for here, and whether a person has chosen just that.
fn preferred_language() -> (Language, bool) {
    let Settings { code, is_code_chosen, .. } = Settings::current();
    let language = if code == Code::Cpp { Language::Cpp } else { Language::Python };
    (language, is_code_chosen && code != Code::Pseudo)
}

impl Draft {
    /// The program of a link or, if it has none, the one that was last edited. With a fault, the
    /// rest of the link is still used.
    pub fn open(
        home: Rc<Home>,
        params: &Params,
        saved: Option<Rc<SavedWork>>,
    ) -> (Self, Option<Fault>) {
        let language = params.get("code").and_then(|code| code.parse().ok());
        let (preferred, is_chosen) = preferred_language();
        let blank = Self { home, saved, ..Self::default() };
        let (works, damage) = blank.works();
        let draft = match params.get_untrimmed("source") {
            Some(source) => {
                let language = language.or(Language::of(source)).unwrap_or(preferred);
                let linked = blank.another(
                    language,
                    source,
                    params.get_untrimmed("input").unwrap_or(&blank.home.usual_input),
                );
                // After a reload, the link is that of a saved program, which then goes on.
                works
                    .iter()
                    .find(|work| work.content == linked.content())
                    .map_or(linked, |work| blank.of_work(work))
            }
            None => blank.latest(language.or(is_chosen.then_some(preferred))),
        };
        (draft, damage)
    }

    fn works(&self) -> (Vec<Work>, Option<Fault>) {
        self.saved.as_ref().map(|saved| saved.games(&self.home.page)).unwrap_or_default()
    }

    /// The program that was last edited, in this language if one is given, or else the example.
    fn latest(&self, language: Option<Language>) -> Self {
        let mut drafts = self.works().0.into_iter().map(|work| self.of_work(&work));
        let latest =
            drafts.find(|draft| language.is_none_or(|language| language == draft.language));
        latest.unwrap_or_else(|| self.example(language.unwrap_or(preferred_language().0)))
    }

    /// A program that has no record until it is edited.
    pub fn another(&self, language: Language, source: &str, input: &str) -> Self {
        Self {
            home: self.home.clone(),
            language,
            source: tidy(source).into(),
            input: tidy(input).into(),
            record: Work::default(),
            saved: self.saved.clone(),
        }
    }

    pub fn of_work(&self, work: &Work) -> Self {
        let text = |key| work.content.get_untrimmed(key).unwrap_or("");
        let record = Work { content: Params::default(), ..work.clone() };
        Self {
            record,
            ..self.another(text("code").parse().unwrap_or_default(), text("source"), text("input"))
        }
    }

    pub fn example(&self, language: Language) -> Self {
        self.another(language, &self.home.examples[language as usize], &self.home.example_input)
    }

    pub fn blank(&self) -> Self {
        self.another(
            self.language,
            &self.home.blanks[self.language as usize],
            &self.home.usual_input,
        )
    }

    pub fn is_saved(&self) -> bool {
        !self.record.key.is_empty()
    }

    fn content(&self) -> Params {
        let code: &str = self.language.into();
        Params::default()
            .with("code", code)
            .with("source", &self.source)
            .with_any("input", self.input.to_string())
    }

    /// `None` if it would be too long.
    pub fn link(&self, step: Option<u64>) -> Option<Params> {
        let step = step.map(|step| step.to_string()).unwrap_or_default();
        (self.source.len() + self.input.len() <= LONGEST_LINK)
            .then(|| self.content().with_any("step", step))
    }

    fn save(&mut self) {
        if let Some(saved) = self.saved.as_ref().filter(|_| !self.source.trim().is_empty()) {
            let mut work = Work { content: self.content(), own_input: true, ..self.record.clone() };
            saved.save(&self.home.page, &mut work);
            self.record = Work { content: Params::default(), ..work };
        }
    }

    /// What is replaced stays saved, as an earlier version.
    pub fn edit(&mut self, source: &str) {
        if is_replacement(&self.source, source) {
            self.record.key.clear();
        }
        let is_pasted = source.len().abs_diff(self.source.len()) > 1 || self.record.key.is_empty();
        self.language = Language::of(source).filter(|_| is_pasted).unwrap_or(self.language);
        self.source = source.into();
        self.save();
    }

    pub fn set_input(&mut self, input: &str) {
        self.input = tidy(input).into();
        self.save();
    }

    /// An input of some length that it replaces stays saved, in an earlier version.
    pub fn replace_input(&mut self, input: &str) {
        if is_replacement(&self.input, input) && *self.input != self.home.usual_input {
            self.record.key.clear();
        }
        self.set_input(input);
    }

    /// A file's text, as a new program that keeps the input.
    pub fn import(&mut self, source: &str) {
        *self = self.another(Language::of(source).unwrap_or(self.language), source, &self.input);
        self.save();
    }

    /// A program that is plainly in its own language gives way to one in the other.
    pub fn choose_language(&mut self, language: Language) {
        if language != self.language && Language::of(&self.source) == Some(self.language) {
            *self = self.latest(Some(language));
        } else {
            self.language = language;
            self.save();
        }
    }

    /// A name for the Saved menu: its first function, or else its first line of code.
    pub fn title(&self) -> &str {
        let is_code = |line: &&str| {
            !line.is_empty()
                && !["#", "using ", "import ", "from "].iter().any(|it| line.starts_with(it))
        };
        let mut lines = self.source.lines().map(str::trim).filter(is_code);
        let is_function = |line: &&str| line.contains('(') && line.ends_with([')', '{', ':']);
        lines
            .clone()
            .find(is_function)
            .or(lines.next())
            .unwrap_or_default()
            .trim_end_matches(['{', ':', ' '])
    }
}
