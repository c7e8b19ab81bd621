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

use super::Translations;
use super::variants::{Run, Search};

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
    kinds: Option<Vec<String>>,
    test: TestPlan,
    pub(super) translations: Translations,
    /// By dialect, since each marks the template's statements with its own comment sign.
    templates: BTreeMap<&'static str, Environment<'static>>,
}

pub fn comment_sign(dialect: &str) -> &'static str {
    if dialect == "cpp" { "//" } else { "#" }
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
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
        let path = crate::web_folder().join("listings").join(name);
        let Description { kinds, translations, test } = read_toml(&path.join("listing.toml"))?;
        let by_dialect = |dialect| Ok((dialect, templates(&path, dialect)?));
        Ok(Self {
            name,
            kinds,
            test,
            translations: translations.with_common()?,
            templates: DIALECTS.into_iter().map(by_dialect).collect::<Result<_>>()?,
            path,
        })
    }

    /// The kinds of puzzle whose programs differ. Most problems have one, which has no name.
    pub fn kinds(&self) -> Vec<&str> {
        match &self.kinds {
            Some(kinds) => kinds.iter().map(String::as_str).collect(),
            None => vec![""],
        }
    }

    pub fn test_plan(&self) -> &TestPlan {
        &self.test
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
}
