//! Makes grids of neighbouring rows: takes away rules, labels and margins, and checks the rest.

use std::ops::Range;

use super::Found;
use super::bad_lines::not_a_puzzle;
use super::row::{EDGE, Row};
use super::symbols::{self, value};
use crate::Fault;
use crate::problems::sudoku::{SHAPES, Shape};

/// Fewer rows than this are taken for a title or a date, not for a broken grid.
const FEWEST_ROWS: usize = 3;

pub fn is_tall_enough(rows: &[Row]) -> bool {
    let rows = cleaned(rows.to_vec());
    rows.len() >= nearest_shape(usual_width(&rows)).side
}

pub fn grids(rows: Vec<Row>) -> Vec<Result<Found, Fault>> {
    if let [row] = &rows[..]
        && row.is_whole_puzzle()
    {
        return vec![flat(row)];
    }
    let mut rows = cleaned(rows);
    if are_small_puzzles(&rows) {
        return rows.iter().map(flat).collect();
    }
    let width = usual_width(&rows);
    // A title that happens to be digits, or column numbers above a labelled grid.
    let fitting = rows.iter().filter(|row| row.tokens.len() == width).count();
    if SHAPES
        .iter()
        .any(|shape| fitting % shape.side == 0 && (shape.side..=shape.side + 2).contains(&width))
    {
        let first = rows.iter().position(|row| row.tokens.len() == width).unwrap_or(0);
        let last = rows.iter().rposition(|row| row.tokens.len() == width).unwrap_or(0);
        rows = rows.into_iter().take(last + 1).skip(first).collect();
    }
    if rows.len() < FEWEST_ROWS && !rows.iter().any(is_surely_a_row)
        || rows.iter().all(|row| row.is_empty() && row.by_position.is_some()) && rows.len() != width
    {
        let cut_off = rows.iter().filter(|row| is_start_of_puzzle(row));
        return cut_off.map(|row| Err(length(row, Shape::classic().cells().len()))).collect();
    }
    if let Some(ragged) = rows.iter().find(|row| row.tokens.len() != width) {
        let need = nearest_shape(width).side;
        return vec![Err(row_length(
            ragged.line,
            (ragged.tokens.len() + need).saturating_sub(width),
            need,
        ))];
    }
    match trimmed(rows) {
        Ok((shape, rows)) => rows.chunks(shape.side).map(|rows| grid(shape, rows)).collect(),
        Err(fault) => vec![Err(fault)],
    }
}

/// Whether it has too many cells, digits and blanks for a title or a date.
fn is_surely_a_row(row: &Row) -> bool {
    let blanks = row.tokens.iter().filter(|token| value(token) == Some(0)).count();
    [9, 16].contains(&row.tokens.len()) && (4..row.tokens.len() - 1).contains(&blanks)
}

/// Whether it is a one-line puzzle that was cut off. A date or a number has no such blanks.
fn is_start_of_puzzle(row: &Row) -> bool {
    let text = row.tokens.concat();
    let blanks: Vec<&str> = text.matches(symbols::is_blank).collect();
    let has_many_blanks =
        text.len() >= 9 && blanks.len() >= 4 && blanks.iter().all(|blank| *blank == blanks[0]);
    row.is_unbroken && row.has_digits() && (text.contains("..") || has_many_blanks)
}

fn length(row: &Row, need: usize) -> Fault {
    Fault::new("text-length")
        .with("line", row.line)
        .with("found", row.tokens.len())
        .with("need", need)
}

fn row_length(line: usize, found: usize, need: usize) -> Fault {
    Fault::new("text-row").with("line", line).with("found", found).with("need", need)
}

fn nearest_shape(width: usize) -> &'static Shape {
    &SHAPES[match width {
        ..=5 => 0,
        6 | 7 => 1,
        8..=13 => 2,
        _ => 3,
    }]
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.tokens.len()).collect();
    widths.sort_unstable();
    let commonest = widths
        .chunk_by(|a, b| a == b)
        .max_by_key(|same| (same.len(), Shape::with_side(same[0]).is_some()));
    commonest.map_or(0, |same| same[0])
}

