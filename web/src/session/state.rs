use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use quay_lui_core::input::Reading;
use quay_lui_core::{Fault, Params};

use super::game::Game;
use super::{Choices, Mode, Options, Origin};
use crate::puzzle::{AnyPuzzle, ProblemEntry};
use crate::saved::SavedWork;
use crate::workers::apply_report;

pub enum Action {
    /// A move. It is a function because several may arrive before the next drawing, as from an
    /// input method, and each must act on the position that the one before has left.
    Move(Box<dyn FnOnce(&AnyPuzzle) -> AnyPuzzle>),
    /// Puts another puzzle on the board. What was there stays saved, and is one Undo away.
    Load(AnyPuzzle, Origin),
    /// Solve's answer, which is dropped if the position is no longer the one that it is `from`. It
    /// becomes a new version of the game, so that the person's own position stays saved.
    Solve {
        from: AnyPuzzle,
        solved: AnyPuzzle,
    },
    Undo,
    Redo,
    Choose(Box<dyn FnOnce(&mut Choices)>),
    /// The search has come to rest on this step.
    Rest(u64),
    /// The verdict on this position is "solved".
    FoundSolved(AnyPuzzle),
    Pause,
    /// Says how the text that was just loaded has been read.
    Explain(Reading),
    /// Shows a fault or, with `None`, dismisses the fault or the reading that is shown.
    Report(Option<Fault>),
    /// See [`apply_report`].
    WorkerReport(Option<Fault>),
}

/// A puzzle, and the game that it is a position of.
#[derive(Clone)]
struct Position {
    puzzle: AnyPuzzle,
    game: Rc<RefCell<Game>>,
}

impl Position {
    fn new(puzzle: AnyPuzzle, game: Game) -> Self {
        Self { puzzle, game: Rc::new(game.into()) }
    }

    fn given(puzzle: AnyPuzzle) -> Self {
        let game = Game::new(&puzzle, false);
        Self::new(puzzle, game)
    }
}

pub struct Session {
    pub fault: Option<Fault>,
    /// What the latest paste or file was taken for, until the puzzle changes again.
    pub reading: Option<Reading>,
    /// Rises at each request to pause a running search.
    pub pauses: u32,
    /// Rises each time the puzzle changes. See [`Ticket`](super::Ticket).
    pub revision: Rc<Cell<u64>>,
    own_keys: &'static [&'static str],
    /// `None` in a figure or an embed, which save nothing.
    pub saved: Option<Rc<SavedWork>>,
    choices: Choices,
    now: Position,
    past: VecDeque<Position>,
    future: Vec<Position>,
    solved: Option<AnyPuzzle>,
}

impl Session {
    /// Undo goes back this far.
    pub const HISTORY: usize = 5000;

