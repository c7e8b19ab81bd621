//! The lines of a text.

use std::borrow::Cow;

use crate::typed;

/// A line's number, from 1, and its text.
pub type Numbered<'a> = (usize, Cow<'a, str>);

/// Of a long stretch of filler, this many lines are kept at each end, where a grid may need them.
const FILLER_KEPT: usize = 64;

/// Gives lines with look-alike characters replaced by ASCII. Nothing is trimmed: an empty row of a
/// spreadsheet is only tabs.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// How many lines in a row were filler.
    filler: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, filler: 0 }
    }

    /// Jumps to near the end of the filler, so that millions of blank lines take no time.
    fn skip_filler(&mut self) {
        let bytes = self.rest.as_bytes();
        let length = bytes.iter().position(|&byte| !is_filler(byte)).unwrap_or(bytes.len());
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        if let Some(end) = (0..length).rev().filter(ends_line).nth(FILLER_KEPT) {
            self.number += (0..=end).filter(ends_line).count();
            self.rest = &self.rest[end + 1..];
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Numbered<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.filler == FILLER_KEPT {
            self.skip_filler();
        }
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        self.number += 1;
        self.filler = if line.bytes().all(is_filler) { self.filler + 1 } else { 0 };
        Some((self.number, plain(line)))
    }
}

/// What blank lines, rules and a spreadsheet's empty rows are made of.
fn is_filler(byte: u8) -> bool {
    byte.is_ascii_whitespace()
        || matches!(byte, b'-' | b'=' | b'_' | b'*' | b'~' | b'+' | b'|' | b',' | b';')
}

fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let ascii = |character| match character {
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '│' | '┃' | '║' | '┊' | '┆' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => typed::plain(character),
    };
    line.replace('…', "...")
        .chars()
        .filter(|&character| !typed::is_invisible(character))
        .map(ascii)
        .collect()
}
