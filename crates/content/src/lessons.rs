//! Lessons as the build writes them and the page reads them: `lessons/<language>/<name>.json`,
//! and the units in `index.json` beside those. Text is HTML, made from this project's own Markdown.

use serde::{Deserialize, Serialize};

use crate::listings::Line;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    /// Plain text.
    pub title: String,
    pub summary: String,
    pub lessons: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// Plain text.
    pub title: String,
    pub summary: String,
    /// The exercise that finishes the lesson. Without one, the right answer to its question does.
    pub required_exercise: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Prose(String),
    /// A link without its `#/`, and the parts of the workbench to show.
    Figure(String, String),
    Excerpt(Excerpt),
    Program(Program),
    Prediction(Prediction),
    /// Each a plain label and its content. They open in order.
    Hints(Vec<(String, Vec<Block>)>),
    Question(String, Vec<Choice>),
    Exercise(Exercise),
}

/// Part of the listing that a figure follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The figure's link.
    pub link: String,
    /// The functions to show, where `start` is the search's own. None means the whole program.
    pub functions: Vec<String>,
}

/// A whole program that no figure follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub name: String,
    pub cpp: Vec<Line>,
    pub python: Vec<Line>,
    pub input: String,
    pub output: String,
}

/// A question, something to try it on, and an answer that stays closed until the reader has guessed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub question: String,
    /// Empty for a question that is answered in one's own words.
    pub choices: Vec<Choice>,
    pub trial: Vec<Block>,
    pub answer: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
    /// Empty in a [`Prediction`], whose answer says why.
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub name: String,
    pub text: String,
    pub is_required: bool,
}

impl Block {
    /// This block and all those within it, in reading order.
    pub fn with_inner(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match self {
            Self::Prediction(it) => it.trial.iter().chain(&it.answer).collect(),
            Self::Hints(hints) => hints.iter().flat_map(|(_, blocks)| blocks).collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::with_inner)).collect()
    }
}
