//! One suite over every problem, checked against brute force that shares no code with the crate.

mod answers;
mod bounds;
mod cases;
mod figures;
mod graphs;
mod homework;
mod links;
mod revision;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod travel;

use cases::Cases;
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
    ($($module:ident: $($puzzle:ident),+;)*) => {$($(
        #[allow(non_snake_case, reason = "each is named after its puzzle's type")]
        mod $puzzle {
            use quay_lui_core::problems::$module::$puzzle;

            use super::*;

            proptest::proptest! {
                #![proptest_config(seeded(300))]

                #[test]
                fn verdicts_agree_with_brute_force(case in $puzzle::cases()) {
                    answers::check_verdict::<$puzzle>(&case);
                }

                #[test]
                fn every_strategy_finds_what_brute_force_finds(case in $puzzle::cases()) {
                    answers::check_searches::<$puzzle>(&case);
                }

                #[test]
                fn no_solution_is_better_than_its_bound(case in $puzzle::cases()) {
                    bounds::check::<$puzzle>(&case);
                }

                #[test]
                fn a_link_reads_back(case in $puzzle::cases()) {
                    links::check_round_trip(&case.puzzle::<$puzzle>());
                }

                #[test]
                fn no_link_panics(query in links::garbled($puzzle::KEYS)) {
                    if let Ok(puzzle) = $puzzle::read(&Params::parse(&query)) {
                        links::check_round_trip(&puzzle);
                        searches(&puzzle, $puzzle::FINDS[0]).for_each(|mut search| search.run_to(200));
                    }
                }
            }

            proptest::proptest! {
                #![proptest_config(seeded(40))]

                #[test]
                fn travel_agrees_with_stepping(case in $puzzle::cases(), jumps in travel::jumps()) {
                    for &find in $puzzle::FINDS {
                        searches(&case.puzzle::<$puzzle>(), find).for_each(|search| travel::check(search, &jumps));
                    }
                }

                #[test]
                fn undo_restores_the_position(case in $puzzle::cases()) {
                    searches(&case.puzzle::<$puzzle>(), $puzzle::FINDS[0]).for_each(travel::check_undo);
                }
            }
        }
    )+)*};
}

quay_lui_core::for_each_problem!(suite);
