//! Vertices at their given positions or on a circle, and the edges between them.

use std::f64::consts::TAU;

use super::{CellStyle, Geometry, Medium, Point, Rect, Room, Shape, distance, text_width};
use crate::board::{Edge, Graph};

/// Room around the outermost vertices for their rings.
const PADDING: f64 = 6.0;
/// A room that is lower than this many rems has the graph stretched across it.
const COMFORTABLE: f64 = 18.0;
/// How far along its edge a label may stand, best first.
const LABEL_STOPS: [f64; 7] = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];
/// How far the middle of an edge may swing aside to pass a vertex, in vertices' widths, best first.
const SWINGS: [f64; 7] = [0.0, 0.5, -0.5, 0.85, -0.85, 1.2, -1.2];
/// A graph with more edges is a tangle however they run, so they stay straight.
const MOST_SWUNG: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedEdge {
    pub edge: Edge,
    /// On the rims of its two vertices.
    pub ends: [Point; 2],
    /// The control point of its quadratic curve.
    pub bend: Point,
    /// The box behind its label.
    pub label: Option<Rect>,
}

impl PlacedEdge {
    /// From one vertex to another, with its middle this far to the right of the straight line.
    fn new(edge: &Edge, [from, to]: [Rect; 2], swing: f64) -> Self {
        let (start, end) = (from.centre(), to.centre());
        let (middle, aside) =
            (along([start, end], 0.5), 2.0 * swing / distance(start, end).max(1.0));
        let bend =
            [middle[0] + aside * (start[1] - end[1]), middle[1] + aside * (end[0] - start[0])];
        let rim =
            |centre| along([centre, bend], (from.width / 2.0 / distance(centre, bend)).min(1.0));
        Self { edge: edge.clone(), ends: [start, end].map(rim), bend, label: None }
    }

    /// The point that is this share of the way along it.
    fn at(&self, share: f64) -> Point {
        let [start, end] = self.ends;
        along([along([start, self.bend], share), along([self.bend, end], share)], share)
    }

    /// Roughly, by four straight pieces.
    pub(super) fn distance_to(&self, point: Point) -> f64 {
        let piece = |from: f64| distance_to_line(point, [self.at(from), self.at(from + 0.25)]);
        [0.0, 0.25, 0.5, 0.75].map(piece).into_iter().fold(f64::INFINITY, f64::min)
    }
}

pub fn lay_out(graph: &Graph, count: usize, room: Room) -> Geometry {
    let is_given = graph.positions.len() == count
        && graph.positions.as_flattened().iter().all(|value| value.is_finite());
    let positions = if is_given { graph.positions.clone() } else { circle(count) };
    // Off the ordinary screen, the drawing grows until a circle of that many vertices has room.
    let grown =
        if room.medium == Medium::Screen { 0.0 } else { (3.5 + 1.25 * count as f64) * room.rem };
    let space = [room.width, room.height].map(|side| side.max(grown).min(44.0 * room.rem + grown));
    let most = (0.17 * space[0].min(space[1])).clamp(1.5 * room.rem, 3.5 * room.rem);

    // The corners of a map are fitted with the vertices, which stand within it and need no margin.
    let corners = graph.map.iter().flat_map(|map| [[0.0; 2], map.size]);
    let margin = if graph.map.is_some() { PADDING } else { most / 2.0 + PADDING };
    let widening = if graph.map.is_some() || !room.is_screen() {
        1.0
    } else {
        (COMFORTABLE * room.rem / space[1]).clamp(1.0, 2.5)
    };
    let (mut centres, size) =
        fitted(&Vec::from_iter(positions.into_iter().chain(corners)), space, margin, widening);
    let map = match centres.split_off(count)[..] {
        [[x, y], [right, bottom]] => Some(Rect { x, y, width: right - x, height: bottom - y }),
        _ => None,
    };

    let pairs = centres.iter().enumerate().flat_map(|(index, &centre)| {
        centres[..index].iter().map(move |&other| distance(centre, other))
    });
    let closest = pairs.fold(f64::INFINITY, f64::min);
    // Where the vertices would touch, everything is drawn smaller.
    let rem = (closest / 2.0).clamp(0.6 * room.rem, room.rem);
    let side = (0.55 * closest).min(most).max(1.5 * rem).floor();
    let cells: Vec<Rect> = centres.iter().map(|&centre| Rect::around(centre, side, side)).collect();
    let style = CellStyle {
        shape: Shape::Vertex,
        side,
        corner_radius: side / 2.0,
        font_size: (0.42 * side).max(0.75 * rem),
        rem,
    };
    let edges = place_edges(&graph.edges, &cells, size, (0.42 * side).max(1.125 * rem));
    Geometry { edges, map, ..Geometry::of_cells(size, cells, style) }
}

