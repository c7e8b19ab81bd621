//! The state of one problem's page: a puzzle, its options, and undo. It touches no browser.

use quay_lui_core::{Fault, Params};

use super::options::{self, Options};
use crate::puzzle::{AnyPuzzle, ProblemEntry};
use crate::workers::apply_report;

/// Undo goes back this far.
const HISTORY: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Carries on the same piece of work.
    Move,
    /// Sets that work aside: another puzzle, a cleared board, or the solution.
    Load,
}

pub enum Action {
    /// The new puzzle, made from the one that is there when the action is carried out.
    Edit(Change, Box<dyn FnOnce(&AnyPuzzle) -> Params>),
    Undo,
    Redo,
    /// Sets these options. An empty value goes back to the default.
    Choose(Params),
    Report(Option<Fault>),
    /// See [`apply_report`].
    WorkerReport(Option<Fault>),
}

pub struct Session {
    pub problem: &'static ProblemEntry,
    pub puzzle: AnyPuzzle,
    /// The puzzle that a search starts from.
    pub searched: AnyPuzzle,
    pub options: Options,
    pub fault: Option<Fault>,
    /// The options as a link has them.
    choices: Params,
    past: Vec<(Change, Params)>,
    future: Vec<(Change, Params)>,
}

impl Session {
    /// Opens a link. `saved` is shown if the link names no puzzle, or a bad one, and is one Undo
    /// away if it names another.
    pub fn open(problem: &'static ProblemEntry, link: &Params, saved: Option<AnyPuzzle>) -> Self {
        let (past, future, choices) = (Vec::new(), Vec::new(), Params::default());
        let options = Options::read(problem, &choices)
            .unwrap_or_else(|_| unreachable!("every key is optional"));
        let puzzle = saved.clone().unwrap_or_else(|| problem.example());
        let mut session = Self {
            problem,
            searched: puzzle.clone(),
            puzzle,
            options,
            fault: None,
            choices,
            past,
            future,
        };
        session.follow(link, saved.clone());
        if saved.is_none() {
            session.past.clear();
        }
        session
    }

    pub fn follow(&mut self, link: &Params, saved: Option<AnyPuzzle>) {
        let names_puzzle = self.problem.keys.iter().any(|key| link.get(key).is_some());
        (self.fault, self.choices) = (None, Params::default());
        self.choose(link);
        // A link to a search has to show the same steps to everyone, whatever they have saved.
        let resumed = saved.filter(|_| !names_puzzle && self.options.mode == "play");
        self.edit(Change::Load, resumed.map_or_else(|| link.clone(), |saved| saved.params()));
    }

    /// Returns how the puzzle changed, if it did.
    pub fn act(&mut self, action: Action) -> Option<Change> {
        let shown = self.fault.take();
        let change = match action {
            Action::Edit(change, edit) => self.edit(change, edit(&self.puzzle)),
            Action::Undo => self.past.pop().and_then(|(change, params)| {
                let left = self.replace(&params)?;
                self.future.push((change, left));
                Some(change)
            }),
            Action::Redo => self.future.pop().and_then(|(change, params)| {
                let left = self.replace(&params)?;
                self.past.push((change, left));
                Some(change)
            }),
            Action::Choose(choices) => {
                let run = self.options.run(&self.searched);
                self.choose(&choices);
                if run != self.options.run(&self.searched) {
                    self.show_step(0);
                }
                // A puzzle that shares a key follows it, or gives way if it cannot do without.
                let shared = self.puzzle.params().keys().any(|key| choices.get(key).is_some());
                let followed = self.puzzle.replayed(&[]).params().merged(&choices);
                shared
                    .then(|| {
                        self.edit(
                            Change::Load,
                            if (self.problem.read)(&followed).is_ok() {
                                followed
                            } else {
                                Params::default()
                            },
                        )
                    })
                    .flatten()
            }
            Action::Report(fault) => {
                self.fault = fault;
                None
            }
            Action::WorkerReport(report) => {
                self.fault = shown;
                apply_report(&mut self.fault, report);
                None
            }
        };
        change.inspect(|_| self.show_step(0))
    }

    pub fn show_step(&mut self, step: u64) {
        self.options.step = step;
        let text = if step == 0 { String::new() } else { step.to_string() };
        self.choices = std::mem::take(&mut self.choices).with_any("step", text);
    }

    pub fn link(&self) -> Params {
        self.puzzle.params().merged(&self.choices)
    }