/// Settles what only the whole block can: whether spaces are blanks, and dashes rules.
fn cleaned(mut rows: Vec<Row>) -> Vec<Row> {
    let is_blank = |token: &String| value(token) == Some(0);
    let blanks: Vec<&String> = rows
        .iter()
        .filter(|row| row.has_digits())
        .flat_map(|row| &row.tokens)
        .filter(|token| is_blank(token))
        .collect();
    let is_rule = |row: &Row| {
        let strokes =
            row.tokens.iter().filter(|token| token.contains(['-', '*', '_']) && *token != "-1");
        !row.has_digits()
            && strokes.clone().next().is_some()
            && !strokes.clone().all(|stroke| blanks.contains(&stroke))
    };
    let (keeps, spaces_are_blanks): (Vec<bool>, _) =
        (rows.iter().map(|row| !is_rule(row)).collect(), blanks.is_empty());
    let mut keeps = keeps.into_iter();
    rows.retain(|_| keeps.next().unwrap_or(true));

    let placed = rows.iter().filter(|row| row.by_position.is_some()).count();
    let is_full = rows.iter().all(|row| {
        Shape::with_side(row.tokens.len()).is_some_and(|shape| shape.side == rows.len())
    });
    if spaces_are_blanks && !is_full && 2 * placed > rows.len() {
        rows.iter_mut().for_each(|row| {
            row.tokens = row.by_position.clone().unwrap_or(std::mem::take(&mut row.tokens))
        });
    }
    let width = usual_width(&rows);
    rows.retain(|row| {
        row.has_digits()
            || row.tokens.len() == width
            || !row.is_empty() && !row.tokens.iter().all(|token| token == "-")
    });
    rows
}

/// Lines of sixteen symbols are 4×4 puzzles, unless they make a sound 16×16 one.
fn are_small_puzzles(rows: &[Row]) -> bool {
    let is_small = |row: &Row| {
        (row.is_unbroken || rows.len() < FEWEST_ROWS)
            && row.tokens.len() == 16
            && row.tokens.iter().all(|token| value(token).is_some_and(|digit| digit <= 4))
    };
    let is_large = || {
        rows.len() == 16
            && grid(&SHAPES[3], rows).is_ok_and(|found| found.givens.clashes().is_empty())
    };
    2 * rows.iter().filter(|row| is_small(row)).count() > rows.len() && !is_large()
}

/// A whole puzzle with separators between its cells.
fn flat(row: &Row) -> Result<Found, Fault> {
    let (line, found) = (row.line, row.tokens.len());
    if row.is_endless() {
        return Err(not_a_puzzle(line));
    }
    let need = SHAPES
        .iter()
        .map(|shape| shape.cells().len())
        .min_by_key(|cells| cells.abs_diff(found))
        .unwrap_or(0);
    let shape = Shape::with_cells(found).ok_or_else(|| length(row, need))?;
    let cells = row.tokens.iter().zip(1..).map(|(token, column)| (token.as_str(), line, column));
    Ok(Found::new(line, symbols::grid(shape, cells)?))
}

/// Whether the tokens count up, as `1 2 3`, `0 1 2`, `A B C` or `r1 r2 r3`. Row letters may skip I.
fn are_labels<'a>(tokens: impl Iterator<Item = &'a String>) -> bool {
    let rank = |token: &String| match token
        .trim_start_matches(|c: char| c.is_alphabetic() || c == ' ')
        .trim_end_matches(['.', ')'])
        .parse::<u32>()
    {
        Ok(number) => Some(number),
        Err(_) => token.chars().next()?.to_digit(36).filter(|_| token.len() == 1),
    };
    let ranks: Option<Vec<u32>> =
        tokens.filter(|token| !token.is_empty() && *token != EDGE).map(rank).collect();
    ranks.is_some_and(|ranks| {
        ranks.len() >= 4 && ranks.windows(2).all(|pair| pair[1] == pair[0] + 1 || *pair == [17, 19])
    })
}

/// The `side` lines that hold the grid, among these empty and other ones, if only one choice does.
fn window(is_empty: &[bool], side: usize) -> Option<Range<usize>> {
    let holds_all = |&start: &usize| {
        is_empty[..start].iter().chain(&is_empty[start + side..]).all(|&empty| empty)
    };
    let mut starts = (0..=is_empty.len().checked_sub(side)?).filter(holds_all);
    starts.next().filter(|_| starts.next().is_none()).map(|start| start..start + side)
}

