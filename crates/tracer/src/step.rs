//! What there is to show at one step.

use serde::{Deserialize, Serialize};

use crate::{Position, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub value: Value,
    /// For a list and the lists in it, how many of their items are in use.
    #[serde(default)]
    pub extent: [usize; 2],
    /// If it has the latest change, the indices that lead to each changed part.
    #[serde(default)]
    pub changes: Vec<Vec<usize>>,
}

impl Variable {
    pub fn new(name: &str, value: Value) -> Self {
        Self { name: name.to_owned(), value, extent: [0; 2], changes: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    /// It names the call, since no two share one.
    pub first_step: u64,
    pub line: u32,
    /// The arguments, and then the other variables that are in scope.
    pub locals: Vec<Variable>,
    pub argument_count: usize,
}

impl Call {
    pub fn fits_in_label(value: &Value) -> bool {
        const LONGEST: usize = 12;
        value.to_string().chars().count() <= LONGEST
    }

    /// `Try(2, "DR", …)`, by the values that the arguments have now.
    pub fn label(&self) -> String {
        let argument = |variable: &Variable| {
            if Self::fits_in_label(&variable.value) {
                variable.value.to_string()
            } else {
                "…".to_owned()
            }
        };
        let arguments: Vec<_> =
            self.locals.iter().take(self.argument_count).map(argument).collect();
        format!("{}({})", self.name, arguments.join(", "))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub number: u64,
    /// The line that is about to run. `None` once the program has finished.
    pub line: Option<u32>,
    /// How many calls have begun, `main` aside.
    pub calls: u64,
    pub depth: usize,
    /// The deepest calls, the deepest last.
    pub stack: Vec<Call>,
    pub globals: Vec<Variable>,
    /// How many lines of output are complete or begun.
    pub printed_lines: usize,
    /// How many bytes of the last of those have been printed.
    pub printed_bytes: usize,
}

impl Step {
    pub(crate) fn position(&self) -> Position {
        Position { step: self.number, line: self.line, depth: self.depth, calls: self.calls }
    }

    /// The deepest call's variables, and then the globals.
    pub(crate) fn variables_mut(&mut self) -> impl Iterator<Item = (&str, &mut Variable)> {
        let locals = self.stack.last_mut().into_iter().flat_map(|Call { name, locals, .. }| {
            let function = name.as_str();
            locals.iter_mut().map(move |variable| (function, variable))
        });
        locals.chain(self.globals.iter_mut().map(|variable| ("", variable)))
    }

    /// Marks what differs between two consecutive steps, at or before this one. Returns whether
    /// anything that this step shows did.
    pub(crate) fn mark_changes(&mut self, before: &Step, after: &Step) -> bool {
        let call = self.stack.last().map(|call| call.first_step);
        let value = |step: &'_ Step, is_global: bool, name: &str| {
            let top = step.stack.last().filter(|top| Some(top.first_step) == call);
            let variables = if is_global { &step.globals } else { &top?.locals };
            Some(variables.iter().find(|variable| variable.name == name).map(|it| it.value.clone()))
        };
        let mut has_changed = false;
        for (function, variable) in self.variables_mut() {
            let [old, new] =
                [before, after].map(|step| value(step, function.is_empty(), &variable.name));
            variable.changes = match (old, new.flatten()) {
                (Some(Some(old)), Some(new)) => new.differences(&old),
                (Some(None), Some(_)) => vec![Vec::new()],
                _ => Vec::new(),
            };
            has_changed |= !variable.changes.is_empty();
        }
        has_changed
    }
}
