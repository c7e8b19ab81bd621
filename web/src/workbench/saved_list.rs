//! What the Saved menu shows of a problem's games.

use std::rc::Rc;

use yew::prelude::*;

use super::ProblemPage;
use crate::board::picture;
use crate::puzzle::Scene;
use crate::saved::{SavedList, SavedWork, Summary, Work};
use crate::session::{Action, Origin};

pub fn saved_games(
    page: &'static ProblemPage,
    saved: Rc<SavedWork>,
    send: Callback<Action>,
) -> Html {
    let read = page.problem.read;
    let is_listed = move |work: Work| {
        read(&work.content).is_ok_and(|puzzle| {
            let is_example =
                || page.preset_of(&puzzle).is_some() || puzzle == page.problem.example();
            !work.is_from_version_1() || puzzle.is_begun() || !is_example()
        })
    };
    let summarise = move |work: Work| {
        read(&work.content).ok().map(|puzzle| Summary {
            picture: picture(&puzzle.board(&Scene::default())),
            title: puzzle.text("summary"),
            size: t!("saved-moves", moves = puzzle.moves().len()),
        })
    };
    let open = move |work: Work| {
        if let Ok(puzzle) = read(&work.content) {
            send.emit(Action::Load(puzzle, Origin::Saved(work)));
        }
    };
    html! { <SavedList page={page.problem.name} {saved} {is_listed} {summarise} {open} /> }
}
