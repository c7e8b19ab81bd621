//! Gives the tokens that have no name to the fields of each layout that fits them.

use super::tokens::{self, Gap, Token, first_line, inner_gaps, lines};
use super::{Field, Format, Kind};

/// A judge's first line has at most this many numbers.
const LONGEST_HEADER: usize = 3;
/// With one number a line, a smaller first number is taken for an item: `1`, `2`, `3` is a list.
const SMALLEST_COUNT_IN_A_COLUMN: usize = 3;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub field: &'static Field,
    pub tokens: &'a [Token<'a>],
}

#[derive(Default)]
pub struct Fit<'a> {
    /// The number of test cases, if there is one.
    pub cases: &'a [Token<'a>],
    /// The first case, with the named values.
    pub values: Vec<Value<'a>>,
    pub later_cases: &'a [Token<'a>],
    /// Whether the count might as well be an item, since each line has one number.
    pub is_doubtful: bool,
}

/// The layouts that fit, in the format's order.
pub fn fits<'a>(format: &Format, named: &[Value<'a>], tokens: &'a [Token<'a>]) -> Vec<Fit<'a>> {
    if tokens.is_empty() {
        let fit = || Fit { values: named.to_vec(), ..Fit::default() };
        return Vec::from_iter(sizes_agree(format, named).then(fit));
    }
    let is_column = format.is_numeric()
        && named.iter().all(|value| matches!(value.field.kind, Kind::Number))
        && tokens.iter().all(|token| token.gap >= Gap::Line && !token.is_bracketed);
    let fit_layout = |layout: &'static [Field]| {
        let is_unnamed = |field: &&Field| named.iter().all(|value| value.field.role != field.role);
        let fields: Vec<&Field> = layout.iter().filter(is_unnamed).collect();
        let has_count = fields.iter().any(|field| matches!(field.kind, Kind::Count));
        let is_doubtful = is_column && fields.len() > 1;
        let fit_cases = |cases: &'a [Token<'a>]| {
            let (values, later_cases) = one_case(format, &fields, named, &tokens[cases.len()..])?;
            let mut rest = later_cases;
            for _ in 1..if cases.is_empty() { 1 } else { size(cases)? } {
                rest = one_case(format, &fields, named, rest)?.1;
            }
            let is_believable = !is_doubtful
                || matches!(fields[0].kind, Kind::Count)
                    && count(&values) >= Some(SMALLEST_COUNT_IN_A_COLUMN);
            (rest.is_empty() && is_believable).then_some(Fit {
                cases,
                values,
                later_cases,
                is_doubtful,
            })
        };
        let may_have_cases = has_count && named.is_empty();
        fit_cases(&[]).or_else(|| may_have_cases.then(|| fit_cases(first_line(tokens)))?)
    };
    format.layouts.iter().copied().filter_map(fit_layout).collect()
}

/// The values of one test case, and the tokens after it.
fn one_case<'a>(
    format: &Format,
    fields: &[&'static Field],
    named: &[Value<'a>],
    all: &'a [Token<'a>],
) -> Option<(Vec<Value<'a>>, &'a [Token<'a>])> {
    let (mut values, mut rest) = (named.to_vec(), all);
    for (place, &field) in fields.iter().enumerate() {
        let (first, count, is_last) = (rest.first()?, count(&values), place + 1 == fields.len());
        let length = match (field.kind, count) {
            (Kind::Count | Kind::Width, _) => size(&rest[..1]).map(|_| 1)?,
            (Kind::Number, _) => (!first.is_bracketed).then_some(1)?,
            (Kind::Word, _) => first_line(rest).len(),
            _ if first.gap < Gap::Line => return None,
            (Kind::List, Some(count)) => count,
            (Kind::Grid(_), Some(count)) => counted_grid(format, rest, count),
            _ if is_last => rest.len(),
            (Kind::List, None) => {
                let strongest = inner_gaps(rest).max()?;
                1 + inner_gaps(rest).position(|gap| gap == strongest)?
            }
            (Kind::Grid(_), None) => rest.len() - lines(rest).last()?.len(),
        };
        let (tokens, after) = rest.split_at_checked(length).filter(|_| length > 0)?;
        let ends_line = after.first().is_none_or(|next| next.gap >= Gap::Line);
        let is_whole = ends_line && inner_gaps(tokens).all(|gap| gap < Gap::Name);
        let fits = match field.kind {
            Kind::Count | Kind::Width | Kind::Number => true,
            Kind::List => is_whole && is_one_list(tokens, count.is_some()),
            Kind::Word => !tokens.iter().all(Token::is_digits),
            Kind::Grid(_) => is_whole && (count.is_some() || !holds_sizes(format, tokens)),
        };
        fits.then(|| values.push(Value { field, tokens }))?;
        rest = after;
    }
    let is_clear = count(&values).is_some() || is_word_apart(format, &values[named.len()..], all);
    (is_clear && sizes_agree(format, &values)).then_some((values, rest))
}

/// A count or a size: one positive number outside brackets. `01` is a row of a maze.
fn size(tokens: &[Token]) -> Option<usize> {
    let [token] = tokens else { return None };
    token.text.parse().ok().filter(|_| !token.text.starts_with(['0', '+']) && !token.is_bracketed)
}

fn find<'a>(values: &[Value<'a>], is_kind: fn(Kind) -> bool) -> Option<&'a [Token<'a>]> {
    values.iter().find(|value| is_kind(value.field.kind)).map(|value| value.tokens)
}

