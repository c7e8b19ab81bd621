//! The questions of a paper, in the order of a course.

use std::ops::RangeInclusive;

use super::asks::{self, Asked};
use crate::random::Random;
use crate::search::{Find, Snapshot};
use crate::{Params, comma_list};

pub struct Topic {
    pub page: &'static str,
    pub strategy: &'static str,
    pub find: Find,
    pub puzzle: fn(&mut Random) -> Params,
    pub ask: fn(&[Snapshot], &mut Random) -> Asked,
}

const fn topic(
    page: &'static str,
    strategy: &'static str,
    puzzle: fn(&mut Random) -> Params,
    ask: fn(&[Snapshot], &mut Random) -> Asked,
) -> Topic {
    Topic { page, strategy, find: Find::All, puzzle, ask }
}

pub const TOPICS: &[Topic] = &[
    topic("enumerate", "plain", enumeration, asks::output),
    topic("enumerate", "plain", enumeration, asks::calls),
    topic("queens", "scan", queens, diagonal_cut),
    topic("maze", "plain", maze, asks::output),
    topic("subset-sum", "lexicographic", equal_items, asks::count),
    topic("subset-sum", "pruned", different_items, asks::calls),
    topic("sums", "plain", sums, asks::output),
    Topic { find: Find::First, ..topic("colouring", "plain", colouring, asks::backtracks) },
    topic("knapsack", "bound", knapsack, bound_cut),
    topic("tsp", "bound", salesman, bound_cut),
];

/// Two queens in one column would be seen at a glance.
fn diagonal_cut(steps: &[Snapshot], random: &mut Random) -> Asked {
    asks::cut(|step| step.refusal.iter().all(|refusal| refusal.rule != "column"), steps, random)
}

/// At the last of five items there is no bound left to work out.
fn bound_cut(steps: &[Snapshot], random: &mut Random) -> Asked {
    asks::cut(|step| step.is_cut() && step.path.len() < 4, steps, random)
}

fn within(range: RangeInclusive<usize>, random: &mut Random) -> usize {
    *range.start() + random.below(range.count())
}

fn numbers(count: usize, range: RangeInclusive<usize>, random: &mut Random) -> Vec<usize> {
    (0..count).map(|_| within(range.clone(), random)).collect()
}

fn different(count: usize, range: RangeInclusive<usize>, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<usize> = range.collect();
    random.shuffle(&mut numbers);
    numbers.truncate(count);
    numbers
}

fn enumeration(random: &mut Random) -> Params {
    let of_kind = |kind| Params::default().with("kind", kind);
    match random.below(4) {
        0 => of_kind("binary").with("n", within(3..=5, random)),
        1 => of_kind("permutations").with("n", within(3..=5, random)),
        2 => of_kind("combinations")
            .with("n", within(5..=7, random))
            .with("k", within(2..=4, random)),
        _ => {
            let letters = numbers(within(4..=5, random), 0..=2, random).into_iter();
            of_kind("permutations")
                .with("word", String::from_iter(letters.map(|at| ['A', 'B', 'C'][at])))
        }
    }
}

fn queens(random: &mut Random) -> Params {
    Params::default().with("n", within(5..=6, random))
}

/// 4×4, with about a quarter of its cells walled.
fn maze(random: &mut Random) -> Params {
    let walls = random.below(1 << 16) & random.below(1 << 16) & 0x7FFE;
    Params::default().with("n", 4).with("walls", format!("{walls:04x}"))
}

fn subset_sum(items: Vec<usize>, random: &mut Random) -> Params {
    let total: usize = items.iter().sum();
    let target = within(total / 3..=2 * total / 3, random);
    Params::default().with("items", comma_list(items)).with("target", target)
}

fn equal_items(random: &mut Random) -> Params {
    let mut items = numbers(5, 1..=6, random);
    items.push(items[1]);
    subset_sum(items, random).with_flag("distinct", true)
}

fn different_items(random: &mut Random) -> Params {
    subset_sum(different(5, 2..=12, random), random)
}

fn sums(random: &mut Random) -> Params {
    let mut items = different(within(3..=4, random), 2..=7, random);
    items.sort_unstable();
    Params::default().with("items", comma_list(items)).with("target", within(10..=15, random))
}

fn colouring(random: &mut Random) -> Params {
    let pairs = (1..=6).flat_map(|a| (a + 1..=6).map(move |b| format!("{a}-{b}")));
    let edges = pairs.filter(|_| random.below(2) == 0);
    Params::default().with("n", 6).with("edges", comma_list(edges)).with("colours", 3)
}

fn knapsack(random: &mut Random) -> Params {
    Params::default()
        .with("weights", comma_list(numbers(5, 2..=7, random)))
        .with("values", comma_list(different(5, 2..=15, random)))
        .with("capacity", within(9..=13, random))
}

/// Five cities, with the same cost both ways.
fn salesman(random: &mut Random) -> Params {
    let costs = numbers(25, 2..=9, random);
    let cost = |from: usize, to: usize| {
        if from == to { 0 } else { costs[5 * from.min(to) + from.max(to)] }
    };
    Params::default().with("n", 5).with("costs", comma_list((0..25).map(|at| cost(at / 5, at % 5))))
}
