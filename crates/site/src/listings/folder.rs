//! Reads one folder of `web/listings`: its templates, and its `listing.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, context, path_loader};
use quay_lui_content::listings::DIALECTS;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::variants::{Run, Search};

/// For each language, the English phrases and what they become.
type Translations = BTreeMap<String, BTreeMap<String, String>>;

/// The content of `listing.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    kinds: Option<Vec<String>>,
    #[serde(default)]
    translations: Translations,
    test: TestPlan,
}

/// What the test that runs a listing needs to know of its problem.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestPlan {
    #[serde(rename = "move")]
    pub move_in_program: MoveInProgram,
    /// Templates of random queries.
    pub inputs: Vec<String>,
}

/// The slot and value of a step's move, as two expressions in the program's variables.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum MoveInProgram {
    Always(String),
    /// By the second word of the line's label, such as `take` or `skip`.
    ByBranch(BTreeMap<String, String>),
}

pub struct Folder {
    pub name: &'static str,
    path: PathBuf,
    description: Description,
    common_translations: Translations,
    /// By dialect, since each marks the template's statements with its own comment sign.
    templates: BTreeMap<&'static str, Environment<'static>>,
}

pub fn comment_sign(dialect: &str) -> &'static str {
    if dialect == "cpp" { "//" } else { "#" }
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || Ok::<_, anyhow::Error>(toml::from_str(&fs::read_to_string(path)?)?);
    read().with_context(|| format!("in {}", path.display()))
}

fn templates(folder: &Path, dialect: &str) -> Result<Environment<'static>> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(folder));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_syntax(
        SyntaxConfig::builder()
            .line_statement_prefix(format!("{}%", comment_sign(dialect)))
            // Listings use no expressions within a line, and C++ needs `{{` for itself.
            .variable_delimiters("{=", "=}")
            .keep_trailing_newline(true)
            .build()?,
    );
    Ok(templates)
}

impl Folder {
    pub fn open(name: &'static str) -> Result<Self> {
        let root = crate::web_folder().join("listings");
        let path = root.join(name);
        let by_dialect = |dialect| Ok((dialect, templates(&path, dialect)?));
        Ok(Self {
            name,
            description: read_toml(&path.join("listing.toml"))?,
            common_translations: read_toml(&root.join("translations.toml"))?,
            templates: DIALECTS.into_iter().map(by_dialect).collect::<Result<_>>()?,
            path,
        })
    }

    /// The kinds of puzzle whose programs differ. Most problems have one, which has no name.
    pub fn kinds(&self) -> Vec<&str> {
        match &self.description.kinds {
            Some(kinds) => kinds.iter().map(String::as_str).collect(),
            None => vec![""],
        }
    }

    pub fn test_plan(&self) -> &TestPlan {
        &self.description.test
    }

    /// The lines that this run keeps, from its strategy's own file or else from `program.*`.
    pub(super) fn render(&self, run: &Run, dialect: &str, language: &str) -> Result<String> {
        let Run { search: Search { strategy, bug, find }, kind, givens, base } = *run;
        let extension = if dialect == "txt" { &format!("{language}.txt") } else { dialect };
        let own = format!("{strategy}.{extension}");
        let file = if self.path.join(&own).exists() { own } else { format!("program.{extension}") };
        let template = self.templates[dialect].get_template(&file)?;
        Ok(template.render(context! { strategy, bug, find, kind, givens, base })?)
    }

    /// Translates a line of code: its comment, which must have a translation, and any string that
    /// has one.
    pub(super) fn translate(&self, line: &str, dialect: &str, language: &str) -> Result<String> {
        if language == "en" {
            return Ok(line.to_owned());
        }
        let tables = [&self.description.translations, &self.common_translations];
        let mut phrases = tables.into_iter().filter_map(|table| table.get(language)).flatten();
        let line = phrases.clone().fold(line.to_owned(), |line, (english, translated)| {
            line.replace(&format!("\"{english}\""), &format!("\"{translated}\""))
        });
        let sign = format!("{} ", comment_sign(dialect));
        let Some((code, comment)) = line.split_once(&sign) else { return Ok(line) };
        let (_, translated) = phrases
            .find(|(english, _)| *english == comment)
            .with_context(|| format!("the comment “{comment}” has no translation"))?;
        Ok(format!("{code}{sign}{translated}"))
    }
}
