//! The banner of a run that is broken on purpose.

use quay_lui_core::search::{Event, Jump};
use quay_lui_worker::{ANALYSIS_STEPS, Diagnosis, Reply, Request, View};
use yew::prelude::*;

use crate::modes::narration::step_sentence;
use crate::modes::play::clash_list;
use crate::puzzle::AnyPuzzle;
use crate::session::SessionHandle;
use crate::session::options::Options;
use crate::settings::use_settings;
use crate::ui::Button;
use crate::words;
use crate::workers::job::use_job;
use crate::workers::player::Player;

#[derive(Properties, PartialEq)]
pub struct BannerProps {
    pub session: SessionHandle,
    pub puzzle: AnyPuzzle,
    pub options: Options,
    pub player: Player,
}

#[component]
pub fn Banner(BannerProps { session, puzzle, options, player }: &BannerProps) -> Html {
    use_settings();
    let job = use_job(Some(Request::Diagnose(options.run(puzzle))), session.worker_reporter());
    let diagnosis = match job.reply.as_deref() {
        Some(Reply::Diagnosis(diagnosis)) => Some(&**diagnosis),
        _ => None,
    };
    let remark = diagnosis
        .zip(player.view.as_deref())
        .map(|(diagnosis, view)| remarks(puzzle, options, diagnosis, view));
    let jump = diagnosis.and_then(|diagnosis| diagnosis.difference.as_ref()).map(|right| {
        let step = right.counters.steps;
        Button::new(t!("first-difference"), player.on(move |player, ()| player.go(Jump::To(step))))
            .test_id("first-difference")
            .draw()
    });
    broken_notice(puzzle, options.bug, remark.unwrap_or_default(), jump)
}

pub fn broken_notice(puzzle: &AnyPuzzle, bug: &str, remark: String, action: Option<Html>) -> Html {
    html! {
        <div class="broken" data-testid="broken">
            <p><b>{ t!("broken") }</b>{ " " }{ t!(&format!("{}-{bug}.what", puzzle.key("bug"))) }{ " " }<em>{ remark }</em></p>
            { action }
        </div>
    }
}

/// What there is to say of this step, beside the right run.
fn remarks(puzzle: &AnyPuzzle, options: &Options, diagnosis: &Diagnosis, view: &View) -> String {
    let step = &view.snapshot;
    let mut remarks = Vec::new();
    match &diagnosis.difference {
        Some(right)
            if right.counters.steps
                == step.counters.steps
                    + u64::from(step.done && right.counters.steps > step.counters.steps) =>
        {
            let lead = step_sentence(puzzle, right, &Options { bug: "", ..*options }).lead;
            remarks.push(t!("broken-differs", step = right.counters.steps, right = lead));
        }
        // Where the input breaks the search, there is no right run to compare with.
        None if diagnosis.missed.is_none() && puzzle.experiment().is_none() => {
            remarks.push(if view.overview.complete && view.overview.reach <= ANALYSIS_STEPS {
                t!("broken-harmless")
            } else {
                t!("broken-same-so-far", steps = ANALYSIS_STEPS)
            });
        }
        _ => {}
    }
    if step.done {
        remarks.extend(
            diagnosis
                .mistake
                .map(|mistake| t!("broken-mistake", culprit = puzzle.describe(mistake))),
        );
        remarks.extend(diagnosis.missed.as_ref().map(|missed| match puzzle.caption(missed) {
            Some(answer) => t!("broken-missed-this", answer = answer),
            None => t!("broken-missed"),
        }));
    }
    if step.event == Event::Solution {
        let clashes =
            puzzle.replayed(&[puzzle.made_by_hand(), step.path.clone()].concat()).broken_rules();
        remarks.extend(
            clashes.first().map(|_| t!("broken-wrong", clash = clash_list(puzzle, &clashes[..1]))),
        );
    }
    words::capitalised(&remarks.join(" "))
}
