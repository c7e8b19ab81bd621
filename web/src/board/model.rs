//! What a board shows, as plain data. A problem fills it in, and knows nothing of how it is drawn.

use quay_lui_core::Square;
use strum::{IntoStaticStr, VariantArray};
use yew::{Classes, classes};

use super::Strip;
use super::graph::Graph;
use crate::ui::icon::Icon;

/// Each is a CSS class. A screen reader also says those that have a message `mark.<name>`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    // What the cell is.
    Dark,
    BoxLeft,
    BoxTop,
    Wall,
    Given,
    Entered,
    Taken,
    Skipped,
    Best,
    Faint,
    Leftover,
    // What it has to do with the cell in question.
    Region,
    Twin,
    Attacked,
    Visited,
    /// The first end of an edge that is being edited.
    Held,
    // A verdict.
    Clash,
    Blamed,
    Hint,
    // Earlier candidates of the acting call.
    Refused,
    Abandoned,
    // The step.
    Cause,
    Rejected,
    /// Besides `Rejected`, if it is the bound that rejects.
    Cut,
    Placed,
    Undone,
}

/// What stands in the middle of a cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Empty,
    /// An icon, and its name in the message `piece.<name>`.
    Piece(Icon, &'static str),
    Text(String),
    /// Small symbols, in a little grid that is `across` places wide and high.
    Notes {
        notes: Vec<Note>,
        across: usize,
    },
    /// A number, and its bar's lower and upper end as percentages of the full height.
    Bar(String, [u8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub symbol: char,
    /// Its place in the cell's little grid, counted from 0 in reading order.
    pub place: usize,
    pub struck: bool,
}

/// A square of a grid, an item of a list, or a vertex of a graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub face: Face,
    /// A small number in the corner.
    pub badge: Option<usize>,
    /// A second, smaller line on a card.
    pub caption: Option<String>,
    /// The colour of a vertex, counted from 1.
    pub paint: Option<usize>,
    marks: u32,
}

/// The style sheet has ten colours. Beyond them, the colour's number tells two apart.
pub fn paint_class(colour: usize) -> String {
    format!("painted paint-{}", colour % 10)
}

impl Cell {
    pub fn mark(&mut self, mark: Mark) {
        self.marks |= 1 << mark as u32;
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks >> mark as u32 & 1 == 1
    }

    /// Whether it has no mark besides these.
    pub fn has_only(&self, marks: &[Mark]) -> bool {
        marks.iter().fold(self.marks, |rest, &mark| rest & !(1 << mark as u32)) == 0
    }

    /// The CSS class of each of its marks.
    pub fn marks(&self) -> impl Iterator<Item = &'static str> {
        Mark::VARIANTS.iter().filter(|&&mark| self.has(mark)).map(|&mark| mark.into())
    }

    /// Those of its marks, and that of its colour.
    pub fn classes(&self) -> Classes {
        classes!(self.marks().collect::<Classes>(), self.paint.map(paint_class))
    }
}

/// Each is a CSS class.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineKind {
    /// The path so far.
    Trail,
    /// Joins two cells that break a rule.
    Attack,
    /// A step that was just taken back.
    Retreat,
    /// One of three colours that tie a line to the entries of a strip with the same class.
    LineA,
    LineB,
    LineC,
}

/// A line through the centres of its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub kind: LineKind,
    pub cells: Vec<usize>,
}

/// The style of a grid. Each is a CSS class.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    Chess,
    /// Ruled into boxes, as a Sudoku is.
    Digits,
    Tiles,
    /// Tiles where each row offers the same values, so that the columns need no numbers.
    Picker,
    Maze,
}

/// How the cells are arranged.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Grid {
        cols: usize,
        look: Look,
    },
    /// A list of cards, which wraps.
    Cards,
    /// A list of bars, which scrolls.
    Bars,
    Graph(Graph),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub layout: Layout,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub lines: Vec<Line>,
    /// The position as text, for the `board` hook.
    pub value: String,
    /// A heading, and a value beside each row of a grid.
    pub aside: Option<(&'static str, Vec<Option<usize>>)>,
    /// The search's data, which the interactive board shows beneath itself.
    pub strips: Vec<Strip>,
    pub solved: bool,
}

impl Board {
    /// A board of `count` empty cells.
    pub fn new(layout: Layout, count: usize) -> Self {
        Self {
            layout,
            cells: vec![Cell::default(); count],
            lines: Vec::new(),
            value: String::new(),
            aside: None,
            strips: Vec::new(),
            solved: false,
        }
    }

    pub fn grid(look: Look, rows: usize, cols: usize) -> Self {
        Self::new(Layout::Grid { cols, look }, rows * cols)
    }

    pub fn chequered(n: usize) -> Self {
        let mut board = Self::grid(Look::Chess, n, n);
        board.mark_where(Mark::Dark, |square| (square.row + square.col) % 2 == 0);
        board
    }

    /// A Sudoku's grid, ruled into boxes.
    pub fn boxed(side: usize, box_rows: usize, box_cols: usize) -> Self {
        let mut board = Self::grid(Look::Digits, side, side);
        board.mark_where(Mark::BoxLeft, |at| at.col > 0 && at.col % box_cols == 0);
        board.mark_where(Mark::BoxTop, |at| at.row > 0 && at.row % box_rows == 0);
        board
    }

    /// A bar for each number, all on one scale that includes 0.
    pub fn bars(items: &[i64], label: fn(i64) -> String) -> Self {
        let (low, high) =
            items.iter().fold((0, 0), |(low, high), &item| (item.min(low), item.max(high)));
        let percent = |value: i64| ((value - low) * 100 / (high - low).max(1)) as u8;
        let mut board = Self::new(Layout::Bars, items.len());
        for (cell, &item) in board.cells.iter_mut().zip(items) {
            cell.face = Face::Bar(label(item), [percent(item.min(0)), percent(item.max(0))]);
        }
        board
    }

    /// For the keyboard and for screen readers, a list or a graph is a grid of one row.
    pub fn cols(&self) -> usize {
        match self.layout {
            Layout::Grid { cols, .. } => cols.max(1),
            _ => self.cells.len().max(1),
        }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols()
    }

    pub fn is_list(&self) -> bool {
        matches!(self.layout, Layout::Cards | Layout::Bars)
    }

    /// The message that names one of its cells, given the cell's row and column.
    pub fn cell_message(&self) -> &'static str {
        match self.layout {
            Layout::Grid { .. } => "cell-square",
            Layout::Cards | Layout::Bars => "cell-item",
            Layout::Graph(_) => "cell-vertex",
        }
    }

    /// Whether it is a graph whose edges have labels or arrows.
    pub fn is_network(&self) -> bool {
        matches!(&self.layout, Layout::Graph(graph) if graph.edges.iter().any(|edge| edge.label.is_some() || edge.is_directed))
    }

    pub fn mark_where(&mut self, mark: Mark, chosen: impl Fn(Square) -> bool) {
        let cols = self.cols();
        let cells = self.cells.iter_mut().enumerate();
        cells
            .filter(|(cell, _)| chosen(Square::at(*cell, cols)))
            .for_each(|(_, cell)| cell.mark(mark));
    }

    pub fn join(&mut self, kind: LineKind, cells: impl IntoIterator<Item = usize>) {
        self.lines.push(Line { kind, cells: cells.into_iter().collect() });
    }
}
