//! What the pages of the graph problems share.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::board::{Board, BoardInput, Face, Graph, Layout, Mark};
use crate::modes::play::PlayContext;
use crate::settings::use_settings;
use crate::ui::{self, Sentence, Tone, use_live};
use crate::words::shown;

/// A board whose vertices show their numbers.
pub fn board(graph: Graph, count: usize) -> Board {
    let mut board = Board::new(Layout::Graph(graph), count);
    for (vertex, cell) in board.cells.iter_mut().enumerate() {
        cell.face = Face::Text(shown(vertex).to_string());
    }
    board
}

/// `label` is the key of its message.
pub fn count_select(
    label: &str,
    counts: RangeInclusive<usize>,
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    ui::select(
        t!(label),
        counts.map(|count| (count, t!(&format!("{label}.count"), count = count))),
        chosen,
        choose,
    )
}

#[derive(Properties, PartialEq)]
pub struct GraphPlayProps {
    pub play: PlayContext,
    /// Makes the move for a tap on a vertex.
    pub tap: Callback<usize>,
    /// Adds or removes the edge between two vertices.
    pub join: Callback<[usize; 2]>,
    /// Controls for making moves, above the verdict.
    #[prop_or_default]
    pub tools: Html,
    #[prop_or_default]
    pub children: Html,
}

/// Play on a graph. While the problem's switch is on, taps on two vertices edit the edge between them.
#[component]
pub fn GraphPlay(GraphPlayProps { play, tap, join, tools, children }: &GraphPlayProps) -> Html {
    use_settings();
    let (held, is_editing) = (use_live::<Option<usize>>(), play.switched.get());
    let mut board = play.scene().board(&play.puzzle);
    let count = board.cells.len();
    use_memo((is_editing, count), |_| held.set(None));
    let edit = Callback::from({
        let (held, join) = (held.clone(), join.clone());
        move |vertex| match held.take() {
            None => held.set(Some(vertex)),
            Some(first) if first != vertex => join.emit([first, vertex]),
            Some(_) => {}
        }
    });
    held.get().into_iter().for_each(|vertex| board.cells[vertex].mark(Mark::Held));
    let step = if held.get().is_some() { "second-end" } else { "first-end" };
    let facts = facts!(vertex = held.get().map_or(0, shown));
    let controls = html! {
        <>
            if is_editing {
                { Sentence::new(Tone::Neutral, &play.puzzle.key(step), &facts).draw(("editing", None), true, Html::default()) }
            } else {
                { tools.clone() }
            }
            { play.controls() }
            { children.clone() }
        </>
    };
    let input = BoardInput::taps(&play.cursor, if is_editing { edit } else { tap.clone() });
    play.layout(play.stage(board, input), controls)
}
