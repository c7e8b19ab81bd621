//! Which record a position is saved in, and whether it is worth saving at all.

use crate::puzzle::AnyPuzzle;
use crate::saved::{SavedWork, Work};

/// Where a puzzle comes from, which decides how it is saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A link, an example, a generated puzzle or a cleared board: a new game, saved once it is played.
    Given,
    /// Typed or pasted by the person: a new game, saved at once.
    Typed,
    /// A saved game, to be played on.
    Saved(Work),
}

/// One version of a game, as it is being played.
pub(super) struct Game {
    work: Work,
    /// The input as the person was given it. `None` if it is their own.
    given: Option<AnyPuzzle>,
}

impl Game {
    pub fn new(puzzle: &AnyPuzzle, is_typed: bool) -> Self {
        Self { work: Work::default(), given: (!is_typed).then(|| puzzle.cleared()) }
    }

    pub fn resumed(puzzle: &AnyPuzzle, work: Work) -> Self {
        Self { given: (!work.own_input).then(|| puzzle.cleared()), work }
    }

    /// The same game in a record of its own, which leaves this one as it is.
    pub fn next_version(&self) -> Self {
        Self {
            work: Work { game: self.work.game.clone(), ..Work::default() },
            given: self.given.clone(),
        }
    }

    /// Brings the record up to date, and makes this the position that the page resumes.
    pub fn save(&mut self, puzzle: &AnyPuzzle, saved: &SavedWork) {
        let page = puzzle.problem.name;
        if self.take(puzzle) {
            saved.save(page, &mut self.work);
        } else {
            saved.release(&mut self.work);
        }
        saved.set_latest(page, &self.work);
    }

    /// Saves only a game that has never had a record, so one that the person has removed stays removed.
    pub fn save_once(&mut self, puzzle: &AnyPuzzle, saved: &SavedWork) {
        if self.work.key.is_empty() && self.take(puzzle) {
            saved.save(puzzle.problem.name, &mut self.work);
        }
    }

    /// Takes in the position, and returns whether there is any work in it.
    fn take(&mut self, puzzle: &AnyPuzzle) -> bool {
        self.work.content = puzzle.write();
        self.work.own_input = self.given != Some(puzzle.cleared());
        self.work.own_input || puzzle.is_begun()
    }
}
