//! Puts a program's comments and strings into another human language.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::folder::{comment_sign, read_toml};

/// For each language, the English phrases and what they become.
#[derive(Default, Deserialize)]
pub struct Translations(BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    pub fn read(path: &Path) -> Result<Self> {
        read_toml(path)
    }

    /// These, and the phrases that all programs share.
    pub fn with_common(self) -> Result<Self> {
        let mut all = Self::read(&crate::web_folder().join("listings/translations.toml"))?;
        for (language, phrases) in self.0 {
            all.0.entry(language).or_default().extend(phrases);
        }
        Ok(all)
    }

    /// Translates a line of code: its comment, which must have a translation, and any string that
    /// has one.
    pub fn apply(&self, line: &str, dialect: &str, language: &str) -> Result<String> {
        if language == "en" {
            return Ok(line.to_owned());
        }
        let phrases = self.0.get(language).context("this language has no translations")?;
        let line = phrases.iter().fold(line.to_owned(), |line, (english, translated)| {
            line.replace(&format!("\"{english}\""), &format!("\"{translated}\""))
        });
        let sign = format!("{} ", comment_sign(dialect));
        let Some((code, comment)) = line.split_once(&sign) else { return Ok(line) };
        let translated = phrases
            .get(comment)
            .with_context(|| format!("the comment “{comment}” has no translation"))?;
        Ok(format!("{code}{sign}{translated}"))
    }
}
