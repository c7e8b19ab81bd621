use quay_lui_core::Fault;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The value of the `diagnosis` test hook.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FailureKind {
    CompileError,
    OutOfRange,
    Overflow,
    DivideByZero,
    TooDeep,
    Exception,
    BadMemory,
    NoReturn,
    InputEnded,
    OutOfMemory,
    TooMuchOutput,
    NoOutput,
}

/// What went wrong in a program, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub kind: FailureKind,
    /// Its code names the page's message `diagnosis-<code>`.
    pub message: Fault,
    pub line: Option<u32>,
    pub step: Option<u64>,
    /// What the compiler or the interpreter itself said.
    pub quote: String,
}

impl Diagnosis {
    pub fn new(kind: FailureKind, message: Fault) -> Self {
        Self { kind, message, line: None, step: None, quote: String::new() }
    }

    /// With the message that has the name of its kind.
    pub fn plain(kind: FailureKind) -> Self {
        Self::new(kind, Fault::new(kind.into()))
    }

    /// From the message with which the browser has ended a Wasm program.
    pub fn of_trap(message: &str) -> Self {
        let causes = [
            ("by zero", FailureKind::DivideByZero),
            ("call stack", FailureKind::TooDeep),
            ("recursion", FailureKind::TooDeep),
            ("out of memory", FailureKind::OutOfMemory),
        ];
        let cause = causes.into_iter().find(|(words, _)| message.to_lowercase().contains(words));
        Self::plain(cause.map_or(FailureKind::BadMemory, |(_, kind)| kind)).quoting(message)
    }

    pub fn at(self, line: Option<u32>, step: Option<u64>) -> Self {
        Self { line, step, ..self }
    }

    pub fn quoting(self, quote: &str) -> Self {
        const LONGEST: usize = 1000;
        Self { quote: quote.trim_end().chars().take(LONGEST).collect(), ..self }
    }
}
