//! Takes the lines out of a model's search function, and mixes wrong ones among them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use quay_lui_content::exercises::{Line, LinePuzzle, Row};
use quay_lui_core::Random;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct WrongLine {
    /// The right line, and the wrong one.
    cpp: [String; 2],
    python: [String; 2],
    /// What it does to the answers, by language.
    #[serde(flatten)]
    why: BTreeMap<String, String>,
}

impl WrongLine {
    pub fn in_languages(&self, program: usize, language: &str) -> Result<Line> {
        let [right, text] = [&self.cpp, &self.python][program].clone();
        let why = self.why.get(language).with_context(|| format!("“{text}” has no reason"))?;
        Ok(Line { text, replaces: Some(right), why_wrong: Some(why.clone()) })
    }
}

pub fn new(model: &str, either_order: &[Vec<String>], wrong: Vec<Line>) -> Result<LinePuzzle> {
    let all: Vec<&str> = model.split_inclusive('\n').collect();
    let start = all.iter().position(|line| {
        !line.starts_with(' ') && (line.contains(" Try(") || line.contains(" search("))
    });
    let start = start.context("the model has no function Try or search")?;
    let end =
        start + 1 + all[start + 1..].iter().take_while(|line| line.starts_with([' ', '}'])).count();
    let row = |(place, line): (usize, &&str)| {
        let text = line.trim().to_owned();
        let is_given = place == 0 || text == "}" || text.starts_with("global ");
        Row {
            indent: line.len() - line.trim_start().len(),
            text,
            group: (!is_given).then_some(place),
        }
    };
    let mut rows: Vec<Row> = all[start..end].iter().enumerate().map(row).collect();
    for group in either_order {
        let first = rows
            .windows(group.len())
            .position(|rows| rows.iter().all(|row| group.contains(&row.text)));
        let first = first
            .with_context(|| format!("{group:?} are no neighbouring lines of the function"))?;
        rows[first..first + group.len()].iter_mut().for_each(|row| row.group = Some(first));
    }

    let right = rows.iter().filter(|row| row.group.is_some());
    let mut lines: Vec<Line> =
        right.map(|row| Line { text: row.text.clone(), replaces: None, why_wrong: None }).collect();
    for line in wrong {
        let has = |text: &str| lines.iter().any(|other| other.text == text);
        ensure!(
            line.replaces.as_deref().is_some_and(has) && !has(&line.text),
            "“{}” must replace a line of the function",
            line.text
        );
        lines.push(line);
    }
    Random::new(model.len() as u64).shuffle(&mut lines);
    Ok(LinePuzzle { context: [all[..start].concat(), all[end..].concat()], rows, lines })
}
