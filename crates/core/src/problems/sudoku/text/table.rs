//! Makes puzzles of lines that hold rows.
//!
//! A *table* is a stretch of lines whose rows share one [`Layout`], with the titles and gaps among
//! them. It may hold one grid or thousands, and [`cut`] finds where each begins.

use std::ops::Range;

use super::bad_lines::not_a_puzzle;
use super::cut::{self, Judge, Piece};
use super::layout::{Layout, Role, usual_width};
use super::row::Row;
use super::symbols::{self, value};
use super::{Form, Found};
use crate::Fault;
use crate::problems::sudoku::{Grid, SHAPES, Shape};

/// Fewer rows than this, set apart, are a title or a date and not a damaged grid.
const FEWEST_ROWS: usize = 3;

/// Among one-line 4×4 puzzles, a line of so many cells is a damaged one.
const NEARLY_SIXTEEN: usize = 12;

/// A line of the text, or one of several rows that share a line.
pub enum Line {
    Row(Row),
    /// Its number, and its words in lower case.
    Text(usize, String),
    /// Its number.
    Blank(usize),
    /// A rule, a bracket or a comment.
    Divider,
}

impl Line {
    pub fn row(&self) -> Option<&Row> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// What one or more lines turn out to be.
pub enum Item {
    Puzzle(Found, Form),
    /// A line's number, and what is wrong there.
    Bad(usize, Fault),
    /// A line's number, and its words if it has any.
    Title(usize, String),
    Gap,
}

pub struct Placed {
    /// The index of its first line.
    pub start: usize,
    pub item: Item,
    /// Whether it is a grid that needs none of the lines around it to show where it stands.
    pub is_certain: bool,
}

/// What the lines are, in order. With `goes_on` more lines follow, and the last items may be wrong.
pub fn items(lines: &[Line], goes_on: bool) -> Vec<Placed> {
    let mut all = Vec::new();
    for range in tables(lines) {
        let (offset, is_last) = (range.start, range.end == lines.len());
        let items = items_of_table(&lines[range], goes_on && is_last).into_iter();
        all.extend(items.map(|placed| Placed { start: offset + placed.start, ..placed }));
    }
    all
}

/// A new table starts where, after a gap or a title, several rows agree on another width.
fn tables(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut starts, mut table_width, mut at) = (vec![0], None, 0);
    for group in lines.chunk_by(|a, b| a.row().is_some() && b.row().is_some()) {
        // Rows that may have lost their last tabs say nothing of their width.
        let rows = group.iter().filter_map(Line::row).filter(|row| !row.may_be_trimmed());
        let rows: Vec<&Row> = rows.filter(|row| row.tokens.len() > 1 && row.has_digits()).collect();
        let agree_on = |width| {
            let count = rows.iter().filter(|row| row.has_width(width)).count();
            count > 1 && 2 * count > rows.len()
        };
        if !table_width.is_some_and(agree_on) && agree_on(usual_width(&rows)) {
            starts.extend(table_width.replace(usual_width(&rows)).map(|_| at));
        }
        at += group.len();
    }
    starts.push(lines.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn items_of_table(lines: &[Line], goes_on: bool) -> Vec<Placed> {
    let rows: Vec<&Row> = lines.iter().filter_map(Line::row).collect();
    let are_small = are_small_puzzles(&rows);
    if !are_small && (rows.len() >= FEWEST_ROWS || rows.iter().any(|row| row.is_surely_a_row())) {
        return Table::new(lines, &rows).items(goes_on);
    }
    let item = |line: &Line| match line {
        Line::Row(row) if are_small && row.tokens.len() >= NEARLY_SIXTEEN => whole_puzzle(row),
        _ => outside_grids(line),
    };
    lines
        .iter()
        .map(item)
        .enumerate()
        .map(|(start, item)| Placed { start, item, is_certain: false })
        .collect()
}

/// What a line is if it belongs to no grid.
fn outside_grids(line: &Line) -> Item {
    match line {
        Line::Row(row) if row.is_start_of_puzzle() => {
            Item::Bad(row.line, length(row, Shape::classic().cells().len()))
        }
        Line::Row(row) if row.has_digits() => Item::Title(row.line, String::new()),
        Line::Text(line, words) => Item::Title(*line, words.clone()),
        _ => Item::Gap,
    }
}

/// Lines of sixteen symbols are 4×4 puzzles, unless they make a sound 16×16 one.
fn are_small_puzzles(rows: &[&Row]) -> bool {
    let is_small = |row: &&&Row| {
        row.tokens.len() == 16
            && row.tokens.iter().all(|token| value(token).is_some_and(|digit| digit <= 4))
            && (row.has_digits() || rows.len() < FEWEST_ROWS && !row.is_empty())
            // A spreadsheet this wide may hold a grid and its margin.
            && (rows.len() < FEWEST_ROWS || !row.tokens[4..].iter().all(String::is_empty))
    };
    let is_large = || {
        let cells = rows.iter().flat_map(|row| &row.tokens).map(|token| (token.as_str(), 0, 0));
        rows.len() == 16
            && rows.iter().all(|row| row.tokens.len() == 16)
            && symbols::puzzle(0, &SHAPES[3], cells).is_ok_and(|found| found.clash().is_none())
    };
    let at_least = |length| rows.iter().filter(|row| row.tokens.len() >= length).count();
    let small = rows.iter().filter(is_small).count();
    // The other rows may be damaged puzzles and titles.
    small > 0 && 2 * small >= at_least(NEARLY_SIXTEEN) && 4 * small >= at_least(4) && !is_large()
}

/// A puzzle whose cells are all the tokens of one row.
pub fn whole_puzzle(row: &Row) -> Item {
    let (line, found) = (row.line, row.tokens.len());
    if row.is_endless() {
        return Item::Bad(line, not_a_puzzle(line));
    }
    let Some(shape) = Shape::with_cells(found) else {
        let sizes = SHAPES.iter().map(|shape| shape.cells().len());
        return Item::Bad(
            line,
            length(row, sizes.min_by_key(|size| size.abs_diff(found)).unwrap_or(0)),
        );
    };
    let cells = row.tokens.iter().zip(1..).map(|(token, column)| (token.as_str(), line, column));
    match symbols::puzzle(line, shape, cells) {
        Ok(puzzle) => Item::Puzzle(puzzle, Form::Line),
        Err(fault) => Item::Bad(line, fault),
    }
}

fn length(row: &Row, need: usize) -> Fault {
    Fault::new("text-length")
        .with("line", row.line)
        .with("found", row.tokens.len())
        .with("need", need)
}

struct Table<'a> {
    lines: &'a [Line],
    layout: Layout<'a>,
    roles: Vec<Role>,
    /// The [`value`] of each cell of each line that can be a row.
    values: Vec<[u8; 16]>,
}

impl<'a> Table<'a> {
    fn new(lines: &'a [Line], rows: &[&'a Row]) -> Self {
        let layout = Layout::of(rows);
        let role = |line: &'a Line| match line {
            Line::Row(row) => layout.role(row),
            Line::Text(..) => Role::Title,
            Line::Blank(_) if layout.is_trimmed => Role::Empty,
            Line::Blank(_) | Line::Divider => Role::Gap,
        };
        let mut roles: Vec<Role> = lines.iter().map(role).collect();
        // So many odd lines together are no titles, but a grid of the wrong width.
        for run in roles.chunk_by_mut(|a, b| a == b) {
            if run[0] == Role::TitleOrMisfit && run.len() >= FEWEST_ROWS {
                run.fill(Role::Misfit);
            }
        }
        let highest = if layout.shape.side == 16 { symbols::P } else { layout.shape.side };
        let values = |line: &'a Line| {
            let (mut values, cells) = ([0; 16], line.row().and_then(|row| layout.cells(row)));
            for (slot, token) in values.iter_mut().zip(cells.into_iter().flatten()) {
                *slot = value(token).filter(|&value| value <= highest).unwrap_or(0) as u8;
            }
            values
        };
        Self { lines, values: lines.iter().map(values).collect(), roles, layout }
    }

    fn items(&self, goes_on: bool) -> Vec<Placed> {
        let mut pieces =
            cut::pieces(&self.roles, self.layout.shape, goes_on, self).into_iter().peekable();
        let (mut items, mut at) = (Vec::new(), 0);
        while at < self.lines.len() {
            let piece = pieces.next_if(|piece| piece.lines.start == at);
            let Some(Piece { lines, rows }) = piece.filter(|piece| !self.is_titles(piece)) else {
                items.push(Placed {
                    start: at,
                    item: outside_grids(&self.lines[at]),
                    is_certain: false,
                });
                at += 1;
                continue;
            };
            let is_certain =
                !rows.is_empty() && [at, lines.end - 1].map(|at| self.roles[at]) == [Role::Row; 2];
            let line = self.number(at);
            let puzzle =
                if rows.is_empty() { Err(self.damage(lines.clone())) } else { self.puzzle(&rows) };
            let item = puzzle.map_or_else(
                |fault| Item::Bad(line, fault),
                |(puzzle, form)| Item::Puzzle(puzzle, form),
            );
            items.push(Placed { start: at, item, is_certain });
            at = lines.end;
        }
        items
    }

    /// The number of a line that can start a piece.
    fn number(&self, at: usize) -> usize {
        match self.lines[at] {
            Line::Row(Row { line, .. }) | Line::Text(line, _) | Line::Blank(line) => line,
            Line::Divider => 0,
        }
    }

    /// Whether a piece is a line or two that stand apart and are unlike the rows of a puzzle.
    fn is_titles(&self, Piece { lines, .. }: &Piece) -> bool {
        let mut rows = self.lines[lines.clone()].iter().filter_map(Line::row);
        lines.len() < FEWEST_ROWS
            && cut::stands_apart(&self.roles, lines.clone())
            && rows.all(Row::may_be_title)
    }

    fn puzzle(&self, rows: &[usize]) -> Result<(Found, Form), Fault> {
        let shape = self.layout.shape;
        let mut cells = Vec::with_capacity(shape.cells().len());
        for (count, &at) in (1..).zip(rows) {
            let tokens = self.lines[at].row().and_then(|row| self.layout.cells(row));
            let line = self.number(at);
            cells.extend(
                tokens.into_iter().flatten().zip(1..).map(|(token, column)| (token, line, column)),
            );
            // A blank line is a row whose tabs were all trimmed.
            cells.resize(count * shape.side, ("", line, 0));
        }
        // A space is a blank only where the grid has no other kind.
        let is_written_blank = |token: &str| !token.is_empty() && value(token) == Some(0);
        let mut spaced = rows.iter().filter_map(|&at| self.lines[at].row());
        if let Some(row) = spaced.find(|row| row.has_spaces_for_blanks(self.layout.width))
            && cells.iter().any(|cell| is_written_blank(cell.0))
        {
            return Err(self.misfit(row));
        }
        // In a grid of pencil marks nothing is blank, and an open cell lists its candidates.
        let mut form = Form::Grid;
        if shape.side <= 9
            && cells.iter().all(|cell| !cell.0.is_empty() && !cell.0.contains(symbols::is_blank))
        {
            for cell in cells.iter_mut().filter(|cell| are_candidates(cell.0, shape)) {
                (cell.0, form) = ("", Form::PencilMarks);
            }
        }
        Ok((symbols::puzzle(self.number(rows[0]), shape, cells.into_iter())?, form))
    }

    /// Says what is wrong with lines that make no grid.
    fn damage(&self, lines: Range<usize>) -> Fault {
        let (line, side) = (self.number(lines.start), self.layout.shape.side);
        let is_row = |&at: &usize| {
            self.roles[at].can_be_row()
                || self.roles[at] != Role::Gap && self.lines[at].row().is_some()
        };
        let rows: Vec<usize> = lines.filter(is_row).collect();
        let mut written = rows.iter().filter_map(|&at| self.lines[at].row());
        if let Some(row) = written.find(|row| self.layout.cells(row).is_none()) {
            self.misfit(row)
        } else if rows.len() == side {
            self.puzzle(&rows).err().unwrap_or(Fault::new("text-rows-unclear").with("line", line))
        } else {
            Fault::new("text-rows").with("line", line).with("found", rows.len()).with("need", side)
        }
    }

    fn misfit(&self, row: &Row) -> Fault {
        let (length, width, side) = (row.tokens.len(), self.layout.width, self.layout.shape.side);
        // Labels and margins are not counted, if it is clear which columns they are.
        let found = if length != width && self.layout.has_columns() {
            (length + side).saturating_sub(width)
        } else {
            length
        };
        Fault::new("text-row").with("line", row.line).with("found", found).with("need", side)
    }
}

impl Judge for Table<'_> {
    fn has_clash(&self, rows: &[usize]) -> bool {
        let shape = self.layout.shape;
        let values = rows.iter().flat_map(|&at| &self.values[at][..shape.side]);
        let mut seen = [0_u32; 3 * 16];
        values.enumerate().filter(|&(_, &value)| value != 0).any(|(cell, &value)| {
            let units = shape.units_of(cell);
            let is_seen = units.iter().any(|&unit| seen[unit] >> value & 1 == 1);
            units.iter().for_each(|&unit| seen[unit] |= 1 << value);
            is_seen
        })
    }

    fn has_one_solution(&self, rows: &[usize]) -> bool {
        let shape = self.layout.shape;
        let digits = rows.iter().flat_map(|&at| &self.values[at][..shape.side]).copied();
        // A 16×16 grid can take long to solve, and a spliced one all but always clashes.
        shape.side == 16 || Grid::from_digits(shape, digits.collect()).count_solutions(2) == 1
    }
}

fn are_candidates(token: &str, shape: &Shape) -> bool {
    token.len() > 1
        && token.bytes().is_sorted_by(|a, b| a < b)
        && token.bytes().all(|byte| (b'1'..=b'0' + shape.side as u8).contains(&byte))
}
