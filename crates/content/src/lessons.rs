//! Lessons as the build writes them and the page reads them: `lessons/<language>/<name>.json`,
//! and `index.json` beside those. Text is HTML, made from this project's own Markdown.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// Plain text.
    pub title: String,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Prose(String),
    /// A link without its `#/`, and the parts of the workbench to show.
    Figure(String, String),
    /// Each a plain label and its text. They open in order.
    Hints(Vec<(String, String)>),
    Question(String, Vec<Choice>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
    pub why: String,
}

/// In a lesson's text, the page puts the words "Edit and run" in place of this.
pub const EDIT_LABEL: &str = "<!--edit-and-run-->";
/// This follows Python that is only a part of a program. The page offers the next figure's in whole.
pub const FRAGMENT: &str = "<!--fragment-->";
