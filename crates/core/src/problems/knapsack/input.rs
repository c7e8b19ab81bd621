//! A knapsack as a paste or a file gives it: a weight and a value on each line, or two lists.

use crate::input::{Field, Format, Kind, Reading, table};
use crate::{Fault, comma_list};

const COUNT: Field = Field { names: "n count size len vật", ..Field::COUNT };
const CAPACITY: Field = Field {
    role: "capacity",
    names: "capacity cap limit w m b s c chứa túi đa",
    kind: Kind::Number,
};
const WEIGHTS: Field =
    Field { role: "weights", names: "weights weight wt w a lượng nặng", kind: Kind::List };
const VALUES: Field =
    Field {
        role: "values", names: "values value val profits profit v p c trị", kind: Kind::List
    };
const PAIRS: Field = Field { role: "pairs", names: "items", kind: Kind::Grid(add_pairs) };

pub const FORMAT: Format = Format {
    layouts: &[
        &[COUNT, CAPACITY, PAIRS],
        &[COUNT, CAPACITY, WEIGHTS, VALUES],
        &[COUNT, PAIRS, CAPACITY],
        &[COUNT, WEIGHTS, VALUES, CAPACITY],
        &[WEIGHTS, VALUES, CAPACITY],
        &[WEIGHTS, VALUES],
    ],
    stale: &["picks"],
    cells: None,
    table: Some(named_columns),
};

/// Turns the columns under the headings for weights and values into two named lists.
fn named_columns(text: &str) -> Option<String> {
    let rows = table::rows(text);
    let column = |row: &[&str], field: Field| {
        let is_name = |word: &str| field.names.split(' ').any(|name| name == word.to_lowercase());
        row.iter()
            .position(|cell| !cell.contains(['=', ':']) && cell.split([' ', '_']).any(is_name))
    };
    let is_heading = |row: &&Vec<&str>| !row.iter().any(|cell| table::is_number(cell));
    let (start, columns) =
        rows.iter().enumerate().filter(|(_, row)| is_heading(row)).find_map(|(place, row)| {
            Some((place, [column(row, WEIGHTS)?, column(row, VALUES)?]))
                .filter(|(_, [weights, values])| weights != values)
        })?;
    let is_item = |row: &&Vec<&str>| {
        row.len() == rows[start].len()
            && columns.iter().all(|&column| table::is_number(row[column]))
    };
    let items: Vec<_> = rows[start + 1..].iter().take_while(is_item).collect();
    let [weights, values] =
        columns.map(|column| items.iter().map(|row| row[column]).collect::<Vec<_>>().join(" "));
    let others = rows[..start]
        .iter()
        .chain(&rows[start + 1 + items.len()..])
        .map(|row| row.join(" ") + "\n");
    (!items.is_empty()).then(|| {
        format!("{}weights = [{weights}]\nvalues = [{values}]", others.collect::<String>())
    })
}

fn add_pairs(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    if rows[0].len() != 2 {
        return Err(Fault::new("input-pairs").with("found", rows[0].len()));
    }
    for (column, key) in ["weights", "values"].into_iter().enumerate() {
        reading.add_key(key, comma_list(rows.iter().map(|row| &row[column])));
    }
    Ok(())
}
