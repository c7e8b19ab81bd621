//! What a board that is a graph has besides its cells, which are the vertices.

use yew::Html;

use super::geometry::{self, Geometry, Point, Room};
use super::{Board, Mark, drawing};

/// An edge between two vertices, which are indices into the board's cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub ends: [usize; 2],
    /// Whether it has an arrow, towards its second end.
    pub is_directed: bool,
    /// A weight, for example.
    pub label: Option<String>,
    pub mark: Option<Mark>,
}

impl Edge {
    pub fn new(ends: [usize; 2], mark: Option<Mark>) -> Self {
        Self { ends, is_directed: false, label: None, mark }
    }
}

/// The regions that the vertices stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Map {
    /// The width and height, in the unit of the vertices' positions.
    pub size: Point,
    /// An SVG path for each vertex, one a line.
    pub outlines: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The x and y of each vertex, in any unit, with y downwards. Unless every vertex has its
    /// position, they all stand on a circle.
    pub positions: Vec<Point>,
    pub edges: Vec<Edge>,
    pub map: Option<Map>,
    pub(super) code: GraphCode,
}

impl Graph {
    pub fn new(positions: Vec<Point>, edges: Vec<Edge>, map: Option<Map>) -> Self {
        let code = GraphCode { lay_out: geometry::graph::lay_out, ground: drawing::graph::ground };
        Self { positions, edges, map, code }
    }
}

/// A graph brings its own layout and drawing, so an edition that makes none leaves them out.
#[derive(Clone, Copy, Debug)]
pub(super) struct GraphCode {
    pub lay_out: fn(&Graph, usize, Room) -> Geometry,
    /// Draws what lies under the vertices.
    pub ground: fn(&Board, &Geometry) -> Html,
}

impl PartialEq for GraphCode {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
