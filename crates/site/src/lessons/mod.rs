//! Turns the Markdown of `web/lessons/<language>` into what the page loads. docs/writing-lessons.md
//! describes the files.

mod blocks;
pub(crate) mod markdown;
mod programs;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use quay_lui_content::lessons::{Block, Summary, Unit};
use quay_lui_core::typed::Thousands;

use crate::figures;

pub const LANGUAGES: [&str; 2] = ["en", "vi"];

pub struct Course {
    pub units: Vec<Unit>,
    /// Each lesson's name and content, in order.
    pub lessons: Vec<(String, Vec<Block>)>,
}

pub fn write(folder: &Path) -> Result<()> {
    for language in LANGUAGES {
        let (folder, Course { units, lessons }) = (folder.join(language), compile(language)?);
        fs::create_dir_all(&folder)?;
        for (name, blocks) in lessons {
            fs::write(folder.join(format!("{name}.json")), serde_json::to_string(&blocks)?)?;
        }
        fs::write(folder.join("index.json"), serde_json::to_string(&units)?)?;
    }
    Ok(())
}

/// `course.md` has, for each unit, a `#` title, a summary, and a list of its lessons' names.
pub fn compile(language: &str) -> Result<Course> {
    let mut course = Course { units: Vec::new(), lessons: Vec::new() };
    for unit in format!("\n{}", source(language, "course")?).split("\n# ").skip(1) {
        let (title, summary, rest) = heading(unit)?;
        let mut lessons = Vec::new();
        for name in rest.lines().filter_map(|line| line.strip_prefix("- ")) {
            let (summary, blocks) = lesson(name, &source(language, name)?, language)
                .with_context(|| format!("in the lesson {language}/{name}"))?;
            lessons.push(summary);
            course.lessons.push((name.to_owned(), blocks));
        }
        course.units.push(Unit { title, summary, lessons });
    }
    Ok(course)
}

fn folder(name: &str) -> PathBuf {
    crate::web_folder().join("lessons").join(name)
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("in {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

fn source(language: &str, name: &str) -> Result<String> {
    read(&folder(language).join(name).with_extension("md"))
}

/// The first line, the HTML of the first paragraph, and all that follows the first line.
fn heading(text: &str) -> Result<(String, String, &str)> {
    let (title, body) = text.split_once('\n').context("a summary follows the title")?;
    let summary = markdown::inline(body.trim().split("\n\n").next().unwrap_or_default());
    Ok((title.trim().to_owned(), summary, body))
}

fn lesson(name: &str, source: &str, language: &str) -> Result<(Summary, Vec<Block>)> {
    let source = figures::fill(source, Thousands::of_language(language))?;
    let (title, summary, body) = heading(source.strip_prefix("# ").context("it starts with #")?)?;
    let blocks = blocks::parse(body, language, None)?;
    ensure!(
        matches!(
            blocks.iter().rfind(|block| !matches!(block, Block::Exercise(_))),
            Some(Block::Question(..))
        ),
        "it ends with its question, and then any exercises"
    );
    let required_exercise = blocks.iter().find_map(|block| match block {
        Block::Exercise(exercise) if exercise.is_required => Some(exercise.name.clone()),
        _ => None,
    });
    Ok((Summary { name: name.to_owned(), title, summary, required_exercise }, blocks))
}
