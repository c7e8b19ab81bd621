//! The exercises. Each also has a folder of content in `web/exercises`, which gives their order.

mod colouring;
mod enumerations;
mod knapsack;
mod knight;
mod mazes;
mod queens;
mod salesman;
mod subsequences;
mod sudoku;
mod sums;
mod word_search;

use std::ops::RangeInclusive;

use quay_lui_core::Random;

use crate::Case;
use crate::exercise::{Answer, Exercise};
use crate::notation::square;

pub static EXERCISES: [Exercise; 25] = [
    enumerations::BINARY_STRINGS,
    enumerations::COMBINATIONS,
    enumerations::PERMUTATIONS,
    enumerations::REPEATED_LETTERS,
    enumerations::BRACKETS,
    sums::SUBSETS,
    sums::WITH_REUSE,
    sums::PARTITIONS,
    sums::ONE_SUBSET,
    sums::EQUAL_PARTS,
    sums::FEWEST_NOTES,
    mazes::DOWN_RIGHT,
    mazes::ALL_PATHS,
    queens::COUNT,
    queens::BOARD,
    queens::SCORE,
    sudoku::SOLVE,
    sudoku::COUNT,
    subsequences::INCREASING,
    subsequences::ACCELERATING,
    word_search::WORD_SEARCH,
    colouring::COLOURING,
    knight::TOUR,
    knapsack::KNAPSACK,
    salesman::TSP,
];

fn pick(random: &mut Random, range: RangeInclusive<i64>) -> i64 {
    range.start() + random.below((range.end() - range.start() + 1) as usize) as i64
}

fn pick_many(random: &mut Random, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..count).map(|_| pick(random, range.clone())).collect()
}

fn pick_distinct(random: &mut Random, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    let mut values: Vec<i64> = range.collect();
    random.shuffle(&mut values);
    values.truncate(count);
    values
}

fn parse_all(cases: &[&str]) -> Vec<Case> {
    cases.iter().map(|text| Case::parse(text)).collect()
}

/// Ascending, and each once.
fn distinct(values: &[i64]) -> Vec<i64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values.dedup();
    values
}

fn occurrences(values: &[i64], value: i64) -> usize {
    values.iter().filter(|&&other| other == value).count()
}

fn squares(rows: i64, columns: i64) -> Vec<i64> {
    (1..=rows).flat_map(|row| (1..=columns).map(move |column| square(row, column))).collect()
}

/// Where these values are among the items, from 1. Equal items are used from the first on.
fn places(items: &[i64], values: &[i64]) -> Answer {
    let mut places = Vec::new();
    for &value in values {
        let free =
            (1..).zip(items).find(|&(place, &item)| item == value && !places.contains(&place));
        places.extend(free.map(|(place, _)| place));
    }
    places
}

/// A 1 for each of the `count` places that is taken, and a 0 for each other.
fn flags(count: usize, places: &[i64]) -> Answer {
    (1..=count as i64).map(|place| places.contains(&place).into()).collect()
}

/// A program may go through the items as given, ascending or descending. It may note the values that
/// it takes, their places, or a flag for each item.
fn subset_forms(case: &Case, subset: &[i64]) -> Vec<Answer> {
    let mut ascending = case.items().to_vec();
    ascending.sort_unstable();
    let descending = ascending.iter().rev().copied().collect();
    let forms = |items: Vec<i64>| {
        let places = distinct(&places(&items, subset));
        [
            places.iter().map(|&place| items[place as usize - 1]).collect(),
            flags(items.len(), &places),
            places,
        ]
    };
    [ascending, case.items().to_vec(), descending].into_iter().flat_map(forms).collect()
}
