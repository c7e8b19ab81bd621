use std::borrow::Cow;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Why an input was refused: a code, and the facts that a message about it should name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub code: Cow<'static, str>,
    pub facts: Vec<(Cow<'static, str>, String)>,
}

const LONGEST_QUOTE: usize = 80;

/// A message may quote the input, and has to stay short.
pub(crate) fn shortened(mut quote: String) -> String {
    if let Some((cut, _)) = quote.char_indices().nth(LONGEST_QUOTE) {
        quote.replace_range(cut.., "…");
    }
    quote
}

impl Fault {
    pub fn new(code: &'static str) -> Self {
        Self { code: code.into(), facts: Vec::new() }
    }

    pub(crate) fn not_among(key: &str, value: &str, allowed: &[&str]) -> Self {
        if allowed.is_empty() {
            return Self::in_key("no-choices", key, value);
        }
        Self::in_key("choice", key, value).with("allowed", allowed.join(", "))
    }

    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_whole(name, shortened(value.to_string()))
    }

    /// A fact that is not the input's, and so is never cut short.
    pub fn with_whole(mut self, name: &'static str, value: String) -> Self {
        self.facts.push((name.into(), value));
        self
    }

    /// The same fault, naming a field by its label in place of the link's key.
    pub fn about(mut self, label: &str) -> Self {
        self.facts
            .iter_mut()
            .filter(|(name, _)| name == "key")
            .for_each(|(_, key)| label.clone_into(key));
        self
    }

    /// A fault in the value of a link's key.
    pub fn in_key(code: &'static str, key: &str, value: impl Display) -> Self {
        Self::new(code).with("key", key).with("value", value)
    }

    /// Refuses a key that lists more than `most` things.
    pub(crate) fn limit(key: &str, found: usize, most: usize) -> Result<(), Self> {
        let fault =
            || Self::new("too-many").with("key", key).with("found", found).with("max", most);
        if found > most { Err(fault()) } else { Ok(()) }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.code)?;
        self.facts.iter().try_for_each(|(name, value)| write!(f, "; {name} {value}"))
    }
}

impl std::error::Error for Fault {}
