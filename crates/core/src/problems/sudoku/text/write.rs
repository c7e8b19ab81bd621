use strum::{IntoStaticStr, VariantArray};

use crate::problems::sudoku::{Alphabet, Grid};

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
    pub fn write(self, grid: &Grid, alphabet: Alphabet) -> String {
        let (shape, side) = (grid.shape(), grid.shape().side);
        let alphabet = alphabet.at(shape);
        // A program holds standard digits as numbers, and any others as characters.
        let is_numeric = alphabet == Alphabet::Standard;
        let item = |&digit: &usize| {
            if is_numeric { digit.to_string() } else { format!("'{}'", alphabet.symbol(digit)) }
        };
        let rows = || {
            (0..side).map(|row| shape.cells_of(row).map(|cell| grid.get(cell)).collect::<Vec<_>>())
        };
        let literal = |open: char, close: char| -> String {
            let items = |row: Vec<usize>| row.iter().map(item).collect::<Vec<_>>().join(", ");
            rows().map(|row| format!("    {open}{}{close},\n", items(row))).collect()
        };
        match self {
            Self::Line => alphabet.write(grid),
            Self::Python => format!("grid = [\n{}]\n", literal('[', ']')),
            Self::Cpp => {
                let item_type = if is_numeric { "int" } else { "char" };
                format!("{item_type} grid[{side}][{side}] = {{\n{}}};\n", literal('{', '}'))
            }
            Self::Grid => {
                let rule = format!("+{}", "-".repeat(2 * shape.box_cols + 1))
                    .repeat(shape.box_rows)
                    + "+\n";
                let in_box = |digits: &[usize]| {
                    digits.iter().fold("| ".to_owned(), |text, &digit| {
                        format!("{text}{} ", alphabet.symbol(digit))
                    })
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
