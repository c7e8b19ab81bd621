//! Exercises as the build writes them and the page reads them: `exercises/<language>/<name>.json`,
//! and `index.json` beside those. Text is HTML, made from this project's own Markdown.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// Plain text.
    pub title: String,
    pub summary: String,
    pub level: String,
    /// The task with the same format on PTIT's judge.
    pub judge_code: Option<String>,
    pub has_line_puzzle: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub statement: String,
    pub sample_input: String,
    pub sample_output: String,
    pub has_many_outputs: bool,
    pub hints: Vec<String>,
    /// A link without its `#/`.
    pub play: Option<String>,
    /// In C++ and in Python.
    pub programs: [Programs; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Programs {
    pub starter: String,
    pub model: String,
    pub line_puzzle: Option<LinePuzzle>,
}

/// The model's search function, with its lines taken out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinePuzzle {
    /// The model's lines before and after that function.
    pub context: [String; 2],
    pub rows: Vec<Row>,
    /// What may go into the gaps, shuffled.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub indent: usize,
    pub text: String,
    /// `None` if the row is given. Gaps of one group may be filled in any order.
    pub group: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    /// For a line that belongs nowhere: the right line that it is like, and the reason in plain text.
    pub replaces: Option<String>,
    pub why_wrong: Option<String>,
}

impl LinePuzzle {
    pub fn gaps(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.group.is_some())
    }

    /// The first gap whose line does not belong there. `placed` has an index of `lines` for each gap.
    pub fn first_mistake(&self, placed: &[usize]) -> Option<usize> {
        let mut unmatched: Vec<&Row> = self.gaps().collect();
        self.gaps().zip(placed).position(|(gap, &line)| {
            let fits = |row: &&Row| row.group == gap.group && row.text == self.lines[line].text;
            unmatched.iter().position(fits).map(|row| unmatched.remove(row)).is_none()
        })
    }

    /// The whole program, with these lines in its gaps.
    pub fn program(&self, placed: &[usize]) -> String {
        let mut texts = placed.iter().map(|&line| &self.lines[line].text);
        let row = |row: &Row| {
            let text = row.group.and_then(|_| texts.next()).unwrap_or(&row.text);
            format!("{}{text}\n", " ".repeat(row.indent))
        };
        format!(
            "{}{}{}",
            self.context[0],
            self.rows.iter().map(row).collect::<String>(),
            self.context[1]
        )
    }
}
