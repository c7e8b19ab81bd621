//! One line of a grid, cut into tokens. Which of them are labels or margins is for
//! [`table`](super::table) to tell, which sees the other rows.

use super::symbols::{self, is_cell, unquoted, value};
use crate::problems::sudoku::Shape;

/// The token for nothing outside a frame's first or last bar.
pub const EDGE: &str = "|";
/// With its labels and margins. More tokens than this are a whole puzzle.
const WIDEST_ROW: usize = 29;
/// A line is cut no further than this, far past any puzzle, so that a long one takes no memory.
const MOST_TOKENS: usize = 1000;

/// As many of the tokens as a row keeps. One that reaches the bound [`Row::is_endless`].
pub fn bounded<'a>(tokens: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    tokens.take(MOST_TOKENS).collect()
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub tokens: Vec<String>,
    /// Whether nothing parted the tokens.
    pub is_unbroken: bool,
    /// The row if spaces are its blanks, where its layout allows that.
    pub by_position: Option<Vec<String>>,
}

impl Row {
    pub fn of_line(line: usize, text: &str) -> Option<Self> {
        let text = text
            .rsplit_once([':', '>'])
            .filter(|(label, _)| label.len() <= 8)
            .map_or(text, |(_, row)| row);
        // Corners and double lines are never cells, and no row has this many.
        if symbols::is_rule(text)
            && (text.contains(['+', '=', '~', ':', '\''])
                || text.matches(['-', '*', '_']).count() > 16)
        {
            return None;
        }
        if let Some(fields) = fields(text) {
            return Self::of_tokens(line, fields);
        }
        let segments = bounded(text.split(['|', '!']));
        if let Some(cells) = framed_cells(&segments) {
            return Self::of_tokens(line, cells);
        }
        let words = text
            .split(|character: char| character.is_whitespace() || "|!/\"',;".contains(character));
        let by_position = by_position(&segments);
        match Self::of_tokens(line, bounded(words.filter(|word| !word.is_empty()))) {
            Some(row) => Some(Self { by_position, ..row }),
            None => by_position.map(|tokens| Self {
                line,
                is_unbroken: false,
                tokens: tokens.iter().filter(|token| !token.is_empty()).cloned().collect(),
                by_position: Some(tokens),
            }),
        }
    }

    /// A row, if most of the tokens could be cells. The others will be named as faults.
    pub fn of_tokens(line: usize, mut tokens: Vec<&str>) -> Option<Self> {
        let is_unbroken = tokens.len() == 1;
        if tokens.len() < MOST_TOKENS && are_runs(&tokens) {
            tokens = bounded(tokens.into_iter().flat_map(symbols::characters));
        }
        let could_be_cell = |token: &str| match token.chars().count() {
            1 => {
                token == EDGE
                    || token.chars().all(|character| is_cell(character, tokens.len() >= 14))
            }
            _ => {
                value(token).is_some()
                    || token.len() <= 9 && token.bytes().all(|byte| byte.is_ascii_digit())
            }
        };
        let strangers: Vec<&str> =
            tokens.iter().copied().filter(|token| !could_be_cell(token)).collect();
        // A word with only empty fields beside it is a spreadsheet's title.
        let is_title = strangers.iter().any(|word| word.len() > 1)
            && tokens.iter().filter(|token| !token.is_empty()).count() <= 2 * strangers.len();
        let is_row = tokens.len() >= 3 && 4 * strangers.len() <= tokens.len() && !is_title;
        is_row.then(|| Self {
            line,
            is_unbroken,
            tokens: tokens.into_iter().map(str::to_owned).collect(),
            by_position: None,
        })
    }

    /// Whether it has too many cells to be a row.
    pub fn is_whole_puzzle(&self) -> bool {
        self.tokens.len() > WIDEST_ROW
    }

    /// Whether its line may go on after its last token.
    pub fn is_endless(&self) -> bool {
        self.tokens.len() == MOST_TOKENS
    }

    pub fn has_digits(&self) -> bool {
        self.tokens.iter().any(|token| {
            token.contains(|character: char| {
                character.is_alphanumeric() && !symbols::is_blank(character)
            })
        })
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.iter().all(|token| token.is_empty() || token == EDGE)
    }
}

