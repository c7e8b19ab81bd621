mod examples;

use examples::drawing_of;
use quay_lui_core::problems::colouring::{COLOURS, Colouring, VERTICES};
use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, comma_list};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::graph::{self, GraphPlay, count_select};
use super::{as_input, spaced, toggle};
use crate::board::{Board, Edge, Entry, Graph, Mark, Strip, paint_class, spread};
use crate::modes::play::PlayContext;
use crate::platform::dom;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::use_live;
use crate::words::{Facts, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::paste_or_open;

/// The name of a vertex's region, if the graph is a map.
fn region(puzzle: &Colouring, vertex: usize) -> Option<String> {
    let (_, names) = drawing_of(puzzle.graph())?.map?;
    Some(t!(&format!("{names}.region-{}", vertex + 1)))
}

fn drawn_graph(puzzle: &Colouring, scene: &Scene) -> Graph {
    let graph = puzzle.graph();
    let clashes = |ends: [usize; 2]| {
        scene
            .clashes
            .iter()
            .any(|clash| clash.moves.iter().all(|paint| ends.contains(&paint.slot())))
    };
    let edges =
        graph.edges().map(|ends| Edge::new(ends, clashes(ends).then_some(Mark::Clash))).collect();
    match drawing_of(graph) {
        // While edges are edited, the vertices stay where they are, on a circle.
        _ if scene.switched => Graph::new(Vec::new(), edges, None),
        Some(drawing) => {
            let positions = drawing.positions.iter().map(|at| at.map(f64::from)).collect();
            Graph::new(positions, edges, drawing.map.map(|(map, _)| map))
        }
        None => Graph::new(
            spread(graph.n(), graph.edges().map(|ends| (ends, 1.0)).collect()),
            edges,
            None,
        ),
    }
}

impl PuzzleView for Colouring {
    fn cells(&self) -> Cells {
        Cells::BySlot
    }

    fn board(&self, scene: &Scene) -> Board {
        let (mut board, paints) =
            (graph::board(drawn_graph(self, scene), self.graph().n()), self.paints(scene.path));
        let shown_paints =
            self.paints(&Vec::from_iter(scene.path.iter().copied().chain(scene.ghosts())));
        for (cell, paint) in board.cells.iter_mut().zip(shown_paints) {
            cell.paint = (paint > 0).then_some(paint);
        }
        if scene.step.is_some() {
            self.moves().iter().for_each(|given| board.cells[given.slot()].mark(Mark::Given));
        }
        let entry = |(vertex, &paint): (usize, &usize)| match paint {
            0 => Entry::new("·", "off").at(shown(vertex)),
            _ => Entry::new(paint, paint_class(paint)).at(shown(vertex)),
        };
        board
            .strips
            .extend(scene.step.map(|_| Strip::new("x[]", paints.iter().enumerate().map(entry))));
        Board { value: comma_list(paints), ..board }
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (graph, blank) =
            (self.graph(), self.paints(path).iter().filter(|&&paint| paint == 0).count());
        facts!(
            n = graph.n(),
            edges = graph.edges().count(),
            colours = self.colours(),
            blank = blank
        )
    }

    fn move_facts(&self, paint: Move) -> Facts {
        let number = shown(paint.slot());
        let vertex = match region(self, paint.slot()) {
            Some(name) => format!("{name} ({number})"),
            None => t!("cell-vertex", col = number),
        };
        facts!(vertex = vertex, colour = paint.value())
    }

    fn node_label(&self, paint: Move) -> String {
        format!("{}:{}", shown(paint.slot()), paint.value())
    }

    fn answer(&self, path: &[Move]) -> String {
        as_input(self.paints(path))
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (n, colours) = (self.graph().n(), self.colours());
        let edges: Vec<[usize; 2]> = self.graph().edges().map(|ends| ends.map(shown)).collect();
        let row = |edges: &[[usize; 2]]| {
            format!("    {},", spaced(edges.iter().map(|[a, b]| format!("({a}, {b})"))))
        };
        let pairs = edges.chunks(6).map(row).collect::<Vec<_>>().join("\n");
        let lines: String = edges.iter().map(|ends| format!("\n{}", as_input(ends))).collect();
        vec![
            ("n", n.to_string()),
            ("colours", colours.to_string()),
            ("edge-count", edges.len().to_string()),
            ("edges-braces", pairs.replace('(', "{").replace(')', "}")),
            ("edges", pairs),
            ("paints", "0, ".repeat(shown(0)) + &spaced(self.paints(&[]))),
            ("input", format!("{n} {} {colours}{lines}", edges.len())),
        ]
    }
}

impl PuzzlePage for Colouring {
    const THUMBNAIL: &'static str =
        "edges=1-2,2-3,3-4,1-4,1-5,2-5,3-5,4-5&painted=1:1,2:2,3:1,4:2,5:3";
    const PRESETS: &'static [(&'static str, &'static str)] = examples::PRESETS;

    fn setup(&self, session: &SessionHandle) -> Html {
        let (resized, recoloured, colours) = (self.clone(), self.clone(), self.colours());
        html! {
            <>
                { count_select("colouring-vertices", VERTICES, self.graph().n(), session.loader(move |n| resized.changed(resized.graph().resized(n), colours))) }
                { count_select("colouring-colours", COLOURS, colours, session.loader(move |colours| recoloured.changed(recoloured.graph().clone(), colours))) }
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        html! { <Painting {play} colours={self.colours()} /> }
    }
}

#[derive(Properties, PartialEq)]
struct PaintingProps {
    play: PlayContext,
    colours: usize,
}

/// A tap gives a vertex the chosen colour, or takes it off again. The digit keys choose a colour too.
#[component]
fn Painting(&PaintingProps { ref play, colours }: &PaintingProps) -> Html {
    use_settings();
    let chosen = use_live::<usize>();
    let brush = move |chosen: usize| chosen.clamp(1, colours);
    let on_key = chosen.on(move |chosen, event: Event| {
        let key = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|_| !dom::comes_from(&event, "input, select, textarea"));
        let digit = key
            .and_then(|key| key.key().parse().ok())
            .filter(|digit| (1..=colours).contains(digit));
        *chosen = digit.unwrap_or(*chosen);
    });
    dom::use_event(play.session.scope.clone(), "keydown", on_key);

    let (session, held) = (play.session.clone(), chosen.clone());
    let tap = move |vertex| {
        let paint = Move::new(vertex, brush(held.get()));
        session.edit(move |puzzle: &mut Colouring| toggle(puzzle, paint));
    };
    let session = play.session.clone();
    let join = move |ends| {
        session.edit(move |puzzle: &mut Colouring| {
            *puzzle = Colouring::new(puzzle.graph().toggled(ends), puzzle.colours())
                .with_moves(&puzzle.moves());
        });
    };
    let tools = html! {
        <div class="palette" role="group" aria-label={t!("colouring-colours")}>
            for colour in 1..=colours {
                <button type="button" class={paint_class(colour)} data-testid={format!("colour-{colour}")} aria-label={t!("cell-colour", colour = colour)}
                    aria-pressed={(colour == brush(chosen.get())).to_string()} onclick={chosen.on(move |chosen, _| *chosen = colour)}>{ colour }</button>
            }
        </div>
    };
    html! { <GraphPlay play={play.clone()} {tap} {join} {tools} /> }
}
