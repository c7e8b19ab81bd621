//! From Run to a run that can be watched: the download, the compiler, and the first run.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, Ending, FailureKind, Language};
use quay_lui_worker::program::{LONGEST_INPUT, LONGEST_SOURCE, Program, Reply, Request};
use quay_lui_worker::{Command, Travel, VisibleParts};
use strum::IntoStaticStr;
use yew::prelude::*;

use super::draft::Draft;
use super::toolchain::{self, Download, WASM_SANDBOX, use_toolchain};
use crate::platform::dom;
use crate::platform::environment::WORKER_FAILED;
use crate::platform::worker::WorkerKind;
use crate::ui::{Live, Shared, use_live};
use crate::workers::job::use_job_in;
use crate::workers::player::{AnyView, RunSource};

/// Of a run that was stopped, as much can be stepped through as ran in this time. Each seek runs it again.
const WATCHABLE_MS: f64 = 700.0;
/// Clang holds about 500 MB. A small device gets them back once it has been idle this long.
const COMPILER_IDLE_MS: u32 = 30_000;

/// The value of the `program` test hook.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Idle,
    Loading,
    Compiling,
    Running,
    Finished,
    CompileError,
    Crashed,
    Stopped,
}

impl Phase {
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Loading | Self::Compiling | Self::Running)
    }
}

/// One press of Run.
#[derive(Clone, PartialEq)]
pub struct Submission {
    number: u32,
    pub source: Rc<str>,
    input: Rc<str>,
    /// Once Stop has been pressed, the step at which the run is cut off.
    limit: Option<u64>,
}

/// What has been heard from the worker about a submission.
#[derive(Clone, Default, PartialEq)]
pub struct Results {
    /// When it began to run.
    started_at: Option<u64>,
    pub steps: u64,
    watchable_steps: u64,
    pub output: Rc<str>,
    ending: Option<Ending>,
    pub diagnoses: Vec<Diagnosis>,
}

impl Results {
    fn hear(&mut self, reply: Reply, is_cut_off: bool) {
        match reply {
            Reply::Progress { step, output } if !is_cut_off && self.ending.is_none() => {
                let now = dom::now();
                if now < *self.started_at.get_or_insert(now as u64) as f64 + WATCHABLE_MS {
                    self.watchable_steps = step;
                }
                self.steps = step;
                if !output.is_empty() {
                    self.output = format!("{}{output}", self.output).into();
                }
            }
            Reply::Ended(mut report) => {
                // A run that is cut off has not printed all that it had before Stop.
                if !is_cut_off || report.output.len() > self.output.len() {
                    self.output = report.output.into();
                }
                report
                    .diagnoses
                    .retain(|it| it.kind != FailureKind::NoOutput || self.output.trim().is_empty());
                (self.steps, self.ending) = (self.steps.max(report.last_step), Some(report.ending));
                self.diagnoses = report.diagnoses;
            }
            _ => {}
        }
    }
}

/// A program in its worker.
#[derive(Clone)]
pub struct ProgramRun {
    language: Language,
    program: Option<Shared<Program>>,
    results: Live<Results>,
}

impl PartialEq for ProgramRun {
    fn eq(&self, other: &Self) -> bool {
        self.program == other.program
    }
}

impl RunSource for ProgramRun {
    type Request = Request;
    const CAN_HANG: bool = true;

    fn worker(&self) -> WorkerKind {
        WorkerKind::sandboxed::<Request>(if self.language == Language::Cpp {
            WASM_SANDBOX
        } else {
            self.language.into()
        })
    }

    fn open(&self) -> Option<Request> {
        self.program.as_deref().cloned().map(Request::Open)
    }

    fn look(command: Command, parts: VisibleParts) -> Request {
        Request::Look(command, parts)
    }

    fn view(&self, reply: Reply) -> Option<AnyView> {
        let Reply::View(view) = reply else {
            let is_cut_off = self.program.as_ref()?.limit.is_some();
            self.results.change(|results| results.hear(reply, is_cut_off));
            return None;
        };
        Some(AnyView {
            step: view.step.number,
            is_done: view.step.number == view.overview.reach,
            travel: Travel::Arrived,
            is_scouting: view.is_near_edge,
            overview: view.overview.clone(),
            rate: None,
            whole: Rc::new(*view),
        })
    }
}

#[derive(Clone)]
pub struct Execution {
    pub phase: Phase,
    pub submission: Option<Submission>,
    pub download: Download,
    pub results: Results,
    /// For the player.
    pub run: ProgramRun,
    pub start: Callback<()>,
    pub stop: Callback<()>,
    /// Forgets the run.
    pub clear: Callback<()>,
    /// Hears the failures of a worker.
    pub report: Callback<Option<Fault>>,
}

