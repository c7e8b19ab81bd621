//! Finds a step that lies beyond the recorded window, by running the program again.

use serde::{Deserialize, Serialize};

use crate::{
    Breakpoints, Budget, Call, Observer, Paused, Position, Runtime, Step, Stops, Value, Variable,
};

/// A variable, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VariablePath {
    /// For a local, the first step of its call.
    pub call: Option<u64>,
    pub name: String,
    pub indices: Vec<usize>,
}

/// Where a person wants to go, from the step that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// To the next step of this call, or of its caller if it returns.
    Over,
    /// To the first step after this call has returned.
    Out,
    NextOutput,
    PreviousOutput,
    /// To the step that began this line of the output, which is counted from 0.
    OutputLine(usize),
    /// To the next time that this line is about to run or, failing that, the first time.
    Line(u32),
    /// To the step after the next change or, failing that, after the first.
    Change(VariablePath),
}

impl VariablePath {
    /// `None` where it does not exist, or cannot be seen from a deeper call.
    fn read(&self, top: Option<&Call>, globals: &[Variable]) -> Option<Option<Value>> {
        let variables = match self.call {
            Some(call) => &top.filter(|top| top.first_step == call)?.locals,
            None => globals,
        };
        let whole = variables.iter().find(|variable| variable.name == self.name)?.value.clone();
        Some(self.indices.iter().try_fold(whole, |value, &index| value.part(index)))
    }
}

/// What makes a step the one that is looked for.
pub(crate) enum Condition<'a> {
    /// No call is deeper than this.
    BackIn {
        depth: usize,
    },
    /// The call that has this depth and began at this step has returned.
    Returned {
        depth: usize,
        first_step: u64,
    },
    Line(u32),
    /// With the depth of a local's call, and the value that was last seen.
    Change(&'a VariablePath, usize, Option<Option<Value>>),
}

impl Condition<'_> {
    /// It must be asked about the steps in order. `read` gives a variable's value at this one.
    fn is_met(
        &mut self,
        at: Position,
        top_call: u64,
        read: impl FnOnce(&VariablePath) -> Option<Option<Value>>,
    ) -> bool {
        match self {
            Self::BackIn { depth } => at.depth <= *depth,
            Self::Returned { depth, first_step } => {
                at.depth < *depth || at.depth == *depth && top_call != *first_step
            }
            Self::Line(line) => at.line == Some(*line),
            Self::Change(path, _, seen) => read(path)
                .is_some_and(|value| seen.replace(value.clone()).is_some_and(|seen| seen != value)),
        }
    }

    /// The first of these steps that meets it, but for the very first, from which it is looked for.
    pub fn find_among(&mut self, steps: &[Step]) -> Option<u64> {
        let mut is_met = |step: &Step| {
            let at = step.position();
            let top = step.stack.last();
            self.is_met(at, top.map_or(0, |top| top.first_step), |path| {
                path.read(top, &step.globals)
            })
        };
        let (first, rest) = steps.split_first()?;
        is_met(first);
        rest.iter().find(|step| is_met(step)).map(|step| step.number)
    }

    fn stops(&self) -> Stops {
        match *self {
            Self::BackIn { depth } => Stops { depth: depth + 1, ..Stops::NEVER },
            Self::Returned { depth, .. } => Stops { depth, ..Stops::NEVER },
            Self::Line(line) => Stops { breakpoints: Breakpoints::Line(line), ..Stops::NEVER },
            Self::Change(..) => Stops::EVERY_STEP,
        }
    }
}

pub(crate) enum Found {
    At(u64),
    /// Looking at every step takes long, and was given up here.
    NotBefore(u64),
    Nowhere,
}

struct Finder<'a, 'b> {
    condition: &'a mut Condition<'b>,
    first: u64,
    last: u64,
    is_time_up: &'a dyn Fn() -> bool,
    found: Found,
}

impl Observer for Finder<'_, '_> {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let at = program.position();
        if at.step < self.first {
            return Some(Stops::at(self.first));
        }
        let top_call = program.first_steps(1).pop().unwrap_or(0);
        let read = |path: &VariablePath| match path.call {
            Some(_) => path.read(program.calls(at.depth, Budget::FULL).last(), &[]),
            None => path.read(None, &program.globals(Some(&path.name))),
        };
        if self.condition.is_met(at, top_call, read) {
            self.found = Found::At(at.step);
            return None;
        }
        let mut stops = self.condition.stops();
        if let Condition::Change(VariablePath { call, .. }, depth, _) = self.condition {
            match *call {
                // A local cannot be seen from a deeper call, and ends with its own.
                Some(_) if at.depth > *depth => stops = Stops { depth: *depth + 1, ..Stops::NEVER },
                Some(call) if top_call != call => return None,
                _ => {}
            }
            if (self.is_time_up)() {
                self.found = Found::NotBefore(at.step);
                return None;
            }
        }
        (at.step < self.last).then_some(Stops { step: stops.step.min(self.last), ..stops })
    }
}

/// The first step from `first` to `last` that meets the condition.
pub(crate) fn find(
    runtime: &mut dyn Runtime,
    condition: &mut Condition,
    (first, last): (u64, u64),
    is_time_up: &dyn Fn() -> bool,
) -> Found {
    let mut finder = Finder { condition, first, last, is_time_up, found: Found::Nowhere };
    if first <= last {
        runtime.run(&mut finder);
    }
    finder.found
}
