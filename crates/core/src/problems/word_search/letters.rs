//! A letter is what a reader sees as one, however it was typed and in either case.

use unicode_segmentation::UnicodeSegmentation;

use super::LONGEST_SIDE;
use crate::Fault;
use crate::typed::{self, composed};

const LONGEST_WORD: usize = LONGEST_SIDE * LONGEST_SIDE;

pub fn letters(text: &str) -> Vec<String> {
    let is_spacing = |c: char| c.is_whitespace() || c.is_control() || ",;/|[]{}\"'".contains(c);
    // ß stays: its capital is two letters.
    let capital = |c: char| {
        if c.to_uppercase().len() == 1 { c.to_uppercase().next().unwrap_or(c) } else { c }
    };
    // Composing comes first too, since it can make a separator: a Greek question mark is `;`.
    let is_kept = |&c: &char| !is_spacing(c) && !typed::is_invisible(c);
    let capitals: String =
        composed(text).chars().map(typed::plain).filter(is_kept).map(capital).collect();
    composed(&capitals).graphemes(true).map(str::to_owned).collect()
}

pub fn word(text: &str) -> Result<Vec<String>, Fault> {
    let word = letters(text);
    Fault::limit("word", word.len(), LONGEST_WORD)?;
    if word.is_empty() { Err(Fault::new("no-letters").with("key", "word")) } else { Ok(word) }
}

/// Rows of equal length. They end at the strongest separator that the text has.
pub fn grid(text: &str) -> Result<Vec<Vec<String>>, Fault> {
    let split = |separator| {
        text.split(separator).map(letters).filter(|row| !row.is_empty()).collect::<Vec<_>>()
    };
    let separators = ['\n', '\r', ']', '}', ';', '/', '|', ',', ' '];
    let rows = separators
        .into_iter()
        .map(split)
        .find(|rows| rows.len() > 1)
        .unwrap_or_else(|| split('\n'));
    let cols = rows.first().ok_or_else(|| Fault::new("no-letters").with("key", "grid"))?.len();
    if let Some(row) = rows.iter().position(|row| row.len() != cols) {
        return Err(Fault::new("ragged")
            .with("row", row + 1)
            .with("found", rows[row].len())
            .with("need", cols));
    }
    if rows.len().max(cols) > LONGEST_SIDE {
        return Err(Fault::new("letter-grid-size")
            .with("rows", rows.len())
            .with("cols", cols)
            .with("max", LONGEST_SIDE));
    }
    Ok(rows)
}
