//! Runs a program again, and records some consecutive steps of it.

use std::ops::RangeInclusive;

use crate::calls::{CallPlan, CallRecords, FRESH};
use crate::{Budget, Observer, Paused, Position, Runtime, Step, Stops, Survey, Variable};

/// A step carries this many of the deepest calls.
const STACK_DEPTH: usize = 40;
/// The latest change is looked for among this many steps.
const CHANGE_MEMORY: u64 = 8;

#[derive(Default)]
pub(crate) struct Window {
    /// They start a little before those that it can show.
    pub steps: Vec<Step>,
    pub shown: Option<RangeInclusive<u64>>,
    pub calls: CallRecords,
    /// The calls that it can show unfolded.
    pub unfolded: Vec<u64>,
}

struct Recorder {
    window: Window,
    plan: CallPlan,
    recorded: RangeInclusive<u64>,
}

impl Observer for Recorder {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let at = program.position();
        let depth = self.window.calls.update(program, at, &self.plan);
        if at.step < *self.recorded.start() {
            let step = self.plan.next_stop(at.step).min(*self.recorded.start());
            return Some(Stops { depth, ..Stops::at(step) });
        }
        let mut step = capture(program, at);
        if let Some(previous) = self.window.steps.last() {
            share_equal_values(&mut step.globals, &previous.globals);
        }
        self.window.steps.push(step);
        (at.step < *self.recorded.end()).then_some(Stops::EVERY_STEP)
    }
}

fn capture(program: &dyn Paused, at: Position) -> Step {
    Step {
        number: at.step,
        line: at.line,
        calls: at.calls,
        depth: at.depth,
        stack: program.calls(at.depth.saturating_sub(STACK_DEPTH) + 1, Budget::FULL),
        globals: program.globals(None),
        ..Step::default()
    }
}

/// Most steps change one variable at most, so a window needs little more memory than one step.
fn share_equal_values(variables: &mut [Variable], previous: &[Variable]) {
    for (variable, previous) in variables.iter_mut().zip(previous) {
        if variable.value == previous.value {
            variable.value = previous.value.clone();
        }
    }
}

impl Window {
    pub fn record(
        runtime: &mut dyn Runtime,
        survey: &Survey,
        shown: RangeInclusive<u64>,
        unfolded: &[u64],
    ) -> Self {
        let (first, last) = (*shown.start(), *shown.end());
        // A call that is under way in the window began after this sample, or was under way at it.
        let (all_from, under_way) = survey.sample_before(first.saturating_sub(FRESH));
        // A call that took most of the run was under way at its middle.
        let large = survey.sample_before(first / 2).1;
        let mut watched = [under_way, large, unfolded].concat();
        watched.sort_unstable();
        let mut recorder = Recorder {
            window: Self { shown: Some(shown), unfolded: unfolded.to_vec(), ..Self::default() },
            plan: CallPlan { watched, all_from, shown_from: first },
            recorded: first.saturating_sub(CHANGE_MEMORY)..=last,
        };
        runtime.run(&mut recorder);
        recorder.window.calls.finish();
        recorder.window
    }

    pub fn shows(&self, step: u64) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.contains(&step))
    }

    /// The recorded steps from this one on.
    pub fn from(&self, step: u64) -> &[Step] {
        &self.steps[self.steps.partition_point(|other| other.number < step)..]
    }

    /// The step, with its latest change marked. A program that fails before its first line has
    /// nothing to show.
    pub fn step(&self, number: u64) -> Step {
        let recent = self.from(number.saturating_sub(CHANGE_MEMORY));
        let recent = &recent[..recent.partition_point(|step| step.number <= number)];
        let mut step = Step { number, ..recent.last().cloned().unwrap_or_default() };
        recent.windows(2).rfind(|pair| step.mark_changes(&pair[0], &pair[1]));
        step
    }

    /// About how many values it took to record one step.
    pub fn weight(&self) -> Option<u64> {
        let step = self.steps.last()?;
        let variables = step.stack.iter().flat_map(|call| &call.locals).chain(&step.globals);
        Some(variables.map(|variable| 4 + variable.value.weight() as u64).sum())
    }
}
