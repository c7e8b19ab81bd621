//! A knapsack as a paste or a file gives it: a weight and a value on each line, or two lists.

use crate::input::{Field, Format, Kind, Reading};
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
};

fn add_pairs(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    if rows[0].len() != 2 {
        return Err(Fault::new("input-pairs").with("found", rows[0].len()));
    }
    for (column, key) in ["weights", "values"].into_iter().enumerate() {
        reading.add_key(key, comma_list(rows.iter().map(|row| &row[column])));
    }
    Ok(())
}
