//! One run of a program on some cases.

use quay_lui_tracer::{Diagnosis, Observer, Output, Paused, Position, Runtime, Stops};

use crate::checker::Mismatch;
use crate::{Case, Exercise, Outcome};

/// A run may take this many steps, in either language.
pub const STEP_LIMIT: u64 = 20_000_000;
/// A long run gives a sign of life this often.
const STEPS_BETWEEN_SIGNS: u64 = 250_000;
/// In bytes. No right output comes near it.
const LONGEST_OUTPUT: usize = 1_000_000;

/// A program that can be run on many inputs.
pub trait Program: Runtime {
    fn set_input(&mut self, input: String);
}

pub(crate) struct Trial {
    pub cases: Vec<Case>,
    pub output: Output,
    pub last_step: u64,
    pub is_too_slow: bool,
    pub crash: Option<Diagnosis>,
    /// Where it first read past the end of its input.
    pub input_ended: Option<Position>,
    pub mismatch: Option<Mismatch>,
}

/// Runs a program, and tells `on_step` now and then which cases it is busy with.
pub(crate) struct Tester<'a> {
    pub exercise: &'a Exercise,
    pub program: &'a mut dyn Program,
    pub on_step: &'a mut dyn FnMut(&[Case], Option<&Trial>),
}

struct Watcher<'a> {
    trial: Trial,
    on_step: &'a mut dyn FnMut(&[Case]),
}

impl Observer for Watcher<'_> {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let at = program.position();
        (self.on_step)(&self.trial.cases);
        (self.trial.last_step, self.trial.is_too_slow) =
            (at.step, at.step >= STEP_LIMIT && at.line.is_some());
        (!self.trial.is_too_slow).then_some(Stops::at(at.step + STEPS_BETWEEN_SIGNS))
    }

    fn print(&mut self, step: u64, bytes: &[u8]) -> Result<(), Diagnosis> {
        self.trial.output.print(step, bytes, LONGEST_OUTPUT)
    }

    fn run_out_of_input(&mut self, at: Position) {
        self.trial.input_ended.get_or_insert(at);
    }
}

impl Tester<'_> {
    /// `failed` is the smallest failure so far.
    pub fn run(&mut self, cases: Vec<Case>, failed: Option<&Trial>) -> Trial {
        self.program.set_input(self.exercise.input(&cases));
        let trial = Trial {
            cases,
            output: Output::default(),
            last_step: 0,
            is_too_slow: false,
            crash: None,
            input_ended: None,
            mismatch: None,
        };
        let mut watcher = Watcher { trial, on_step: &mut |cases| (self.on_step)(cases, failed) };
        let crash = self.program.run(&mut watcher);
        let trial = watcher.trial;
        Trial {
            last_step: crash.as_ref().and_then(|crash| crash.step).unwrap_or(trial.last_step),
            mismatch: self.exercise.check(&trial.cases, &trial.output.text()),
            crash,
            ..trial
        }
    }
}

impl Trial {
    pub fn outcome(&self) -> Outcome {
        match &self.crash {
            _ if self.is_too_slow => Outcome::TooSlow,
            Some(crash) => Outcome::of(crash),
            None if self.mismatch.is_some() => Outcome::Wrong,
            None => Outcome::Accepted,
        }
    }

    /// The case that it was busy with when it first went wrong.
    pub fn culprit(&self) -> usize {
        self.mismatch.as_ref().map_or(self.cases.len() - 1, |mismatch| mismatch.case)
    }
}
