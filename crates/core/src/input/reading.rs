//! What was read from a text.

use super::layout::Value;
use super::{Format, Kind, tokens};
use crate::fault::shortened;
use crate::typed::{self, Thousands};
use crate::{Fault, Params, comma_list};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The link keys that the text gave.
    pub params: Params,
    /// The keys of the current puzzle that must go.
    pub stale: &'static [&'static str],
    /// What each part of the text was taken for, including the parts that were not used.
    pub parts: Vec<Part>,
    /// Whether the text had one number a line, so that its count could also be an item.
    pub is_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Names a message, `input-role-<role>`.
    pub role: &'static str,
    /// On one line, and short enough for a sentence.
    pub text: String,
}

impl Reading {
    /// The keys of the new puzzle. What the text did not give stays as it is in the `current` one.
    pub fn laid_over(&self, current: Params) -> Params {
        current.without(self.stale).merged(&self.params)
    }

    pub fn add_key(&mut self, key: &str, value: String) {
        self.params = std::mem::take(&mut self.params).with(key, value);
    }

    /// A part with no text is left out.
    pub fn add_part(&mut self, role: &'static str, text: &str) {
        let text = shortened(text.split_whitespace().collect::<Vec<_>>().join(" "));
        if !text.is_empty() {
            self.parts.push(Part { role, text });
        }
    }

    pub(super) fn add_value(
        &mut self,
        format: &Format,
        Value { field, tokens }: Value,
        thousands: Thousands,
    ) -> Result<(), Fault> {
        let (role, text) = (field.role, tokens::text(tokens));
        match field.kind {
            Kind::Count | Kind::Width => self.add_part(role, &text),
            Kind::Number => {
                let number = thousands.read(role, &text)?;
                self.add_part(role, &thousands.write(number));
                self.add_key(role, number.to_string());
            }
            Kind::List => {
                let list = typed::numbers(role, &text.replace(['|', '`'], " "), usize::MAX)?;
                self.add_part(role, &thousands.write_list(&list));
                self.add_key(role, comma_list(list));
            }
            Kind::Word => {
                let word = tokens::rows(format, tokens).concat().concat();
                self.add_part(role, &word);
                self.add_key(role, word);
            }
            Kind::Grid(add_keys) => {
                let rows = tokens::rows(format, tokens);
                let width = rows[0].len();
                if let Some(row) = rows.iter().position(|row| row.len() != width) {
                    let fault = Fault::new("input-ragged").with("row", row + 1);
                    return Err(fault.with("found", rows[row].len()).with("need", width));
                }
                let between = if format.is_numeric() { " " } else { "" };
                let shown: Vec<String> = rows.iter().map(|row| row.join(between)).collect();
                self.add_part(role, &shown.join(" / "));
                add_keys(&rows, self)?;
            }
        }
        Ok(())
    }
}
