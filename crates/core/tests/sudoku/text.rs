use proptest::prelude::*;
use quay_lui_core::problems::sudoku::text::{Format, Found, MOST_PUZZLES, read};
use quay_lui_core::problems::sudoku::{Alphabet, CLASSIC, Grid, SHAPES};
use quay_lui_core::{Fault, comma_list};
use strum::VariantArray;

use crate::{data, seeded};

/// The givens of each puzzle, or the first thing that is wrong.
pub fn outcome(text: &str) -> Result<String, String> {
    let collection = read(text).map_err(|fault| fault.to_string())?;
    match collection.faults.first().cloned().or_else(|| collection.puzzles[0].clash()) {
        Some(fault) => Err(fault.to_string()),
        None => Ok(comma_list(collection.puzzles.iter().map(|puzzle| &puzzle.givens))),
    }
}

fn sample(name: &str) -> String {
    data(&format!("sudoku-text/{name}"))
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
        let Found { givens, entries, .. } = read(&sample(file)).unwrap().puzzles.remove(0);
        assert_eq!(&givens.to_string()[..18], "3.....6....2..679.", "{file}");
        let played = givens.with(&entries.unwrap().filled());
        assert_eq!(&played.to_string()[..18], "3..7..6..8.2..679.", "{file}");
    }
    let link = format!("https://example.org/#/sudoku?grid={CLASSIC}&entries=..4{}", ".".repeat(78));
    assert_eq!(read(&link).unwrap().puzzles[0].entries.as_ref().unwrap().get(2), 4);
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
}

/// How many puzzles load, and the line of each fault.
fn loaded_and_named(text: &str) -> (usize, Vec<usize>) {
    let collection = read(text).unwrap();
    assert_eq!(collection.bad_lines, collection.faults.len(), "{text}");
    (collection.puzzles.len(), collection.faults.iter().map(line_of).collect())
}

fn line_of(fault: &Fault) -> usize {
    fault.facts.iter().find(|(name, _)| name == "line").unwrap().1.parse().unwrap()
}

#[test]
fn short_bad_lines_are_named() {
    let (cut, zeros) = (&CLASSIC[..15], CLASSIC[..12].replace('.', "0"));
    for (text, puzzles, lines) in [
        (format!("{CLASSIC}\n{cut}"), 1, vec![2]),
        (format!("{CLASSIC}\n53..7"), 1, vec![2]),
        (format!("{cut}\n{CLASSIC}"), 1, vec![1]),
        (format!("Title\n{CLASSIC}\n\n{zeros}\n"), 1, vec![4]),
        (format!("{CLASSIC}\nfoo\nbar\n{CLASSIC}"), 2, vec![2, 3]),
        (format!("{CLASSIC}\n{cut}\n{zeros}\n{CLASSIC}"), 2, vec![2, 3]),
        (format!("{CLASSIC}\nfoo\n530\n{}\n{CLASSIC}", &CLASSIC[1..]), 2, vec![2, 3, 4]),
    ] {
        assert_eq!(loaded_and_named(&text), (puzzles, lines), "{text}");
    }
}

#[test]
fn titles_captions_and_comments_are_not_bad_lines() {
    for layout in [
        "First\n@\nSecond\n@\n",
        "First\nby Lan\n@\nSecond\nby Minh\n@\n",
        "0099\n@\n0100\n@\n",
        "@\nGivens: 30\nLevel: easy\n@\nGivens: 30\nLevel: easy\n",
        "2021-03-14\n@\n@\n14.03.2021",
        "puzzle\n@\n# harder\n// still\n@\nThanks.",
        "@\n\nHard ones\n@",
        "@\nHard ones\n---------\n@",
        "@\n</easy>\n<hard>\n@",
    ] {
        assert_eq!(loaded_and_named(&layout.replace('@', CLASSIC)), (2, vec![]), "{layout}");
    }
}

#[test]
fn the_first_twenty_bad_lines_are_named_and_all_are_counted() {
    let text = format!("{CLASSIC}\nfoo\n{CLASSIC}\n{}\n", &CLASSIC[1..]).repeat(25);
    let collection = read(&text).unwrap();
    assert_eq!((collection.puzzles.len(), collection.bad_lines), (50, 50));
    let named: Vec<usize> = collection.faults.iter().map(line_of).collect();
    assert_eq!(named, Vec::from_iter((2..=40).step_by(2)));
}

#[test]
fn a_bad_puzzle_is_named_and_the_rest_of_its_line_loads() {
    let (good, bad) = (CLASSIC, &CLASSIC[1..]);
    for (items, puzzles, faults) in [
        (vec![good, good, bad], 2, 1),
        (vec![good, bad], 1, 1),
        (vec![bad, good, &CLASSIC[..30]], 1, 2),
        (vec![bad, SOLVED, good, SOLVED], 1, 1),
        (vec!["202103141200571234567", good, "202103141200581234567", good], 2, 0),
    ] {
        for text in [format!("{items:?}"), items.join(" ")] {
            assert_eq!(loaded_and_named(&text), (puzzles, vec![1; faults]), "{text}");
        }
    }
}

#[test]
fn a_margin_may_be_as_wide_as_a_spreadsheet() {
    for grid in [CLASSIC, "1.....3..4.....2"] {
        for margin in [10, 40, 256 - 9, 16_384] {
            let table = rows(grid, |_, cells| cells.join(",") + &",".repeat(margin));
            for blank in ["", "0"] {
                assert_eq!(outcome(&table.replace('.', blank)).as_deref(), Ok(grid), "{margin}");
            }
        }
    }
}

#[test]
fn an_endless_line_is_one_bad_line() {
    let link = format!("#/sudoku?grid={CLASSIC}");
    for (start, unit, end) in
        [("", "x", ""), ("", "1,", ""), ("", "1|", ""), ("[", "1 ", "]"), (&link, "&a", "")]
    {
        let text = format!("{CLASSIC}\n{start}{}{end}", unit.repeat(100_000));
        assert_eq!(loaded_and_named(&text), (1, vec![2]), "{unit}");
    }
}

#[test]
fn a_grid_is_read_after_any_number_of_rules() {
    let text = "---\n\n".repeat(20_001) + &rows(CLASSIC, |_, cells| cells.concat());
    assert_eq!(outcome(&text).as_deref(), Ok(CLASSIC));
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
    let one_line = "1.....3..4.....2,".repeat(MOST_PUZZLES + 1);
    assert_eq!(read(&one_line).unwrap_err().code, "text-too-many");
}

pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each row of the grid, written by `write` from its number and its cells.
pub fn rows(grid: &str, write: impl Fn(usize, Vec<String>) -> String) -> String {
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
    let mixed_blanks = format!("012G{}", ".".repeat(252));
    for (text, code) in [
        (format!("{},{SOLVED}", &CLASSIC[1..]), "text-length"),
        (format!("4.30021E+78,{SOLVED}"), "text-rounded"),
        (format!("{CLASSIC}5"), "text-length"),
        (mixed_blanks, "text-zero"),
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
            let text = format.write(&grid, Alphabet::Standard);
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
