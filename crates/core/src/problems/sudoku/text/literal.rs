//! Rows in brackets, as programs and JSON write them.

use std::borrow::Cow;

use super::row::Row;
use super::symbols::{Line, value};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// A flat 16×16 list with one number a line.
const LONGEST_LIST: usize = 257;

fn is_bracket(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

fn without_comment(text: &str) -> &str {
    ["#", "//", "/*"].iter().fold(text, |text, mark| text.split(mark).next().unwrap_or(text))
}

fn tokens(list: &str) -> Vec<&str> {
    let list = list.trim().trim_end_matches([',', ';']);
    let items: Vec<&str> = if list.contains(',') {
        list.split([',', ';']).collect()
    } else {
        list.split([' ', '\t', ';']).filter(|item| !item.is_empty()).collect()
    };
    items.into_iter().map(|item| item.trim().trim_matches(['"', '\'']).trim()).collect()
}

/// The line, joined with those that follow if it opens a list of cells that they finish.
pub fn closed<'a>(
    line: Cow<'a, str>,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Cow<'a, str> {
    let is_cells = |list: &str| {
        list.trim().is_empty() || tokens(list).iter().all(|token| value(token).is_some())
    };
    let Some(open) = line.rfind(is_bracket).filter(|&at| line[at..].starts_with(OPENERS)) else {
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
pub fn rows(line: usize, text: &str) -> Option<Vec<(String, Row)>> {
    let text = without_comment(text);
    let (mut rows, mut open, mut label_from) = (Vec::new(), None, 0);
    for (at, bracket) in text.match_indices(is_bracket) {
        if bracket.starts_with(OPENERS) {
            open = Some(at);
        } else if let Some(open) = open.take()
            && let Some(row) = Row::of_tokens(line, tokens(&text[open + 1..at]))
        {
            // Only a key or a name that is given a value starts a new grid; `new int[]` does not.
            let label = &text[label_from..open];
            rows.push((
                if label.contains("[[") || label.contains('"') { label } else { "" }.to_owned(),
                row,
            ));
            label_from = at;
        }
    }
    (!rows.is_empty()).then_some(rows)
}
