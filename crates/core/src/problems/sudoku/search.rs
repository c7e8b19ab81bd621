use std::ops::Range;
use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::shape::MOST_CELLS;
use super::{Digits, Grid, Shape};
use crate::search::{Details, Frame, Moment, Move, Problem, Reason, Value, first_set, nth_set};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// The first blank in reading order.
    InOrder,
    /// The blank with the fewest feasible digits; ties in reading order.
    Mrv,
    /// As `InOrder`, trying only the free bits of three masks.
    Bitmask,
    /// The tree of `InOrder`; its listing has an explicit stack.
    Iterative,
    /// As `Mrv`, unless a digit has fewer places in some unit. Ties go to rows, columns, boxes,
    /// then to the lower digit; the unit's blanks are tried in reading order.
    Propagate,
}

/// Room for any unit number masked to six bits, which spares the hot loop its bounds checks.
const UNIT_SLOTS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuSearch {
    shape: &'static Shape,
    strategy: Strategy,
    all: Digits,
    /// The cells that were blank at the start.
    blanks: Rc<[u8]>,
    placed: usize,
    digits: [u8; MOST_CELLS],
    used: [Digits; UNIT_SLOTS],
}

/// Which digit goes in a cell or, if `digit` is set, where that digit goes in a unit.
#[derive(Clone, Copy, Default)]
pub struct Question {
    cell_or_unit: u8,
    digit: u8,
    /// The digits, or the places in the unit, that are tried.
    tried: u16,
    /// The candidates, by index, that pass the check.
    feasible: u16,
}

pub(super) fn frame(shape: &Shape, trying: Option<Move>) -> Frame {
    let square = trying.map(|digit| shape.square(digit.slot()));
    Frame::call("solve", &[])
        .with_local("r", square.map(|square| Value::Index(square.row)))
        .with_local("c", square.map(|square| Value::Index(square.col)))
        .with_local("d", trying.map(|digit| Value::Number(digit.value() as i64)))
}

impl SudokuSearch {
    pub(super) fn new(grid: &Grid, strategy: Strategy) -> Self {
        let shape = grid.shape();
        let mut search = Self {
            shape,
            strategy,
            all: Digits::up_to(shape.side),
            blanks: grid.blanks().map(|cell| cell as u8).collect(),
            placed: 0,
            digits: [0; MOST_CELLS],
            used: [Digits::default(); UNIT_SLOTS],
        };
        grid.filled().into_iter().for_each(|given| search.apply(given));
        Self { placed: 0, ..search }
    }

    #[inline]
    fn feasible_digits(&self, cell: usize) -> Digits {
        let [row, col, block] = self.shape.units_of(cell);
        self.all
            - (self.used[row % UNIT_SLOTS]
                | self.used[col % UNIT_SLOTS]
                | self.used[block % UNIT_SLOTS])
    }

    #[inline(always)]
    fn toggle(&mut self, choice: Move) {
        let [row, col, block] = self.shape.units_of(choice.slot());
        self.used[row % UNIT_SLOTS].toggle(choice.value());
        self.used[col % UNIT_SLOTS].toggle(choice.value());
        self.used[block % UNIT_SLOTS].toggle(choice.value());
    }

    #[inline]
    fn about_cell(&self, cell: u8) -> Question {
        let feasible = self.feasible_digits(cell.into()).0;
        Question { cell_or_unit: cell, digit: 0, tried: self.all.0, feasible }
    }

    /// Out of line, which keeps the textbook strategy's loop small.
    #[inline(never)]
    fn narrowed_question(&self) -> Question {
        match self.strategy {
            Strategy::Mrv => self.tightest_cell(),
            Strategy::Propagate => self.tightest_question(),
            _ => {
                let question = self.about_cell(self.blanks[self.placed]);
                let feasible = ((1_u32 << question.feasible.count_ones()) - 1) as u16;
                Question { tried: question.feasible, feasible, ..question }
            }
        }
    }

    fn tightest_cell(&self) -> Question {
        let (mut best, mut fewest) = (0, usize::MAX);
        for &cell in self.blanks.iter().filter(|&&cell| self.digits[usize::from(cell)] == 0) {
            let options = self.feasible_digits(cell.into()).len();
            if options < fewest {
                (best, fewest) = (cell, options);
                if options == 0 {
                    break;
                }
            }
        }
        self.about_cell(best)
    }

