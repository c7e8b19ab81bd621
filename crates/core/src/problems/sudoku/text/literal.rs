//! Rows in brackets, as programs and JSON write them.

use std::borrow::Cow;

use super::row::{Row, bounded};
use super::symbols::{Line, unquoted, value};

const OPENERS: [char; 3] = ['[', '{', '('];
/// A flat 16×16 list with one number a line.
const LONGEST_LIST: usize = 257;

fn is_bracket(character: char) -> bool {
    matches!(character, '[' | '{' | '(' | ']' | '}' | ')')
}

fn without_comment(text: &str) -> &str {
    ["#", "//", "/*"].iter().fold(text, |text, mark| text.split(mark).next().unwrap_or(text))
}

fn tokens(list: &str) -> Vec<&str> {
    let list = list.trim().trim_end_matches([',', ';']);
    let has_commas = list.contains(',');
    let separators: &[char] = if has_commas { &[',', ';'] } else { &[' ', '\t', ';'] };
    let items = list.split(separators).filter(|item| has_commas || !item.is_empty());
    bounded(items.map(unquoted))
}

/// The line, joined with those that follow if it opens a list of cells that they finish.
pub fn closed<'a>(
    line: Cow<'a, str>,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Cow<'a, str> {
    let is_cells = |list: &str| {
        list.trim().is_empty() || tokens(list).iter().all(|token| value(token).is_some())
    };
    // By bytes, which is quicker, since every line of a collection comes this way.
    let last_bracket = line.bytes().rposition(|byte| is_bracket(byte.into()));
    let Some(open) = last_bracket.filter(|&at| line[at..].starts_with(OPENERS)) else {
        return line;
    };
    let (mut joined, mut ahead) = (without_comment(&line).to_owned(), lines.clone());
    if !is_cells(joined.get(open + 1..).unwrap_or("#")) {
        return line;
    }
    for _ in 0..LONGEST_LIST {
        let Some((_, next)) = ahead.next() else { break };
        let next = without_comment(&next);
        let end = next.find(is_bracket);
        if !is_cells(&next[..end.unwrap_or(next.len())])
            || end.is_some_and(|end| next[end..].starts_with(OPENERS))
        {
            break;
        }
        joined = joined + " " + next;
        if end.is_some() {
            *lines = ahead;
            return joined.into();
        }
    }
    line
}

/// The innermost lists of the line that hold cells, each with the text before it.
pub fn rows(line: usize, text: &str) -> impl Iterator<Item = (&str, Row)> {
    let text = without_comment(text);
    let (mut open, mut label_from) = (None, 0);
    text.match_indices(is_bracket).filter_map(move |(at, bracket)| {
        if bracket.starts_with(OPENERS) {
            open = Some(at);
            return None;
        }
        let open = open.take()?;
        let row = Row::of_tokens(line, tokens(&text[open + 1..at]))?;
        let label = &text[std::mem::replace(&mut label_from, at)..open];
        // Only a key or a name that is given a value starts a new grid; `new int[]` does not.
        Some((if label.contains("[[") || label.contains('"') { label } else { "" }, row))
    })
}
