//! A letter is what a reader sees as one, however it was typed and in either case.

use unicode_segmentation::UnicodeSegmentation;

use crate::Fault;
use crate::typed::{composed, is_invisible, plain};

pub fn letters(text: &str) -> Vec<String> {
    let is_spacing = |c: char| c.is_whitespace() || c.is_control() || ",;/|[]{}\"'".contains(c);
    // ß stays: its capital is two letters.
    let capital = |c: char| {
        if c.to_uppercase().len() == 1 { c.to_uppercase().next().unwrap_or(c) } else { c }
    };
    // Composing comes first too, since it can make a separator: a Greek question mark is `;`.
    let is_kept = |&c: &char| !is_spacing(c) && !is_invisible(c);
    let capitals: String = composed(text).chars().map(plain).filter(is_kept).map(capital).collect();
    composed(&capitals).graphemes(true).map(str::to_owned).collect()
}

/// The key `word`, of one to `longest` letters.
pub fn word(text: &str, longest: usize) -> Result<Vec<String>, Fault> {
    let word = letters(text);
    Fault::limit("word", word.len(), longest)?;
    if word.is_empty() { Err(Fault::new("no-letters").with("key", "word")) } else { Ok(word) }
}
