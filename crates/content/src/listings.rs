//! Listings as the build writes them and the page reads them: `listings/<language>/<name>.json`.

use serde::{Deserialize, Serialize};

/// The languages that a program is shown in, by their files' extensions: pseudocode, Python, C++.
pub const DIALECTS: [&str; 3] = ["txt", "py", "cpp"];

/// Every variant of one listing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Programs {
    /// The variants have most lines in common, so each line is stored once.
    pub lines: Vec<Line>,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// What is true of the runs that follow it, such as `scan`, `no-undo`, `all` and `givens`.
    pub conditions: Vec<String>,
    /// A program for each of the [`DIALECTS`], as indices into [`Programs::lines`].
    pub programs: Vec<Vec<usize>>,
}

/// The condition that holds when rows, columns and places are counted from 0.
pub const ZERO_BASED: &str = "zero-based";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    pub spans: Vec<(Style, String)>,
    /// The steps that it carries out, such as `rejected` or `placed take`; `start` on the
    /// function's first line; `changed` on the line that an experiment changes.
    pub labels: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    Plain,
    Keyword,
    Comment,
    /// The span's text is the name of one of the puzzle's values, which the page puts in its place.
    Value,
}

impl Line {
    pub fn has(&self, label: &str) -> bool {
        self.labels.iter().any(|own| own == label)
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|(_, text)| text.as_str()).collect()
    }
}
