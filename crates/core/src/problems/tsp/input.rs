//! The roads as a paste or a file gives them: a cost matrix, or two cities and a cost on each line.

use super::{CITIES, Roads};
use crate::input::{Field, Format, Kind, Reading};
use crate::problems::graph_input::{self, EDGE_COUNT, EDGE_NAMES, MATRIX_NAMES, SIDE, VERTICES};
use crate::{Fault, comma_list};

const EDGE_WIDTH: usize = 3;
const NO_ROAD: [&str; 7] = ["-", "-1", "x", "inf", "infinity", "oo", "∞"];

const MATRIX: Field = Field { role: "costs", names: MATRIX_NAMES, kind: Kind::Grid(add_matrix) };
const ROADS: Field = Field { role: "roads", names: EDGE_NAMES, kind: Kind::Grid(add_roads) };

pub const FORMAT: Format = Format {
    layouts: &[
        &[VERTICES, EDGE_COUNT, ROADS],
        &[SIDE, MATRIX],
        &[SIDE, Field::COLUMNS, MATRIX],
        &[VERTICES, ROADS],
        &[MATRIX],
        &[ROADS],
    ],
    stale: &["n", "costs", "path"],
    cells: None,
    table: Some(|text| graph_input::plain_matrix(text, "-")),
};

fn add_matrix(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    graph_input::matrix(rows, EDGE_WIDTH, reading)?;
    let cells = rows.concat();
    // A matrix of 0 and 1 alone says which roads there are, as for a Hamiltonian cycle.
    let is_adjacency = cells.iter().all(|cell| cell == "0" || cell == "1");
    let is_missing =
        |cell: &str| NO_ROAD.contains(&&*cell.to_lowercase()) || is_adjacency && cell == "0";
    let missing = cells.iter().find(|cell| is_missing(cell));
    reading.add_part("no-road", missing.map_or("", String::as_str));
    let is_free = |(place, cell): (usize, &String)| cell == "0" && place % (rows.len() + 1) != 0;
    if !is_adjacency && cells.iter().enumerate().any(is_free) {
        reading.add_part("free-road", "0");
    }
    let costs = cells.iter().map(|cell| if is_missing(cell) { "-" } else { cell });
    reading.add_key("costs", comma_list(costs));
    Ok(())
}

/// A road goes both ways, unless the way back has a line of its own.
fn add_roads(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    let (n, edges) = graph_input::edges(rows, EDGE_WIDTH, reading)?;
    reading.params.size("n", CITIES)?;
    let mut listed = vec![vec![None; n]; n];
    for edge in edges {
        let ([from, to], cost) = (edge.ends, Roads::read_cost(edge.rest[0])?);
        // Of two roads between the same cities, only the cheaper would be used.
        listed[from][to] = cost.into_iter().chain(listed[from][to]).min();
    }
    let roads = Roads::from_fn(n, |from, to| listed[from][to].or(listed[to][from]));
    reading.add_key("costs", roads.write());
    Ok(())
}
