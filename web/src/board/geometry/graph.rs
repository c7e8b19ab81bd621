//! Vertices at their given positions or on a circle, and the edges between them.

use std::f64::consts::TAU;

use super::{CellStyle, Geometry, Medium, Point, Rect, Room, Shape, distance, text_width};
use crate::board::{Edge, Graph};

/// Room around the outermost vertices for their rings.
const PADDING: f64 = 6.0;
/// How far along its edge a label may stand, best first.
const LABEL_STOPS: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedEdge {
    pub edge: Edge,
    /// On the rims of its two vertices.
    pub ends: [Point; 2],
    /// The box behind its label.
    pub label: Option<Rect>,
}

pub fn lay_out(graph: &Graph, count: usize, room: Room) -> Geometry {
    let (least, most) = (1.5 * room.rem, 3.5 * room.rem);
    let is_given = graph.positions.len() == count
        && graph.positions.as_flattened().iter().all(|value| value.is_finite());
    let positions = if is_given { graph.positions.clone() } else { circle(count) };
    // Off the ordinary screen, the drawing grows until a circle of that many vertices has room.
    let grown =
        if room.medium == Medium::Screen { 0.0 } else { most + count as f64 * room.rem * 1.25 };
    let space = [room.width, room.height].map(|side| side.max(grown).min(44.0 * room.rem + grown));
    let (centres, size) = fitted(&positions, space, most / 2.0 + PADDING);

    let pairs = centres.iter().enumerate().flat_map(|(index, &centre)| {
        centres[..index].iter().map(move |&other| distance(centre, other))
    });
    let side = (0.55 * pairs.fold(f64::INFINITY, f64::min)).min(most).max(least).floor();
    let cells: Vec<Rect> = centres.iter().map(|&centre| Rect::around(centre, side, side)).collect();
    let style = CellStyle {
        shape: Shape::Vertex,
        side,
        corner_radius: side / 2.0,
        font_size: (0.42 * side).max(0.75 * room.rem),
        rem: room.rem,
    };
    let edges = place_edges(&graph.edges, &cells, 1.125 * room.rem);
    Geometry { edges, ..Geometry::of_cells(size, cells, style) }
}

/// Clockwise from the top.
fn circle(count: usize) -> Vec<Point> {
    let angles = (0..count).map(|vertex| TAU * vertex as f64 / count as f64);
    angles.map(|angle| [sine(angle), -sine(angle + TAU / 4.0)]).collect()
}

/// By its series, which is exact enough for a turn or so. `f64::sin` is exact for any angle, and
/// adds 4 KB to the download.
fn sine(angle: f64) -> f64 {
    let factor = |term: i32| angle * angle / f64::from(2 * term * (2 * term + 1));
    angle * (1..24).rev().fold(1.0, |rest, term| 1.0 - factor(term) * rest)
}

/// Scales the positions, keeping their proportions, to fill the space up to a margin on every side.
/// Also gives the size that they then take, margins included.
fn fitted(positions: &[Point], space: [f64; 2], margin: f64) -> (Vec<Point>, [f64; 2]) {
    let along = |axis: usize| positions.iter().map(move |position| position[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
    let span = [0, 1].map(|axis| along(axis).map(|at| at - low[axis]).fold(0.0, f64::max));
    let [across, down] = [0, 1].map(|axis| (space[axis] - 2.0 * margin).max(1.0) / span[axis]);
    // Vertices that all stand on one point span nothing, and any scale will do.
    let scale = Some(across.min(down)).filter(|scale| scale.is_finite()).unwrap_or(0.0);
    let place = |position: &Point| [0, 1].map(|axis| margin + (position[axis] - low[axis]) * scale);
    (positions.iter().map(place).collect(), span.map(|span| (span * scale + 2.0 * margin).round()))
}

/// An edge to a vertex that does not exist is left out.
fn place_edges(edges: &[Edge], vertices: &[Rect], label_height: f64) -> Vec<PlacedEdge> {
    let place = |edge: &Edge| {
        let (from, to) = (*vertices.get(edge.ends[0])?, *vertices.get(edge.ends[1])?);
        let centres = [from.centre(), to.centre()];
        let rim = (from.width / 2.0 / distance(centres[0], centres[1])).min(0.5);
        let ends = [rim, 1.0 - rim].map(|share| along(centres, share));
        Some(PlacedEdge { edge: edge.clone(), ends, label: None })
    };
    let mut placed: Vec<PlacedEdge> = edges.iter().filter_map(place).collect();
    for index in 0..placed.len() {
        placed[index].label = place_label(index, &placed, vertices, label_height);
    }
    placed
}

/// A label at a crossing could belong to either edge. So it takes the first stop that covers no
/// vertex or earlier label and, if there is a choice, no other edge.
fn place_label(index: usize, edges: &[PlacedEdge], vertices: &[Rect], height: f64) -> Option<Rect> {
    let width = (0.75 * text_width(edges[index].edge.label.as_ref()?) + 0.5) * height;
    let stops =
        LABEL_STOPS.map(|share| Rect::around(along(edges[index].ends, share), width, height));
    stops.into_iter().min_by_key(|stop| {
        let labels = edges.iter().filter_map(|edge| edge.label);
        let covers = labels.chain(vertices.iter().copied()).any(|other| other.overlaps(*stop));
        let mut others = edges[..index].iter().chain(&edges[index + 1..]);
        (covers, others.any(|other| distance_to_line(stop.centre(), other.ends) < height / 2.0))
    })
}

/// The point that is this share of the way from the start to the end.
fn along([start, end]: [Point; 2], share: f64) -> Point {
    [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]))
}

fn distance_to_line(point: Point, line @ [start, end]: [Point; 2]) -> f64 {
    let product = |axis: usize| (point[axis] - start[axis]) * (end[axis] - start[axis]);
    let share = (product(0) + product(1)) / distance(start, end).powi(2).max(f64::EPSILON);
    distance(point, along(line, share.clamp(0.0, 1.0)))
}
