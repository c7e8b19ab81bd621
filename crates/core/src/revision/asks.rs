//! The kinds of question. Each reads the first steps of a search, and gives `None` if that search
//! is too dull or too long for it.

use std::ops::RangeInclusive;

use super::Ask;
use crate::random::Random;
use crate::search::{Event, Machine, Move, Snapshot};

/// Nobody traces more steps than this by hand.
const MOST_STEPS: usize = 160;
const CHOICES: usize = 4;
/// How many solutions or backtracks are worth counting.
const COUNTS: RangeInclusive<usize> = 2..=9;

/// What is asked, and the step that shows the answer.
pub type Asked = Option<(Ask, Snapshot)>;

pub fn trace(mut search: Box<dyn Machine>) -> Vec<Snapshot> {
    let step = || {
        (!search.is_done()).then(|| {
            search.step();
            search.snapshot()
        })
    };
    std::iter::from_fn(step).take(MOST_STEPS).collect()
}

fn only(event: Event, steps: &[Snapshot]) -> Vec<&Snapshot> {
    steps.iter().filter(|step| step.event == event).collect()
}

fn paths(event: Event, steps: &[Snapshot]) -> Vec<Vec<Move>> {
    only(event, steps).into_iter().map(Snapshot::branch).collect()
}

fn ending(steps: &[Snapshot]) -> Option<Snapshot> {
    steps.last().filter(|step| step.done).cloned()
}

/// The choices are neighbours in the list, so being one off gives a wrong one.
pub fn output(steps: &[Snapshot], random: &mut Random) -> Asked {
    let solutions = only(Event::Solution, steps);
    let paths = paths(Event::Solution, steps);
    let first = 1 + random.below(COUNTS.end() - CHOICES);
    let mut choices = paths.get(first..first + CHOICES)?.to_vec();
    let place = first + random.below(CHOICES);
    random.shuffle(&mut choices);
    let outputs = paths[..=place].to_vec();
    Some((Ask::Output { number: place + 1, outputs, choices }, solutions[place].clone()))
}

/// Small counts are the commonest, so most of them are turned down, or guessing 2 would pay.
fn is_worth_counting(count: usize, random: &mut Random) -> bool {
    COUNTS.contains(&count) && random.below(32) < 1 << (2 * (count - COUNTS.start()))
}

pub fn count(steps: &[Snapshot], random: &mut Random) -> Asked {
    let solutions = paths(Event::Solution, steps);
    is_worth_counting(solutions.len(), random).then_some(Ask::Count(solutions)).zip(ending(steps))
}

pub fn calls(steps: &[Snapshot], _: &mut Random) -> Asked {
    let mut by_depth = vec![1];
    for step in only(Event::Placed, steps) {
        by_depth.resize(by_depth.len().max(step.path.len() + 1), 0);
        by_depth[step.path.len()] += 1;
    }
    (by_depth.iter().sum::<u64>() >= 10).then_some(Ask::Calls(by_depth)).zip(ending(steps))
}

pub fn backtracks(steps: &[Snapshot], random: &mut Random) -> Asked {
    let solved = steps.iter().position(|step| step.event == Event::Solution)?;
    let paths = paths(Event::Undone, &steps[..solved]);
    is_worth_counting(paths.len(), random).then(|| (Ask::Backtracks(paths), steps[solved].clone()))
}

/// All four branches are equally long, so that their look gives nothing away.
pub fn cut(
    is_worth_asking: fn(&Snapshot) -> bool,
    steps: &[Snapshot],
    random: &mut Random,
) -> Asked {
    let early = &steps[..steps.len().min(MOST_STEPS / 3)];
    let mut cuts = only(Event::Rejected, early);
    cuts.retain(|step| is_worth_asking(step));
    let cut = *cuts.get(random.below(cuts.len()))?;
    let mut passed = only(Event::Placed, early);
    passed.retain(|step| step.path.len() == cut.branch().len());
    random.shuffle(&mut passed);
    let mut choices = [passed.get(..CHOICES - 1)?, &[cut]].concat();
    random.shuffle(&mut choices);
    Some((Ask::Cut(choices.into_iter().cloned().collect()), cut.clone()))
}
