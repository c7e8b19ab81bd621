//! Collections of any size, in every layout, read back exactly; a damaged grid costs only itself.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use quay_lui_core::problems::sudoku::text::read;
use quay_lui_core::problems::sudoku::{Alphabet, Grid, Level, SHAPES, Shape};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use crate::{data, seeded};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Layout {
    Line,
    Dots,
    Zeros,
    Dashes,
    Spaced,
    Bands,
    DoubleSpaced,
    Framed,
    FramedSpaces,
    Labelled,
    Markdown,
    Lists,
    Strings,
    Csv,
    CsvWithMargins,
    Tsv,
    TrimmedTsv,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Title {
    None,
    Words,
    Number,
    Hash,
    Date,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Damage {
    LostCell,
    ExtraCell,
    WrongSymbol,
    LostRow,
    DoubledRow,
    TextForRow,
}

#[derive(Clone, Debug)]
struct Case {
    count: usize,
    shape: &'static Shape,
    alphabet: Alphabet,
    layout: Layout,
    title: Title,
    /// The lines between two grids. In a spreadsheet each is an empty row.
    separator: &'static [&'static str],
    separates_last: bool,
    starts_with_count: bool,
    line_end: &'static str,
    damage: Option<Damage>,
    seed: u64,
}

fn cases() -> impl Strategy<Value = Case> {
    let count = prop_oneof![4 => 1..=4_usize, 4 => 5..=120_usize, 1 => 121..=2000_usize];
    let separators: &[&[&str]] = &[&[], &[""], &["", ""], &["=========="], &["", "---", ""]];
    let look = (select(Layout::VARIANTS), select(Title::VARIANTS), select(separators));
    let size = (select(&[0, 1, 2, 2, 2, 2, 3][..]), select(Alphabet::VARIANTS));
    let damage = prop::option::of(select(Damage::VARIANTS));
    (count, look, size, any::<[bool; 3]>(), damage, any::<u64>()).prop_map(
        |(count, (layout, title, separator), (shape, alphabet), flags, damage, seed)| Case {
            count,
            shape: &SHAPES[shape],
            alphabet: if shape == 3 { alphabet } else { Alphabet::Standard },
            layout,
            title,
            separator,
            separates_last: flags[0],
            starts_with_count: flags[1],
            line_end: if flags[2] { "\r\n" } else { "\n" },
            damage,
            seed,
        },
    )
}

/// Puzzles of each shape to shuffle. Several of the 9×9 ones have an empty row.
static ORIGINALS: LazyLock<[Vec<Grid>; 4]> = LazyLock::new(|| {
    let made = |shape, level, count| {
        (0..count).map(|seed| Grid::generate(&SHAPES[shape], level, seed).0).collect()
    };
    let classic = data("sudoku-collections/right-200-puzzles.txt")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    [made(0, Level::Easy, 8), made(1, Level::Easy, 8), classic, made(3, Level::Easy, 1)]
});

fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// An original with its digits, its bands and stacks, and the lines within them rotated.
fn shuffled(shape: &'static Shape, random: &mut Pcg32) -> Grid {
    let originals = &ORIGINALS[SHAPES.iter().position(|other| other == shape).unwrap()];
    let (original, side) = (&originals[below(random, originals.len())], shape.side);
    let [band, row, stack, column, digit] = [(); 5].map(|()| below(random, side));
    let moved =
        |at: usize, size, outer, inner| (at / size + outer) * size % side + (at + inner) % size;
    let mut grid = Grid::empty(shape);
    for given in original.filled() {
        let row = moved(given.slot() / side, shape.box_rows, band, row);
        let column = moved(given.slot() % side, shape.box_cols, stack, column);
        grid.set(row * side + column, (given.value() + digit) % side + 1);
    }
    grid
}

/// A grid as its rows of cells, where a blank is a dot.
type Rows = Vec<Vec<String>>;

impl Case {
    fn is_sheet(&self) -> bool {
        matches!(
            self.layout,
            Layout::Csv | Layout::CsvWithMargins | Layout::Tsv | Layout::TrimmedTsv
        )
    }

    /// Leaves out what cannot be written, and what nobody could tell from a sound collection.
    fn is_readable(&self) -> bool {
        let (side, damage) = (self.shape.side, self.damage);
        let moves_cells = matches!(damage, Some(Damage::LostCell | Damage::ExtraCell));
        let loses_row = matches!(damage, Some(Damage::LostRow | Damage::TextForRow));
        let has_four_digits =
            self.count >= 1000 && (self.starts_with_count || self.title == Title::Number);
        match self.layout {
            // `1000` is a row of a 4×4 grid.
            _ if side == 4 && has_four_digits => false,
            // Parts of a small grid can make another sound one.
            _ if side < 9 && damage == Some(Damage::DoubledRow) || side == 4 && loses_row => false,
            Layout::Zeros => self.alphabet != Alphabet::Hexadecimal,
            Layout::FramedSpaces => side < 16 && !moves_cells,
            Layout::TrimmedTsv if moves_cells || side == 4 && self.count <= 2 => false,
            // Only its neighbours on both sides show that a grid has not just an empty edge.
            _ if self.is_sheet() && (loses_row || side < 9 && damage.is_some()) => self.count >= 5,
            Layout::Line => damage != Some(Damage::TextForRow),
            _ => true,
        }
    }

    fn sheet_row(&self, cells: &[String]) -> String {
        let mut fields: Vec<&str> =
            cells.iter().map(|cell| if cell == "." { "" } else { cell }).collect();
        if cells.len() <= 1 {
            fields.resize(self.shape.side, "");
        }
        match self.layout {
            Layout::Csv => fields.join(","),
            Layout::CsvWithMargins => format!(",{},,,", fields.join(",")),
            Layout::Tsv => fields.join("\t"),
            _ => fields.join("\t").trim_end().to_owned(),
        }
    }

    fn caption(&self, text: String) -> String {
        if self.is_sheet() { self.sheet_row(&[text]) } else { text }
    }

    fn lines(&self, rows: &Rows) -> Vec<String> {
        if self.layout == Layout::Line {
            return vec![rows.concat().concat()];
        }
        let boxes = |cells: &[String]| {
            let boxes = cells.chunks(self.shape.box_cols).map(|cells| cells.join(" "));
            boxes.collect::<Vec<_>>().join(" | ")
        };
        let mut lines = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            let starts_band = row % self.shape.box_rows == 0;
            lines.extend(match self.layout {
                Layout::Bands if starts_band && row > 0 => Some(String::new()),
                Layout::DoubleSpaced if row > 0 => Some(String::new()),
                Layout::Framed | Layout::FramedSpaces if starts_band => {
                    Some("+-------+-------+".into())
                }
                _ => None,
            });
            let (opening, closing) = (
                if row == 0 { "grid = [" } else { "  " },
                if row + 1 == rows.len() { "]" } else { "," },
            );
            lines.push(match self.layout {
                Layout::Dots => cells.concat(),
                Layout::Zeros => cells.concat().replace('.', "0"),
                Layout::Dashes => cells.concat().replace('.', "-"),
                Layout::Spaced | Layout::Bands | Layout::DoubleSpaced => cells.join(" "),
                Layout::Framed => format!("| {} |", boxes(cells)),
                Layout::FramedSpaces => format!("| {} |", boxes(cells)).replace('.', " "),
                Layout::Labelled => format!("{} | {}", row + 1, boxes(cells)),
                Layout::Markdown => format!("| {} |", cells.join(" | ")).replace('.', " "),
                Layout::Lists => format!("{opening}{cells:?}{closing}"),
                Layout::Strings => format!("{opening}'{}'{closing}", cells.concat()),
                _ => self.sheet_row(cells),
            });
        }
        lines
    }

    fn damaged(&self, mut rows: Rows, damage: Damage, random: &mut Pcg32) -> Vec<String> {
        let has_digits = |row: &usize| rows[*row].iter().filter(|cell| *cell != ".").count() > 1;
        let filled: Vec<usize> = (0..rows.len()).filter(has_digits).collect();
        let (row, column) = (filled[below(random, filled.len())], below(random, rows.len()));
        match damage {
            Damage::LostCell => drop(rows[row].remove(column)),
            Damage::ExtraCell => rows[row].insert(column, "1".into()),
            Damage::WrongSymbol => rows[row][column] = "Z".into(),
            Damage::LostRow => drop(rows.remove(row)),
            // A doubled first or last row leaves the grid whole.
            Damage::DoubledRow => rows.insert(rows.len() / 2, rows[row].clone()),
            Damage::TextForRow => rows[row] = vec!["smudged".into()],
        }
        self.lines(&rows)
    }

    /// The text, its puzzles, and which of them is damaged.
    fn write(&self) -> (String, Vec<Grid>, Option<usize>) {
        let random = &mut Pcg32::seed_from_u64(self.seed);
        let has_solid_edges = |grid: &Grid| {
            let side = self.shape.side;
            let givens =
                |unit| self.shape.cells_of(unit).filter(|&cell| grid.get(cell) != 0).count();
            // The first and last row, and the first and last column.
            [0, side - 1, side, 2 * side - 1].into_iter().all(|unit| givens(unit) > 1)
        };
        let margin = usize::from(self.is_sheet() && self.count >= 5);
        let damaged = self.damage.map(|_| margin + below(random, self.count - 2 * margin));
        // In a damaged grid, or with only one or two, nothing shows whether an edge is a row or a margin.
        let puzzle = |index| {
            let needs_edges = damaged == Some(index) || self.is_sheet() && self.count <= 2;
            std::iter::repeat_with(|| shuffled(self.shape, random))
                .find(|grid| !needs_edges || has_solid_edges(grid))
        };
        let puzzles: Vec<Grid> = (0..self.count).filter_map(puzzle).collect();

        let mut lines =
            Vec::from_iter(self.starts_with_count.then(|| self.caption(self.count.to_string())));
        for (index, grid) in puzzles.iter().enumerate() {
            let number = index + 1;
            let title = match self.title {
                Title::None => None,
                Title::Words => Some(format!("Grid {number:02}")),
                Title::Number => Some(number.to_string()),
                Title::Hash => Some(format!("#{number}")),
                Title::Date => Some(format!("{}-03-{:02}", 2021 + number / 28, 1 + number % 28)),
            };
            lines.extend(title.map(|title| self.caption(title)));
            let cells: Vec<String> = self.alphabet.write(grid).chars().map(String::from).collect();
            let rows: Rows = cells.chunks(self.shape.side).map(<[_]>::to_vec).collect();
            lines.extend(match self.damage.filter(|_| damaged == Some(index)) {
                Some(damage) => self.damaged(rows, damage, random),
                None => self.lines(&rows),
            });
            for line in self.separator.iter().filter(|_| number < self.count || self.separates_last)
            {
                lines.push(if self.is_sheet() { self.sheet_row(&[]) } else { (*line).to_owned() });
            }
        }
        (lines.join(self.line_end) + self.line_end, puzzles, damaged)
    }

    fn check(&self) -> Result<(), String> {
        let (text, mut puzzles, damaged) = self.write();
        damaged.map(|index| puzzles.remove(index));
        let (found, bad, faults) = match read(&text) {
            Ok(read) => (read.puzzles, read.bad_lines, read.faults),
            Err(fault) => (Vec::new(), usize::from(fault.code != "text-empty"), vec![fault]),
        };
        let is_right = found.iter().map(|puzzle| &puzzle.givens).eq(&puzzles)
            && found.iter().all(|puzzle| puzzle.alphabet == self.alphabet)
            && bad == usize::from(damaged.is_some());
        if is_right {
            return Ok(());
        }
        let (count, first) = (found.len(), faults.first());
        Err(format!(
            "{count} puzzles and {bad} bad ones, the first {first:?}; damaged: {damaged:?}"
        ))
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_collection_reads_back_exactly_but_for_its_damaged_grid(case in cases().prop_filter("readable", Case::is_readable)) {
        prop_assert_eq!(case.check(), Ok(()));
    }
}
