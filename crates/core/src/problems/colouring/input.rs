//! A graph as a paste or a file gives it: an adjacency matrix, or a list of edges.

use crate::input::{Field, Format, Kind, Reading};
use crate::problems::graph_input::{self, EDGE_COUNT, EDGE_NAMES, MATRIX_NAMES, SIDE, VERTICES};
use crate::{Fault, comma_list};

const EDGE_WIDTH: usize = 2;

const COLOURS: Field =
    Field { role: "colours", names: "colours colors k màu mau", kind: Kind::Number };
const MATRIX: Field =
    Field { role: "adjacency", names: MATRIX_NAMES, kind: Kind::Grid(add_matrix) };
const EDGES: Field = Field { role: "edges", names: EDGE_NAMES, kind: Kind::Grid(add_edges) };

pub const FORMAT: Format = Format {
    layouts: &[
        &[VERTICES, EDGE_COUNT, COLOURS, EDGES],
        &[VERTICES, EDGE_COUNT, EDGES],
        &[SIDE, COLOURS, MATRIX],
        &[SIDE, MATRIX],
        &[VERTICES, EDGES],
        &[MATRIX],
        &[EDGES],
    ],
    stale: &["painted"],
    cells: None,
    table: Some(|text| graph_input::plain_matrix(text, "0")),
};

fn add_key(edges: impl Iterator<Item = [usize; 2]>, reading: &mut Reading) {
    reading.add_key("edges", comma_list(edges.map(|[a, b]| format!("{}-{}", a + 1, b + 1))));
}

/// An entry in either half makes an edge. The diagonal means nothing.
fn add_matrix(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    graph_input::matrix(rows, EDGE_WIDTH, reading)?;
    if let Some(cell) = rows.iter().flatten().find(|&cell| cell != "0" && cell != "1") {
        return Err(Fault::new("input-adjacency").with("value", cell));
    }
    let pairs = (0..rows.len()).flat_map(|a| (0..rows.len()).map(move |b| [a, b]));
    add_key(pairs.filter(|&[a, b]| a != b && rows[a][b] == "1"), reading);
    Ok(())
}

fn add_edges(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    let (_, edges) = graph_input::edges(rows, EDGE_WIDTH, reading)?;
    add_key(edges.iter().map(|edge| edge.ends), reading);
    Ok(())
}
