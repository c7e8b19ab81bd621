//! Makes the random cases of a problem from the `inputs` in its `listing.toml`.

use std::fmt;
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use minijinja::{Environment, context};
use quay_lui_core::{Params, comma_list};
use quay_lui_site::listings::Search;

use crate::expected;

/// The moves made by hand before the search starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ByHand {
    Nothing,
    Legal,
    Illegal,
}

impl ByHand {
    pub const ALL: [Self; 3] = [Self::Nothing, Self::Legal, Self::Illegal];
}

pub struct Case {
    pub problem: &'static str,
    /// The puzzle with its moves by hand.
    pub puzzle: Params,
    pub search: Search,
    pub zero_based: bool,
    pub in_english: bool,
    /// A program that reads its puzzle must take the same steps with that input and with none.
    pub has_input: bool,
}

impl Case {
    /// The query of the link that shows this run.
    pub fn query(&self) -> Params {
        let Search { strategy, bug, find } = self.search;
        let query = self.puzzle.clone().with("mode", "watch").with("strategy", strategy);
        query.with("find", find).with_any("bug", bug.to_owned())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}?{} from {}", self.problem, self.query(), u8::from(!self.zero_based))
    }
}

/// The functions that an input's template can call.
fn input_templates(rng: Rng) -> Environment<'static> {
    let mut templates = Environment::new();
    let shared = Arc::new(Mutex::new(rng));
    let number = move |least: i64, most: i64| shared.lock().unwrap().i64(least..=most);
    templates.add_function("number", number.clone());
    templates.add_function("numbers", {
        let number = number.clone();
        move |count: usize, least: i64, most: i64| {
            comma_list((0..count).map(|_| number(least, most)))
        }
    });
    templates.add_function("letters", move |count: usize, alphabet: &str| {
        let alphabet: Vec<char> = alphabet.chars().collect();
        let letter = |_| alphabet[number(0, alphabet.len() as i64 - 1) as usize];
        (0..count).map(letter).collect::<String>()
    });
    templates
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// A case for every search, input, kind of moves by hand and counting base. For a longer check,
/// `CASES` multiplies them and `SEED` gives others.
pub fn random(problem: &'static str, searches: &[Search], inputs: &[String]) -> Vec<Case> {
    let mut rng = Rng::with_seed(setting("SEED", 2027));
    let templates = input_templates(rng.fork());
    // A problem with few searches gets several inputs for each.
    let rounds = 6_usize.div_ceil(searches.len()) * setting("CASES", 1) as usize;
    let mut cases = Vec::new();
    for search in searches.repeat(rounds) {
        for input in inputs {
            for by_hand in ByHand::ALL {
                for zero_based in [false, true] {
                    let query =
                        templates.render_str(input, context! { problem, bug => search.bug });
                    let puzzle = Params::parse(&query.unwrap());
                    let (in_english, has_input) = (rng.bool(), rng.bool());
                    let mut case =
                        Case { problem, puzzle, search, zero_based, in_english, has_input };
                    case.puzzle = expected::played(&case, by_hand, &mut rng);
                    cases.push(case);
                }
            }
        }
    }
    cases
}
