use std::path::Path;

use proptest::prelude::*;
use quay_lui_core::comma_list;
use quay_lui_core::problems::sudoku::text::{Format, MOST_PUZZLES, read};
use quay_lui_core::problems::sudoku::{CLASSIC, Grid, SHAPES};
use strum::VariantArray;

use crate::seeded;

/// The givens of each puzzle, or the first thing that is wrong.
fn outcome(text: &str) -> Result<String, String> {
    let collection = read(text).map_err(|fault| fault.to_string())?;
    match collection.faults.first().cloned().or_else(|| collection.puzzles[0].clash()) {
        Some(fault) => Err(fault.to_string()),
        None => Ok(comma_list(collection.puzzles.iter().map(|puzzle| &puzzle.givens))),
    }
}

fn sample(name: &str) -> String {
    let bytes = std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/sudoku-text").join(name),
    )
    .unwrap();
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

#[test]
fn every_sample_file_gives_its_expected_result() {
    for case in sample("expected.tsv").lines().skip(1) {
        let [file, kind, value, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let outcome = outcome(&sample(file));
        if kind != "error" {
            assert_eq!(outcome.as_deref(), Ok(value), "{file}");
            continue;
        }
        let fault = outcome.expect_err(file).replace("; number", "");
        for fact in value.split("; ") {
            let fact = fact
                .replace("character", "value")
                .replace(" rows", "")
                .replace("no puzzle", "text-empty");
            assert!(
                fault.split("; ").any(|named| named.ends_with(&fact)),
                "{file}: {fault} does not name {fact}"
            );
        }
    }
}

#[test]
fn a_players_digits_are_entries() {
    for file in ["puzzle-and-state.sdk", "hodoku-library-played.txt"] {
        let sudoku = read(&sample(file)).unwrap().puzzles[0].sudoku();
        assert_eq!(&sudoku.grid().to_string()[..18], "3..7..6..8.2..679.", "{file}");
    }
    let link = format!("https://example.org/#/sudoku?grid={CLASSIC}&entries=..4{}", ".".repeat(78));
    assert_eq!(read(&link).unwrap().puzzles[0].sudoku().grid().get(2), 4);
}

#[test]
fn a_bad_line_is_named_and_the_rest_load() {
    for bad in [
        &CLASSIC[2..],
        &CLASSIC[..30],
        &CLASSIC[..9],
        "not a puzzle",
        &CLASSIC.replace('7', "?7"),
        &CLASSIC.replacen('7', "q", 1),
        "4.30021E+78",
    ] {
        let collection = read(&format!("{CLASSIC}\n{bad}\n{CLASSIC}\n")).unwrap();
        assert_eq!((collection.puzzles.len(), collection.bad_lines), (2, 1), "{bad}");
        assert!(collection.faults[0].to_string().contains("line 2"), "{bad}");
    }
    assert_eq!(read(&format!("First\n{CLASSIC}\nSecond\n{CLASSIC}\n")).unwrap().bad_lines, 0);
}

#[test]
fn a_row_cut_off_by_a_title_is_named() {
    let table = rows(CLASSIC, |_, cells| cells.join(",")).replace('.', "");
    let cut = table.replacen('\n', "\nReport,,,,,,,,\n,,,,,,,,\n", 1);
    let faults = read(&cut).unwrap().faults;
    assert_eq!(faults[0].to_string(), "text-rows; line 1; found 1; need 9");
}

#[test]
fn too_many_puzzles_are_refused() {
    let line = "1.....3..4.....2,\t#\n";
    assert_eq!(read(&line.repeat(MOST_PUZZLES)).unwrap().puzzles.len(), MOST_PUZZLES);
    assert_eq!(read(&line.repeat(MOST_PUZZLES + 1)).unwrap_err().code, "text-too-many");
}

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each row of the grid, written by `write` from its number and its cells.
fn rows(grid: &str, write: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<String> = grid.chars().map(String::from).collect();
    cells
        .chunks(grid.len().isqrt())
        .enumerate()
        .map(|(row, cells)| write(row, cells.to_vec()) + "\n")
        .collect()
}

fn boxed(cells: &[String], within: &str, between: &str) -> String {
    cells
        .chunks(if cells.len() == 4 { 2 } else { 3 })
        .map(|cells| cells.join(within))
        .collect::<Vec<_>>()
        .join(between)
}

/// Ways to write a grid that no sample file has.
fn other_forms(grid: &str) -> Vec<String> {
    let side = grid.len().isqrt();
    let joined = |separator: &str, blank: &str| {
        rows(grid, |_, cells| cells.join(separator)).replace('.', blank)
    };
    let numbers = comma_list(1..=side);
    let band = |row: usize, rule: &str| {
        if row > 0 && row.is_multiple_of(if side == 9 { 3 } else { 2 }) {
            format!("{rule}\n")
        } else {
            String::new()
        }
    };
    vec![
        grid.to_owned(),
        format!("#12: {grid} (hard)"),
        format!("{{\"id\": 7, \"puzzle\": \"{grid}\"}}"),
        comma_list(grid.replace('.', "0").chars()),
        format!("[{}]", comma_list(grid.replace('.', "0").chars())),
        joined("", "_"),
        joined("", "-"),
        joined("", "0").replace('\n', " "),
        joined("", ".").replace('\n', "/"),
        joined("", ".").replace('\n', "\r"),
        joined("", ".").replace('\n', "\n\n"),
        format!("2021-03-14\n{}", joined("", "0")),
        format!("```\n{}```", joined(" ", "*")),
        joined(";", ""),
        joined(", ", "0").replace('\n', ",\n"),
        joined("\t", "0").replace('\n', "\n\t\t").trim_end().to_owned().replace("\n\t\t", "\r\n"),
        format!("My puzzle{}\n{}", ",".repeat(side - 1), joined(",", "")),
        format!("{numbers}\n{}", joined(",", "0")),
        format!(
            ",{numbers}\n{}",
            rows(grid, |row, cells| format!("{},{}", row + 1, cells.join(","))).replace('.', "")
        ),
        rows(grid, |_, cells| format!("\"{}\"", cells.join("\",\""))).replace('.', ""),
        rows(grid, |_, cells| {
            cells
                .iter()
                .map(|cell| if cell == "." { "nan".into() } else { format!("{cell}.0") })
                .collect::<Vec<_>>()
                .join(",")
        }),
        rows(grid, |row, cells| format!("Row {}: {}", row + 1, cells.join(" "))),
        rows(grid, |_, cells| format!("> {}", cells.concat())),
        rows(grid, |row, cells| band(row, "") + &boxed(&cells, "", " ")),
        rows(grid, |row, cells| band(row, "") + &boxed(&cells, " ", "   ")),
        rows(grid, |row, cells| band(row, "------+-------+------") + &boxed(&cells, " ", " | ")),
        rows(grid, |row, cells| band(row, "- - - - - - - - - - -") + &boxed(&cells, " ", " | ")),
        rows(grid, |row, cells| band(row, "---!---!---") + &boxed(&cells, "", "!")),
        rows(grid, |row, cells| band(row, "+---+---+") + &format!("|{}|", boxed(&cells, "", "|"))),
        rows(grid, |row, cells| {
            band(row, "+---+---+") + &format!("| {} |", boxed(&cells, " ", " | "))
        })
        .replace('.', " "),
        rows(grid, |row, cells| format!("{} | {} |", row + 1, boxed(&cells, " ", " | "))),
        rows(grid, |_, cells| format!("| {} |\n+---+---+", cells.join(" | "))).replace('.', " "),
        format!(
            "|{}\n|{}\n{}",
            " c |".repeat(side),
            "---|".repeat(side),
            rows(grid, |_, cells| format!("| {} |", cells.join(" | "))).replace('.', " ")
        ),
        format!(
            "np.array([{}])",
            rows(grid, |_, cells| format!("[{}]", cells.join(" "))).replace('.', "0")
        ),
        format!(
            "g = [\n{}]",
            rows(grid, |row, cells| format!("  ({}),  # row {row}", cells.join(", ")))
                .replace('.', "None")
        ),
        format!(
            "char b[{side}][{side}] = {{\n{}}};",
            rows(grid, |_, cells| format!("{{'{}'}},", cells.join("', '")))
        ),
        format!(
            "int[][] b = {{\n{}}};",
            rows(grid, |_, cells| format!("new int[] {{{}}},", cells.join(", "))).replace('.', "0")
        ),
        format!(
            "int b[] = {{\n{}}};",
            rows(grid, |_, cells| cells.join(", ") + ",").replace('.', "0")
        ),
        format!("board = [\n{}]", rows(grid, |_, cells| format!("    \"{}\",", cells.concat()))),
        format!(
            "[{}]",
            rows(grid, |_, cells| format!("\"{}\",", cells.concat())).replace('\n', "")
        ),
    ]
}

#[test]
fn other_forms_are_read_at_every_small_size() {
    let with_empty_rows =
        "...........18..7.9.6....2...46..9..3.........785..3.....9.361..6.4.72.8..........";
    for grid in [
        CLASSIC,
        SOLVED,
        with_empty_rows,
        "1.....3..4.....2",
        "1..4.6.5.1..2..5...6.2..3..6...4.3.2",
    ] {
        for text in other_forms(grid) {
            assert_eq!(outcome(&text).as_deref(), Ok(grid), "\n{text}");
        }
    }
}

#[test]
fn spaces_margins_and_solutions_are_told_from_cells() {
    let table = rows(CLASSIC, |_, cells| cells.join(",")).replace('.', "");
    let list = |grid: &str| {
        format!(
            "[{}]",
            rows(grid, |_, cells| format!("[{}],", cells.join(",")))
                .replace('.', "0")
                .replace('\n', "")
        )
    };
    for text in [
        rows(CLASSIC, |_, cells| cells.concat()).replace('.', " "),
        rows(CLASSIC, |_, cells| boxed(&cells, " ", " | ").replace('.', " ").trim_end().to_owned()),
        rows(CLASSIC, |row, cells| {
            if row % 3 == 0 && row > 0 { "---|---|---\n" } else { "" }.to_owned()
                + &boxed(&cells, "", "|")
        })
        .replace('.', "-"),
        format!(
            ",,,,,,,,,,,\n{},,,,,,,,,,,\n",
            table.lines().map(|row| format!(",{row},,\n")).collect::<String>()
        ),
        format!("{table}{}", ",,,,,,,,\n".repeat(9)),
        format!("{SOLVED},{CLASSIC}"),
        format!("Puzzle:\n{CLASSIC}\nSolution:\n{SOLVED}"),
        format!(
            "{}\n{}",
            rows(CLASSIC, |_, cells| cells.concat()),
            rows(SOLVED, |_, cells| cells.concat())
        ),
        format!("{{\"value\":{},\"solution\":{}}}", list(CLASSIC), list(SOLVED)),
    ] {
        assert_eq!(outcome(&text).as_deref(), Ok(CLASSIC), "\n{text}");
    }
    assert_eq!(outcome(&format!("{CLASSIC}\n{SOLVED}")), Ok(format!("{CLASSIC},{SOLVED}")));
}

#[test]
fn what_could_be_misread_is_refused() {
    let hexadecimal = format!("0123{}", ".".repeat(252));
    for (text, code) in [
        (format!("{},{SOLVED}", &CLASSIC[1..]), "text-length"),
        (format!("4.30021E+78,{SOLVED}"), "text-rounded"),
        (format!("{CLASSIC}5"), "text-length"),
        (hexadecimal, "text-zero"),
        // Either of the two empty rows could be the margin.
        (
            format!(
                ",,,,,,,,\n{},,,,,,,,\n",
                rows(CLASSIC, |_, cells| cells.join(","))
                    .replace('.', "")
                    .split_once('\n')
                    .unwrap()
                    .1
            ),
            "text-rows",
        ),
    ] {
        assert!(outcome(&text).is_err_and(|fault| fault.starts_with(code)), "{text}");
    }
}

fn grids() -> impl Strategy<Value = Grid> {
    (0..4_usize, 0.0..1.0).prop_flat_map(|(shape, density)| {
        let shape = &SHAPES[shape];
        prop::collection::vec(
            prop::option::weighted(f64::max(density, 0.001), shape.digits()),
            shape.cells().len(),
        )
        .prop_map(move |digits| {
            let mut grid = Grid::empty(shape);
            digits
                .into_iter()
                .enumerate()
                .for_each(|(cell, digit)| grid.set(cell, digit.unwrap_or(0)));
            grid
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_we_write_we_read_back(grid in grids()) {
        for format in Format::VARIANTS {
            let text = format.write(&grid);
            let puzzles = read(&text).map(|collection| collection.puzzles.into_iter().map(|puzzle| puzzle.givens).collect());
            prop_assert_eq!(puzzles, Ok(vec![grid.clone()]), "\n{}", text);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        form in any::<prop::sample::Index>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, "[-+|!,;.0-9xAé…│ \t\n\r#\"\\[\\](){}]{0,6}"), 1..6),
    ) {
        let mut text: Vec<char> = form.get(&other_forms(CLASSIC)).chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        if let Ok(collection) = read(&String::from_iter(text)) {
            assert!(!collection.puzzles.is_empty());
        }
    }

    /// Dropping one cell from a grid that has a symbol for blanks must never give another puzzle.
    #[test]
    fn a_missing_cell_is_never_made_up(form in any::<prop::sample::Index>(), lost in any::<prop::sample::Index>()) {
        let mut text = form.get(&other_forms(CLASSIC)).clone();
        let dots: Vec<usize> = text.match_indices('.').map(|(at, _)| at).collect();
        prop_assume!(dots.len() == 51 && !text.contains("'.'"));
        text.remove(*lost.get(&dots));
        prop_assert!(outcome(&text).is_err(), "\n{}", text);
    }
}
