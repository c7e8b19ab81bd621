//! The calls that are under way, the latest on top.

use quay_lui_core::search::{Event, Outcome};
use quay_lui_worker::View;
use yew::prelude::*;

use crate::modes::narration::tone;
use crate::puzzle::{AnyPuzzle, Call};

const FRAMES: usize = 200;
const FRAMES_IN_MOTION: usize = 12;

pub fn stack(puzzle: &AnyPuzzle, view: Option<&View>, strategy: &str, moving: bool) -> Html {
    let Some(step) = view.map(|view| &view.snapshot) else { return Html::default() };
    let (path, depth) = (&step.path[..], step.path.len());
    let frame = |Call { name, locals }, class: &'static str| html! { <li {class}><span>{ name }</span><span>{ locals }</span></li> };

    let returned = step.tried.last().filter(|_| step.event == Event::Undone).map(|node| {
        let call = puzzle.call(&[path, &[node.choice]].concat(), None, strategy);
        let locals =
            t!(if node.outcome == Outcome::Fruitful { "returns-solved" } else { "returns-failed" });
        frame(Call { locals, ..call }, "returned")
    });
    let top = match step.event {
        Event::Placed | Event::Start => frame(puzzle.call(path, None, strategy), "current"),
        Event::Solution => frame(
            Call { locals: t!("stack-solution"), ..puzzle.call(path, None, strategy) },
            "solution",
        ),
        Event::Undone => frame(puzzle.call(path, step.subject(), strategy), "current"),
        Event::Rejected => {
            frame(puzzle.call(path, step.subject(), strategy), tone(step.event).into())
        }
    };
    let hidden = depth.saturating_sub(if moving { FRAMES_IN_MOTION } else { FRAMES });
    html! {
        <ol class="frames" tabindex="0" aria-label={t!("panel.stack")}>
            { returned }{ top }
            <>{ for (hidden..depth).rev().map(|depth| frame(puzzle.call(&path[..depth], Some(path[depth]), strategy), "")) }</>
            if hidden > 0 {
                <li class="more">{ t!("stack-more", calls = hidden) }</li>
            }
        </ol>
    }
}
