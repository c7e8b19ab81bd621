use quay_lui_core::{Fault, Params, Puzzle};
use yew::prelude::*;

use super::{Action, Change};
use crate::puzzle::{AnyPuzzle, ProblemEntry};

/// The handle through which boards, forms and modes act on the workbench.
#[derive(Clone, PartialEq)]
pub struct SessionHandle {
    pub problem: &'static ProblemEntry,
    pub send: Callback<Action>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The link that was last followed, and a number that changes each time one is.
    pub followed: (u32, Params),
    /// The values of the topic's own [`options`](ProblemEntry::options).
    pub choices: Params,
    /// The parts that a figure or a projector shows, with commas between. A whole page shows all.
    pub parts: Option<AttrValue>,
    /// The element that a figure's keyboard shortcuts are confined to.
    pub scope: Option<NodeRef>,
}

impl SessionHandle {
    pub fn shows(&self, part: &str) -> bool {
        self.parts.as_ref().is_none_or(|parts| parts.split(',').any(|shown| shown == part))
    }

    pub fn change(&self, change: Change, edit: impl FnOnce(&AnyPuzzle) -> Params + 'static) {
        self.send.emit(Action::Edit(change, Box::new(edit)));
    }

    /// A move, by a board that knows its puzzle's type.
    pub fn edit<P: Puzzle>(&self, edit: impl FnOnce(&mut P) + 'static) {
        self.change(Change::Move, |shown| {
            let edited = P::read(&shown.params()).map(|mut puzzle| {
                edit(&mut puzzle);
                puzzle.write()
            });
            edited.unwrap_or_else(|_| shown.params())
        });
    }

    pub fn loader(&self) -> Callback<Params> {
        self.send.reform(|params| Action::Edit(Change::Load, Box::new(|_| params)))
    }

    /// Sets one key of the input. The moves go, and so do the keys that `depend` on it.
    pub fn setter(&self, key: &'static str, depend: &'static [&'static str]) -> Callback<String> {
        self.send.reform(move |value: String| {
            let set = move |puzzle: &AnyPuzzle| {
                puzzle.replayed(&[]).params().without(depend).with(key, value)
            };
            Action::Edit(Change::Load, Box::new(set))
        })
    }

    /// Sets one of the options that every problem has.
    pub fn chooser(&self, key: &'static str) -> Callback<String> {
        self.send.reform(move |value| Action::Choose(Params::default().with(key, value)))
    }

    pub fn reporter(&self) -> Callback<Fault> {
        self.send.reform(|fault| Action::Report(Some(fault)))
    }

    /// Where `use_job`, `use_player` and `use_pool` report a fault, and withdraw it.
    pub fn worker_reporter(&self) -> Callback<Option<Fault>> {
        self.send.reform(Action::WorkerReport)
    }
}