/// Rows of one width, without their labels and margins.
fn trimmed(mut rows: Vec<Row>) -> Result<(&'static Shape, Vec<Row>), Fault> {
    let first_line = rows[0].line;
    for is_last in [true, false] {
        let column = if is_last { rows[0].tokens.len() - 1 } else { 0 };
        let cells = || rows.iter().map(|row| &row.tokens[column]);
        let is_frame = cells().all(|token| token == EDGE) && rows[0].tokens.len() != rows.len();
        // Seven columns are six and a label; six are a grid whose first column counts up.
        let is_label = Shape::with_side(rows[0].tokens.len()).is_none() && are_labels(cells());
        if is_frame || is_label {
            rows.iter_mut().for_each(|row| drop(row.tokens.remove(column)));
        }
    }
    rows.iter_mut()
        .flat_map(|row| &mut row.tokens)
        .filter(|token| *token == EDGE)
        .for_each(String::clear);

    let width = rows[0].tokens.len();
    let empty_columns: Vec<bool> =
        (0..width).map(|column| rows.iter().all(|row| row.tokens[column].is_empty())).collect();
    let fits = |shape: &'static Shape| Some((shape, window(&empty_columns, shape.side)?));
    // A wide margin has room for a larger grid too, which is not the one meant.
    let (shape, columns) = Shape::with_side(width)
        .into_iter()
        .chain(SHAPES.iter())
        .find_map(fits)
        .ok_or_else(|| row_length(first_line, width, nearest_shape(width).side))?;
    rows.iter_mut().for_each(|row| row.tokens = row.tokens.drain(columns.clone()).collect());

    let side = shape.side;
    for is_last in [false, true] {
        let filled = |row: &Row| !row.is_empty();
        let end =
            if is_last { rows.iter().rposition(filled) } else { rows.iter().position(filled) };
        if let Some(end) = end.filter(|&end| {
            !rows.len().is_multiple_of(side)
                && rows.len() > side
                && are_labels(rows[end].tokens.iter())
        }) {
            let is_needed = rows.iter().filter(|row| filled(row)).count() == side;
            rows = if is_needed {
                rows
            } else if is_last {
                rows[..end].to_vec()
            } else {
                rows.split_off(end + 1)
            };
        }
    }
    let is_every = |period: usize, is_gap: fn(&Row) -> bool| {
        (rows.len() + 1).is_multiple_of(period)
            && rows.iter().skip(period - 1).step_by(period).all(is_gap)
    };
    let without_every = |period: usize| {
        rows.chunks(period).flat_map(|chunk| &chunk[..period - 1]).cloned().collect()
    };
    let empty_rows: Vec<bool> = rows.iter().map(Row::is_empty).collect();
    let rows = match window(&empty_rows, side) {
        Some(range) => rows[range].to_vec(),
        None if is_every(side + 1, Row::is_empty) => without_every(side + 1),
        None if rows.len() + 1 == side + shape.box_cols
            && is_every(shape.box_rows + 1, |row| !row.has_digits()) =>
        {
            without_every(shape.box_rows + 1)
        }
        None if rows.len().is_multiple_of(side)
            && !empty_rows.chunks(side).any(|rows| !rows.contains(&false)) =>
        {
            rows
        }
        None => {
            return Err(Fault::new("text-rows")
                .with("line", first_line)
                .with("found", rows.len())
                .with("need", side));
        }
    };
    Ok((shape, rows))
}

fn grid(shape: &'static Shape, rows: &[Row]) -> Result<Found, Fault> {
    // In a grid of pencil marks nothing is blank, and an open cell lists its candidates.
    let has_pencil_marks = shape.side <= 9
        && rows
            .iter()
            .flat_map(|row| &row.tokens)
            .all(|token| !token.is_empty() && !token.contains(symbols::is_blank));
    let is_open = |token: &str| {
        has_pencil_marks
            && token.len() > 1
            && token.bytes().is_sorted_by(|a, b| a < b)
            && token.bytes().all(|byte| (b'1'..=b'0' + shape.side as u8).contains(&byte))
    };
    let cells = rows.iter().flat_map(|row| {
        row.tokens.iter().zip(1..).map(|(token, column)| {
            (if is_open(token) { "" } else { token.as_str() }, row.line, column)
        })
    });
    Ok(Found::new(rows[0].line, symbols::grid(shape, cells)?))
}
