//! What the workbench needs from a problem. It is nearly all plain data: the workbench draws it.
//!
//! Sentences come from the problem's Fluent file, under its name: `queens-placed`,
//! `queens-clash`. A view only supplies the facts that they mention.

use std::rc::Rc;

use quay_lui_core::search::{Find, Move, Snapshot, Spot};
use quay_lui_core::{Experiment, Fault, Params, Puzzle};
use quay_lui_worker::Task;
use strum::VariantNames;
use yew::prelude::*;

use crate::board::{Board, Scene, Strip};
use crate::modes::play::PlayContext;
use crate::session::SessionHandle;
use crate::session::options::MODES;
use crate::words::{self, Facts};

/// A problem's entry in the site.
pub struct ProblemEntry {
    pub name: &'static str,
    pub keys: &'static [&'static str],
    /// Keys that stay in the link like the common options, and that only its view reads.
    pub options: &'static [&'static str],
    pub strategies: &'static [&'static str],
    pub finds: &'static [Find],
    pub experiments: &'static [Experiment],
    /// The query of the position on its tile of the front page.
    pub thumbnail: &'static str,
    /// Each a name and a query.
    pub presets: &'static [(&'static str, &'static str)],
    pub read: fn(&Params) -> Result<AnyPuzzle, Fault>,
}

impl ProblemEntry {
    pub const fn of<P: Puzzle + PuzzleView>(
        thumbnail: &'static str,
        presets: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            name: P::NAME,
            keys: P::KEYS,
            options: &[],
            strategies: P::Strategy::VARIANTS,
            finds: P::FINDS,
            experiments: P::EXPERIMENTS,
            thumbnail,
            presets,
            read: |params| Ok(AnyPuzzle(Rc::new(P::read(params)?))),
        }
    }

    pub const fn with_options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    /// Those with a tab. Compare needs two strategies.
    pub fn modes(&self) -> &'static [&'static str] {
        &MODES[..if self.strategies.len() > 1 { 4 } else { 3 }]
    }

    /// The problem with every key at its default.
    pub fn example(&self) -> AnyPuzzle {
        (self.read)(&Params::default()).unwrap_or_else(|_| unreachable!("every key is optional"))
    }

    /// The name of the preset that this puzzle is, moves aside.
    pub fn preset_of(&self, puzzle: &AnyPuzzle) -> Option<&'static str> {
        let bare = puzzle.replayed(&[]).params();
        let is_it =
            |query| (self.read)(&Params::parse(query)).is_ok_and(|preset| preset.params() == bare);
        self.presets.iter().find(|(_, query)| is_it(query)).map(|&(name, _)| name)
    }
}

impl PartialEq for ProblemEntry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A puzzle of any problem. Two are equal when they are the same one, which is cheap to tell.
#[derive(Clone)]
pub struct AnyPuzzle(Rc<dyn PuzzleView>);

impl std::ops::Deref for AnyPuzzle {
    type Target = dyn PuzzleView;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyPuzzle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl AnyPuzzle {
    pub fn task(&self) -> Task {
        Task { page: self.name().to_owned(), query: self.params().to_string() }
    }

    /// The experiment that this input is only accepted for, if any.
    pub fn experiment(&self) -> Option<String> {
        self.params().get("bug").map(str::to_owned)
    }

    /// The message `<problem>-<what>`.
    pub fn key(&self, what: &str) -> String {
        format!("{}-{what}", self.texts())
    }

    /// The problem's own message if it has one, or else the `common` one.
    pub fn own_or(&self, what: &str, common: &str, facts: &Facts) -> String {
        words::lookup(&self.key(what), facts).unwrap_or_else(|| words::text(common, facts))
    }

    /// A move in words: "the queen in row 2, column 5".
    pub fn describe(&self, choice: Move) -> String {
        words::text(&self.key("move"), &self.move_facts(choice))
    }
}

/// The part of [`Puzzle`] that needs no solver, so that none is compiled into the page.
pub trait Position {
    fn name(&self) -> &'static str;
    fn params(&self) -> Params;
    fn made_by_hand(&self) -> Vec<Move>;
    fn replayed(&self, moves: &[Move]) -> AnyPuzzle;
    fn is_ordered(&self) -> bool;
    fn broken_rules(&self) -> Vec<quay_lui_core::search::Reason>;
}

impl<P: Puzzle + PuzzleView> Position for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn params(&self) -> Params {
        self.write()
    }

