//! Has a worker judge a program, and gives up on one that hangs.

use gloo::timers::callback::Timeout;
use quay_lui_core::Fault;
use quay_lui_judge::Judgement;
use quay_lui_tracer::Language;
use quay_lui_worker::program::{Program, Reply, Request};
use yew::prelude::*;

use crate::editor::runner;
use crate::ui::{Shared, use_live};
use crate::workers::job::use_job_in;

/// The judge reports several times a second. If it is silent this long, the program is inside a
/// library, where no steps are counted.
const SILENCE_MS: u32 = 15_000;

#[derive(Clone, PartialEq)]
pub enum Judging {
    /// How many of its runs are done, of how many.
    Busy(usize, usize),
    Done(Box<Judgement>),
}

/// `task` is the name of an exercise, and a program. With `is_loaded`, the worker starts ahead of one.
#[hook]
pub fn use_judge(
    language: Language,
    task: Option<(AttrValue, Shared<Program>)>,
    is_loaded: bool,
    report: Callback<Option<Fault>>,
) -> Option<Judging> {
    let hung = use_live::<Option<(Shared<Program>, Judgement)>>();
    let program = task.as_ref().map(|(_, program)| program.clone());
    let given_up = hung.get().filter(|(other, _)| Some(other) == program.as_ref());
    let request = task
        .filter(|_| given_up.is_none())
        .map(|(name, program)| Request::Judge(name.to_string(), (*program).clone()));
    let job = use_job_in(runner(language), request, report);
    let start_worker = job.start_worker.clone();
    use_effect_with(is_loaded, move |&is_loaded| {
        if is_loaded {
            start_worker.emit(())
        }
    });

    use_effect_with((job.reply.clone().map(Shared), program.clone()), move |(reply, program)| {
        let timer = match (reply.as_deref(), program.clone()) {
            (Some(Reply::Judging(progress)), Some(program)) => {
                let judgement = progress.if_it_hangs.clone();
                Some(Timeout::new(SILENCE_MS, move || hung.set(Some((program, judgement)))))
            }
            _ => None,
        };
        move || drop(timer)
    });
    program.map(|_| match (given_up, job.reply.as_deref()) {
        (Some((_, judgement)), _) => Judging::Done(judgement.into()),
        (_, Some(Reply::Judged(judgement))) => Judging::Done(judgement.clone()),
        (_, Some(Reply::Judging(progress))) => Judging::Busy(progress.done, progress.total),
        _ => Judging::Busy(0, 1),
    })
}
