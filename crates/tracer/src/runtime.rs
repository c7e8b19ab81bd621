//! What the tracer needs from a language.

use crate::{Budget, Call, Diagnosis, Variable};

/// A program that is ready to run. Every run must take the same steps.
pub trait Runtime {
    /// Runs it from the start. It stops at step 0, wherever the observer then asks, and at its end.
    /// If it fails, this gives the reason, with the step at which it did.
    fn run(&mut self, observer: &mut dyn Observer) -> Option<Diagnosis>;
}

pub trait Observer {
    /// Says where to stop next. `None` ends the run.
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops>;

    /// The line at `step` has printed these bytes. A runtime may report that late, but in order.
    /// An error ends the run as its failure.
    fn print(&mut self, _step: u64, _bytes: &[u8]) -> Result<(), Diagnosis> {
        Ok(())
    }

    /// The program has tried to read past the end of its input, and goes on.
    fn run_out_of_input(&mut self, _at: Position) {}
}

/// A program stops at the first step that meets any of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stops {
    /// This step, or any later one.
    pub step: u64,
    /// The first step after a call at this depth or less has begun or returned.
    pub depth: usize,
    /// These are added to the breakpoints that it has.
    pub breakpoints: Breakpoints,
}

impl Stops {
    pub const NEVER: Self = Self::at(u64::MAX);
    pub const EVERY_STEP: Self = Self::at(0);

    pub const fn at(step: u64) -> Self {
        Self { step, depth: 0, breakpoints: Breakpoints::None }
    }
}

/// A breakpoint goes as soon as the program has stopped on its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breakpoints {
    None,
    Line(u32),
    EveryLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub step: u64,
    /// Counted from 1. `None` at the end.
    pub line: Option<u32>,
    /// How many calls are under way. `main`, or Python's top level, is the first.
    pub depth: usize,
    /// How many calls have begun, `main` aside.
    pub calls: u64,
}

/// A program that stands at a step. Its calls are numbered by depth, from 1.
pub trait Paused {
    fn position(&self) -> Position;

    /// The first step of each of the deepest calls, at most `count`, the deepest last.
    fn first_steps(&self, count: usize) -> Vec<u64>;

    /// The calls from depth `from` down, the deepest last. That one's variables are read within
    /// `budget`, and the others' within [`Budget::BRIEF`].
    fn calls(&self, from: usize, budget: Budget) -> Vec<Call>;

    /// All of them, or only the one with this name.
    fn globals(&self, only: Option<&str>) -> Vec<Variable>;
}
