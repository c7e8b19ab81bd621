//! Other shapes of input need only a description: two lists, pairs, a cost matrix, a list of edges.

use quay_lui_core::input::{Field, Format, Kind, Reading};
use quay_lui_core::{Fault, comma_list};

use crate::ENGLISH;

const fn field(role: &'static str, kind: Kind) -> Field {
    Field { role, names: role, kind }
}

const TABLE: Field = field("table", Kind::Grid(add_table));

fn add_table(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    reading.add_key("table", comma_list(rows.iter().map(|row| row.join(":"))));
    Ok(())
}

fn keys(layouts: &'static [&'static [Field]], text: &str) -> String {
    Format { layouts, ..Format::NONE }.read(text, ENGLISH).unwrap().params.to_string()
}

#[test]
fn a_knapsack() {
    const CAPACITY: Field = field("capacity", Kind::Number);
    const WEIGHTS: Field = field("weights", Kind::List);
    const VALUES: Field = field("values", Kind::List);
    const LAYOUTS: &[&[Field]] = &[
        &[Field::COUNT, CAPACITY, TABLE],
        &[Field::COUNT, CAPACITY, WEIGHTS, VALUES],
        &[WEIGHTS, VALUES, CAPACITY],
    ];
    assert_eq!(keys(LAYOUTS, "3 9\n2 5\n3 6\n4 7"), "capacity=9&table=2:5,3:6,4:7");
    assert_eq!(keys(LAYOUTS, "3 9\n2 3 4\n5 6 7"), "capacity=9&weights=2,3,4&values=5,6,7");
    assert_eq!(keys(LAYOUTS, "[2,3]\n[5,6]\n9"), "weights=2,3&values=5,6&capacity=9");
    assert_eq!(keys(LAYOUTS, "values = [5], weights = [2]"), "values=5&weights=2");
}

#[test]
fn a_cost_matrix() {
    const LAYOUTS: &[&[Field]] = &[&[Field::ROWS, TABLE], &[TABLE]];
    for text in ["2\n0 120\n1,500 0", "0 120\n1500 0", "table = [[0,120],[1500,0]]"] {
        assert_eq!(keys(LAYOUTS, text), "table=0:120,1500:0", "{text}");
    }
}

#[test]
fn a_graph() {
    const LAYOUTS: &[&[Field]] =
        &[&[field("vertices", Kind::Number), Field::COUNT, field("colours", Kind::Number), TABLE]];
    for text in ["1\n3 2 2\n1 2\n2 3", "vertices = 3, colours = 2, table = (1, 2), (2, 3)"] {
        assert_eq!(keys(LAYOUTS, text), "vertices=3&colours=2&table=1:2,2:3", "{text}");
    }
}
