//! How the rows of a table are laid out: their width, and which columns are frames, labels or
//! margins. From that follows the role of each line.

use std::ops::Range;

use super::row::{EDGE, Row};
use super::symbols::value;
use crate::problems::sudoku::{SHAPES, Shape};

/// What a line can be to the grids of its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A row of a grid.
    Row,
    /// An empty row, or the space between two grids: `,,,,,,,,`.
    Empty,
    /// A row, or a title or header that looks like one: `7,,,,,,,,` or `1 2 3 4 5 6 7 8 9`.
    RowOrTitle,
    /// A row with too few or too many cells.
    Misfit,
    /// Such a row, or an id: `20210314`.
    TitleOrMisfit,
    /// Never a part of a grid.
    Title,
    /// A blank line or a rule, which may also stand inside a grid.
    Gap,
}

impl Role {
    pub fn can_be_row(self) -> bool {
        matches!(self, Self::Row | Self::Empty | Self::RowOrTitle)
    }

    /// Whether the line must end up in a grid, or else in a fault.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Row | Self::Misfit)
    }
}

pub struct Layout<'a> {
    pub shape: &'static Shape,
    /// How many tokens a row has.
    pub width: usize,
    /// Whether an editor has trimmed the tabs from the end of each row of a spreadsheet.
    pub is_trimmed: bool,
    /// The columns within the frame and the labels.
    inner: Range<usize>,
    labels: Option<usize>,
    /// The columns of the cells, if the rows make that clear.
    columns: Option<Range<usize>>,
    /// The tokens that are blanks in rows that also have digits.
    blanks: Vec<&'a str>,
    has_many_grids: bool,
}

impl<'a> Layout<'a> {
    pub fn of(rows: &[&'a Row]) -> Self {
        let is_trimmed = is_trimmed(rows);
        let widest = rows.iter().filter(|row| row.is_tabbed).map(|row| row.tokens.len()).max();
        let width = widest.filter(|_| is_trimmed).unwrap_or_else(|| usual_width(rows));
        let mut layout = Self {
            shape: nearest_shape(width),
            width,
            is_trimmed,
            inner: 0..width,
            labels: None,
            columns: None,
            blanks: Vec::new(),
            has_many_grids: false,
        };
        let whole = rows.iter().filter(|row| layout.is_whole(row) && !row.is_strokes());
        let table: Vec<&[String]> = whole.map(|row| row.tokens_at(width)).collect();
        layout.find_frame_and_labels(&table);
        layout.find_columns(&table);
        layout.find_blanks(rows);
        layout
    }

    pub fn has_columns(&self) -> bool {
        self.columns.is_some()
    }

    fn is_whole(&self, row: &Row) -> bool {
        row.has_width(self.width) || self.is_trimmed && (row.is_tabbed || row.tokens.len() == 1)
    }

    fn has_frame_or_labels(&self) -> bool {
        self.inner.len() < self.width
    }

    fn find_frame_and_labels(&mut self, table: &[&[String]]) {
        // Twice at each end, since labels may stand inside a frame.
        for is_last in [true, false, true, false] {
            if self.inner.len() <= SHAPES[0].side {
                return;
            }
            let at = if is_last { self.inner.end - 1 } else { self.inner.start };
            let column = || table.iter().map(|tokens| tokens.get(at).map_or("", String::as_str));
            let is_frame = column().all(|token| token == EDGE) && table.len() != self.inner.len();
            // Seven columns are six and a label; six are a grid whose first column counts up.
            let is_labels = Shape::with_side(self.inner.len()).is_none() && {
                let height = table.iter().filter(|tokens| !are_empty(tokens)).count();
                let steps = steps_up(column().filter(|token| !token.is_empty()));
                steps >= 3 && 2 * steps >= height
            };
            if is_frame || is_labels {
                self.inner = if is_last { self.inner.start..at } else { at + 1..self.inner.end };
                self.labels = is_labels.then_some(at).or(self.labels);
            }
        }
    }

    /// Finds the smallest grid that leaves only empty margins, if just one place for it does.
    fn find_columns(&mut self, table: &[&[String]]) {
        let Range { start: first, end } = self.inner;
        let extents: Vec<_> = table.iter().filter_map(|row| Extent::of(row, &self.inner)).collect();
        let exact = Shape::with_side(end - first);
        // A damaged row may reach into a margin, and must not spoil it for the others.
        let allowance = extents.len() / 16 + usize::from(exact.is_none());
        let place = |shape: &'static Shape| {
            let side = shape.side;
            let highest = if exact.is_some() { side } else { usize::MAX };
            // A lone number in a margin may be a title, so it only breaks ties.
            let misses = |start: usize| {
                let is_missed = |row: &&Extent| {
                    row.columns.start < start
                        || row.columns.end > start + side
                        || row.highest > highest
                };
                let missed = || extents.iter().filter(is_missed);
                (missed().filter(|row| row.columns.len() > 1).count(), missed().count())
            };
            let end = if self.is_trimmed { end.max(first + side) } else { end };
            let mut places: Vec<_> =
                (first..=end.checked_sub(side)?).map(|at| (misses(at), at)).collect();
            places.sort_unstable();
            let &(least, start) = places.first()?;
            let is_clear = places.get(1).is_none_or(|&(misses, _)| misses > least);
            // Otherwise a 9×9 grid with notes beside it would pass for a part of a 16×16 one.
            let is_filled = side < 16 || extents.iter().any(|row| row.columns.len() >= 12);
            (least.0 <= allowance && is_clear && is_filled).then_some((shape, start))
        };
        let is_square = table.len() == end - first && exact.is_some();
        let mut smaller = SHAPES
            .iter()
            .filter(|shape| !is_square && exact.is_none_or(|exact| shape.side < exact.side));
        if let Some((shape, start)) = smaller.find_map(place).or(exact.map(|shape| (shape, first)))
        {
            (self.shape, self.columns) = (shape, Some(start..start + shape.side));
        }
    }

