//! The programs of `web/lessons/programs`, each in C++ and in Python.

use anyhow::{Context, Result};
use quay_lui_content::lessons::Program;

use crate::listings::{Translations, plain_line};

/// `transcript` is the input, a line `---`, and what the program prints.
pub fn program(name: &str, transcript: &str, language: &str) -> Result<Program> {
    let folder = super::folder("programs");
    let translations = Translations::read(&folder.join("translations.toml"))?.with_common()?;
    let lines = |dialect| {
        let source = super::read(&folder.join(name).with_extension(dialect))?;
        let line = |text| plain_line(&translations.apply(text, dialect, language)?, dialect);
        source.lines().map(line).collect::<Result<_>>().with_context(|| format!("in {name}"))
    };
    let (input, output) =
        transcript.split_once("---\n").context("a program has its input, --- and its output")?;
    Ok(Program {
        name: name.to_owned(),
        cpp: lines("cpp")?,
        python: lines("py")?,
        input: input.trim_end().to_owned(),
        output: output.trim_end().to_owned(),
    })
}