    /// Opens a link. The latest saved position is shown if the link names no puzzle or a bad one,
    /// and is one Undo away if it names another. See [`Choices::own`] for `own_keys`.
    pub fn open(
        problem: &'static ProblemEntry,
        own_keys: &'static [&'static str],
        link: &Params,
        saved: Option<Rc<SavedWork>>,
    ) -> Self {
        let mut session = Self {
            fault: None,
            reading: None,
            pauses: 0,
            revision: Rc::default(),
            own_keys,
            saved,
            choices: Choices::default(),
            now: Position::given(problem.example()),
            past: VecDeque::new(),
            future: Vec::new(),
            solved: None,
        };
        let latest = session.latest();
        session.now = latest.clone().unwrap_or(session.now);
        session.follow(link);
        if latest.is_none() {
            session.past.clear();
        }
        session
    }

    pub fn follow(&mut self, link: &Params) {
        let problem = self.puzzle().problem;
        (self.choices, self.fault) = Choices::read(problem, self.own_keys, link);
        self.reading = None;
        let names_puzzle = problem.keys.iter().any(|key| link.get(key).is_some());
        let latest = self.latest();
        // A link to a search has to show the same steps to everyone, whatever they have saved.
        let resumed = latest.filter(|_| !names_puzzle && self.choices.mode == Mode::Play);
        match resumed.map_or_else(|| (problem.read)(link).map(Position::given), Ok) {
            Ok(position) => drop(self.go_to(position)),
            Err(fault) => self.fault = Some(fault),
        }
        self.revision.update(|revision| revision + 1);
    }

    pub fn act(&mut self, action: Action) {
        let shown = self.fault.take();
        let is_changed = match action {
            Action::Move(edit) => self.play(edit(self.puzzle())),
            Action::Load(puzzle, origin) => self.load(puzzle, origin),
            Action::Solve { from, solved } => from == *self.puzzle() && self.branch(solved),
            Action::Undo => self
                .past
                .pop_back()
                .map(|earlier| self.future.push(std::mem::replace(&mut self.now, earlier)))
                .is_some(),
            Action::Redo => self
                .future
                .pop()
                .map(|later| self.past.push_back(std::mem::replace(&mut self.now, later)))
                .is_some(),
            Action::Choose(choose) => self.choose(choose),
            Action::Explain(reading) => return self.reading = Some(reading),
            Action::Report(fault) => return (self.fault, self.reading) = (fault, None),
            Action::Rest(step) => return (self.choices.step, self.fault) = (step, shown),
            Action::FoundSolved(puzzle) => {
                return (self.solved, self.fault) = (Some(puzzle), shown);
            }
            Action::Pause => return (self.pauses, self.fault) = (self.pauses + 1, shown),
            Action::WorkerReport(report) => {
                self.fault = shown;
                return apply_report(&mut self.fault, report);
            }
        };
        if is_changed {
            (self.choices.step, self.reading) = (0, None);
            self.choices.experiment = self.puzzle().experiment().or(self.choices.experiment);
            self.revision.update(|revision| revision + 1);
            if let Some(saved) = &self.saved {
                self.now.game.borrow_mut().save(&self.now.puzzle, saved);
            }
        }
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.now.puzzle
    }

    /// The puzzle that a search starts from.
    pub fn searched(&self) -> AnyPuzzle {
        if self.options().from_empty { self.puzzle().cleared() } else { self.puzzle().clone() }
    }

    pub fn choices(&self) -> Choices {
        // From a solved position there is nothing left to search, so the search starts from scratch.
        let is_finished =
            self.choices.mode != Mode::Play && self.solved.as_ref() == Some(self.puzzle());
        Choices {
            from_empty: self.choices.from_empty.or(is_finished.then_some(true)),
            ..self.choices.clone()
        }
    }

    pub fn options(&self) -> Options {
        Options::new(self.puzzle(), &self.choices())
    }

    pub fn link(&self) -> Params {
        self.choices().write(self.puzzle().write())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Where this problem's page was left. Saved work that cannot be read is reported.
    fn latest(&mut self) -> Option<Position> {
        let problem = self.puzzle().problem;
        let (work, mut damage) = self.saved.as_ref()?.latest(problem.name);
        let puzzle = work.as_ref().and_then(|work| {
            (problem.read)(&work.content)
                .map_err(|_| damage = Some(Fault::new("storage-damaged")))
                .ok()
        });
        self.fault = self.fault.take().or(damage);
        let game = Game::resumed(puzzle.as_ref()?, work?);
        Some(Position::new(puzzle?, game))
    }

    fn play(&mut self, puzzle: AnyPuzzle) -> bool {
        // One tap can take back a whole path. Undo ends with the page, so that path keeps its record.
        let is_cut_short = puzzle.moves().len() + 1 < self.puzzle().moves().len()
            && puzzle.cleared() == self.puzzle().cleared();
        if is_cut_short {
            self.branch(puzzle)
        } else {
            self.go_to(Position { puzzle, game: self.now.game.clone() })
        }
    }

    /// Goes on in a new version of the same game.
    fn branch(&mut self, puzzle: AnyPuzzle) -> bool {
        self.set_aside();
        let game = self.now.game.borrow().next_version();
        self.go_to(Position::new(puzzle, game))
    }

    fn load(&mut self, puzzle: AnyPuzzle, origin: Origin) -> bool {
        self.set_aside();
        let game = match origin {
            Origin::Given => Game::new(&puzzle, false),
            Origin::Typed => Game::new(&puzzle, true),
            Origin::Saved(work) => Game::resumed(&puzzle, work),
        };
        self.go_to(Position::new(puzzle, game))
    }

    /// Work that came from a link has no record yet, and gets one before it leaves the board.
    fn set_aside(&self) {
        if let Some(saved) = &self.saved {
            self.now.game.borrow_mut().save_once(&self.now.puzzle, saved);
        }
    }

    /// Returns whether the puzzle had to change.
    fn choose(&mut self, choose: impl FnOnce(&mut Choices)) -> bool {
        let (run, before) = (self.options().run(&self.searched()), self.choices.clone());
        choose(&mut self.choices);
        if run != self.options().run(&self.searched()) && self.choices.step == before.step {
            self.choices.step = 0;
        }
        // An input that only an experiment lets in goes when that experiment is switched off.
        let is_switched_off =
            self.puzzle().experiment().is_some() && self.choices.experiment != before.experiment;
        is_switched_off && self.load(self.puzzle().problem.example(), Origin::Given)
    }

    /// Returns whether that is a change. One that is none does not enter the history.
    fn go_to(&mut self, position: Position) -> bool {
        if position.puzzle == *self.puzzle() {
            return false;
        }
        if self.past.len() == Self::HISTORY {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.now, position));
        self.future.clear();
        true
    }
}
