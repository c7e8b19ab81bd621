//! Cuts text into tokens, each of which remembers how far it stands from the one before.

use super::Format;
use crate::Fault;

/// What separates two tokens, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Comma,
    Semicolon,
    /// An inner bracket, or a line break inside brackets.
    Row,
    /// A line break outside brackets. What a pair of outer brackets holds is thus one line.
    Line,
    /// An outer bracket, or an empty line.
    Block,
    /// A `name =`, or the start of the text.
    Name,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The separators before it, and what they amount to.
    pub before: &'a str,
    pub gap: Gap,
    pub is_bracketed: bool,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

pub fn split<'a>(format: &Format, text: &'a str) -> Result<Vec<Token<'a>>, Fault> {
    // Among numbers a slash is a fraction, which has to be refused.
    let is_separator = |c: char| {
        c.is_whitespace() || ",;|[]{}()\"'`".contains(c) || c == '/' && !format.is_numeric()
    };
    let (mut tokens, mut depth, mut rest) = (Vec::new(), 0, text);
    while let Some(start) = rest.find(|c| !is_separator(c)) {
        let (before, from) = rest.split_at(start);
        let (text, after) = from.split_at(from.find(is_separator).unwrap_or(from.len()));
        let gap = gap(before, &mut depth);
        let gap = if tokens.is_empty() { Gap::Name } else { gap };
        tokens.push(Token { text, before, gap, is_bracketed: depth > 0 });
        rest = after;
    }
    gap(rest, &mut depth);
    if depth > 0 && tokens.last().is_some_and(|token| token.is_bracketed) {
        return Err(Fault::new("input-bracket"));
    }
    drop_full_stops(format, &mut tokens);
    Ok(tokens)
}

/// What these separators amount to. `depth` follows their brackets.
fn gap(separators: &str, depth: &mut usize) -> Gap {
    let (has_comma, breaks) = (separators.contains(','), separators.matches('\n').count());
    let gap_of = |c| match c {
        '[' | '{' | '(' => {
            *depth += 1;
            if *depth == 1 { Gap::Block } else { Gap::Row }
        }
        ']' | '}' | ')' => {
            *depth = depth.saturating_sub(1);
            if *depth == 0 { Gap::Block } else { Gap::Row }
        }
        '\n' if *depth == 0 && breaks > 1 => Gap::Block,
        '\n' if *depth == 0 => Gap::Line,
        '\n' if !has_comma => Gap::Row,
        ';' | '/' => Gap::Semicolon,
        ',' | '|' => Gap::Comma,
        _ => Gap::Space,
    };
    separators.chars().map(gap_of).max().unwrap_or(Gap::Space)
}

/// Removes the dot that ends a sentence. In a grid a dot is a cell, so there it goes only from the
/// very end, after a bracket or a quote.
fn drop_full_stops(format: &Format, tokens: &mut Vec<Token>) {
    for place in 0..tokens.len() {
        let (token, next) = (tokens[place], tokens.get(place + 1));
        let ends_sentence = if format.is_numeric() {
            next.is_none_or(|next| next.gap >= Gap::Line || next.is_word())
        } else {
            let is_closed = token.before.ends_with([']', '}', '"']) && !token.before.contains(',');
            next.is_none() && token.text == "." && is_closed
        };
        if ends_sentence {
            tokens[place].text = token.text.strip_suffix('.').unwrap_or(token.text);
        }
    }
    tokens.retain(|token| !token.text.is_empty());
}

pub fn lines<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|_, next| next.gap < Gap::Line)
}

pub fn first_line<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    lines(tokens).next().unwrap_or_default()
}

pub fn inner_gaps(tokens: &[Token]) -> impl Iterator<Item = Gap> {
    tokens.iter().skip(1).map(|token| token.gap)
}

/// The tokens as they were written.
pub fn text(tokens: &[Token]) -> String {
    let written = |(place, token): (usize, &Token<'_>)| {
        let before = if token.gap == Gap::Name { " " } else { token.before };
        [if place == 0 { "" } else { before }, token.text].concat()
    };
    tokens.iter().enumerate().map(written).collect()
}

/// The cells of a grid. Rows end at the strongest gap that it has, but `A, B, C` is one row.
pub fn rows(format: &Format, tokens: &[Token]) -> Vec<Vec<String>> {
    let strongest = inner_gaps(tokens).max().unwrap_or(Gap::Row).min(Gap::Row);
    let is_one_row = strongest < Gap::Row
        && inner_gaps(tokens).all(|gap| gap == strongest)
        && tokens.iter().all(|token| format.cells_of(token.text).len() == 1);
    let cells = |row: &[Token]| row.iter().flat_map(|token| format.cells_of(token.text)).collect();
    tokens.chunk_by(|_, next| is_one_row || next.gap < strongest).map(cells).collect()
}
