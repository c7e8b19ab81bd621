//! Finds the keywords, the comments and the puzzle's values in a line of a program.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use quay_lui_content::listings::Style;
use regex_lite::Regex;
use syntect::easy::ScopeRangeIterator;
use syntect::highlighting::ScopeSelectors;
use syntect::parsing::{ParseState, ScopeStack, SyntaxDefinition, SyntaxSet, SyntaxSetBuilder};

static CODE: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

static PSEUDOCODE: LazyLock<SyntaxSet> = LazyLock::new(|| {
    let grammar = include_str!("pseudocode.sublime-syntax");
    let mut set = SyntaxSetBuilder::new();
    set.add(SyntaxDefinition::load_from_str(grammar, true, None).expect("a valid grammar"));
    set.build()
});

/// The scopes that get each style. Operators count as keywords only where they are words.
static STYLES: LazyLock<[(Style, ScopeSelectors); 2]> = LazyLock::new(|| {
    let keywords = "keyword - keyword.operator, keyword.operator.logical.python, \
        storage - storage.modifier.reference, constant.language";
    [(Style::Comment, "comment"), (Style::Keyword, keywords)]
        .map(|(style, scopes)| (style, scopes.parse().expect("valid selectors")))
});

static VALUE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$\{([\w-]+)\}").expect("a valid pattern"));

/// Each line is read by itself, so that the variants of a listing can share it.
pub fn spans(line: &str, dialect: &str) -> Result<Vec<(Style, String)>> {
    let styles = style_of_each_byte(line, dialect)?;
    let mut spans = Vec::new();
    let mut at = 0;
    while at < line.len() {
        let value = VALUE.captures_at(line, at).map(|found| (found.get(0).unwrap().range(), found));
        match value {
            Some((range, found)) if range.start == at => {
                spans.push((Style::Value, found[1].to_owned()));
                at = range.end;
            }
            _ => {
                let limit = value.map_or(line.len(), |(range, _)| range.start);
                let end = (at..limit).find(|&byte| styles[byte] != styles[at]).unwrap_or(limit);
                spans.push((styles[at], line[at..end].to_owned()));
                at = end;
            }
        }
    }
    Ok(spans)
}

fn style_of_each_byte(line: &str, dialect: &str) -> Result<Vec<Style>> {
    let syntaxes = if dialect == "txt" { &*PSEUDOCODE } else { &*CODE };
    let syntax = syntaxes.find_syntax_by_extension(dialect).context("no grammar")?;
    let line = format!("{line}\n");
    let changes = ParseState::new(syntax).parse_line(&line, syntaxes)?;
    let (mut scopes, mut styles) = (ScopeStack::new(), Vec::new());
    for (bytes, change) in ScopeRangeIterator::new(&changes, &line) {
        scopes.apply(change)?;
        let style = STYLES.iter().find(|(_, it)| it.does_match(scopes.as_slice()).is_some());
        styles.resize(bytes.end, style.map_or(Style::Plain, |&(style, _)| style));
    }
    Ok(styles)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_comments_and_values_are_told_apart() {
        for (dialect, line, marked) in [
            ("py", "if x not in [${items}]:  # if", "<if> x <not> <in> [$items]:  (# if)"),
            ("py", "y = '#' // 2", "y = '#' // 2"),
            ("cpp", "const int X[] = {${n}};  // for", "<const> <int> X[] = {$n};  (// for)"),
            ("cpp", "    if (a && b) return true;", "    <if> (a && b) <return> <true>;"),
            ("txt", "nếu từng ô thì  # nếu", "<nếu> từng ô <thì>  (# nếu)"),
        ] {
            let mark = |(style, text)| match style {
                Style::Plain => text,
                Style::Keyword => format!("<{text}>"),
                Style::Comment => format!("({text})"),
                Style::Value => format!("${text}"),
            };
            assert_eq!(
                spans(line, dialect).unwrap().into_iter().map(mark).collect::<String>(),
                marked
            );
        }
    }
}
