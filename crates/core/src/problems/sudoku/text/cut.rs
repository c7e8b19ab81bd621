//! Decides where each grid of a table begins and ends.
//!
//! Counting rows is not enough. An empty row of a spreadsheet may belong to a grid or stand between
//! two, and after a lost row every later grid would be spliced from two neighbours. So each way to
//! cut the lines into pieces has a cost, and dynamic programming finds the cheapest: the one with
//! few damaged pieces, few clashes and even gaps. Where two ways tie, nothing is guessed.

use std::ops::Range;

use super::layout::Role;
use crate::problems::sudoku::Shape;

/// More lines than any grid has, with its rules.
const LONGEST_PIECE: usize = 64;

// The costs, from the least to the most suspicious.
const PIECE: u32 = 1;
const UNUSUAL_GAP: u32 = 2;
const WRONG_HEIGHT: u32 = 4;
const STRAY_GAP_INSIDE: u32 = 5;
const MAY_JOIN_TWO_GRIDS: u32 = 10;
const DOUBTFUL_EDGE: u32 = 12;
const NOT_ONE_SOLUTION: u32 = 30;
const JOINS_TWO_GRIDS: u32 = 50;
const CLASH: u32 = 60;
const DAMAGE: u32 = 100;
const RULED_OUT: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub lines: Range<usize>,
    /// The lines that are the rows of a grid. A damaged piece has none.
    pub rows: Vec<usize>,
}

impl Piece {
    pub fn is_grid(&self) -> bool {
        !self.rows.is_empty()
    }
}

/// What the rules of Sudoku say of the grid that some lines would make.
pub trait Judge {
    fn has_clash(&self, rows: &[usize]) -> bool;
    fn has_one_solution(&self, rows: &[usize]) -> bool;
}

/// The pieces in order. With `goes_on`, more lines follow, so the last few need not fit.
pub fn pieces(roles: &[Role], shape: &Shape, goes_on: bool, judge: &dyn Judge) -> Vec<Piece> {
    let required = roles.iter().filter(|role| role.is_required()).count();
    let cutter = Cutter { roles, shape, goes_on, judge, has_many: required > shape.side };
    let mut ways = cutter.cheapest_ways(false);
    // The solver is slower than a look for clashes, so it is asked only where something is amiss.
    if cutter.has_many && (ways[0] != ways[1] || !ways[0].iter().all(Piece::is_grid)) {
        ways = cutter.cheapest_ways(true);
    }
    let [mut first, last] = ways;
    for piece in &mut first {
        let same_start = last.binary_search_by_key(&piece.lines.start, |other| other.lines.start);
        if !same_start.is_ok_and(|index| last[index] == *piece) {
            piece.rows.clear();
        }
    }
    first
}

/// Whether no row touches these lines, above or below.
pub fn stands_apart(roles: &[Role], lines: Range<usize>) -> bool {
    let neighbours = [lines.start.checked_sub(1), Some(lines.end)];
    !neighbours.into_iter().filter_map(|at| roles.get(at?)).any(|role| role.is_required())
}

/// Of the cheapest ways to cut, the one that cuts earliest and the one that cuts latest.
type Ways = [Vec<Piece>; 2];
/// A piece and its cost.
type Candidate = (Piece, u32);

struct Cutter<'a> {
    roles: &'a [Role],
    shape: &'a Shape,
    goes_on: bool,
    judge: &'a dyn Judge,
    /// Whether there are rows for more than one grid. Clashes tell grids apart, but say nothing
    /// about where a lone grid stands: it may just be mistyped.
    has_many: bool,
}

