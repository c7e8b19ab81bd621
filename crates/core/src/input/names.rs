//! Finds the labels of a problem statement: `name = value`, `name: value`, Input and Output.

use super::layout::Value;
use super::tokens::{self, Gap, Token};
use super::{Field, Format, Kind};
use crate::Fault;

const INPUT: [&str; 5] = ["input", "đầu vào", "dau vao", "dữ liệu vào", "dữ liệu"];
const OUTPUT: [&str; 7] =
    ["output", "đầu ra", "dau ra", "dữ liệu ra", "kết quả", "ket qua", "explanation"];

/// A name, which is empty at the start of the text, and everything up to the next name.
pub struct Section<'a> {
    pub name: &'a str,
    pub body: &'a str,
}

/// What stands before an Input heading, the input itself, and the rest from an Output heading on.
/// A heading ends with a colon, or has a line to itself and is not the last.
pub fn around_input(text: &str) -> [&str; 3] {
    let (mut title, mut start, mut at) = (0, 0, 0);
    for piece in text.split_inclusive([':', '\n']) {
        let words = piece.trim_end_matches([':', '\n', ' ', '\t']);
        let words = words.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        let place = |headings: &[&str]| {
            let mut starts = words.char_indices().rev().take(12).map(|(place, _)| place);
            let place =
                starts.find(|&place| headings.contains(&&*words[place..].to_lowercase()))?;
            let is_alone =
                ["", "sample", "example"].contains(&words[..place].to_lowercase().trim());
            match piece.chars().next_back() {
                Some(':' | '\n') if is_alone => Some(at),
                Some(':') => Some(at + place),
                _ => None,
            }
        };
        if let Some(end) = place(&OUTPUT) {
            return [&text[..title], &text[start..end], &text[end..]];
        }
        if let Some(heading) = place(&INPUT).filter(|_| start == 0) {
            (title, start) = (heading, at + piece.len());
        }
        at += piece.len();
    }
    [&text[..title], &text[start..], ""]
}

pub fn sections<'a>(format: &Format, text: &'a str) -> Vec<Section<'a>> {
    let (mut sections, mut name, mut body, mut from) = (Vec::new(), "", 0, 0);
    for (sign, _) in text.match_indices(['=', ':']) {
        if let Some((place, next)) = last_name(format, &text[from..sign], from == 0) {
            sections.push(Section { name, body: &text[body..from + place] });
            (name, body) = (next, sign + 1);
        }
        from = sign + 1;
    }
    sections.push(Section { name, body: &text[body..] });
    sections
}

/// The name at the end of the text, and where it starts: `int a` of `…; int a[4]`.
fn last_name<'a>(format: &Format, text: &'a str, is_first: bool) -> Option<(usize, &'a str)> {
    let mut text = text.trim_end_matches([' ', '\t', '"', '\'']);
    while let Some((array, _)) = text.strip_suffix(']').and_then(|text| text.rsplit_once('[')) {
        text = array;
    }
    let is_letter = |c: char| c.is_alphabetic() || "_<>".contains(c);
    let words = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let before = words.trim_end_matches(|c| is_letter(c) || c == ' ');
    // In `grid = AB CD word = ABD`, only the last of the words is a name.
    let is_apart = format.is_numeric()
        || is_first && before.is_empty()
        || before.trim_end_matches([',', ';']).ends_with(['\n', ']', '}', '"']);
    let before = if is_apart { before } else { words.trim_end_matches(is_letter) };
    let has_letters = words[before.len()..].contains(char::is_alphabetic);
    has_letters.then(|| (before.len(), text[before.len()..].trim()))
}

/// The field that a name stands for, with the tokens that are its value, or `None` for an unknown
/// name. The value decides where two fields share a name: `S = 11`, `S = {3, 8}`.
pub fn value<'a>(
    format: &Format,
    name: &str,
    body: &'a [Token<'a>],
    earlier: &[Value],
) -> Result<Option<Value<'a>>, Fault> {
    let lowered = name.to_lowercase();
    let called =
        |word| format.fields().filter(move |field| field.names.split(' ').any(|it| it == word));
    let known = lowered.rsplit([' ', '_']).find(|&word| called(word).next().is_some());
    let Some(word) = known.filter(|_| !body.is_empty()) else { return Ok(None) };
    let is_free = |field: &&Field| earlier.iter().all(|value| value.field.role != field.role);
    let free = || called(word).filter(is_free);
    let is_one_number = matches!(up_to_words(tokens::first_line(body)), [one] if !one.is_bracketed);
    let field = free().find(|field| field.kind.is_one_number() == is_one_number).or(free().next());
    let field = field.ok_or_else(|| Fault::new("input-twice").with("value", name))?;
    let line = tokens::first_line(body);
    let tokens = match field.kind {
        Kind::Count | Kind::Width | Kind::Number => up_to_words(line),
        Kind::Word if !line[0].is_bracketed => up_to(line, |token| token.before.contains('"')),
        Kind::Word => line,
        _ if body[0].is_bracketed => up_to(body, |token| !token.is_bracketed),
        _ if format.is_numeric() => up_to_words(body),
        _ => up_to(body, |token| token.gap == Gap::Block),
    };
    Ok(Some(Value { field, tokens }))
}

/// The first token, and those that follow it before the `end`.
fn up_to<'a>(tokens: &'a [Token<'a>], end: impl Fn(&Token) -> bool) -> &'a [Token<'a>] {
    tokens.chunk_by(|_, next| !end(next)).next().unwrap_or_default()
}

fn up_to_words<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    up_to(tokens, |token| token.is_word())
}
