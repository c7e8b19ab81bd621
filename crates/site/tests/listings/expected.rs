//! What the core and the page make of a case.

use fastrand::Rng;
use quay_lui_core::search::{Find, Machine, Move};
use quay_lui_core::{Fault, Params, problems};
use quay_lui_site::listings::Search;
use quay_lui_web::listing::Listing;
use quay_lui_web::problems::page;
use quay_lui_web::puzzle::AnyPuzzle;
use quay_lui_web::session::{Choices, Options};
use quay_lui_web::settings::Settings;

use crate::cases::{ByHand, Case};
use crate::{CUT_SHORT, MOST_STEPS, NO_SOLUTION};

fn read(problem: &str, link: &Params) -> Result<AnyPuzzle, Fault> {
    (page(problem).unwrap().problem.read)(link)
}

pub fn puzzle(case: &Case) -> AnyPuzzle {
    read(case.problem, &case.query()).unwrap_or_else(|fault| panic!("{case}: {fault:?}"))
}

/// The search that a link without an experiment shows.
pub fn search(problem: &str, link: &Params) -> Search {
    let puzzle = read(problem, link).unwrap();
    let options = Options::new(&puzzle, &Choices::read(puzzle.problem, &[], link).0);
    Search { strategy: options.strategy, bug: "", find: options.find.into() }
}

fn start(case: &Case, bug: &str) -> Box<dyn Machine> {
    let find: Find = case.search.find.parse().unwrap();
    let puzzle = problems::open(case.problem, &case.query()).unwrap();
    puzzle.search(case.search.strategy, find, Some(bug).filter(|bug| !bug.is_empty())).unwrap()
}

/// What the page asks its code panel to show. This also puts the case's counting base in force.
pub fn listing(case: &Case) -> Listing {
    Settings { zero_based: case.zero_based, ..Settings::current() }.enforce();
    let puzzle = puzzle(case);
    let (choices, fault) = Choices::read(puzzle.problem, &[], &case.query());
    assert_eq!(fault, None, "{case}");
    Options::new(&puzzle, &choices).listing(&puzzle)
}

/// Each step as its label and its move, such as `placed take: 3 1`, and then how the run ended.
pub fn steps(case: &Case) -> Vec<String> {
    let mut search = start(case, case.search.bug);
    let mut steps = Vec::new();
    while !search.is_done() && steps.len() < MOST_STEPS {
        search.step();
        let choice = search.subject().map(|it| format!(" {} {}", it.slot(), it.value()));
        steps.push(format!("{}:{}", search.snapshot().line, choice.unwrap_or_default()));
    }
    if !search.is_done() {
        steps.push(CUT_SHORT.to_owned());
    } else if search.counters().solutions == 0 {
        steps.push(NO_SOLUTION.to_owned());
    }
    steps
}

pub fn moves_of(puzzle: &AnyPuzzle) -> ByHand {
    match (puzzle.moves().is_empty(), puzzle.clashes().is_empty()) {
        (true, _) => ByHand::Nothing,
        (false, true) => ByHand::Legal,
        (false, false) => ByHand::Illegal,
    }
}

/// The case's puzzle with random moves by hand. They are taken from a right run of its search, so
/// this works for any problem: a path that the run held, and then candidates that it tried. If
/// no such moves turn up, as on a full board, the puzzle stays as it is.
pub fn played(case: &Case, by_hand: ByHand, rng: &mut Rng) -> Params {
    let (puzzle, mut search) = (puzzle(case), start(case, ""));
    let (mut paths, mut tried) = (Vec::new(), Vec::new());
    while by_hand != ByHand::Nothing && !search.is_done() && tried.len() < 300 {
        search.step();
        paths.push(search.snapshot().path);
        tried.extend(search.subject());
    }
    for _ in 0..50 {
        let mut moves: Vec<Move> = rng.choice(&paths).cloned().unwrap_or_default();
        if !puzzle.problem.is_path {
            moves.retain(|_| rng.bool());
        }
        moves.extend((0..rng.usize(0..3)).filter_map(|_| rng.choice(&tried)));
        // The link is what counts: it may refuse these moves, or read them in its own way.
        let link = puzzle.with_moves(&moves).write();
        let Ok(played) = read(case.problem, &link) else { continue };
        if moves_of(&played) == by_hand {
            return link;
        }
    }
    case.puzzle.clone()
}