impl Cutter<'_> {
    /// Cuts once to learn how many lines usually part two grids, and then again with that in mind.
    fn cheapest_ways(&self, uses_solver: bool) -> Ways {
        let starting_at = |start| {
            let mut candidates = self.damaged_pieces(start);
            candidates.extend(self.grid(start, false, uses_solver));
            candidates.extend(self.grid(start, true, uses_solver));
            candidates
        };
        let candidates: Vec<_> = (0..self.roles.len()).map(starting_at).collect();
        let ways = self.choose(&candidates, None);
        match Spacing::of(&ways, self.roles) {
            None => ways,
            spacing => self.choose(&candidates, spacing),
        }
    }

    /// The grid whose first row is at `start`. With `has_band_rows`, an empty row parts its bands.
    fn grid(&self, start: usize, has_band_rows: bool, uses_solver: bool) -> Option<Candidate> {
        let (roles, Shape { side, box_rows, .. }) = (self.roles, self.shape);
        // Bit `n` of `gaps` is set if a gap stands above row `n`.
        let (mut rows, mut gaps, mut end) = (Vec::new(), 0_u32, start);
        roles[start].can_be_row().then_some(())?;
        while rows.len() < *side {
            let role = *roles.get(end).filter(|_| end - start < LONGEST_PIECE)?;
            let starts_band = !rows.is_empty() && rows.len() % box_rows == 0;
            if has_band_rows && starts_band && gaps >> rows.len() == 0 {
                (role == Role::Empty).then(|| gaps |= 1 << rows.len())?;
            } else if role == Role::Gap {
                gaps |= 1 << rows.len();
            } else {
                role.can_be_row().then(|| rows.push(end))?;
            }
            end += 1;
        }
        let count = |wanted| rows.iter().filter(|&&row| roles[row] == wanted).count();
        if count(Role::Row) == 0 || self.has_many && 2 * count(Role::Empty) > *side {
            return None;
        }

        let has_clash = self.has_many && self.judge.has_clash(&rows);
        let gap_every = |step| (step..*side).step_by(step).fold(0, |gaps, row| gaps | 1 << row);
        let has_stray_gap = ![0, gap_every(1), gap_every(*box_rows)].contains(&gaps);
        let is_doubtful = |row: &&usize| roles[**row] != Role::Row;
        let doubtful_edges = rows.iter().take_while(is_doubtful).count()
            + rows.iter().rev().take_while(is_doubtful).count();
        // Only a plainly drawn grid may be mistyped. With any other, a clash shows a wrong cut.
        if has_clash && (doubtful_edges > 0 || has_stray_gap && !stands_apart(roles, start..end)) {
            return None;
        }
        let mut cost = PIECE + DOUBTFUL_EDGE * doubtful_edges as u32;
        cost += if has_stray_gap { STRAY_GAP_INSIDE } else { 0 };
        if has_clash {
            cost += CLASH;
        } else if uses_solver && !self.judge.has_one_solution(&rows) {
            cost += NOT_ONE_SOLUTION;
        }
        Some((Piece { lines: start..end, rows }, cost))
    }

    /// Each stretch from `start` that could be one damaged grid.
    fn damaged_pieces(&self, start: usize) -> Vec<Candidate> {
        let can_be_edge = |role: Role| role.is_required() || role == Role::TitleOrMisfit;
        let (side, mut pieces) = (self.shape.side, Vec::new());
        if !can_be_edge(self.roles[start]) {
            return pieces;
        }
        let (mut height, mut gaps) = (0, 0);
        for (at, &role) in self.roles.iter().enumerate().skip(start).take(LONGEST_PIECE) {
            height += usize::from(role.can_be_row() || can_be_edge(role));
            if height > side + 2 {
                break;
            }
            if can_be_edge(role) {
                gaps += usize::from(at > start && !can_be_edge(self.roles[at - 1]));
                let cost = self.damage_cost(start..at + 1, height, gaps);
                pieces.push((Piece { lines: start..at + 1, rows: Vec::new() }, cost));
            }
        }
        pieces
    }

    /// `gaps` is how often the piece's rows are interrupted. Several gaps are the layout's own,
    /// but a single one more likely parts two grids.
    fn damage_cost(&self, lines: Range<usize>, height: usize, gaps: usize) -> u32 {
        let (roles, side) = (&self.roles[lines.clone()], self.shape.side);
        let is_apart = stands_apart(self.roles, lines);
        let has_title = roles.contains(&Role::Title);
        let doubt = if has_title && height >= side
            || gaps == 1 && !is_apart && roles.contains(&Role::Gap)
        {
            JOINS_TWO_GRIDS
        } else if has_title || height > side && (gaps == 1 || !is_apart) {
            MAY_JOIN_TWO_GRIDS
        } else {
            0
        };
        PIECE + DAMAGE + doubt + if height == side { 0 } else { WRONG_HEIGHT }
    }

    /// The cost of leaving out the lines between the `end` of one piece and the `next`.
    fn gap_cost(&self, end: usize, next: &Piece, spacing: Option<Spacing>) -> u32 {
        let (start, gap) = (next.lines.start, next.lines.start - end);
        let (least, cost) = match spacing.filter(|_| end > 0) {
            None => return 0,
            Some(Spacing::Even(usual)) => (usual, if gap == usual { 0 } else { UNUSUAL_GAP }),
            Some(Spacing::AtLeast(least)) => (least, 0),
        };
        // A damaged grid must not make up its rows from the gap beside it.
        let is_doubtful = |&at: &usize| !self.roles[at].is_required();
        let borrows = || {
            [end - 1, start].iter().any(is_doubtful)
                || gap == 0 && next.rows.iter().any(is_doubtful)
        };
        if gap < least && borrows() { RULED_OUT } else { cost }
    }

    /// Picks pieces that hold every required line. `candidates` has those that start at each line.
    fn choose(&self, candidates: &[Vec<Candidate>], spacing: Option<Spacing>) -> Ways {
        let length = self.roles.len();
        let must_fit = if self.goes_on { length.saturating_sub(LONGEST_PIECE) } else { length };
        // For each line, the least cost of cutting from there on, and the piece that comes next
        // in each of the two ways.
        let mut costs = vec![0; length + 1];
        let mut next: Vec<Option<[&Piece; 2]>> = vec![None; length + 1];
        let mut required = None;
        for at in (0..must_fit).rev() {
            required = self.roles[at].is_required().then_some(at).or(required);
            let Some(required) = required else { continue };
            let mut least = u32::MAX;
            let starts = at.max(required.saturating_sub(LONGEST_PIECE))..=required;
            for (piece, cost) in candidates[starts].iter().flatten() {
                let total = self.gap_cost(at, piece, spacing) + cost + costs[piece.lines.end];
                if total < least {
                    (least, next[at]) = (total, Some([piece; 2]));
                } else if total == least {
                    next[at] = next[at].map(|[first, _]| [first, piece]);
                }
            }
            costs[at] = least;
        }
        [0, 1].map(|way| {
            let piece_from = |at: usize| Some(next[at]?[way]);
            std::iter::successors(piece_from(0), |piece| piece_from(piece.lines.end))
                .cloned()
                .collect()
        })
    }
}

