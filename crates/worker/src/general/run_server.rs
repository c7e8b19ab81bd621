//! Gives a run the clock that the core lacks: it works in slices, and shows where it has got to.

use crate::{Command, RunSpec, Travel, View, VisibleParts};
use js_sys::Date;
use quay_lui_core::Fault;
use quay_lui_core::problems::AnyPuzzle;
use quay_lui_core::search::{Move, Race, Run, Snapshot, Timeline};

/// Milliseconds of work between two views: a frame.
const TRAVEL_TIME: f64 = 16.0;
const SCOUT_TIME: f64 = 5.0;
/// How far a run is explored unasked, to draw its timeline. More would drain a phone.
const SCOUT_STEPS: u64 = 25_000_000;

pub struct RunServer {
    run: Box<dyn Run>,
    travel: Travel,
    reach: u64,
    /// How many steps were run for the first time, and the milliseconds that they took.
    explored: (f64, f64),
}

impl RunServer {
    pub fn new(puzzle: &dyn AnyPuzzle, spec: &RunSpec) -> Result<Self, Fault> {
        let timeline =
            |strategy| puzzle.search(strategy, spec.find, spec.bug.as_deref()).map(Timeline::new);
        let run: Box<dyn Run> = match &spec.versus {
            Some(versus) => Box::new(Race::new([timeline(&spec.strategy)?, timeline(versus)?])),
            None => Box::new(timeline(&spec.strategy)?),
        };
        Ok(Self { run, travel: Travel::Arrived, reach: 0, explored: (0.0, 0.0) })
    }

    pub fn look(&mut self, command: Command, parts: &VisibleParts) -> View {
        self.travel = match (command, self.travel) {
            (Command::Go(jump), _) => {
                self.run.aim(jump);
                Travel::Underway
            }
            (Command::Halt, Travel::Underway) => Travel::Halted,
            (Command::Resume, Travel::Halted) => Travel::Underway,
            (_, travel) => travel,
        };

        let start = Date::now();
        let until = |time: f64, slice: &mut dyn FnMut() -> bool| loop {
            let finished = slice();
            if finished || Date::now() - start >= time {
                break finished;
            }
        };
        if self.travel == Travel::Underway && until(TRAVEL_TIME, &mut || self.run.work()) {
            self.travel = Travel::Arrived;
        }
        let scouting = self.travel == Travel::Arrived
            && !until(SCOUT_TIME, &mut || self.run.scout(SCOUT_STEPS));

        let overview = self.run.overview();
        if overview.reach > self.reach {
            self.explored.0 += (overview.reach - self.reach) as f64;
            self.explored.1 += Date::now() - start;
            self.reach = overview.reach;
        }
        let (steps, time) = self.explored;
        let mut snapshot = self.run.snapshot();
        snapshot.frames.truncate(parts.frames.unwrap_or(usize::MAX));
        View {
            tree: parts.tree.as_ref().map(|query| self.run.tree(query)).unwrap_or_default(),
            gallery: parts.gallery.map(|query| self.run.gallery(query)).unwrap_or_default(),
            answer: snapshot.done.then(|| self.run.answer()).flatten(),
            rate: (time >= TRAVEL_TIME).then(|| 1000.0 * steps / time),
            sides: self.run.sides().iter().map(side).collect(),
            travel: self.travel,
            snapshot,
            overview,
            scouting,
        }
    }
}

/// One side of a race, which shows no stack.
fn side(timeline: &Timeline) -> (Snapshot, Option<Vec<Move>>) {
    let step = Snapshot { frames: Vec::new(), ..timeline.snapshot() };
    let answer = step.done.then(|| timeline.answer()).flatten();
    (step, answer)
}