    fn find_blanks(&mut self, rows: &[&'a Row]) {
        let mut height = 0;
        for row in rows.iter().filter(|row| row.has_digits()) {
            let Some(cells) = self.cells(row) else { continue };
            height += 1;
            for blank in cells.filter(|&token| value(token) == Some(0)) {
                if !self.blanks.contains(&blank) {
                    self.blanks.push(blank);
                }
            }
        }
        self.has_many_grids = height > self.shape.side;
    }

    /// The row without its frame, label and margins, or `None` if it does not fit the layout.
    pub fn cells(&self, row: &'a Row) -> Option<impl Iterator<Item = &'a str> + Clone + use<'a>> {
        let (columns, tokens) = (self.columns.clone()?, row.tokens_at(self.width));
        let token = |at: usize| tokens.get(at).map_or("", String::as_str);
        let mut margins = (self.inner.start..columns.start)
            .chain(columns.end..self.inner.end)
            .chain(self.width..tokens.len());
        let cells = columns.map(move |at| if token(at) == EDGE { "" } else { token(at) });
        // A comma more or less after the last cell does no harm where no cell is an empty field.
        let is_written_out = || row.has_written_blanks() && !cells.clone().any(str::is_empty);
        let is_whole = if self.has_frame_or_labels() {
            self.is_whole(row) && !row.is_unbroken
        } else {
            self.is_whole(row) || is_written_out()
        };
        let fits = is_whole && margins.all(|at| token(at).is_empty());
        fits.then_some(cells)
    }

    pub fn role(&self, row: &'a Row) -> Role {
        let Some(cells) = self.cells(row) else { return self.role_of_misfit(row) };
        let is_blank = |token| self.blanks.contains(&token);
        let label = self.labels.and_then(|at| row.tokens_at(self.width).get(at));
        if row.is_strokes() {
            return if cells.clone().all(is_blank) { Role::Empty } else { Role::Gap };
        }
        if row.is_empty() {
            return if self.blanks.is_empty() || is_blank("") { Role::Empty } else { Role::Gap };
        }
        if steps_up(cells.clone()) + 1 == self.shape.side && label.is_none_or(String::is_empty) {
            return Role::RowOrTitle;
        }
        let is_drawn = self.has_frame_or_labels() || row.has_spaces_for_blanks(self.width);
        match lone_number(cells).filter(|_| !is_drawn) {
            Some(number) if number > self.shape.side => Role::Title,
            // A grid by itself is numbered or counted as 1, if at all.
            Some(number) if number == 1 || self.has_many_grids => Role::RowOrTitle,
            _ => Role::Row,
        }
    }

    fn role_of_misfit(&self, row: &Row) -> Role {
        let tokens = || row.tokens.iter().map(String::as_str);
        let length = row.tokens.len();
        let is_header = length >= 4 && steps_up(tokens()) + 1 == length;
        let is_number = (length == 1 || self.is_whole(row)) && lone_number(tokens()).is_some();
        let is_short = length <= 3.max(self.shape.side / 2);
        let has_blanks = tokens().any(|token| value(token) == Some(0));
        if row.is_empty() || row.is_strokes() {
            Role::Gap
        } else if is_header || is_number {
            Role::Title
        } else if row.is_start_of_puzzle() || !row.is_unbroken && (has_blanks || !is_short) {
            Role::Misfit
        } else if 2 * length > self.shape.side && row.has_one_kind_of_blank() {
            Role::TitleOrMisfit
        } else {
            Role::Title
        }
    }
}

/// The columns from a row's first filled token to its last, and its highest value.
struct Extent {
    columns: Range<usize>,
    highest: usize,
}

impl Extent {
    fn of(tokens: &[String], inner: &Range<usize>) -> Option<Self> {
        let tokens = tokens.get(inner.start..inner.end.min(tokens.len()))?;
        let is_filled = |token: &String| !token.is_empty() && token != EDGE;
        let (first, last) =
            (tokens.iter().position(is_filled)?, tokens.iter().rposition(is_filled)?);
        let highest = tokens.iter().filter_map(|token| value(token)).max().unwrap_or(0);
        Some(Self { columns: inner.start + first..inner.start + last + 1, highest })
    }
}

fn are_empty(tokens: &[String]) -> bool {
    tokens.iter().all(String::is_empty)
}

/// How many tokens count up from the one before, as in `1 2 3`, `A B C` or `r1 r2 r3`.
fn steps_up<'a>(tokens: impl Iterator<Item = &'a str>) -> usize {
    let rank = |token: &str| match *token.as_bytes() {
        [only] => char::from(only).to_digit(36),
        _ => {
            let number = token.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
            number.trim_end_matches(['.', ')']).parse::<u16>().ok().map(u32::from)
        }
    };
    let (mut steps, mut before) = (0, None);
    for now in tokens.map(rank) {
        let is_next = before.zip(now).is_some_and(|(before, now)| now == before + 1);
        let skips_i = now == rank("J") && before == rank("H");
        steps += usize::from(is_next || skips_i);
        before = now;
    }
    steps
}

