//! One suite over every problem, checked against brute force that shares no code with the crate.

mod answers;
mod brute_force;
mod figures;
mod links;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod travel;

use quay_lui_core::problems::*;
use quay_lui_core::search::{Find, Machine, Search};
use quay_lui_core::{Params, Puzzle};
use strum::VariantNames;
use support::seeded;

fn read<P: Puzzle>(query: &str) -> P {
    P::read(&Params::parse(query)).unwrap()
}

/// A search for each strategy.
fn searches<P: Puzzle>(puzzle: &P, find: Find) -> impl Iterator<Item = Search<P::Problem>> {
    P::Strategy::VARIANTS.iter().map(move |name| puzzle.search(name.parse().ok().unwrap(), find))
}

macro_rules! suite {
    ($($name:ident: $puzzle:ty),* $(,)?) => {$(
        mod $name {
            use super::*;

            proptest::proptest! {
                #![proptest_config(seeded(300))]

                #[test]
                fn verdicts_agree_with_brute_force(case in brute_force::$name()) {
                    answers::check_verdict::<$puzzle>(&case);
                }

                #[test]
                fn every_strategy_finds_what_brute_force_finds(case in brute_force::$name()) {
                    answers::check_searches::<$puzzle>(&case);
                }

                #[test]
                fn a_link_reads_back(case in brute_force::$name()) {
                    links::check_round_trip(&case.puzzle::<$puzzle>());
                }

                #[test]
                fn no_link_panics(query in links::garbled(<$puzzle>::KEYS)) {
                    if let Ok(puzzle) = <$puzzle>::read(&Params::parse(&query)) {
                        links::check_round_trip(&puzzle);
                        searches(&puzzle, <$puzzle>::FINDS[0]).for_each(|mut search| search.run_to(200));
                    }
                }
            }

            proptest::proptest! {
                #![proptest_config(seeded(40))]

                #[test]
                fn travel_agrees_with_stepping(case in brute_force::$name(), jumps in travel::jumps()) {
                    for &find in <$puzzle>::FINDS {
                        searches(&case.puzzle::<$puzzle>(), find).for_each(|search| travel::check(search, &jumps));
                    }
                }

                #[test]
                fn undo_restores_the_position(case in brute_force::$name()) {
                    searches(&case.puzzle::<$puzzle>(), <$puzzle>::FINDS[0]).for_each(travel::check_undo);
                }
            }
        }
    )*};
}

suite! {
    queens_puzzle: queens::Queens,
    sudoku_puzzle: sudoku::Sudoku,
    subset_sum_puzzle: subset_sum::SubsetSum,
    increasing_puzzle: subsequence::Increasing,
    accelerating_puzzle: subsequence::Accelerating,
    knight_puzzle: knight::Knight,
    word_search_puzzle: word_search::WordSearch,
    maze_puzzle: maze::Maze,
    enumerate_puzzle: enumerate::Enumeration,
}
