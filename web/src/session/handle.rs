use std::cell::Cell;
use std::rc::Rc;

use quay_lui_core::{Fault, Params, Puzzle};
use yew::prelude::*;

use super::{Action, Choices, Layout, Options, Origin, Part};
use crate::puzzle::{AnyPuzzle, PuzzleView};
use crate::saved::SavedWork;

/// The session as it was last drawn, and the way to act on it. Boards, forms and modes get this.
#[derive(Clone, PartialEq)]
pub struct SessionHandle {
    pub send: Callback<Action>,
    /// The position as it is played by hand.
    pub puzzle: AnyPuzzle,
    /// The puzzle that a search starts from, which may be without the moves.
    pub searched: AnyPuzzle,
    pub choices: Choices,
    pub options: Options,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The link that was last followed.
    pub followed: Params,
    /// Rises each time a link is followed, even to the same address.
    pub visit: u32,
    /// Rises at each request to pause a running search.
    pub pauses: u32,
    pub revision: Rc<Cell<u64>>,
    /// The step that is on screen. The link names it only once the search has come to rest.
    pub shown_step: Rc<Cell<Option<u64>>>,
    pub layout: Layout,
    /// `None` in a figure or an embed, which save nothing.
    pub saved: Option<Rc<SavedWork>>,
    /// The element that a figure's keyboard shortcuts are confined to.
    pub scope: Option<NodeRef>,
}

/// The right of a slow job to put its puzzle on the board. It lapses when the person makes a move,
/// loads something else or starts another such job, so a late result never replaces newer work.
#[derive(Clone, PartialEq)]
pub struct Ticket {
    revision: Rc<Cell<u64>>,
    issued: u64,
}

impl Ticket {
    pub fn is_valid(&self) -> bool {
        self.revision.get() == self.issued
    }
}

impl SessionHandle {
    pub fn shows(&self, part: Part) -> bool {
        self.layout.shows(part)
    }

    /// A move, by a board that knows its puzzle's type.
    pub fn edit<P: Puzzle + PuzzleView + PartialEq>(&self, edit: impl FnOnce(&mut P) + 'static) {
        self.send.emit(Action::Move(Box::new(|before| {
            let Some(mut puzzle) = before.downcast::<P>().cloned() else { return before.clone() };
            edit(&mut puzzle);
            AnyPuzzle::new(puzzle)
        })));
    }

    pub fn load(&self, puzzle: AnyPuzzle, origin: Origin) {
        self.send.emit(Action::Load(puzzle, origin));
    }

    /// A handler that starts a new game, with the puzzle that `make` builds from its value.
    pub fn loader<T: 'static, P: Puzzle + PuzzleView + PartialEq>(
        &self,
        make: impl Fn(T) -> P + 'static,
    ) -> Callback<T> {
        self.send.reform(move |value| Action::Load(AnyPuzzle::new(make(value)), Origin::Given))
    }

    /// A handler that sets options from its value.
    pub fn chooser<T: 'static>(
        &self,
        choose: impl Fn(&mut Choices, T) + Copy + 'static,
    ) -> Callback<T> {
        self.send
            .reform(move |value| Action::Choose(Box::new(move |choices| choose(choices, value))))
    }

    pub fn ticket(&self) -> Ticket {
        self.revision.update(|revision| revision + 1);
        Ticket { revision: self.revision.clone(), issued: self.revision.get() }
    }

    pub fn report(&self, fault: Fault) {
        self.send.emit(Action::Report(Some(fault)));
    }

    /// Where `use_job`, `use_player` and `use_pool` report a fault, and withdraw it.
    pub fn worker_reporter(&self) -> Callback<Option<Fault>> {
        self.send.reform(Action::WorkerReport)
    }
}
