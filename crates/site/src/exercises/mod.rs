//! Turns each folder `web/exercises/<order>-<name>` into what the page loads.

mod line_puzzle;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use line_puzzle::WrongLine;
use quay_lui_content::exercises::{Exercise, Programs, Summary};
use serde::Deserialize;

use crate::lessons::LANGUAGES;
use crate::lessons::markdown::{html, inline};

const EXTENSIONS: [&str; 2] = ["cpp", "py"];

/// One value for each programming language.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Both<T> {
    cpp: T,
    python: T,
}

/// `exercise.toml`
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Facts {
    level: String,
    play: Option<String>,
    judge_code: Option<String>,
    /// Groups of neighbouring lines of the model that work in any order.
    #[serde(default)]
    either_order: Both<Vec<Vec<String>>>,
    /// With any, the exercise has a line puzzle.
    #[serde(default)]
    wrong: Vec<WrongLine>,
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).with_context(|| path.display().to_string())?.replace("\r\n", "\n"))
}

fn exercise(folder: &Path, language: &str) -> Result<(Summary, Exercise)> {
    let name = folder
        .file_name()
        .and_then(|name| name.to_str()?.split_once('-'))
        .context("a folder is named 01-name")?
        .1;
    let rules =
        quay_lui_judge::Exercise::named(name).context("crates/judge has no such exercise")?;
    let facts: Facts = toml::from_str(&read(&folder.join("exercise.toml"))?)?;
    let text = read(&folder.join(format!("{language}.md")))?;
    let (title, text) = text
        .strip_prefix("# ")
        .and_then(|text| text.split_once('\n'))
        .context("it starts with # and a title")?;
    let (summary, text) = text.trim().split_once("\n\n").context("a summary follows the title")?;
    let mut parts: Vec<String> = text.split("\n---\n").map(html).collect();
    ensure!(parts.len() > 1, "hints follow the statement, each after a line of ---");

    let programs = |index: usize| -> Result<Programs> {
        let (extension, cases) =
            (EXTENSIONS[index], if rules.counts_cases() { "many" } else { "one" });
        let model = read(&folder.join(format!("model.{extension}")))?;
        let groups = [&facts.either_order.cpp, &facts.either_order.python][index];
        let wrong: Vec<_> = facts
            .wrong
            .iter()
            .map(|line| line.in_languages(index, language))
            .collect::<Result<_>>()?;
        Ok(Programs {
            starter: read(&folder.with_file_name("starters").join(format!("{cases}.{extension}")))?,
            line_puzzle: (!wrong.is_empty())
                .then(|| line_puzzle::new(&model, groups, wrong))
                .transpose()?,
            model,
        })
    };
    let exercise = Exercise {
        statement: parts.remove(0),
        sample_input: rules.input(&rules.sample()),
        sample_output: rules.output(&rules.sample()),
        has_many_outputs: rules.has_many_outputs(),
        hints: parts,
        programs: [programs(0)?, programs(1)?],
        play: facts.play,
    };
    let summary = Summary {
        name: name.to_owned(),
        title: title.trim().to_owned(),
        summary: inline(summary),
        level: facts.level,
        judge_code: facts.judge_code,
        has_line_puzzle: !facts.wrong.is_empty(),
    };
    Ok((summary, exercise))
}

/// In the order of the course.
pub fn all(language: &str) -> Result<Vec<(Summary, Exercise)>> {
    let folders =
        walkdir::WalkDir::new(crate::web_folder().join("exercises")).min_depth(1).max_depth(1);
    let folders = folders
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "starters");
    let read = |folder: walkdir::Result<walkdir::DirEntry>| {
        let folder = folder?.into_path();
        exercise(&folder, language)
            .with_context(|| format!("in {}, in {language}", folder.display()))
    };
    folders.map(read).collect()
}

pub fn write(folder: &Path) -> Result<()> {
    for language in LANGUAGES {
        let (folder, (index, exercises)): (_, (Vec<_>, Vec<_>)) =
            (folder.join(language), all(language)?.into_iter().unzip());
        fs::create_dir_all(&folder)?;
        for (Summary { name, .. }, exercise) in index.iter().zip(exercises) {
            fs::write(folder.join(format!("{name}.json")), serde_json::to_string(&exercise)?)?;
        }
        fs::write(folder.join("index.json"), serde_json::to_string(&index)?)?;
    }
    Ok(())
}