    fn tightest_question(&self) -> Question {
        let mut best = self.tightest_cell();
        for unit in self.shape.units() {
            if best.feasible == 0 {
                break;
            }
            let (mut blanks, mut places) = (0_u16, [0_u16; 16]);
            for (place, cell) in self.shape.cells_of(unit).enumerate() {
                if self.digits[cell] == 0 {
                    let candidate = 1 << blanks.count_ones();
                    self.feasible_digits(cell)
                        .iter()
                        .for_each(|digit| places[digit - 1] |= candidate);
                    blanks |= 1 << place;
                }
            }
            for digit in (self.all - self.used[unit]).iter() {
                let feasible = places[digit - 1];
                if feasible.count_ones() < best.feasible.count_ones() {
                    best = Question {
                        cell_or_unit: unit as u8,
                        digit: digit as u8,
                        tried: blanks,
                        feasible,
                    };
                }
            }
        }
        best
    }

    /// Why this question was chosen: the rule `cell` or the kind of unit, with its feasible candidates.
    fn motive(&self, question: Question) -> Option<Reason> {
        let rule = match (self.strategy, question.digit) {
            (Strategy::InOrder | Strategy::Iterative | Strategy::Bitmask, _) => return None,
            (_, 0) => "cell",
            _ => self.shape.unit_kind(question.cell_or_unit.into()),
        };
        let feasible = (0..16).filter(|index| question.feasible >> index & 1 == 1);
        Some(Reason::new(
            rule,
            &feasible.map(|index| self.candidate(question, index)).collect::<Vec<_>>(),
        ))
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.shape);
        self.shape.cells().for_each(|cell| grid.set(cell, self.digits[cell].into()));
        grid
    }
}

impl Problem for SudokuSearch {
    type Decision = Question;

    #[inline]
    fn is_solved(&self) -> bool {
        self.placed == self.blanks.len()
    }

    #[inline(always)]
    fn decide(&self) -> (Question, usize) {
        let question = match self.strategy {
            Strategy::InOrder | Strategy::Iterative => self.about_cell(self.blanks[self.placed]),
            _ => self.narrowed_question(),
        };
        (question, question.tried.count_ones() as usize)
    }

    #[inline(always)]
    fn candidate(&self, question: Question, index: usize) -> Move {
        let Question { cell_or_unit, digit, tried, .. } = question;
        let option = if tried == self.all.0 { index } else { nth_set(tried.into(), index) };
        match digit {
            0 => Move::new(cell_or_unit.into(), option + 1),
            _ => Move::new(self.shape.cell_in(cell_or_unit.into(), option), digit.into()),
        }
    }

    #[inline]
    fn first_feasible(&self, question: Question, candidates: Range<usize>) -> usize {
        first_set(question.feasible.into(), candidates)
    }

    fn refusal(&self, choice: Move) -> Option<Reason> {
        let feasible = self.feasible_digits(choice.slot()).contains(choice.value());
        if feasible { None } else { self.grid().obstacle(choice) }
    }

    #[inline(always)]
    fn apply(&mut self, choice: Move) {
        self.digits[choice.slot() % MOST_CELLS] = choice.value() as u8;
        self.placed += 1;
        self.toggle(choice);
    }

    #[inline(always)]
    fn undo(&mut self, choice: Move) {
        self.digits[choice.slot() % MOST_CELLS] = 0;
        self.placed -= 1;
        self.toggle(choice);
    }

    fn explain(&self, moment: &Moment<Question>) -> Details {
        let question = moment.decision.filter(|_| moment.subject.is_some());
        Details {
            motive: question.and_then(|question| self.motive(question)),
            ..Details::default()
        }
    }

    fn frame(&self, trying: Option<Move>) -> Frame {
        let frame = frame(self.shape, trying);
        match self.strategy {
            Strategy::Iterative => {
                Frame { name: format!("stack[{}]", self.placed).into(), arguments: None, ..frame }
            }
            _ => frame,
        }
    }
}
