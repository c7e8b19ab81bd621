//! Rows in brackets or quotes, as programs and JSON write them.

use std::borrow::Cow;
use std::ops::Range;

use super::lines::Numbered;
use super::row::{Row, bounded};
use super::symbols::{is_rule, unquoted, value};
use crate::problems::sudoku::SHAPES;

const OPENERS: [char; 3] = ['[', '{', '('];
const QUOTES: [char; 2] = ['"', '\''];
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
    lines: &mut (impl Iterator<Item = Numbered<'a>> + Clone),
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

/// The rows among a line's strings or, failing that, its innermost lists. A row that starts a new
/// grid comes with the text that opens the grid, such as `"solution": [`.
pub fn rows(line: usize, text: &str) -> impl Iterator<Item = (Option<&str>, Row)> {
    let text = if text.contains(|c| is_bracket(c) || QUOTES.contains(&c)) {
        without_comment(text)
    } else {
        ""
    };
    let has_strings = has_row_strings(line, text);
    let [with_strings, with_lists] = if has_strings { [text, ""] } else { ["", text] };
    let quoted = strings(with_strings)
        .filter_map(move |place| Some((Row::of_line(line, &text[place.clone()])?, place)));
    let listed = lists(with_lists).filter_map(move |place| {
        Some((Row::of_tokens(line, tokens(&text[place.clone()]))?, place))
    });
    let mut after_row = 0;
    quoted.chain(listed).map(move |(row, place)| {
        let before = text[std::mem::replace(&mut after_row, place.end)..place.start - 1].trim_end();
        // A tuple in a call, such as `add((1, 2, 3, 4))`, opens no grid.
        (Some(before).filter(|before| before.ends_with(['[', '{'])), row)
    })
}

/// Where the contents of each innermost pair of brackets are.
fn lists(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut open = None;
    text.match_indices(is_bracket).filter_map(move |(at, bracket)| {
        if bracket.starts_with(OPENERS) {
            open = Some(at + 1);
            return None;
        }
        Some(open.take()?..at)
    })
}

/// Where the contents of each string are, but for the values of keys and attributes: `"id": "1234"`.
fn strings(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut quotes = text.match_indices(QUOTES).map(|(at, _)| at);
    let all =
        std::iter::from_fn(move || Some(quotes.next()? + 1..quotes.next().unwrap_or(text.len())));
    all.filter(|place| {
        let before = &text[..place.start - 1];
        !before.ends_with('=') && !before.trim_end().ends_with(':')
    })
}

/// Whether the strings of a line are whole rows, `"53..7...."`, and not cells.
fn has_row_strings(line: usize, text: &str) -> bool {
    let contents = || strings(text).map(|place| &text[place]);
    let is_cell = |string: &str| !string.is_empty() && value(string).is_some();
    let is_row = |row: Row| SHAPES.iter().any(|shape| row.has_width(shape.side));
    !is_rule(text)
        && !contents().any(is_cell)
        && contents().filter_map(|string| Row::of_line(line, string)).any(is_row)
}
