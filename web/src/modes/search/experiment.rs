//! The banner of a run that is broken on purpose.

use quay_lui_core::search::Jump;
use quay_lui_worker::{ANALYSIS_STEPS, Diagnosis, View};
use yew::prelude::*;

use crate::modes::narration::{broken_by, clash_list, step_sentence};
use crate::puzzle::AnyPuzzle;
use crate::session::Options;
use crate::ui::Button;
use crate::words;
use crate::workers::player::Player;

pub(super) fn banner(
    puzzle: &AnyPuzzle,
    options: &Options,
    diagnosis: Option<&Diagnosis>,
    player: &Player,
) -> Html {
    let Some(bug) = options.experiment else { return Html::default() };
    let remark = diagnosis
        .zip(player.view::<View>().as_deref())
        .map(|(diagnosis, view)| remarks(puzzle, options, diagnosis, view));
    let jump = diagnosis.and_then(|diagnosis| diagnosis.difference.as_ref()).map(|right| {
        let step = right.counters.steps;
        Button::new(t!("first-difference"), player.on(move |player, ()| player.go(Jump::To(step))))
            .test_id("first-difference")
            .draw()
    });
    broken_notice(puzzle, bug, remark.unwrap_or_default(), jump)
}

pub fn broken_notice(puzzle: &AnyPuzzle, bug: &str, remark: String, action: Option<Html>) -> Html {
    html! {
        <div class="broken" data-testid="broken">
            <p><b>{ t!("broken") }</b>{ " " }{ t!(&puzzle.key(&format!("bug-{bug}.what"))) }{ " " }<em>{ remark }</em></p>
            { action }
        </div>
    }
}

/// What there is to say of this step, beside the right run.
fn remarks(puzzle: &AnyPuzzle, options: &Options, diagnosis: &Diagnosis, view: &View) -> String {
    let (step, mut remarks) = (&view.snapshot, Vec::new());
    let now = step.counters.steps;
    match &diagnosis.difference {
        // A broken run may end just before the step at which it differs.
        Some(right)
            if right.counters.steps == now || step.done && right.counters.steps == now + 1 =>
        {
            let lead = step_sentence(puzzle, right, &Options { experiment: None, ..*options }).lead;
            remarks.push(t!("broken-differs", step = right.counters.steps, right = lead));
        }
        Some(_) => {}
        None if view.overview.complete && view.overview.reach <= ANALYSIS_STEPS => {
            remarks.push(t!("broken-harmless"))
        }
        None => remarks.push(t!("broken-same-so-far", steps = ANALYSIS_STEPS)),
    }
    if step.done && step.counters.solutions == 0 {
        remarks.extend(
            diagnosis
                .mistake
                .map(|mistake| t!("broken-mistake", culprit = puzzle.move_text("move", mistake))),
        );
        let missed = diagnosis.right.as_ref().and_then(|right| right.solution.as_ref());
        remarks.extend(missed.map(|missed| match puzzle.answer(missed) {
            answer if fits_banner(&answer) => t!("broken-missed-this", answer = answer),
            _ => t!("broken-missed"),
        }));
    }
    let clashes = broken_by(puzzle, step, options);
    remarks.extend(
        clashes.get(..1).map(|first| t!("broken-wrong", clash = clash_list(puzzle, first))),
    );
    words::capitalised(&remarks.join(" "))
}

/// Whether an answer can be taken in at a glance. A whole Sudoku cannot, nor can eight queens.
fn fits_banner(answer: &str) -> bool {
    answer.split(' ').count() <= 6 && answer.chars().count() <= 32
}
