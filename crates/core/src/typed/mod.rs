//! Text as people type it.

mod thousands;

use std::ops::RangeInclusive;

pub use thousands::{Thousands, power_of_ten};

use crate::Fault;

/// The ASCII character behind one that an input method or a word processor put in its place.
pub fn plain(character: char) -> char {
    match character {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(character as u32 - 0xFEE0).unwrap_or(character),
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '。' => '.',
        '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        _ => character,
    }
}

/// Marks that take no room, and that come along when text is copied.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}')
}

/// The text in [`plain`] characters, without the invisible ones.
pub(crate) fn cleaned(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// The text with each letter and its accents as one character, where Unicode has one.
#[cfg(not(all(feature = "js", target_family = "wasm")))]
pub(crate) fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// A browser has Unicode's tables already, and they would be a tenth of the download.
#[cfg(all(feature = "js", target_family = "wasm"))]
pub(crate) fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// The largest size of a number in a list.
pub const LARGEST: i64 = 1_000_000_000_000;

/// Reads `8,6,7`, `X = {8, 6; 7}`, `[8 6 7]` or one number a line. Nothing is rounded or guessed.
pub fn numbers(key: &str, text: &str, most: usize) -> Result<Vec<i64>, Fault> {
    let text = cleaned(text);
    let is_name = |name: &str| name.trim_start().starts_with(char::is_alphabetic);
    let list =
        text.split_once('=').filter(|(name, _)| is_name(name)).map_or(&*text, |(_, list)| list);
    let runs: Vec<&str> = list
        .split(|c: char| c.is_whitespace() || ";[]{}()\"'".contains(c))
        .map(|run| run.trim_matches(','))
        .filter(|run| !run.is_empty())
        .collect();
    let words = runs.iter().flat_map(|run| run.split(',')).filter(|word| !word.is_empty());
    if runs.is_empty() {
        return Err(Fault::new("no-numbers").with("key", key));
    }
    Fault::limit(key, words.clone().count(), most)?;
    let semicolons = list.trim_end().trim_end_matches(';').contains(';');
    let among_others = runs.len() > 1;
    let commas_only_inside =
        list.matches(',').count() == runs.iter().filter(|run| run.contains(',')).count();
    let other_separator = semicolons || among_others && commas_only_inside;
    if let Some(run) = runs.iter().find(|run| may_be_one_number(run, among_others, other_separator))
    {
        return Err(Fault::in_key("comma", key, run));
    }
    words.map(|word| whole(key, word, LARGEST)).collect()
}

/// Whether the commas of a run such as `1,000` or `2,5` might not separate items.
/// `other_separator` is whether the list is plainly separated by something else.
fn may_be_one_number(run: &str, among_others: bool, other_separator: bool) -> bool {
    let Some((head, tail)) = run.split_once(',') else { return false };
    let thousands =
        head.trim_start_matches('-').len() <= 3 && tail.split(',').all(|group| group.len() == 3);
    let padded = tail.split(',').any(|group| group.len() > 1 && group.starts_with('0'));
    let decimal = other_separator && !tail.contains(',');
    decimal || thousands && (among_others || padded)
}

fn whole(key: &str, word: &str, largest: i64) -> Result<i64, Fault> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::in_key("not-whole", key, word));
    }
    let number = word.parse().ok().filter(|number| (-largest..=largest).contains(number));
    number.ok_or_else(|| Fault::in_key("too-large", key, word).with("max", largest))
}

/// Refuses a list that holds a number outside the range.
pub(crate) fn check_range(
    key: &str,
    items: &[i64],
    range: RangeInclusive<i64>,
) -> Result<(), Fault> {
    let fault = |item| {
        Fault::in_key("range", key, item).with("min", range.start()).with("max", range.end())
    };
    items.iter().find(|item| !range.contains(item)).map(fault).map_or(Ok(()), Err)
}

/// Refuses a list that is empty, longer than `most`, or holds a number beyond [`LARGEST`].
pub(crate) fn check_list(key: &str, items: &[i64], most: usize) -> Result<(), Fault> {
    Fault::limit(key, items.len(), most)?;
    match items.iter().find(|item| !(-LARGEST..=LARGEST).contains(item)) {
        Some(item) => Err(Fault::in_key("too-large", key, item).with("max", LARGEST)),
        None if items.is_empty() => Err(Fault::new("no-numbers").with("key", key)),
        None => Ok(()),
    }
}
