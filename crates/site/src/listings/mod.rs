//! Turns each folder of `web/listings` into the programs that the page fetches. docs/listings.md
//! describes the files.

mod counting;
mod folder;
mod highlight;
mod translations;
mod variants;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
pub use folder::{Folder, MoveInProgram, TestPlan};
use quay_lui_content::listings::{DIALECTS, Line, Programs, Variant};
pub(crate) use translations::Translations;
pub use variants::{Problem, Search};

use crate::lessons::LANGUAGES;

pub fn write(output: &Path) -> Result<()> {
    let families: BTreeSet<&str> = Problem::all().iter().map(|problem| problem.family).collect();
    for family in families {
        let folder = Folder::open(family)?;
        for language in LANGUAGES {
            let programs = serde_json::to_string(&compile(&folder, language)?)?;
            fs::create_dir_all(output.join(language))?;
            fs::write(output.join(language).join(format!("{family}.json")), programs)?;
        }
    }
    Ok(())
}

/// Every variant of a listing, in one human language.
pub fn compile(folder: &Folder, language: &str) -> Result<Programs> {
    let mut compiled = Programs::default();
    // Highlighting is slow, so each line of the templates goes through it once.
    let mut indices = HashMap::new();
    for run in variants::runs(folder) {
        let mut programs = Vec::new();
        for dialect in DIALECTS {
            let context = || format!("in the listing {} ({language}, {dialect})", folder.name);
            let source = folder.render(&run, dialect, language).with_context(context)?;
            let mut program = Vec::new();
            for text in without_double_blanks(&source) {
                let key = (dialect, run.base, text.to_owned());
                if !indices.contains_key(&key) {
                    let line = line(text, run.base, dialect, folder, language);
                    indices.insert(key.clone(), store(line.with_context(context)?, &mut compiled));
                }
                program.push(indices[&key]);
            }
            programs.push(program);
        }
        compiled.variants.push(Variant { conditions: run.conditions(), programs });
    }
    Ok(compiled)
}

/// A function that a variant leaves out would otherwise leave two blank lines behind.
fn without_double_blanks(source: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = source.lines().collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines
}

/// Returns the line's index.
fn store(line: Line, programs: &mut Programs) -> usize {
    programs.lines.iter().position(|stored| *stored == line).unwrap_or_else(|| {
        programs.lines.push(line);
        programs.lines.len() - 1
    })
}

fn line(text: &str, base: usize, dialect: &str, folder: &Folder, language: &str) -> Result<Line> {
    let comment_sign = folder::comment_sign(dialect);
    let (code, labels) = text.split_once(&format!("{comment_sign}@")).unwrap_or((text, ""));
    let code = counting::with_base(code.trim_end(), base);
    // Pseudocode has a file for each language.
    let code = if dialect == "txt" {
        code
    } else {
        folder.translations.apply(&code, dialect, language)?
    };
    let labels = labels.split_terminator(',').map(|label| label.trim().to_owned()).collect();
    Ok(Line { labels, ..plain_line(&code, dialect)? })
}

/// A highlighted line without labels.
pub(crate) fn plain_line(code: &str, dialect: &str) -> Result<Line> {
    Ok(Line { spans: highlight::spans(code, dialect)?, labels: Vec::new() })
}
