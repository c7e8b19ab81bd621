//! What the engine and the page make of a case.

use fastrand::Rng;
use quay_lui_core::search::{Find, Machine, Move};
use quay_lui_core::{Params, problems};
use quay_lui_web::listing::Listing;
use quay_lui_web::modes::narration::event_name;
use quay_lui_web::problems::problem;
use quay_lui_web::puzzle::AnyPuzzle;
use quay_lui_web::session::options::Options;
use quay_lui_web::settings::Settings;

use crate::cases::{ByHand, Case};
use crate::{CUT_SHORT, MOST_STEPS, NO_SOLUTION};

pub fn puzzle(case: &Case) -> AnyPuzzle {
    let read = problem(case.problem).unwrap().read;
    read(&case.query()).unwrap_or_else(|fault| panic!("{case}: {fault:?}"))
}

fn start(case: &Case, bug: &str) -> Box<dyn Machine> {
    let find: Find = case.search.find.parse().unwrap();
    let puzzle = problems::open(case.problem, &case.query()).unwrap();
    puzzle.search(case.search.strategy, find, Some(bug).filter(|bug| !bug.is_empty())).unwrap()
}

/// What the page asks its code panel to show. This also puts the case's counting base in force.
pub fn listing(case: &Case) -> Listing {
    Settings { zero_based: case.zero_based, ..Settings::current() }.enforce();
    Options::read(problem(case.problem).unwrap(), &case.query()).unwrap().listing(&puzzle(case))
}

/// Each step as its label and its move, such as `placed take: 3 1`, and then how the run ended.
pub fn steps(case: &Case) -> Vec<String> {
    let (puzzle, mut search) = (puzzle(case), start(case, case.search.bug));
    let mut steps = Vec::new();
    while !search.is_done() && steps.len() < MOST_STEPS {
        search.step();
        let step = search.snapshot();
        let label = format!("{} {}", event_name(step.event), puzzle.branch(&step));
        let choice = search.subject().map(|it| format!(" {} {}", it.slot(), it.value()));
        steps.push(format!("{}:{}", label.trim(), choice.unwrap_or_default()));
    }
    if !search.is_done() {
        steps.push(CUT_SHORT.to_owned());
    } else if search.counters().solutions == 0 {
        steps.push(NO_SOLUTION.to_owned());
    }
    steps
}

pub fn moves_of(puzzle: &AnyPuzzle) -> ByHand {
    match (puzzle.made_by_hand().is_empty(), puzzle.broken_rules().is_empty()) {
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
        if !puzzle.is_ordered() {
            moves.retain(|_| rng.bool());
        }
        moves.extend((0..rng.usize(0..3)).filter_map(|_| rng.choice(&tried)));
        // The link is what counts: it may refuse these moves, or read them in its own way.
        let link = puzzle.replayed(&moves).params();
        let Ok(played) = (problem(case.problem).unwrap().read)(&link) else { continue };
        if moves_of(&played) == by_hand {
            return link;
        }
    }
    case.puzzle.clone()
}
