//! A maze as a paste or a file gives it: a square matrix of `0` and `1`, or of `#` and `.`.

use super::walls;
use crate::Fault;
use crate::input::{Field, Format, Kind, Reading};

const MATRIX: Field = Field {
    role: "maze",
    names: "maze grid matrix mat board a m cung trận bảng lưới",
    kind: Kind::Grid(add_walls),
};

pub const FORMAT: Format = Format {
    layouts: &[&[Field::ROWS, MATRIX], &[Field::ROWS, Field::COLUMNS, MATRIX], &[MATRIX]],
    stale: &["seed", "path"],
    table: None,
    cells: Some(|text| text.chars().map(String::from).collect()),
};

fn add_walls(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    let (n, mut cells) = (rows.len(), rows.concat());
    // Courses disagree on which digit is the wall, but the entrance is always open.
    let (open, wall) = match cells[0].as_str() {
        "0" => ("0", "1"),
        "1" => ("1", "0"),
        _ => (".", "#"),
    };
    let exit = cells.len() - 1;
    for (cell, letters) in [(0, "S"), (exit, "EFGT")] {
        if letters.contains(&cells[cell]) {
            cells[cell] = open.to_owned();
        }
    }
    if let Some(cell) = cells.iter().position(|cell| cell != open && cell != wall) {
        let fault = Fault::new("input-maze-symbol").with("value", &cells[cell]);
        return Err(fault.with("row", cell / rows[0].len() + 1));
    }
    if rows[0].len() != n {
        return Err(Fault::new("input-maze-square").with("rows", n).with("cols", rows[0].len()));
    }
    if cells[0] == wall || cells[exit] == wall {
        return Err(Fault::new("input-maze-corner").with("open", open));
    }
    let walls: Vec<bool> = cells.iter().map(|cell| cell == wall).collect();
    reading.add_key("n", n.to_string());
    reading.add_key("walls", walls::write(&walls));
    reading.add_part("open", open);
    reading.add_part("wall", wall);
    Ok(())
}