    pub fn problem_choices(&self) -> Params {
        self.choices.clone().without(options::KEYS)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn edit(&mut self, change: Change, params: Params) -> Option<Change> {
        let left = self.replace(&params)?;
        if self.past.len() == HISTORY {
            self.past.remove(0);
        }
        self.past.push((change, left));
        self.future.clear();
        Some(change)
    }

    /// Returns the puzzle that it replaced, unless the new one is bad or the same.
    fn replace(&mut self, params: &Params) -> Option<Params> {
        // An experiment may let in what is otherwise refused.
        let params = &Params::default()
            .with_any("bug", self.choices.get("bug").unwrap_or_default().to_owned())
            .merged(params);
        let puzzle = (self.problem.read)(params).map_err(|fault| self.fault = Some(fault)).ok()?;
        let left = self.puzzle.params();
        (puzzle.params() != left).then(|| {
            self.puzzle = puzzle;
            self.aim_search();
            // Some keys, such as a maze's seed, are the puzzle's as well as options.
            self.choices = std::mem::take(&mut self.choices).without(self.problem.keys);
            self.choose(&params.clone().merged(&self.puzzle.params()));
            left
        })
    }

    /// Takes each good option, and reports a bad one.
    fn choose(&mut self, choices: &Params) {
        let from_empty = self.options.from_empty;
        for key in options::KEYS.iter().chain(self.problem.options) {
            let value = choices.get(key).or(self.choices.get(key)).unwrap_or_default();
            let tried = self.choices.clone().with_any(key, value.to_owned());
            match Options::read(self.problem, &tried) {
                Ok(options) => (self.options, self.choices) = (options, tried),
                Err(fault) => self.fault = Some(fault),
            }
        }
        if from_empty != self.options.from_empty {
            self.aim_search();
        }
    }

    fn aim_search(&mut self) {
        self.searched =
            if self.options.from_empty { self.puzzle.replayed(&[]) } else { self.puzzle.clone() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::problem;

    fn queens(link: &str, saved: Option<&str>) -> Session {
        let problem = problem("queens").unwrap();
        Session::open(
            problem,
            &Params::parse(link),
            saved.map(|query| (problem.read)(&Params::parse(query)).unwrap()),
        )
    }

    fn tap(cell: usize) -> Action {
        Action::Edit(Change::Move, Box::new(move |puzzle| puzzle.tap(cell, false)))
    }

    #[test]
    fn a_link_wins_and_saved_work_is_one_undo_away() {
        let mut session = queens("n=4", Some("n=6&queens=r1c2"));
        assert_eq!(session.link().to_string(), "n=4");
        session.act(Action::Undo);
        assert_eq!(session.link().to_string(), "n=6&queens=r1c2");
    }

    #[test]
    fn saved_work_is_resumed_by_hand_but_never_changes_a_linked_search() {
        assert_eq!(queens("", Some("n=6&queens=r1c2")).link().to_string(), "n=6&queens=r1c2");
        assert_eq!(
            queens("mode=watch", Some("n=6&queens=r1c2")).link().to_string(),
            "n=8&mode=watch"
        );
    }

    #[test]
    fn a_bad_value_keeps_the_board_and_the_good_options() {
        let session = queens("n=50&mode=watch", Some("n=6"));
        assert_eq!(session.link().to_string(), "n=6&mode=watch");
        assert_eq!(session.fault.unwrap().code, "range");
        let session = queens("n=5&strategy=magic&find=all", None);
        assert_eq!(session.link().to_string(), "n=5&find=all");
        assert_eq!(session.fault.unwrap().code, "choice");
    }

    #[test]
    fn a_drawn_maze_keeps_the_seed_of_its_questions() {
        let link = Params::parse("n=3&walls=0c&mode=predict&seed=5");
        assert_eq!(Session::open(problem("maze").unwrap(), &link, None).options.seed, 5);
    }

    #[test]
    fn undo_reaches_back_to_its_limit_and_no_further() {
        let mut session = queens("n=4", None);
        (0..HISTORY + 10).for_each(|_| assert!(session.act(tap(0)).is_some()));
        assert_eq!(std::iter::from_fn(|| session.act(Action::Undo)).count(), HISTORY);
    }

    #[test]
    fn a_move_that_changes_nothing_is_not_in_the_history() {
        let mut session = queens("n=4", None);
        assert_eq!(session.act(tap(0)), Some(Change::Move));
        assert_eq!(
            session.act(Action::Edit(Change::Move, Box::new(|puzzle| puzzle.params()))),
            None
        );
        session.act(Action::Undo);
        assert!(!session.can_undo() && session.can_redo());
    }

    #[test]
    fn another_search_starts_at_step_zero_but_another_pace_does_not() {
        let mut session = queens("n=6&mode=watch&step=40", None);
        session.act(Action::Choose(Params::parse("pace=moves")));
        assert_eq!(session.options.step, 40);
        session.act(Action::Choose(Params::parse("strategy=brute")));
        assert_eq!(session.options.step, 0);
    }
}
