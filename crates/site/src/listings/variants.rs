//! Works out which variants of a listing the page can ask for.

use quay_lui_content::listings::ZERO_BASED;
use quay_lui_core::{Puzzle, for_each_problem, problems};
use strum::VariantNames;

use super::Folder;

/// One way to search a problem, in the words of a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub strategy: &'static str,
    /// The experiment, or nothing.
    pub bug: &'static str,
    pub find: &'static str,
}

pub struct Problem {
    pub name: &'static str,
    /// The name of its listing's folder.
    pub family: &'static str,
    /// Every strategy and experiment, with every `find`.
    pub searches: Vec<Search>,
}

impl Problem {
    pub fn all() -> Vec<Self> {
        macro_rules! list {
            ($($module:ident: $($puzzle:ident),+;)*) => {
                vec![$($(Self::of::<problems::$module::$puzzle>()),+),*]
            };
        }
        for_each_problem!(list)
    }

    fn of<P: Puzzle>() -> Self {
        let mut searches = Vec::new();
        for &strategy in P::Strategy::VARIANTS {
            let experiments = P::EXPERIMENTS.iter().filter(|it| it.strategies.contains(&strategy));
            for bug in [""].into_iter().chain(experiments.map(|experiment| experiment.bug)) {
                searches.extend(P::FINDS.iter().map(|find| Search {
                    strategy,
                    bug,
                    find: find.into(),
                }));
            }
        }
        Self { name: P::NAME, family: P::FAMILY, searches }
    }
}

/// All that a listing's text depends on, apart from the puzzle's values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run<'a> {
    pub search: Search,
    /// One of the folder's `kinds`, or nothing.
    pub kind: &'a str,
    /// Whether moves were made by hand.
    pub givens: bool,
    pub base: usize,
}

impl Run<'_> {
    /// The words by which the page recognises this variant.
    pub fn conditions(&self) -> Vec<String> {
        let Search { strategy, bug, find } = self.search;
        let givens = if self.givens { "givens" } else { "" };
        let base = if self.base == 0 { ZERO_BASED } else { "" };
        let words = [strategy, bug, find, self.kind, givens, base];
        words.into_iter().filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }
}

pub fn runs(folder: &Folder) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    for problem in Problem::all().into_iter().filter(|problem| problem.family == folder.name) {
        for search in problem.searches {
            for kind in folder.kinds() {
                for (givens, base) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
                    let run = Run { search, kind, givens, base };
                    // Two problems that share a listing may have the same searches.
                    if !runs.contains(&run) {
                        runs.push(run);
                    }
                }
            }
        }
    }
    runs
}
