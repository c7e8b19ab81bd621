//! Play: a person makes the moves, and learns after each whether the position can still work.

mod context;
mod verdict;

use context::Asked;
pub use context::PlayContext;
use quay_lui_core::Verdict;
use quay_lui_worker::solver::{Reply, Request};
pub use verdict::KnownVerdict;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::platform::dom;
use crate::session::{Action, SessionHandle};
use crate::settings::use_settings;
use crate::ui::use_live;
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub session: SessionHandle,
    /// Draws the problem's own page.
    pub page: Callback<PlayContext, Html>,
}

#[component]
pub fn Play(PlayProps { session, page }: &PlayProps) -> Html {
    use_settings();
    let asking = use_live::<Asked>();
    let puzzle = &session.puzzle;
    let of = Some(puzzle.clone());
    let asked = Some(asking.get())
        .filter(|asked| asked.of == of)
        .unwrap_or(Asked { of, ..Asked::default() });
    let request =
        if asked.solution { Request::Solve(puzzle.task()) } else { Request::Judge(puzzle.task()) };
    let job = use_job(Some(request), session.worker_reporter());

    // An Undo back to this position must not solve it again.
    let lapsed = asking.get().of != asked.of && asking.get().solution;
    use_effect_with((job.reply.clone(), lapsed), {
        let (session, puzzle, asking) = (session.clone(), puzzle.clone(), asking.clone());
        move |(reply, lapsed)| match reply.as_deref() {
            Some(Reply::Solution(Some(solution))) => {
                let solved = puzzle.with_moves(&solution.moves);
                asking.set(Asked {
                    of: Some(solved.clone()),
                    taken_back: solution.taken_back,
                    is_fewest: solution.is_fewest,
                    ..Asked::default()
                });
                session.send.emit(Action::Solve { from: puzzle, solved });
            }
            Some(Reply::Solution(None)) => {
                asking.change(|asked| (asked.solution, asked.hints) = (false, 1))
            }
            Some(Reply::Verdict(Verdict::Solved)) => session.send.emit(Action::FoundSolved(puzzle)),
            _ if *lapsed => asking.set(Asked::default()),
            _ => {}
        }
    });
    let send = session.send.clone();
    dom::use_event(
        session.scope.clone(),
        "keydown",
        Callback::from(move |event| {
            undo_key(&event).into_iter().for_each(|action| send.emit(action))
        }),
    );

    let verdict = KnownVerdict::of(&job);
    let (cursor, switched) = (use_live(), use_live());
    page.emit(PlayContext {
        session: session.clone(),
        puzzle: puzzle.clone(),
        verdict,
        cursor,
        switched,
        job: job.into(),
        asking,
        asked,
    })
}

fn undo_key(event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    if !(key.ctrl_key() || key.meta_key()) || dom::comes_from(event, dom::TEXT_FIELDS) {
        return None;
    }
    let action = match (key.key().to_ascii_lowercase().as_str(), key.shift_key()) {
        ("z", false) => Action::Undo,
        ("z", true) | ("y", _) => Action::Redo,
        _ => return None,
    };
    key.prevent_default();
    Some(action)
}
