//! Python for the tracer. `web/editor/python/tracer.py` is the part that must live inside Python,
//! and the two talk in JSON.

use quay_lui_core::Fault;
use quay_lui_tracer::{
    Breakpoints, Budget, Call, Diagnosis, FailureKind, Observer, Paused, Position, Runtime,
    Variable,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::JsValue;

use crate::sandbox;

/// An exception's type, words of its message, and what it means. The first that fits is used.
const EXPLANATIONS: [(&str, &str, FailureKind, &str); 20] = [
    ("IndentationError", "", FailureKind::CompileError, "indentation"),
    ("TabError", "", FailureKind::CompileError, "indentation"),
    ("SyntaxError", "expected ':'", FailureKind::CompileError, "missing-colon"),
    ("SyntaxError", "never closed", FailureKind::CompileError, "unclosed-bracket"),
    ("SyntaxError", "'=='", FailureKind::CompileError, "not-assignable"),
    ("SyntaxError", "", FailureKind::CompileError, "syntax"),
    ("IndexError", "empty", FailureKind::OutOfRange, "empty-container"),
    ("IndexError", "", FailureKind::OutOfRange, "out-of-range"),
    ("ZeroDivisionError", "", FailureKind::DivideByZero, "divide-by-zero"),
    ("RecursionError", "", FailureKind::TooDeep, "too-deep"),
    ("OverflowError", "", FailureKind::Overflow, "float-overflow"),
    ("MemoryError", "", FailureKind::OutOfMemory, "out-of-memory"),
    ("EOFError", "", FailureKind::InputEnded, "input-ended"),
    ("UnboundLocalError", "", FailureKind::Exception, "unbound-local"),
    ("NameError", "", FailureKind::Exception, "unknown-name"),
    ("ModuleNotFoundError", "", FailureKind::Exception, "no-module"),
    ("KeyError", "", FailureKind::Exception, "no-key"),
    ("TypeError", "", FailureKind::Exception, "wrong-type"),
    ("ValueError", "invalid literal", FailureKind::Exception, "not-a-number"),
    ("ValueError", "unpack", FailureKind::Exception, "wrong-count"),
];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Start,
    /// The step, its line, the depth and the count of calls.
    Stop(u64, Option<u32>, usize, u64),
    Print(Vec<(u64, String)>),
    Fail(Exception),
}

#[derive(Deserialize)]
struct Exception {
    name: String,
    message: String,
    line: Option<u32>,
    /// `None` if the program never started.
    step: Option<u64>,
    /// For a subscript that was out of range, the index and the size.
    subscript: Option<(i64, usize)>,
}

impl Exception {
    fn explain(self) -> Diagnosis {
        let fits = |(name, words, kind, _): &&(&str, &str, FailureKind, &str)| {
            let is_from_compiler = *kind == FailureKind::CompileError;
            *name == self.name
                && self.message.contains(words)
                && is_from_compiler == self.step.is_none()
        };
        let (kind, code) = EXPLANATIONS
            .iter()
            .find(fits)
            .map_or((FailureKind::Exception, "exception"), |it| (it.2, it.3));
        let name = self.message.split('\'').nth(1).unwrap_or(&self.message);
        let message = match self.subscript {
            Some((index, size)) => Fault::new("bad-index").with("index", index).with("size", size),
            None => Fault::new(code).with("name", name).with("type", &self.name),
        };
        Diagnosis::new(kind, message)
            .at(self.line, self.step)
            .quoting(&format!("{}: {}", self.name, self.message))
    }
}

struct PausedPython(Position);

fn ask<T: DeserializeOwned + Default>(
    question: &str,
    first: impl Into<JsValue>,
    second: usize,
) -> T {
    serde_json::from_str(&sandbox::ask_python(question, first.into(), second)).unwrap_or_default()
}

impl Paused for PausedPython {
    fn position(&self) -> Position {
        self.0
    }

    fn first_steps(&self, count: usize) -> Vec<u64> {
        ask("first_steps", count, 0)
    }

    fn calls(&self, from: usize, budget: Budget) -> Vec<Call> {
        ask("calls", from, budget.0)
    }

    fn globals(&self, only: Option<&str>) -> Vec<Variable> {
        ask("globals", only.unwrap_or_default(), Budget::FULL.0)
    }
}

pub struct Python {
    pub source: String,
    pub input: String,
}

impl Runtime for Python {
    fn run(&mut self, observer: &mut dyn Observer) -> Option<Diagnosis> {
        let (mut failure, mut latest) = (None, Position::default());
        // `None` ends the run.
        let mut answer = |event: Event| match event {
            Event::Start => {
                Some(json!([self.source, self.input, Budget::BRIEF.0, Budget::LONGEST_LIST]))
            }
            Event::Stop(step, line, depth, calls) => {
                latest = Position { step, line, depth, calls };
                let stops = observer.stop(&PausedPython(latest))?;
                let lines = match stops.breakpoints {
                    Breakpoints::None => 0..0,
                    Breakpoints::Line(line) => line..line.saturating_add(1),
                    Breakpoints::EveryLine => 1..self.source.lines().count() as u32 + 1,
                };
                Some(json!([stops.step, stops.depth, lines.start, lines.end]))
            }
            Event::Print(writes) => {
                let printed = writes
                    .iter()
                    .try_for_each(|(step, text)| observer.print(*step, text.as_bytes()));
                printed.map_err(|too_much| failure = Some(too_much)).ok().map(|()| json!(true))
            }
            Event::Fail(exception) => {
                failure = Some(exception.explain());
                None
            }
        };
        let crash = sandbox::run_python(&mut |event| {
            json!(serde_json::from_str(&event).ok().and_then(&mut answer)).to_string()
        });
        // Recursion through a function of C, such as `map`, can use up the browser's own stack.
        failure
            .or(crash
                .map(|message| Diagnosis::of_trap(&message).at(latest.line, Some(latest.step))))
    }
}

impl quay_lui_judge::Program for Python {
    fn set_input(&mut self, input: String) {
        self.input = input;
    }
}