    fn made_by_hand(&self) -> Vec<Move> {
        self.moves()
    }

    fn replayed(&self, moves: &[Move]) -> AnyPuzzle {
        AnyPuzzle(Rc::new(self.with_moves(moves)))
    }

    fn is_ordered(&self) -> bool {
        P::ORDERED
    }

    fn broken_rules(&self) -> Vec<quay_lui_core::search::Reason> {
        self.clashes()
    }
}

/// One frame of the call stack, as the listings name things.
pub struct Call {
    pub name: String,
    pub locals: String,
}

pub trait PuzzleView: Position {
    /// The prefix of its messages.
    fn texts(&self) -> &'static str {
        self.name()
    }

    /// The inputs that change the puzzle.
    fn setup(&self, session: &SessionHandle) -> Html;

    /// A component that is there in every mode, even without the toolbar.
    fn companion(&self, _desk: &SessionHandle) -> Html {
        Html::default()
    }

    /// Whether the input is someone's own work, to be kept when another is loaded.
    fn has_own_input(&self) -> bool {
        false
    }

    // The board

    /// The position itself. The scene's marks are put on afterwards, at [`cell`](Self::cell).
    fn board(&self, scene: &Scene) -> Board;

    /// Where a move is shown: on a path that is its value, and otherwise its slot.
    fn cell(&self, choice: Move) -> usize {
        if self.is_ordered() { choice.value() } else { choice.slot() }
    }

    /// The moves that touch a cell. Override it together with [`cell`](Self::cell).
    fn spot(&self, cell: usize) -> Spot {
        let is_path = self.is_ordered();
        Spot { slot: (!is_path).then_some(cell), value: is_path.then_some(cell) }
    }

    /// The data shown under the board.
    fn strips(&self, _scene: &Scene) -> Vec<Strip> {
        Vec::new()
    }

    // By hand

    /// The puzzle after a tap. `switched` is the state of the switch `<problem>-switch`, if it has one.
    fn tap(&self, cell: usize, switched: bool) -> Params;

    /// The whole of Play, for a problem that needs more than taps.
    fn play(&self, play: PlayContext) -> Html {
        play.page(play.input(), Html::default())
    }

    /// A worksheet of its own, beside the tracing exercise.
    fn worksheet(&self, _desk: &SessionHandle, _seed: u64) -> Option<Html> {
        None
    }

    // In words

    /// For messages about the whole puzzle, with these further placements.
    fn facts(&self, path: &[Move]) -> Facts;
    fn move_facts(&self, choice: Move) -> Facts;

    /// More facts for the sentence about one step.
    fn step_facts(&self, _step: &Snapshot) -> Facts {
        Facts::new()
    }

    /// The check, with live numbers.
    fn formula(&self, _step: &Snapshot, _strategy: &str) -> Option<String> {
        None
    }

    /// A solution as the `answer` hook has it.
    fn answer(&self, path: &[Move]) -> String;

    /// A solution in a few characters, where that says more than a small board would.
    fn caption(&self, _path: &[Move]) -> Option<String> {
        None
    }

    fn has_symmetry_classes(&self) -> bool {
        false
    }

    // Tree, stack and code

    fn node_label(&self, choice: Move) -> String;

    /// The call that these placements led to, while it is trying a candidate.
    fn call(&self, path: &[Move], trying: Option<Move>, strategy: &str) -> Call;

    /// Values for the listings. See [`Listing::values`](crate::listing::Listing::values).
    fn listing_values(&self) -> Vec<(&'static str, String)>;

    /// Tells a listing's lines apart where it has one for each kind of candidate.
    fn branch(&self, _step: &Snapshot) -> &'static str {
        ""
    }
}