/// A named count that is no size gives 0, which nothing agrees with.
fn count(values: &[Value]) -> Option<usize> {
    find(values, |kind| matches!(kind, Kind::Count)).map(|tokens| size(tokens).unwrap_or(0))
}

fn sizes_agree(format: &Format, values: &[Value]) -> bool {
    let (count, width) = (count(values), find(values, |kind| matches!(kind, Kind::Width)));
    values.iter().all(|value| match value.field.kind {
        Kind::List => count.is_none_or(|count| count == value.tokens.len()),
        Kind::Grid(_) => {
            let rows = tokens::rows(format, value.tokens);
            count.is_none_or(|count| count == rows.len())
                && width.is_none_or(|width| size(width) == Some(rows[0].len()))
        }
        _ => true,
    })
}

/// How many tokens a grid of `count` rows has. Its rows share the first line, or have one each.
fn counted_grid(format: &Format, tokens: &[Token], count: usize) -> usize {
    let is_one_line = tokens::rows(format, first_line(tokens)).len() == count;
    lines(tokens).take(if is_one_line { 1 } else { count }).map(<[Token]>::len).sum()
}

/// A list may run over several lines, but not if the first looks like a judge's header.
fn is_one_list(tokens: &[Token], is_counted: bool) -> bool {
    let first = first_line(tokens).len();
    if first == tokens.len() {
        return true;
    }
    let is_header = first <= LONGEST_HEADER
        && (lines(tokens).any(|line| line.len() > first) || first == 2 && !is_counted);
    !is_header && tokens.iter().all(|token| !token.is_bracketed)
}

/// Whether a grid has a line that looks like sizes: numbers among letters, or a short first row.
fn holds_sizes(format: &Format, tokens: &[Token]) -> bool {
    let is_numbers = |line: &[Token]| line.iter().all(Token::is_digits);
    if !format.is_numeric() && !is_numbers(tokens) {
        return lines(tokens).any(is_numbers);
    }
    let rows = tokens::rows(format, tokens);
    first_line(tokens).len() <= 2 && rows.get(1).is_some_and(|second| second.len() > rows[0].len())
}

/// With no sizes to go by, a line is the word only if it does not look like a row of the grid.
fn is_word_apart(format: &Format, values: &[Value], all: &[Token]) -> bool {
    let word = find(values, |kind| matches!(kind, Kind::Word));
    let Some((word, grid)) = word.zip(find(values, |kind| matches!(kind, Kind::Grid(_)))) else {
        return true;
    };
    let (letters, rows) = (tokens::rows(format, word).concat(), tokens::rows(format, grid));
    let blocks = |tokens| inner_gaps(tokens).filter(|&gap| gap >= Gap::Block).count();
    let is_set_off = blocks(all) == 1 && blocks(grid) == 0 && !word[0].is_bracketed;
    let is_spaced_out = word.len() > 1 && word.len() == letters.len();
    let has_own_width = rows.iter().all(|row| row.len() != letters.len());
    !is_spaced_out && (is_set_off || has_own_width || rows.len() > lines(grid).count())
}
