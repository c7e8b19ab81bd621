//! A grid of letters and a word, as a paste or a file gives them.

use crate::input::{Field, Format, Kind, Reading};
use crate::problems::letters::letters;
use crate::{Fault, comma_list};

const GRID: Field = Field {
    role: "grid",
    names: "grid board matrix mat letters a bảng bang lưới luoi trận",
    kind: Kind::Grid(add_grid),
};
const WORD: Field =
    Field {
        role: "word", names: "word target s str từ tu xâu xau chuỗi chuoi", kind: Kind::Word
    };

pub const FORMAT: Format = Format {
    layouts: &[
        &[Field::ROWS, Field::COLUMNS, GRID, WORD],
        &[Field::ROWS, Field::COLUMNS, GRID],
        &[Field::ROWS, Field::COLUMNS, WORD, GRID],
        &[WORD, Field::ROWS, Field::COLUMNS, GRID],
        &[Field::ROWS, GRID, WORD],
        &[Field::ROWS, GRID],
        &[GRID, WORD],
        &[WORD, GRID],
        &[GRID],
    ],
    stale: &["path"],
    cells: Some(letters),
    table: None,
};

fn add_grid(rows: &[Vec<String>], reading: &mut Reading) -> Result<(), Fault> {
    reading.add_key("grid", comma_list(rows.iter().map(|row| row.concat())));
    Ok(())
}
