//! From a program to what is said about it.

use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, FailureKind, Language};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::shrink::shrink;
use crate::trial::{Tester, Trial};
use crate::{Case, Exercise, Program, clues};

/// In characters. The page shows no more of an output.
const LONGEST_EXCERPT: usize = 4000;

/// The value of the `judgement` test hook.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Accepted,
    Wrong,
    Crashed,
    TooSlow,
    CompileError,
}

impl Outcome {
    pub(crate) fn of(crash: &Diagnosis) -> Self {
        if crash.kind == FailureKind::CompileError { Self::CompileError } else { Self::Crashed }
    }
}

/// Something that happened in the failing run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    /// Its code names the page's message `clue-<code>`.
    pub message: Fault,
    pub step: u64,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The whole standard input.
    pub input: String,
    pub expected: String,
    /// Whether other outputs than `expected` are right too.
    pub is_one_of_many: bool,
    pub output: String,
    /// Their codes name the page's messages `difference-<code>`.
    pub differences: Vec<Fault>,
    /// The step that matters, such as the print of an illegal answer.
    pub moment: Option<Clue>,
    /// The likely cause, where the run gives evidence for one.
    pub mistake: Option<Clue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub outcome: Outcome,
    /// How many cases it has passed.
    pub passed: usize,
    /// Why it crashed, or did not compile.
    pub diagnoses: Vec<Diagnosis>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Of the runs.
    pub done: usize,
    pub total: usize,
    /// A program can hang inside a library, where it takes no steps. This then holds.
    pub if_it_hangs: Judgement,
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Judgement {
    pub fn of_compile_errors(diagnoses: Vec<Diagnosis>) -> Self {
        Self { outcome: Outcome::CompileError, passed: 0, diagnoses, failure: None }
    }

    fn of_hang(exercise: &Exercise, cases: &[Case], passed: usize) -> Self {
        let failure = Failure {
            input: exercise.input(cases),
            differences: vec![Fault::new("hangs")],
            ..Failure::default()
        };
        Self { outcome: Outcome::TooSlow, passed, diagnoses: Vec::new(), failure: Some(failure) }
    }

    fn of_failed(exercise: &Exercise, trial: &Trial, passed: usize) -> Self {
        let outcome = trial.outcome();
        let differences = trial
            .mismatch
            .iter()
            .filter(|_| outcome == Outcome::Wrong)
            .flat_map(|it| &it.differences);
        let failure = (outcome != Outcome::CompileError).then(|| Failure {
            input: exercise.input(&trial.cases),
            is_one_of_many: exercise.has_many_outputs(),
            output: excerpt(&trial.output.text()),
            differences: differences.map(|difference| difference.message.clone()).collect(),
            ..Failure::default()
        });
        Self { outcome, passed, diagnoses: trial.crash.iter().cloned().collect(), failure }
    }
}

/// `on_progress` is called at the start of each run, and several times a second within one.
pub fn judge(
    exercise: &Exercise,
    program: &mut dyn Program,
    source: (Language, &str),
    on_progress: &dyn Fn(Progress),
) -> Judgement {
    let small_cases = exercise.small_cases();
    let (runs, mut passed) = (exercise.runs(&small_cases), 0);
    for (done, cases) in runs.iter().enumerate() {
        let mut on_step = |cases: &[Case], failed: Option<&Trial>| {
            let if_it_hangs = match failed {
                Some(failed) => Judgement::of_failed(exercise, failed, passed),
                None => Judgement::of_hang(exercise, cases, passed),
            };
            on_progress(Progress { done, total: runs.len(), if_it_hangs });
        };
        let mut tester = Tester { exercise, program, on_step: &mut on_step };
        let trial = tester.run(cases.clone(), None);
        let trial = match trial.outcome() {
            Outcome::Accepted => {
                passed += cases.len();
                continue;
            }
            Outcome::CompileError => return Judgement::of_failed(exercise, &trial, passed),
            _ => shrink(&mut tester, trial, &small_cases),
        };
        let mut judgement = Judgement::of_failed(exercise, &trial, passed);
        if let Some(failure) = &mut judgement.failure {
            failure.expected = excerpt(&exercise.output(&trial.cases));
            (failure.moment, failure.mistake) =
                clues::find(&mut tester, &trial, &small_cases, source);
        }
        return judgement;
    }
    Judgement { outcome: Outcome::Accepted, passed, diagnoses: Vec::new(), failure: None }
}
