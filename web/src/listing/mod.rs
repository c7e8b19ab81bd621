//! The programs that the searches follow. The build makes every variant of them from
//! `web/listings`, as docs/listings.md describes. The page picks one and puts in the puzzle's values.

mod edit;
mod excerpt;
mod fetch;
mod lines;
mod panel;

pub use edit::{EditAndRun, edit_button, editor_link};
pub use excerpt::functions;
pub use fetch::{Fetch, use_programs};
pub use lines::{LitLine, spans};
pub use panel::{Code, code_switch};
use quay_lui_content::listings::{DIALECTS, Line, Programs, Style, ZERO_BASED};

use crate::settings::Settings;

/// Which program to show, and its input.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Of its folder in `web/listings`.
    pub name: &'static str,
    /// What is true of this run: the strategy, the experiment, `first` or `all`, and `givens`.
    pub conditions: Vec<&'static str>,
    /// The puzzle's input as the programs write it. A value's name also counts as a condition,
    /// which is how a puzzle tells its kind, such as `permutations`.
    pub values: Vec<(&'static str, String)>,
}

impl Listing {
    /// A complete program, in the current counting base. `None` if `programs` has no variant for
    /// this run, or asks for a value that the puzzle does not give.
    pub fn lines(&self, programs: &Programs, dialect: &str) -> Option<Vec<Line>> {
        // A run with givens also meets all conditions of the variant without them, so the variant
        // with the most conditions wins.
        let variant = programs
            .variants
            .iter()
            .filter(|variant| variant.conditions.iter().all(|condition| self.holds(condition)))
            .max_by_key(|variant| variant.conditions.len())?;
        let program = variant.programs.get(DIALECTS.iter().position(|&it| it == dialect)?)?;
        let mut lines = Vec::new();
        for &index in program {
            self.fill(programs.lines.get(index)?, &mut lines)?;
        }
        Some(lines)
    }

    /// The standard input for this program of the listing: the puzzle, if the program reads one.
    pub fn input(&self, source: &str) -> &str {
        self.value("input").filter(|_| source.contains("cin >>")).unwrap_or_default()
    }

    fn holds(&self, condition: &str) -> bool {
        self.conditions.contains(&condition)
            || self.value(condition).is_some()
            || condition == ZERO_BASED && Settings::current().zero_based
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// Adds the line with its values put in. A value such as a grid makes several lines of it.
    fn fill(&self, template: &Line, lines: &mut Vec<Line>) -> Option<()> {
        let mut line = Line { spans: Vec::new(), labels: template.labels.clone() };
        for (style, text) in &template.spans {
            let (style, text) = match style {
                Style::Value => (Style::Plain, self.value(text)?),
                _ => (*style, text.as_str()),
            };
            for (row, text) in text.split('\n').enumerate() {
                if row > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.spans.push((style, text.to_owned()));
            }
        }
        lines.push(line);
        Some(())
    }
}

pub fn text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}
