//! From Run to a run that can be watched: the download, the compiler, and the first run.

use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, Ending, FailureKind, Language};
use quay_lui_worker::program::{Program, Reply, Request};
use quay_lui_worker::{Command, Travel, VisibleParts};
use strum::IntoStaticStr;
use yew::prelude::*;

use super::compiler::{runner, use_compiler};
use super::draft::Draft;
use super::source_file::refusal;
use super::toolchain::{self, Download};
use crate::platform::dom;
use crate::platform::environment::WORKER_FAILED;
use crate::platform::worker::WorkerKind;
use crate::ui::{Live, Shared, use_live};
use crate::workers::player::{AnyView, RunSource};

/// Of a run that was stopped, as much can be stepped through as ran in this time. Each seek runs it again.
const WATCHABLE_MS: f64 = 700.0;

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

/// One press of Run or Submit.
#[derive(Clone, PartialEq)]
pub struct Submission {
    number: u32,
    pub source: Rc<str>,
    /// `None` if it is to be judged.
    input: Option<Rc<str>>,
    /// Once Stop has been pressed, the step at which the run is cut off.
    limit: Option<u64>,
}

impl Submission {
    pub fn is_for_judge(&self) -> bool {
        self.input.is_none()
    }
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
        runner(self.language)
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
    /// Whether the language is ready for a worker to start.
    pub is_loaded: bool,
    pub results: Results,
    /// For the player.
    pub run: ProgramRun,
    /// For the judge, once it is compiled.
    pub to_judge: Option<Shared<Program>>,
    pub start: Callback<()>,
    /// Compiles it for the judge, and does not run it.
    pub submit: Callback<()>,
    pub stop: Callback<()>,
    /// Forgets the run.
    pub clear: Callback<()>,
    /// Hears the failures of a worker.
    pub report: Callback<Option<Fault>>,
}

/// What to say of a worker's failure while it ran a program.
pub fn run_failure(failure: Fault) -> Fault {
    if failure.code == WORKER_FAILED { Fault::new("sandbox-died") } else { failure }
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
            if failure.code == WORKER_FAILED && !has_started {
                toolchain::discard(language);
                return fault.set(Some(Fault::new("device")));
            }
            fault.set(Some(run_failure(failure)));
        })
    };

    let wanted = submission.as_ref().map(|it| (it.number, it.source.clone()));
    let compiler = use_compiler(language, wanted, report.clone());
    let (compiled, compile_errors) =
        (compiler.result.clone().and_then(Result::ok), compiler.result.and_then(Result::err));
    let program = use_memo(submission.clone().filter(|_| compiled.is_some()), |runnable| {
        let Submission { input, limit, .. } = runnable.as_ref()?;
        let input = input.as_deref().unwrap_or_default().to_owned();
        Some(Shared(Program { input, limit: *limit, ..compiled? }.into()))
    });
    let is_for_judge = submission.as_ref().is_some_and(Submission::is_for_judge);
    let [to_judge, to_run] =
        [true, false].map(|purpose| (*program).clone().filter(|_| purpose == is_for_judge));
    let run = ProgramRun { language, program: to_run, results: results.clone() };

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
        _ if to_judge.is_some() => Phase::Idle,
        _ if compiler.is_loaded && language == Language::Cpp => Phase::Compiling,
        _ => Phase::Loading,
    };

    let (draft, fault, fresh_results) = (draft.clone(), fault.clone(), results.clone());
    let press = submitted.on(move |submitted, is_for_judge: bool| {
        let Draft { source, input, .. } = draft.get();
        let input = (!is_for_judge).then_some(input);
        fault.set(refusal(&source, input.as_deref().unwrap_or_default()));
        if fault.get().is_none() {
            *presses.borrow_mut() += 1;
            fresh_results.set(Results::default());
            *submitted = Some(Submission { number: *presses.borrow(), source, input, limit: None });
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
        download: compiler.download,
        is_loaded: compiler.is_loaded,
        results: heard,
        run,
        to_judge,
        start: press.reform(|()| false),
        submit: press.reform(|()| true),
        stop,
        clear,
        report,
    }
}