/// Whether the tokens are groups of one-character cells, `53. .7. ...`, and not cells themselves.
fn are_runs(tokens: &[&str]) -> bool {
    let total: usize = tokens.iter().map(|token| token.len()).sum();
    let fits = Shape::with_side(total).or(Shape::with_cells(total)).is_some();
    let is_even = tokens.iter().all(|token| token.len() == tokens[0].len());
    let is_a_cell = |token: &&str| value(token).is_some();
    let has_blanks = |token: &&str| {
        token.len() > 1
            && !is_a_cell(token)
            && token.contains(symbols::is_blank)
            && token.chars().filter(|&c| !is_cell(c, true)).count() <= 1
    };
    let hold_cells = Shape::with_side(tokens.len()).is_some()
        && tokens.iter().filter(|token| token.len() <= 1 || is_a_cell(token)).count() * 2
            > tokens.len();
    !hold_cells && (tokens.len() == 1 || is_even && fits || tokens.iter().any(has_blanks))
}

/// The fields of a line from a spreadsheet.
fn fields(text: &str) -> Option<Vec<&str>> {
    let delimiter =
        ['\t', ';', ','].into_iter().find(|&delimiter| text.matches(delimiter).count() >= 3)?;
    let fields = text.split(delimiter).map(unquoted);
    let mut filled = fields.clone().filter(|field| !field.is_empty());
    // An indented row, or one that sits in a single column.
    let is_one_run =
        matches!((filled.next(), filled.next()), (Some(only), None) if only.len() >= 4);
    // A sheet may save all its columns. Empty fields are blanks only if they make up a puzzle.
    let has_wide_margin = fields.clone().skip(WIDEST_ROW).all(str::is_empty)
        && ![36, 81].contains(&fields.clone().count());
    let kept = if has_wide_margin { WIDEST_ROW } else { MOST_TOKENS };
    (!is_one_run).then(|| fields.take(kept).collect())
}

/// The cells of a line with a bar between every two.
fn framed_cells<'a>(segments: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_one_cell = |segment: &&str| {
        value(segment.trim()).is_some() && !segment.trim().contains("..")
            || segment.trim().len() == 1
    };
    let inner = segments.get(1..segments.len() - 1).filter(|inner| inner.len() >= 2)?;
    // Three or four wide segments are boxes with spaces for blanks.
    let may_be_boxes = inner.len() <= 3 && segments.len() != 4
        || inner.len() <= 4
            && inner.iter().any(|segment| segment.len() > 4 || segment.trim().len() > 1);
    let is_two_boxes = segments.len() == 4
        && [segments[0], segments[3]].iter().all(|outer| outer.trim().is_empty());
    if may_be_boxes
        || is_two_boxes
        || 4 * inner.iter().filter(|segment| !is_one_cell(segment)).count() > inner.len()
    {
        return None;
    }
    let is_outer = |place: usize| place == 0 || place == segments.len() - 1;
    let cells = segments.iter().map(|segment| segment.trim()).enumerate();
    Some(
        cells
            .map(|(place, cell)| if cell.is_empty() && is_outer(place) { EDGE } else { cell })
            .collect(),
    )
}

/// Reads digits by where they stand within each box, or within a line of exactly nine places.
fn by_position(segments: &[&str]) -> Option<Vec<String>> {
    let is_spaced =
        |segment: &&str| segment.bytes().all(|byte| byte == b' ' || (b'1'..=b'9').contains(&byte));
    let is_outside = |segment: &str| segment.trim().len() <= 2;
    let (boxes, cells_in_box) = match *segments {
        [line] if [9, 17, 18].contains(&line.len()) => (segments, 9),
        [_, _, _] if !segments[0].trim().is_empty() || segments[0].len() >= 3 => (segments, 3),
        [label, _, _, _, after] if is_outside(label) && is_outside(after) => (&segments[1..4], 3),
        [label, left, _, after] if is_outside(label) && is_outside(after) => {
            (&segments[1..3], if matches!(left.len(), 2 | 5) { 2 } else { 3 })
        }
        _ => return None,
    };
    let width = boxes[boxes.len() / 2].len();
    let mut cells = vec![String::new(); boxes.len() * cells_in_box];
    for (index, segment) in boxes.iter().enumerate() {
        is_spaced(segment).then_some(())?;
        for (at, digit) in segment.match_indices(|character| character != ' ') {
            // Without a frame, the first box is lined up with the bar on its right.
            let at = if index == 0 { (at + width).checked_sub(segment.len())? } else { at };
            let cell = &mut cells
                [index * cells_in_box + (at < width).then(|| at * cells_in_box / width)?];
            cell.is_empty().then(|| cell.push_str(digit))?;
        }
    }
    (width >= cells_in_box).then_some(cells)
}
