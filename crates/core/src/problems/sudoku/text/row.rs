//! One line of a grid, cut into tokens. Which of them are labels or margins is for
//! the [`layout`](super::layout) to tell, which sees the other rows.

use std::ops::RangeInclusive;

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
    /// Whether tabs parted them.
    pub is_tabbed: bool,
    /// The row if spaces are its blanks, where its layout allows that.
    by_position: Option<Vec<String>>,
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
        let is_tabbed = text.contains('\t');
        if let Some(cells) = tabbed_cells(text) {
            return Some(Self { is_tabbed, ..Self::new(line, &cells) });
        }
        if let Some(fields) = fields(text) {
            return Self::of_tokens(line, fields).map(|row| Self { is_tabbed, ..row });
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
            None => by_position.map(|cells| Self {
                tokens: cells.iter().filter(|cell| !cell.is_empty()).cloned().collect(),
                by_position: Some(cells),
                ..Self::new(line, &[])
            }),
        }
    }

    fn new(line: usize, tokens: &[&str]) -> Self {
        let tokens = tokens.iter().map(|&token| token.to_owned()).collect();
        Self { line, tokens, is_unbroken: false, is_tabbed: false, by_position: None }
    }

    /// A row, if most of the tokens could be cells. The others will be named as faults.
    pub fn of_tokens(line: usize, mut tokens: Vec<&str>) -> Option<Self> {
        let is_unbroken = tokens.len() == 1;
        if tokens.len() < MOST_TOKENS && are_runs(&tokens) {
            tokens = bounded(tokens.into_iter().flat_map(symbols::characters));
            if are_words(&tokens) {
                return None;
            }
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
        // A spreadsheet's title is a word among empty fields, perhaps with a number right after it.
        let is_title = strangers.iter().any(|word| word.len() > 1)
            && std::iter::once(&"").chain(&tokens).zip(&tokens).all(|(before, token)| {
                token.is_empty() || !could_be_cell(token) || !could_be_cell(before)
            });
        let is_row = tokens.len() >= 3 && 4 * strangers.len() <= tokens.len() && !is_title;
        is_row.then(|| Self { is_unbroken, ..Self::new(line, &tokens) })
    }

    /// How many tokens it most likely has. `1 2   3 4` is a full row, and not one with spaces for blanks.
    pub fn width(&self) -> usize {
        let length = self.tokens.len();
        let is_full = || {
            Shape::with_side(length).is_some()
                && self.tokens.iter().all(|token| value(token) <= Some(length))
        };
        match &self.by_position {
            Some(cells) if cells.iter().any(String::is_empty) && !is_full() => cells.len(),
            _ => length,
        }
    }

    /// Its tokens in a table of this width.
    pub fn tokens_at(&self, width: usize) -> &[String] {
        self.by_position.as_ref().filter(|cells| cells.len() == width).unwrap_or(&self.tokens)
    }

    pub fn has_width(&self, width: usize) -> bool {
        self.tokens_at(width).len() == width
    }

    pub fn has_spaces_for_blanks(&self, width: usize) -> bool {
        self.by_position
            .as_ref()
            .is_some_and(|cells| cells.len() == width && cells.iter().any(String::is_empty))
    }

    pub fn ends_in_empty_field(&self) -> bool {
        self.tokens.last().is_some_and(String::is_empty)
    }

    /// Whether empty fields may have been trimmed from its end.
    pub fn may_be_trimmed(&self) -> bool {
        self.is_tabbed && !self.ends_in_empty_field() && !self.has_written_blanks()
    }

    pub fn has_written_blanks(&self) -> bool {
        self.blanks().any(|blank| !blank.is_empty())
    }

    /// Whether it could be a number, a date, or a few numbers such as a judge's `9 9 30`.
    pub fn may_be_title(&self) -> bool {
        !self.is_surely_a_row() && (self.is_unbroken || self.blanks().next().is_none())
    }

    /// This tells a row from a date such as `2021-03-14`, which has both `0` and `-`.
    pub fn has_one_kind_of_blank(&self) -> bool {
        let first = self.blanks().next();
        self.blanks().all(|blank| Some(blank) == first)
    }

    fn blanks(&self) -> impl Iterator<Item = &String> {
        self.tokens.iter().filter(|token| value(token) == Some(0))
    }

    /// Whether it has too many cells, digits and blanks for a title or a date.
    pub fn is_surely_a_row(&self) -> bool {
        let length = self.tokens.len();
        [9, 16].contains(&length) && (4..length - 1).contains(&self.blanks().count())
    }

    /// Whether it is a one-line puzzle that was cut off. A date or a number has no such blanks.
    pub fn is_start_of_puzzle(&self) -> bool {
        let has_two_dots = || self.tokens.windows(2).any(|pair| pair == [".", "."]);
        let has_many_blanks =
            || self.tokens.len() >= 9 && self.blanks().count() >= 4 && self.has_one_kind_of_blank();
        self.is_unbroken && self.has_digits() && (has_two_dots() || has_many_blanks())
    }

    /// Whether it is drawn of dashes or stars, as both a rule and a row of such blanks are.
    pub fn is_strokes(&self) -> bool {
        !self.has_digits()
            && self.tokens.iter().any(|token| token.contains(['-', '*', '_']) && token != "-1")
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

/// Whether the characters spell `#100` or prose, though most of them could be cells from A to P.
fn are_words(characters: &[&str]) -> bool {
    let count = |letters: RangeInclusive<&str>| {
        characters.iter().filter(|letter| letters.contains(letter)).count()
    };
    let later_letters = count("q"..="w") + count("Q"..="W") + count("y"..="z") + count("Y"..="Z");
    characters.first() == Some(&"#")
        || later_letters > 1
        || count("A"..="P") > 0 && count("a"..="p") > 1
}

/// The cells of a line that has only cells and tabs. With its last tabs trimmed, it may have just one.
fn tabbed_cells(text: &str) -> Option<Vec<&str>> {
    let is_cell = |field: &str| field.len() <= 2 && value(field).is_some();
    let fields = || text.split('\t');
    let is_short = || fields().nth(WIDEST_ROW).is_none();
    (!text.ends_with('\t') && !text.is_empty() && fields().all(is_cell) && is_short())
        .then(|| fields().collect())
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
    let are_several = tokens.iter().filter(|token| !token.is_empty()).count() > 1;
    !hold_cells
        && (tokens.len() == 1 || is_even && fits || are_several && tokens.iter().any(has_blanks))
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
