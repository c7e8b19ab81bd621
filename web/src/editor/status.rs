//! What is happening to the program, or what became of it, in words.

use quay_lui_core::search::Jump;
use quay_lui_tracer::{Diagnosis, FailureKind, Language, Target};
use quay_lui_worker::program::View;
use yew::prelude::*;

use super::execution::{Execution, Phase};
use super::toolbar::language_name;
use super::toolchain::Download;
use crate::ui::{Button, Sentence, Tone};
use crate::words::{self, Facts};
use crate::workers::player::Player;

/// Printing nothing and reading past the input need not end a run, so they look milder.
pub fn tone_of(diagnosis: &Diagnosis) -> Tone {
    match diagnosis.kind {
        FailureKind::NoOutput | FailureKind::InputEnded => Tone::DeadEnd,
        _ => Tone::Rejected,
    }
}

pub fn diagnosis_sentence(diagnosis: &Diagnosis) -> Sentence {
    let mut facts: Facts =
        diagnosis.message.facts.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
    facts.set("line", diagnosis.line.unwrap_or(0).to_string());
    // Not `Sentence::new`, which would capitalise a name that begins the sentence.
    let key = format!("diagnosis-{}", diagnosis.message.code);
    let what = words::text(&key, &facts);
    Sentence {
        tone: tone_of(diagnosis),
        lead: match diagnosis.line.filter(|_| diagnosis.kind != FailureKind::NoOutput) {
            Some(line) => t!("at-line", line = line.to_string(), what = what),
            None => what,
        },
        why: words::lookup(&format!("{key}.why"), &facts).unwrap_or_default(),
        formula: Some(diagnosis.quote.clone()).filter(|quote| !quote.is_empty()),
    }
}

fn diagnosis(diagnosis: &Diagnosis, is_first: bool, player: &Player) -> Html {
    let shown = player.status.as_ref().map(|status| status.step);
    let offer =
        diagnosis.step.filter(|&step| shown.is_some_and(|shown| shown != step)).map(|step| {
            Button::new(
                t!("go-to-step", step = step),
                player.on(move |player, ()| player.go(Jump::To(step))),
            )
            .class("link")
            .draw()
        });
    html! {
        <div data-testid={if is_first { "diagnosis" } else { "further-diagnosis" }} data-value={<&str>::from(diagnosis.kind)}
            data-line={diagnosis.line.map(|line| line.to_string())}>
            { diagnosis_sentence(diagnosis).draw(("explanation", None), true, offer.unwrap_or_default()) }
        </div>
    }
}

/// The sentence for a phase, unless a diagnosis says more.
fn sentence(execution: &Execution, language: Language, view: Option<&View>) -> Option<Sentence> {
    let Download { done, total } = execution.download;
    let megabytes = |bytes: u64| (bytes + 500_000) / 1_000_000;
    let facts = facts!(
        language = language_name(language),
        done = megabytes(done),
        total = megabytes(total),
        left = megabytes(total - done).max(1),
        steps = execution.results.steps,
        watchable = view.map_or(0, |view| view.overview.reach)
    );
    let (tone, key) = match execution.phase {
        Phase::Idle if done == total => (Tone::Neutral, "program-idle"),
        Phase::Idle if done == 0 => (Tone::Neutral, "program-first-run"),
        Phase::Idle => (Tone::Neutral, "program-paused-download"),
        Phase::Loading if done < total => (Tone::Current, "program-downloading"),
        Phase::Loading => (Tone::Current, "program-starting"),
        Phase::Compiling => (Tone::Current, "program-compiling"),
        Phase::Running => (Tone::Current, "program-running"),
        Phase::Stopped if view.is_none() => (Tone::DeadEnd, "program-stopping"),
        Phase::Stopped => (Tone::DeadEnd, "program-stopped"),
        Phase::Finished if execution.results.diagnoses.is_empty() => {
            (Tone::Solution, "program-finished")
        }
        _ => return None,
    };
    Some(Sentence::new(tone, key, &facts))
}

fn miss(target: &Target) -> String {
    match target {
        Target::Line(line) => t!("missed-line", line = line.to_string()),
        Target::Change(path) => {
            let indices: String = path.indices.iter().map(|index| format!("[{index}]")).collect();
            t!("missed-change", name = format!("{}{indices}", path.name))
        }
        _ => t!("missed-output"),
    }
}

pub fn status(execution: &Execution, language: Language, is_edited: bool, player: &Player) -> Html {
    let (phase, view) = (execution.phase, player.view::<View>());
    let Download { done, total } = execution.download;
    let stop_label = if phase == Phase::Running { t!("stop") } else { t!("cancel") };
    let stop = phase.is_busy().then(|| {
        Button::new(stop_label, execution.stop.clone()).class("link").test_id("stop").draw()
    });
    let remark = match view.as_ref().and_then(|view| view.missed.as_ref()) {
        _ if is_edited => t!("program-edited"),
        Some(target) => miss(target),
        None => String::new(),
    };
    html! {
        <section class="status" data-testid="program" data-value={<&str>::from(phase)} tabindex="0" aria-label={t!("program-status")}>
            if !player.settled && !player.is_moving() && matches!(phase, Phase::Finished | Phase::Crashed) {
                <p class="remark seeking">{ t!("program-seeking") }</p>
            }
            if !remark.is_empty() {
                <p class="remark" role="status" data-testid="remark">{ remark }</p>
            }
            if let Some(sentence) = sentence(execution, language, view.as_deref()) {
                // A count that runs is not read out.
                { sentence.draw(("narration", None), !phase.is_busy(), stop.unwrap_or_default()) }
            }
            if phase == Phase::Loading && done < total {
                <progress max={total.to_string()} value={done.to_string()} data-testid="download" aria-label={t!("download-progress")} />
            }
            <>{ for execution.results.diagnoses.iter().enumerate().map(|(index, it)| diagnosis(it, index == 0, player)) }</>
            if phase == Phase::Idle {
                <ul class="program-help">{ for ["run", "step", "click", "private"].map(|tip| html! { <li>{ words::plain(&format!("program-help.{tip}")) }</li> }) }</ul>
            }
        </section>
    }
}
