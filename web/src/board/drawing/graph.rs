//! What lies under the vertices of a graph: its map, its edges and their labels.

use yew::prelude::*;

use super::svg;
use crate::board::geometry::{Geometry, PlacedEdge, Point, distance};
use crate::board::{Board, Layout};

/// All labels lie above all edges, and earlier edges above later ones.
pub fn ground(board: &Board, geometry: &Geometry) -> Html {
    let marked = |placed: &PlacedEdge, shapes| {
        svg::group(classes!(placed.edge.mark.map(<&str>::from)), shapes)
    };
    let line = |placed: &PlacedEdge| {
        let [start, bend, end] = [placed.ends[0], placed.bend, placed.ends[1]].map(svg::point);
        let curve = svg::path("graph-edge", format!("M{start}Q{bend}{end}"));
        let head = placed
            .edge
            .is_directed
            .then(|| arrowhead(placed.bend, placed.ends[1], geometry.style.rem));
        marked(placed, [curve].into_iter().chain(head).collect())
    };
    let label = |placed: &PlacedEdge| {
        let (area, text) = placed.label.zip(placed.edge.label.as_ref())?;
        let text = svg::text("edge-label", area.centre(), 0.75 * area.height, text);
        Some(marked(placed, vec![svg::rect("edge-label-box", area, area.height / 2.0), text]))
    };
    let edges = || geometry.edges.iter();
    regions(board, geometry)
        .into_iter()
        .chain(edges().rev().map(line))
        .chain(edges().filter_map(label))
        .collect()
}

fn arrowhead(from: Point, tip: Point, rem: f64) -> Html {
    let scale = 0.65 * rem / distance(from, tip).max(1.0);
    let [x, y] = [0, 1].map(|axis| (from[axis] - tip[axis]) * scale);
    let barb = |side: f64| svg::point([tip[0] + x + side * y, tip[1] + y - side * x]);
    svg::path("arrowhead", format!("M{}{}{}z", svg::point(tip), barb(0.45), barb(-0.45)))
}

/// Each region has its vertex's colour, and a tap on it is a tap on that vertex.
fn regions(board: &Board, geometry: &Geometry) -> Option<Html> {
    let Layout::Graph(graph) = &board.layout else { return None };
    let (map, area) = graph.map.zip(geometry.map)?;
    let transform =
        format!("translate({}) scale({})", svg::point(area.at(0.0, 0.0)), area.width / map.size[0]);
    let region = |(index, outline): (usize, &'static str)| {
        html! { <path class={board.cells[index].classes()} d={outline} data-cell={index.to_string()} /> }
    };
    Some(
        html! { <g class="regions" {transform}>{ for (0..board.cells.len()).zip(map.outlines.lines()).map(region) }</g> },
    )
}
