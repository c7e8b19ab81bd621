//! Compiles and judges one file after another, in one language.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_judge::Judgement;
use quay_lui_tracer::Language;
use yew::prelude::*;

use crate::editor::{self, use_compiler};
use crate::exercises::judging::{Judging, use_judge};
use crate::platform::environment::WORKER_FAILED;
use crate::ui::Shared;

/// A source that keeps the compiler busy for longer must not hold up the rest of the class.
const LONGEST_COMPILE_MS: u32 = 60_000;

#[derive(Clone, PartialEq)]
pub struct Task {
    pub path: String,
    /// Its place in the index, and its name.
    pub exercise: (usize, AttrValue),
    pub source: Rc<str>,
}

#[derive(Properties, PartialEq)]
pub struct MarkerProps {
    pub language: Language,
    pub task: Option<Task>,
    /// Another number tries a failed download again.
    pub attempt: u32,
    pub finished: Callback<(Task, Result<Shared<Judgement>, Fault>)>,
    /// Hears a failure that is not one file's, such as that of the download.
    pub failed: Callback<Fault>,
}

#[component]
pub fn Marker(MarkerProps { language, task, attempt, finished, failed }: &MarkerProps) -> Html {
    let finish = {
        let (task, finished) = (task.clone(), finished.clone());
        Callback::from(move |result| {
            task.iter().for_each(|task| finished.emit((task.clone(), Clone::clone(&result))))
        })
    };
    let (give_up, failed) = (finish.reform(Err), failed.clone());
    let report = Callback::from({
        let give_up = give_up.clone();
        move |failure: Option<Fault>| match failure {
            Some(failure) if [WORKER_FAILED, "untraceable"].contains(&&*failure.code) => {
                give_up.emit(editor::run_failure(failure))
            }
            Some(failure) => failed.emit(failure),
            None => {}
        }
    });
    let compiler = use_compiler(
        *language,
        task.as_ref().map(|task| (*attempt, task.source.clone())),
        report.clone(),
    );
    use_effect_with(
        (task.clone(), compiler.is_loaded && compiler.result.is_none()),
        move |(task, is_compiling)| {
            let timer = (task.is_some() && *is_compiling).then(|| {
                Timeout::new(LONGEST_COMPILE_MS, move || give_up.emit(Fault::new("slow-compile")))
            });
            move || drop(timer)
        },
    );

    let compiled = compiler.result.clone().and_then(Result::ok);
    let to_judge = use_memo(task.clone().filter(|_| compiled.is_some()), |task| {
        Some((task.clone()?.exercise.1, Shared(compiled?.into())))
    });
    let judgement =
        match (use_judge(*language, (*to_judge).clone(), false, report), compiler.result) {
            (Some(Judging::Done(judgement)), _) => Some(*judgement),
            (_, Some(Err(errors))) => Some(Judgement::of_compile_errors(errors)),
            _ => None,
        };
    use_effect_with((task.clone(), judgement), move |(_, judgement)| {
        judgement.iter().for_each(|judgement| finish.emit(Ok(Shared(judgement.clone().into()))));
    });
    let (done, total) = (compiler.download.done, compiler.download.total);
    html! {
        if task.is_some() && done < total {
            <p class="aside">{ t!("program-downloading", language = editor::language_name(*language), done = done / 1_000_000, total = total.div_ceil(1_000_000)) }</p>
        }
    }
}