/// Clockwise from the top.
pub(super) fn circle(count: usize) -> Vec<Point> {
    let angles = (0..count).map(|vertex| TAU * vertex as f64 / count as f64);
    angles.map(|angle| [sine(angle), -sine(angle + TAU / 4.0)]).collect()
}

/// By its series, which is exact enough for a turn or so. `f64::sin` is exact for any angle, and
/// adds 4 KB to the download.
fn sine(angle: f64) -> f64 {
    let factor = |term: i32| angle * angle / f64::from(2 * term * (2 * term + 1));
    angle * (1..24).rev().fold(1.0, |rest, term| 1.0 - factor(term) * rest)
}

/// Scales the positions to fill the space up to a margin on every side, and gives the size that they
/// then take, margins included. They may get wider than their proportions by the factor `widening`.
fn fitted(positions: &[Point], space: Point, margin: f64, widening: f64) -> (Vec<Point>, Point) {
    let along = |axis: usize| positions.iter().map(move |position| position[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
    let span = [0, 1].map(|axis| along(axis).map(|at| at - low[axis]).fold(0.0, f64::max));
    let [across, down] = [0, 1].map(|axis| (space[axis] - 2.0 * margin).max(1.0) / span[axis]);
    // Vertices that all stand on one point span nothing, and any scale will do.
    let even = Some(across.min(down)).filter(|scale| scale.is_finite()).unwrap_or(0.0);
    let scale = [across.min(widening * even), even];
    let place = |at: &Point| [0, 1].map(|axis| margin + (at[axis] - low[axis]) * scale[axis]);
    let size = [0, 1].map(|axis| (span[axis] * scale[axis] + 2.0 * margin).round());
    (positions.iter().map(place).collect(), size)
}

/// An edge to a vertex that does not exist is left out. Two arrows between the same vertices swing
/// apart, and any other edge swings only to keep clear of a vertex that is not its own.
fn place_edges(
    edges: &[Edge],
    vertices: &[Rect],
    size: Point,
    label_height: f64,
) -> Vec<PlacedEdge> {
    let place = |edge: &Edge| {
        let [from, to] = edge.ends;
        let ends = [*vertices.get(from)?, *vertices.get(to)?];
        let side = ends[0].width;
        if edge.is_directed && edges.iter().any(|other| other.ends == [to, from]) {
            return Some(PlacedEdge::new(edge, ends, 0.8 * label_height));
        }
        let is_clear = |placed: &PlacedEdge| {
            let middle = placed.at(0.5);
            let mut others = (0..vertices.len()).filter(|other| !edge.ends.contains(other));
            (0..2).all(|axis| (PADDING..=size[axis] - PADDING).contains(&middle[axis]))
                && others.all(|other| placed.distance_to(vertices[other].centre()) > 0.6 * side)
        };
        let swings = SWINGS.iter().filter(|_| edges.len() <= MOST_SWUNG);
        let clear = swings.map(|swing| PlacedEdge::new(edge, ends, swing * side)).find(is_clear);
        Some(clear.unwrap_or_else(|| PlacedEdge::new(edge, ends, 0.0)))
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
    let stops = LABEL_STOPS.map(|share| Rect::around(edges[index].at(share), width, height));
    stops.into_iter().min_by_key(|stop| {
        let labels = edges.iter().filter_map(|edge| edge.label);
        let covers =
            labels.chain(vertices.iter().copied()).filter(|other| other.overlaps(*stop)).count();
        let mut others = edges[..index].iter().chain(&edges[index + 1..]);
        (covers, others.any(|other| other.distance_to(stop.centre()) < height / 2.0))
    })
}

/// The point that is this share of the way from the start to the end.
fn along([start, end]: [Point; 2], share: f64) -> Point {
    [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]))
}

pub(super) fn distance_to_line(point: Point, line @ [start, end]: [Point; 2]) -> f64 {
    let product = |axis: usize| (point[axis] - start[axis]) * (end[axis] - start[axis]);
    let share = (product(0) + product(1)) / distance(start, end).powi(2).max(f64::EPSILON);
    distance(point, along(line, share.clamp(0.0, 1.0)))
}