/// How many lines part the grids of a table.
#[derive(Clone, Copy)]
enum Spacing {
    Even(usize),
    AtLeast(usize),
}

impl Spacing {
    fn of(ways: &Ways, roles: &[Role]) -> Option<Self> {
        let pairs = ways.iter().flat_map(|way| way.windows(2));
        let between_grids = pairs.filter(|pair| pair.iter().all(Piece::is_grid));
        let gaps = between_grids.map(|pair| pair[0].lines.end..pair[1].lines.start);

        // A gap with a sure row on each side is no guess.
        let is_sure = |gap: &Range<usize>| [roles[gap.start - 1], roles[gap.end]] == [Role::Row; 2];
        let sure = gaps.clone().filter(is_sure).map(|gap| gap.len());
        if let Some(least) = sure.clone().min().filter(|&least| Some(least) < sure.max()) {
            return Some(Self::AtLeast(least));
        }

        let mut lengths: Vec<usize> = gaps.map(|gap| gap.len()).collect();
        lengths.sort_unstable();
        let tallies = || lengths.chunk_by(|a, b| a == b);
        let commonest = tallies().max_by_key(|same| same.len())?;
        // If each way has a gap of its own, to pick a gap would be to guess the way.
        let is_tied = tallies().filter(|same| same.len() == commonest.len()).count() > 1;
        (!is_tied || ways[0] == ways[1]).then_some(Self::Even(commonest[0]))
    }
}