fn refusal(draft: &Draft) -> Option<Fault> {
    let limited = |fault: Fault, text: &str, most: usize| {
        (text.len() > most)
            .then(|| fault.with("found", text.len().div_ceil(1000)).with("max", most / 1000))
    };
    limited(Fault::new("source-too-long"), &draft.source, LONGEST_SOURCE)
        .or(limited(Fault::new("input-too-long"), &draft.input, LONGEST_INPUT))
        .or(draft.source.trim().is_empty().then(|| Fault::new("source-empty")))
}

#[hook]
pub fn use_execution(draft: &Live<Draft>, fault: &Live<Option<Fault>>) -> Execution {
    let language = draft.get().language;
    let (submitted, results) = (use_live::<Option<Submission>>(), use_live::<Results>());
    let (presses, submission) = (use_mut_ref(|| 0), submitted.get());
    let report = {
        let (fault, submitted, results) = (fault.clone(), submitted.clone(), results.clone());
        Callback::from(move |failure: Option<Fault>| {
            let Some(failure) = failure else { return };
            let has_started = results.get().started_at.is_some();
            submitted.set(None);
            fault.set(Some(match &*failure.code {
                WORKER_FAILED if has_started => Fault::new("sandbox-died"),
                WORKER_FAILED => {
                    toolchain::discard(language);
                    Fault::new("device")
                }
                _ => failure,
            }));
        })
    };

    let toolchain = use_toolchain(language, submission.as_ref().map(|it| it.number));
    use_effect_with(toolchain.failure.clone(), {
        let report = report.clone();
        move |failure| report.emit(failure.clone())
    });
    let ready = submission.clone().filter(|_| toolchain.is_ready);
    let to_compile = ready
        .as_ref()
        .filter(|_| language == Language::Cpp)
        .map(|it| Request::Compile(it.source.to_string()));
    let compiler = use_job_in(
        WorkerKind::sandboxed::<Request>(Language::Cpp.into()),
        to_compile,
        report.clone(),
    );
    let end_compiler = compiler.end_idle_worker.clone();
    use_effect_with(compiler.reply.is_some(), move |&is_idle| {
        let timer = (is_idle && dom::has_little_memory())
            .then(|| Timeout::new(COMPILER_IDLE_MS, move || end_compiler.emit(())));
        move || drop(timer)
    });

    let (wasm, compile_errors) = match compiler.reply.as_deref() {
        Some(Reply::Compiled(wasm)) => (Some(wasm.clone()), None),
        Some(Reply::Rejected(errors)) => (None, Some(errors.clone())),
        _ => (None, None),
    };
    let runnable = ready.filter(|_| language == Language::Python || wasm.is_some());
    let program = use_memo(runnable, |runnable| {
        let Submission { source, input, limit, .. } = runnable.as_ref()?;
        Some(Shared(
            Program {
                language,
                source: source.to_string(),
                input: input.to_string(),
                wasm,
                limit: *limit,
            }
            .into(),
        ))
    });
    let run = ProgramRun { language, program: (*program).clone(), results: results.clone() };

    let mut heard = if submission.is_some() { results.get() } else { Results::default() };
    heard.diagnoses.extend(compile_errors.into_iter().flatten());
    let phase = match (&submission, heard.ending) {
        (None, _) => Phase::Idle,
        _ if heard.diagnoses.iter().any(|it| it.kind == FailureKind::CompileError) => {
            Phase::CompileError
        }
        (Some(Submission { limit: Some(_), .. }), _) => Phase::Stopped,
        (_, Some(Ending::Failed)) => Phase::Crashed,
        (_, Some(_)) => Phase::Finished,
        _ if heard.started_at.is_some() => Phase::Running,
        _ if toolchain.is_ready && language == Language::Cpp => Phase::Compiling,
        _ => Phase::Loading,
    };

    let (draft, fault, fresh_results) = (draft.clone(), fault.clone(), results.clone());
    let start = submitted.on(move |submitted, ()| {
        let draft = draft.get();
        fault.set(refusal(&draft));
        if fault.get().is_none() {
            *presses.borrow_mut() += 1;
            fresh_results.set(Results::default());
            *submitted = Some(Submission {
                number: *presses.borrow(),
                source: draft.source,
                input: draft.input,
                limit: None,
            });
        }
    });
    let stop = submitted.on(move |submitted, ()| {
        let Results { started_at, watchable_steps, ending, .. } = results.get();
        if ending.is_none() {
            *submitted = submitted
                .take()
                .filter(|_| started_at.is_some())
                .map(|it| Submission { limit: Some(watchable_steps), ..it });
        }
    });
    let clear = submitted.on(|submitted, ()| *submitted = None);
    Execution {
        phase,
        submission,
        download: toolchain.download,
        results: heard,
        run,
        start,
        stop,
        clear,
        report,
    }
}
