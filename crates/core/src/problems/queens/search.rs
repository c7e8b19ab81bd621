use std::ops::Range;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Queens, clashing_pairs, shared_line};
use crate::search::{
    Details, Event, Frame, Moment, Move, Problem, Reason, Value, first_set, nth_set,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Checks a square against each earlier row.
    Scan,
    /// Checks three arrays of flags. The tree is that of `Scan`.
    Arrays,
    /// Tries only the free bits of three masks, so nothing is rejected.
    Bitmask,
    /// Checks nothing before the last row.
    Brute,
}

/// Above this, visiting every solution to group them by symmetry would take too long.
const LARGEST_GROUPED: usize = 12;

pub(super) fn frame(row: usize, trying: Option<Move>) -> Frame {
    let column = trying.map(|queen| Value::Index(queen.value()));
    Frame::call("place", &[Value::Index(row)]).with_local("j", column)
}

/// One queen a row, rows top to bottom, columns left to right.
///
/// Every strategy is run on masks: they differ in what is tried and rejected, not in how the
/// code finds that out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueensSearch {
    n: usize,
    strategy: Strategy,
    column_of: [u8; 32],
    empty_rows: u32,
    /// Rows whose queen went onto an attacked square. The masks leave those queens out.
    reckless_rows: u32,
    columns: u32,
    /// Bit `col + 31 - row`.
    diagonals: u64,
    /// Bit `col + row`.
    anti_diagonals: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    row: u8,
    /// The columns that pass the check.
    feasible: u32,
}

impl QueensSearch {
    pub(super) fn new(puzzle: &Queens, strategy: Strategy) -> Self {
        let mut search = Self {
            n: puzzle.n,
            strategy,
            column_of: [0; 32],
            empty_rows: u32::MAX >> (32 - puzzle.n),
            reckless_rows: 0,
            columns: 0,
            diagonals: 0,
            anti_diagonals: 0,
        };
        puzzle.queens.iter().for_each(|&given| search.apply(given));
        search
    }

    #[inline]
    fn all_columns(&self) -> u32 {
        u32::MAX >> (32 - self.n)
    }

    #[inline]
    fn safe_columns(&self, row: usize) -> u32 {
        let diagonals = self.diagonals >> (31 - row) | self.anti_diagonals >> row;
        !(self.columns | diagonals as u32) & self.all_columns()
    }

    #[inline]
    fn toggle_lines(&mut self, queen: Move) {
        let (row, col) = (queen.slot(), queen.value());
        self.columns ^= 1 << col;
        self.diagonals ^= 1 << (col + 31 - row);
        self.anti_diagonals ^= 1 << (col + row);
    }

    fn queens(&self) -> impl Iterator<Item = Move> {
        let filled = (0..self.n).filter(|row| self.empty_rows >> row & 1 == 0);
        filled.map(|row| Move::new(row, self.column_of[row].into()))
    }

    #[inline]
    fn at_last_row(&self) -> bool {
        self.empty_rows.is_power_of_two()
    }
}

impl Problem for QueensSearch {
    type Decision = Row;

    #[inline]
    fn is_solved(&self) -> bool {
        self.empty_rows == 0
    }

    #[inline]
    fn decide(&self) -> (Row, usize) {
        let row = self.empty_rows.trailing_zeros() as usize;
        let feasible = match self.strategy {
            Strategy::Brute if !self.at_last_row() => self.all_columns(),
            Strategy::Brute if self.reckless_rows != 0 => 0,
            _ => self.safe_columns(row),
        };
        let only_free = self.strategy == Strategy::Bitmask;
        (
            Row { row: row as u8, feasible },
            if only_free { feasible.count_ones() as usize } else { self.n },
        )
    }

    #[inline]
    fn candidate(&self, Row { row, feasible }: Row, index: usize) -> Move {
        let only_free = self.strategy == Strategy::Bitmask;
        Move::new(row.into(), if only_free { nth_set(feasible, index) } else { index })
    }

    #[inline]
    fn first_feasible(&self, row: Row, candidates: Range<usize>) -> usize {
        let only_free = self.strategy == Strategy::Bitmask;
        if only_free { candidates.start } else { first_set(row.feasible, candidates) }
    }

    /// The attacker and the candidate; under `Brute`, the first pair that clashes.
    fn refusal(&self, choice: Move) -> Option<Reason> {
        let mut attacks = self
            .queens()
            .filter_map(|queen| Some(Reason::new(shared_line(queen, choice)?, &[queen, choice])));
        match self.strategy {
            Strategy::Brute if !self.at_last_row() => None,
            Strategy::Brute => {
                clashing_pairs(&self.queens().chain([choice]).collect::<Vec<_>>()).next()
            }
            // The arrays are looked up in the order of their names.
            Strategy::Arrays => attacks.min_by_key(|attack| {
                ["column", "diagonal", "anti-diagonal"].iter().position(|&line| line == attack.rule)
            }),
            Strategy::Scan | Strategy::Bitmask => attacks.next(),
        }
    }

    #[inline]
    fn apply(&mut self, queen: Move) {
        let row = queen.slot();
        self.column_of[row] = queen.value() as u8;
        self.empty_rows &= !(1 << row);
        if self.strategy == Strategy::Brute && self.safe_columns(row) >> queen.value() & 1 == 0 {
            self.reckless_rows |= 1 << row;
        } else {
            self.toggle_lines(queen);
        }
    }

    #[inline]
    fn undo(&mut self, queen: Move) {
        let row = 1 << queen.slot();
        self.column_of[queen.slot()] = 0;
        self.empty_rows |= row;
        if self.reckless_rows & row == 0 {
            self.toggle_lines(queen);
        }
        self.reckless_rows &= !row;
    }

    fn explain(&self, moment: &Moment<Row>) -> Details {
        let rows_left = self.empty_rows.count_ones()
            - u32::from(matches!(moment.event, Event::Rejected | Event::Undone));
        Details::default().with_number("rows_below", rows_left.into())
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        frame((self.empty_rows.trailing_zeros() as usize).min(self.n), trying)
    }

    /// The least of the board's eight turns and reflections.
    fn symmetry_class(&self) -> Option<Vec<u8>> {
        if self.n > LARGEST_GROUPED {
            return None;
        }
        let board = self.column_of[..self.n].to_vec();
        let mut transposed = board.clone();
        self.queens().for_each(|queen| transposed[queen.value()] = queen.slot() as u8);
        let last = self.n as u8 - 1;
        let and_upside_down = |board: Vec<u8>| [board.iter().rev().copied().collect(), board];
        let and_mirrored = |board: Vec<u8>| [board.iter().map(|col| last - col).collect(), board];
        [board, transposed].into_iter().flat_map(and_upside_down).flat_map(and_mirrored).min()
    }
}
