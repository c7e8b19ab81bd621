//! Keeps, for each letter of the word, the cells where it could still be, and settles the most
//! cornered letter first. A word that fails only at its end is then refuted from that end.

use super::{LONGEST_SIDE, WordSearch};
use crate::Square;

/// A set of cells: a mask for each row.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cells([u32; LONGEST_SIDE]);

impl Cells {
    fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut cells = Self::default();
        squares.into_iter().for_each(|square| cells.0[square.row] |= 1 << square.col);
        cells
    }

    fn join(self, other: Self, keep: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|row| keep(self.0[row], other.0[row])))
    }

    fn neighbours(self) -> Self {
        let row_at = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(std::array::from_fn(|row| {
            row_at(row) << 1 | row_at(row) >> 1 | row_at(row + 1) | row_at(row.wrapping_sub(1))
        }))
    }

    fn len(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        let all = (0..LONGEST_SIDE * LONGEST_SIDE).map(|cell| Square::at(cell, LONGEST_SIDE));
        all.filter(move |square| self.0[square.row] >> square.col & 1 == 1)
    }
}

/// The cells of the whole word, starting with those traced by hand.
pub fn trace(puzzle: &WordSearch) -> Option<Vec<usize>> {
    let (cells, word) = (puzzle.codes(&puzzle.cells), puzzle.codes(&puzzle.word));
    // Every step changes colour on a chessboard, so the first letter's colour fixes them all.
    let squares = (0..2).find_map(|first_colour| {
        let homes = |(place, &letter): (usize, &usize)| {
            let given = puzzle.path.get(place).map(|step| step.value());
            let fitting = (0..cells.len())
                .filter(|&cell| cells[cell] == letter && given.is_none_or(|given| given == cell));
            let squares = fitting.map(|cell| Square::at(cell, puzzle.cols));
            Cells::of(
                squares.filter(|square| (square.row + square.col + place) % 2 == first_colour),
            )
        };
        settle(word.iter().enumerate().map(homes).collect(), &word)
    })?;
    Some(squares.into_iter().map(|square| square.index(puzzle.cols)).collect())
}

fn settle(mut homes: Vec<Cells>, word: &[usize]) -> Option<Vec<Square>> {
    narrow(&mut homes);
    if !has_room(&homes, word) {
        return None;
    }
    let unsettled = (0..homes.len()).filter(|&place| homes[place].len() > 1);
    let Some(place) = unsettled.min_by_key(|&place| homes[place].len()) else {
        return homes.iter().map(|home| home.squares().next()).collect();
    };
    // Hugging the edge of what is free leaves the rest in one piece.
    let free = unsettled_cells(&homes);
    let mut squares: Vec<Square> = homes[place].squares().collect();
    squares.sort_by_cached_key(|&square| {
        Cells::of([square]).neighbours().join(free, |a, b| a & b).len()
    });
    squares.into_iter().find_map(|square| {
        let mut trial = homes.clone();
        trial[place] = Cells::of([square]);
        settle(trial, word)
    })
}

fn unsettled_cells(homes: &[Cells]) -> Cells {
    homes
        .iter()
        .filter(|home| home.len() > 1)
        .fold(Cells::default(), |all, &home| all.join(home, |a, b| a | b))
}

/// Drops the cells that are settled on another letter, or that touch no home of a neighbouring one.
fn narrow(homes: &mut [Cells]) {
    let mut before = Vec::new();
    while before != homes {
        before = homes.to_vec();
        let settled = homes.iter().filter(|home| home.len() == 1);
        let taken = settled.fold(Cells::default(), |all, &home| all.join(home, |a, b| a | b));
        for home in homes.iter_mut().filter(|home| home.len() > 1) {
            *home = home.join(taken, |a, b| a & !b);
        }
        let forwards = (1..homes.len()).map(|place| (place - 1, place));
        for (from, to) in forwards.clone().chain(forwards.rev().map(|(a, b)| (b, a))) {
            homes[to] = homes[to].join(homes[from].neighbours(), |a, b| a & b);
        }
    }
}

/// Whether each letter has, on each colour, as many cells as the word needs there.
fn has_room(homes: &[Cells], word: &[usize]) -> bool {
    let mut needs = vec![(0, Cells::default()); 2 * word.len()];
    homes.iter().enumerate().all(|(place, &home)| {
        let (count, cells) = &mut needs[2 * word[place] + place % 2];
        (*count, *cells) = (*count + 1, cells.join(home, |a, b| a | b));
        home.len() > 0 && cells.len() >= *count
    })
}
