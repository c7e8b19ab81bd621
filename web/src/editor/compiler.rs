//! From a source to a program that a worker can run: the download, and for C++ the compiler.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, Language};
use quay_lui_worker::program::{Program, Reply, Request};
use yew::prelude::*;

use super::toolchain::{Download, WASM_SANDBOX, use_toolchain};
use crate::platform::dom;
use crate::platform::worker::WorkerKind;
use crate::workers::job::use_job_in;

/// Clang holds about 500 MB. A small device gets them back once it has been idle this long.
const IDLE_MS: u32 = 30_000;

pub struct Compiler {
    pub download: Download,
    /// Whether the language has been downloaded.
    pub is_loaded: bool,
    /// The program has no input yet.
    pub result: Option<Result<Program, Vec<Diagnosis>>>,
}

/// The worker that runs programs of this language.
pub fn runner(language: Language) -> WorkerKind {
    WorkerKind::sandboxed::<Request>(if language == Language::Cpp {
        WASM_SANDBOX
    } else {
        language.into()
    })
}

/// `wanted` is a source and a number. Another number tries a failed download again.
#[hook]
pub fn use_compiler(
    language: Language,
    wanted: Option<(u32, Rc<str>)>,
    report: Callback<Option<Fault>>,
) -> Compiler {
    let toolchain = use_toolchain(language, wanted.as_ref().map(|(number, _)| *number));
    use_effect_with(toolchain.failure.clone(), {
        let report = report.clone();
        move |failure| report.emit(failure.clone())
    });
    let source = wanted.filter(|_| toolchain.is_ready).map(|(_, source)| source.to_string());
    let request = source.clone().filter(|_| language == Language::Cpp).map(Request::Compile);
    let clang = use_job_in(WorkerKind::sandboxed::<Request>(Language::Cpp.into()), request, report);
    // After a change of page, Clang takes seconds to start again. It does so while the person types.
    let start_clang = clang.start_worker.clone();
    use_effect_with(toolchain.is_ready, move |&is_ready| {
        if is_ready && language == Language::Cpp && !dom::has_little_memory() {
            start_clang.emit(());
        }
    });
    let end_clang = clang.end_idle_worker.clone();
    use_effect_with(clang.reply.is_some(), move |&is_idle| {
        let timer = (is_idle && dom::has_little_memory())
            .then(|| Timeout::new(IDLE_MS, move || end_clang.emit(())));
        move || drop(timer)
    });

    let wasm = match clang.reply.as_deref() {
        Some(Reply::Compiled(wasm)) => Some(Ok(Some(wasm.clone()))),
        Some(Reply::Rejected(errors)) => Some(Err(errors.clone())),
        _ => (language == Language::Python).then_some(Ok(None)),
    };
    let program = |(source, wasm): (String, Result<_, _>)| {
        Ok(Program { language, source, input: String::new(), wasm: wasm?, limit: None })
    };
    Compiler {
        download: toolchain.download,
        is_loaded: toolchain.is_ready,
        result: source.zip(wasm).map(program),
    }
}
