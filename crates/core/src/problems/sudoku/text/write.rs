use strum::{IntoStaticStr, VariantArray};

use crate::problems::sudoku::{Grid, symbol};

/// The forms in which a grid is copied out. [`read`](super::read) takes each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Line,
    Grid,
    Python,
    Cpp,
}

impl Format {
    pub fn write(self, grid: &Grid) -> String {
        let (shape, side) = (grid.shape(), grid.shape().side);
        let rows = || {
            (0..side).map(|row| shape.cells_of(row).map(|cell| grid.get(cell)).collect::<Vec<_>>())
        };
        let literal = |open: char, close: char| -> String {
            let numbers =
                |row: Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            rows().map(|row| format!("    {open}{}{close},\n", numbers(row))).collect()
        };
        match self {
            Self::Line => grid.to_string(),
            Self::Python => format!("grid = [\n{}]\n", literal('[', ']')),
            Self::Cpp => format!("int grid[{side}][{side}] = {{\n{}}};\n", literal('{', '}')),
            Self::Grid => {
                let rule = format!("+{}", "-".repeat(2 * shape.box_cols + 1))
                    .repeat(shape.box_rows)
                    + "+\n";
                let in_box = |digits: &[usize]| {
                    digits
                        .iter()
                        .fold("| ".to_owned(), |text, &digit| format!("{text}{} ", symbol(digit)))
                };
                let lines: Vec<String> = rows()
                    .map(|row| row.chunks(shape.box_cols).map(in_box).collect::<String>() + "|\n")
                    .collect();
                lines
                    .chunks(shape.box_rows)
                    .fold(rule.clone(), |text, band| text + &band.concat() + &rule)
            }
        }
    }
}
