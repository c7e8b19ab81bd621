//! Fills in the programs of `web/listings`, whose notation docs/adding-a-problem.md describes.

mod panel;

use std::str::Chars;

pub use panel::{Code, LitLine};

use crate::settings::Settings;

/// By their files' extensions: pseudocode, Python, C++.
pub const DIALECTS: [&str; 3] = ["txt", "py", "cpp"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: String,
    /// The steps that it carries out, such as `rejected` or `placed take`; `start` on the
    /// function's first line; `changed` on the line that an experiment changes.
    pub labels: Vec<String>,
}

impl Line {
    pub fn has(&self, label: &str) -> bool {
        self.labels.iter().any(|own| own == label)
    }
}

pub fn program(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// Which program to show, and its input.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Of its files in `web/listings`.
    pub name: &'static str,
    pub sources: [&'static str; 3],
    /// What is true of this run: the strategy, the experiment, `first` or `all`, and `givens`.
    pub conditions: Vec<&'static str>,
    /// The puzzle's input as the programs write it. One that is not empty is also a condition.
    pub values: Vec<(&'static str, String)>,
}

impl Listing {
    /// A complete program, in the current language and counting base.
    pub fn lines(&self, dialect: &str) -> Vec<Line> {
        let source = DIALECTS.into_iter().zip(self.sources).find(|(name, _)| *name == dialect);
        let settings = Settings::current();
        let by_base =
            |zero: &str, one: &str| if settings.zero_based { zero } else { one }.to_owned();
        let holding = [settings.language.into(), if settings.zero_based { "zero" } else { "one" }];
        let mut values = self.values.clone();
        values.extend(
            self.conditions.iter().chain(&holding).map(|&condition| (condition, "yes".to_owned())),
        );
        values.extend([
            ("base", by_base("0", "1")),
            ("from", by_base("", "1, ")),
            ("+1", by_base("", " + 1")),
            ("-1", by_base("", " - 1")),
            ("<=", by_base("<", "<=")),
        ]);
        Template { values }.fill(source.map_or("", |(_, source)| source))
    }
}

struct Template {
    values: Vec<(&'static str, String)>,
}

impl Template {
    fn value(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// Words that must all hold. `!a` is "not a", and `a|b` is either.
    fn holds(&self, condition: &str) -> bool {
        let is_set = |name: &str| self.value(name).is_some_and(|value| !value.is_empty());
        let term =
            |term: &str| term.strip_prefix('!').map_or_else(|| is_set(term), |name| !is_set(name));
        condition.split(' ').all(|word| word.split('|').any(term))
    }

    fn fill(&self, source: &str) -> Vec<Line> {
        let (mut lines, mut blocks) = (Vec::new(), Vec::<bool>::new());
        for source in source.lines() {
            let mut directives = Vec::new();
            let (text, _) = self.expand(&mut source.chars(), &mut directives);
            let condition = directives.iter().find_map(|directive| directive.strip_prefix("if "));
            match (source.trim(), condition) {
                ("«end»", _) => drop(blocks.pop()),
                ("«else»", _) => blocks.last_mut().into_iter().for_each(|open| *open = !*open),
                (source, Some(condition)) if source.starts_with("«if ") => {
                    blocks.push(self.holds(condition))
                }
                _ if blocks.contains(&false)
                    || condition.is_some_and(|condition| !self.holds(condition)) => {}
                _ => {
                    let labels =
                        directives.iter().filter_map(|directive| directive.strip_prefix('@'));
                    let labels = labels.map(str::to_owned).collect();
                    lines.extend(
                        text.trim_end().split('\n').map(|text| Line {
                            text: text.to_owned(),
                            labels: Vec::clone(&labels),
                        }),
                    );
                }
            }
        }
        lines
    }

    /// Reads up to the end of the line or of one alternative, and returns what ended it.
    fn expand(&self, source: &mut Chars, directives: &mut Vec<String>) -> (String, Option<char>) {
        let mut text = String::new();
        loop {
            match source.next() {
                end @ (None | Some('¦' | '»')) => return (text, end),
                Some('«') => text += &self.expand_tag(source, directives),
                Some(character) => text.push(character),
            }
        }
    }

    fn expand_tag(&self, source: &mut Chars, directives: &mut Vec<String>) -> String {
        let rest = source.as_str();
        let name: String = source.take_while(|character| !matches!(character, '?' | '»')).collect();
        if rest[name.len()..].starts_with('?') {
            let (holds, mut unused) = (self.holds(&name), Vec::new());
            let (then, end) = self.expand(source, if holds { directives } else { &mut unused });
            let otherwise = (end == Some('¦'))
                .then(|| self.expand(source, if holds { &mut unused } else { directives }).0);
            return if holds { then } else { otherwise.unwrap_or_default() };
        }
        let is_directive =
            name.starts_with('@') || name.starts_with("if ") || name == "else" || name == "end";
        let value = self.value(&name).map(str::to_owned);
        debug_assert!(is_directive || value.is_some(), "no value {name}");
        directives.extend(is_directive.then_some(name));
        value.unwrap_or_default()
    }
}
