//! A stretch of a run, with every variable at every step.

use std::ops::Range;
use std::rc::Rc;

use quay_lui_tracer::{Budget, Language, Observer, Paused, Runtime, Stops, Value, Variable};

/// To record a step costs about as much as to read this many values.
const STEP_WEIGHT: usize = 100;

/// Python's variables take far longer to read. With these weights, either takes under a second.
fn most_weight(language: Language) -> usize {
    if language == Language::Cpp { 12_000_000 } else { 700_000 }
}

pub struct Moment {
    pub line: u32,
    /// The deepest call.
    pub call: usize,
    pub locals: Rc<[Variable]>,
    pub globals: Rc<[Variable]>,
}

/// Steps are counted from the start of the recording.
pub struct RecordedCall {
    pub name: String,
    pub label: String,
    pub arguments: Vec<String>,
    pub parent: Option<usize>,
    /// The steps at which it is the deepest call.
    pub steps: Vec<usize>,
    /// The first step after it, if it has returned.
    pub end: Option<usize>,
}

#[derive(Default)]
pub struct Recording {
    pub first_step: u64,
    pub moments: Vec<Moment>,
    pub calls: Vec<RecordedCall>,
    /// Whether it reaches the end of the run.
    pub is_whole: bool,
}

struct Recorder {
    recording: Recording,
    /// The calls under way: each one's depth, first step and index.
    open: Vec<(usize, u64, usize)>,
    end: u64,
    weight_left: usize,
}

/// An object's fields count as variables, such as `self.board`.
fn fields(variable: Variable) -> Vec<Variable> {
    let Value::Record(fields) = &variable.value else { return vec![variable] };
    fields
        .iter()
        .map(|(field, value)| Variable::new(&format!("{}.{field}", variable.name), value.clone()))
        .collect()
}

/// Most steps change nothing, and then share their variables with the step before.
fn shared(variables: Vec<Variable>, before: Option<&Rc<[Variable]>>) -> Rc<[Variable]> {
    let variables: Vec<Variable> = variables.into_iter().flat_map(fields).collect();
    before.filter(|before| before[..] == variables[..]).cloned().unwrap_or_else(|| variables.into())
}

impl Observer for Recorder {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let (at, Recording { first_step, moments, calls, is_whole }) =
            (program.position(), &mut self.recording);
        if at.step < *first_step {
            return Some(Stops::at(*first_step));
        }
        let top = program.calls(at.depth, Budget::FULL).pop().filter(|_| at.line.is_some());
        let identity = top.as_ref().map(|top| (at.depth, top.first_step));
        let has_returned =
            |&mut (depth, first, _): &mut _| depth >= at.depth && Some((depth, first)) != identity;
        while let Some((.., call)) = self.open.pop_if(has_returned) {
            calls[call].end = Some(moments.len());
        }
        *is_whole = at.line.is_none();
        let top = top?;
        if self.open.last().is_none_or(|&(depth, ..)| depth < at.depth) {
            calls.push(RecordedCall {
                name: top.name.clone(),
                label: top.label(),
                arguments: top
                    .locals
                    .iter()
                    .take(top.argument_count)
                    .map(|it| it.name.clone())
                    .collect(),
                parent: self.open.last().map(|&(.., call)| call),
                steps: Vec::new(),
                end: None,
            });
            self.open.push((at.depth, top.first_step, calls.len() - 1));
        }
        let (call, globals) = (self.open.last()?.2, program.globals(None));
        let weight: usize = top.locals.iter().chain(&globals).map(|it| it.value.weight()).sum();
        calls[call].steps.push(moments.len());
        let (locals, globals) = (
            shared(top.locals, moments.last().map(|it| &it.locals)),
            shared(globals, moments.last().map(|it| &it.globals)),
        );
        moments.push(Moment { line: at.line?, call, locals, globals });
        self.weight_left = self.weight_left.checked_sub(STEP_WEIGHT + weight)?;
        (at.step + 1 < self.end).then_some(Stops::EVERY_STEP)
    }
}

impl Recording {
    /// Of these steps, as many as is quick.
    pub fn new(runtime: &mut dyn Runtime, language: Language, steps: Range<u64>) -> Self {
        let recording = Self { first_step: steps.start, ..Self::default() };
        let mut recorder = Recorder {
            recording,
            open: Vec::new(),
            end: steps.end,
            weight_left: most_weight(language),
        };
        runtime.run(&mut recorder);
        recorder.recording
    }
}

impl Moment {
    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.locals.iter().chain(self.globals.iter().filter(|global| !self.is_local(&global.name)))
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.locals
            .iter()
            .chain(self.globals.iter())
            .find(|variable| variable.name == name)
            .map(|variable| &variable.value)
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.locals.iter().any(|variable| variable.name == name)
    }
}
