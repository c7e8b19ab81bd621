use std::any::Any;
use std::rc::Rc;

use quay_lui_core::search::{Move, Reason};
use quay_lui_core::{Params, Puzzle};
use quay_lui_worker::Task;

use super::{ProblemEntry, PuzzleView};
use crate::words::{self, Facts};

/// A puzzle of any problem. It is cheap to clone, and offers all of [`PuzzleView`].
#[derive(Clone)]
pub struct AnyPuzzle {
    pub problem: &'static ProblemEntry,
    puzzle: Rc<dyn Erased>,
}

/// Carries the parts of [`Puzzle`] that need no solver, so that no solver is compiled into the page.
trait Erased: PuzzleView + Any {
    fn link(&self) -> Params;
    fn own_moves(&self) -> Vec<Move>;
    fn with_own_moves(&self, moves: &[Move]) -> AnyPuzzle;
    fn broken_rules(&self) -> Vec<Reason>;
    fn equals(&self, other: &AnyPuzzle) -> bool;
}

impl<P: Puzzle + PuzzleView + PartialEq> Erased for P {
    fn link(&self) -> Params {
        self.write()
    }

    fn own_moves(&self) -> Vec<Move> {
        self.moves()
    }

    fn with_own_moves(&self, moves: &[Move]) -> AnyPuzzle {
        AnyPuzzle::new(self.with_moves(moves))
    }

    fn broken_rules(&self) -> Vec<Reason> {
        self.clashes()
    }

    fn equals(&self, other: &AnyPuzzle) -> bool {
        other.downcast() == Some(self)
    }
}

impl std::ops::Deref for AnyPuzzle {
    type Target = dyn PuzzleView;

    fn deref(&self) -> &Self::Target {
        &*self.puzzle
    }
}

impl PartialEq for AnyPuzzle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.puzzle, &other.puzzle) || self.puzzle.equals(other)
    }
}

impl AnyPuzzle {
    pub fn new<P: Puzzle + PuzzleView + PartialEq>(puzzle: P) -> Self {
        Self { problem: ProblemEntry::of::<P>(), puzzle: Rc::new(puzzle) }
    }

    /// The puzzle with its type, if it is a `P`.
    pub fn downcast<P: Puzzle>(&self) -> Option<&P> {
        (&*self.puzzle as &dyn Any).downcast_ref()
    }

    /// Its text form, for a link or a saved record.
    pub fn write(&self) -> Params {
        self.puzzle.link()
    }

    /// Its text form, for a worker.
    pub fn task(&self) -> Task {
        Task { page: self.problem.name.to_owned(), query: self.write().to_string() }
    }

    /// The moves made by hand.
    pub fn moves(&self) -> Vec<Move> {
        self.puzzle.own_moves()
    }

    pub fn with_moves(&self, moves: &[Move]) -> Self {
        self.puzzle.with_own_moves(moves)
    }

    /// Whether the person has done anything on it.
    pub fn is_begun(&self) -> bool {
        !self.moves().is_empty() || self.has_other_work()
    }

    /// The input alone, without moves or notes.
    pub fn cleared(&self) -> Self {
        self.with_moves(&[])
    }

    pub fn clashes(&self) -> Vec<Reason> {
        self.puzzle.broken_rules()
    }

    /// The name of the problem's own message: `placed` gives `queens-placed`.
    pub fn key(&self, what: &str) -> String {
        format!("{}-{what}", self.problem.family)
    }

    /// The problem's own message about the whole puzzle.
    pub fn text(&self, what: &str) -> String {
        words::text(&self.key(what), &self.facts(&[]))
    }

    /// The problem's own message about one move. `move` gives "the queen in row 2, column 5".
    pub fn move_text(&self, what: &str, choice: Move) -> String {
        words::text(&self.key(what), &self.move_facts(choice))
    }

    /// The problem's own message if it has one, or else the `common` one.
    pub fn own_or(&self, what: &str, common: &str, facts: &Facts) -> String {
        words::lookup(&self.key(what), facts).unwrap_or_else(|| words::text(common, facts))
    }
}
