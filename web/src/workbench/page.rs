//! What a problem adds to the workbench: its examples and its controls.

use quay_lui_core::{Params, Puzzle};
use yew::prelude::*;

use crate::modes::compare::Compare;
use crate::modes::play::PlayContext;
use crate::modes::print::Worksheet;
use crate::platform::link::Link;
use crate::puzzle::{AnyPuzzle, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;

pub trait PuzzlePage: Puzzle + PuzzleView + PartialEq {
    /// The link's query for the picture on the front page.
    const THUMBNAIL: &'static str;
    /// The examples in the toolbar, each a name and a link's query. One that has the name of an
    /// experiment is loaded together with it.
    const PRESETS: &'static [(&'static str, &'static str)] = &[];
    /// See [`Choices::own`](crate::session::Choices::own).
    const OWN_KEYS: &'static [&'static str] = &[];

    /// The controls in the toolbar that change the puzzle.
    fn setup(&self, session: &SessionHandle) -> Html;

    /// Play. For most problems it is `play.page(play.taps(tap), Html::default())`.
    fn play(&self, play: PlayContext) -> Html;

    /// A worksheet of its own, beside the tracing exercise.
    fn worksheet(_session: &SessionHandle) -> Option<Html> {
        None
    }

    /// A component that is there in every mode, even without the toolbar.
    fn background(_session: &SessionHandle) -> Html {
        Html::default()
    }
}

/// A [`PuzzlePage`] as a value.
pub struct ProblemPage {
    pub problem: &'static ProblemEntry,
    pub thumbnail: &'static str,
    pub presets: &'static [(&'static str, &'static str)],
    pub(super) own_keys: &'static [&'static str],
    pub(super) setup: fn(&SessionHandle) -> Option<Html>,
    pub(super) play: fn(PlayContext) -> Option<Html>,
    pub(super) compare: fn(SessionHandle) -> Html,
    pub(super) print: fn(SessionHandle) -> Html,
    pub(super) background: fn(&SessionHandle) -> Html,
}

impl ProblemPage {
    pub const fn of<P: PuzzlePage>() -> Self {
        Self {
            problem: ProblemEntry::of::<P>(),
            thumbnail: P::THUMBNAIL,
            presets: P::PRESETS,
            own_keys: P::OWN_KEYS,
            setup: |session| Some(session.puzzle.downcast::<P>()?.setup(session)),
            play: |play| Some(play.puzzle.clone().downcast::<P>()?.play(play)),
            compare: |session| html! { <Compare {session} /> },
            print: |session| html! { <Worksheet own={P::worksheet(&session)} {session} /> },
            background: P::background,
        }
    }

    /// Without the code of Compare and Print. Choosing either makes the site follow the page's link
    /// again, and find an edition that has them.
    pub const fn light(self) -> Self {
        let follow_again = |_| {
            Link::current().announce_soon();
            Html::default()
        };
        Self { compare: follow_again, print: follow_again, ..self }
    }

    pub fn preset(&self, name: &str) -> Option<AnyPuzzle> {
        let (_, query) = self.presets.iter().find(|(known, _)| *known == name)?;
        (self.problem.read)(&Params::parse(query)).ok()
    }

    /// The name of the preset that this puzzle is, moves aside.
    pub fn preset_of(&self, puzzle: &AnyPuzzle) -> Option<&'static str> {
        let input = Some(puzzle.cleared());
        self.presets.iter().map(|&(name, _)| name).find(|name| self.preset(name) == input)
    }
}

impl PartialEq for ProblemPage {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
    }
}