/// The number in the first field, if the others are empty.
fn lone_number<'a>(mut tokens: impl Iterator<Item = &'a str>) -> Option<usize> {
    tokens.next()?.parse().ok().filter(|_| tokens.all(str::is_empty))
}

/// Whether empty fields are the blanks of these rows, and yet no row ends in one.
fn is_trimmed(rows: &[&Row]) -> bool {
    let tabbed = || rows.iter().filter(|row| row.is_tabbed && row.has_digits());
    let indent = |row: &&Row| row.tokens.iter().take_while(|token| token.is_empty()).count();
    let margin = tabbed().map(indent).min().unwrap_or(0);
    let has_empty_cell = |row: &&Row| row.tokens[margin..].iter().any(String::is_empty);
    2 * tabbed().count() > rows.iter().filter(|row| row.tokens.len() > 3).count()
        && !tabbed().any(|row| row.ends_in_empty_field())
        && tabbed().any(has_empty_cell)
}

/// The commonest width of the rows that could be a grid's.
pub fn usual_width(rows: &[&Row]) -> usize {
    let filled = rows.iter().filter(|row| !row.is_empty() && !row.is_strokes());
    let mut widths: Vec<usize> = filled.map(|row| row.width()).collect();
    widths.sort_unstable();
    let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| {
        (same[0] >= SHAPES[0].side, same.len(), Shape::with_side(same[0]).is_some())
    });
    commonest.map_or(0, |same| same[0])
}

fn nearest_shape(width: usize) -> &'static Shape {
    &SHAPES[match width {
        ..=5 => 0,
        6 | 7 => 1,
        8..=13 => 2,
        _ => 3,
    }]
}
