//! Files and pastes as other programs, and this one, write them.

use quay_lui_core::comma_list;
use quay_lui_core::problems::sudoku::text::{Collection, Format, Found, order, read};
use quay_lui_core::problems::sudoku::{Alphabet, CLASSIC, Grid, Level, SHAPES, batch};
use strum::VariantArray;

use crate::data;
use crate::text::{SOLVED, outcome, rows};

fn file(name: &str) -> String {
    data(&format!("sudoku-collections/{name}"))
}

fn lines(collection: &Collection) -> Vec<String> {
    collection.puzzles.iter().map(|puzzle| puzzle.alphabet.write(&puzzle.givens)).collect()
}

fn only_puzzle(text: &str) -> Found {
    let mut collection = read(text).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    assert_eq!((collection.puzzles.len(), collection.bad_lines), (1, 0), "\n{text}");
    collection.puzzles.remove(0)
}

/// The givens, and the givens with the entries.
fn game(puzzle: &Found) -> [String; 2] {
    let entries = puzzle.entries.as_ref().map(Grid::filled).unwrap_or_default();
    [puzzle.givens.to_string(), puzzle.givens.clone().with(&entries).to_string()]
}

fn plain_rows(grid: &str) -> String {
    rows(grid, |_, cells| cells.concat())
}

#[test]
fn large_collections_give_the_puzzles_that_they_hold() {
    let right = file("right-200-puzzles.txt");
    let right: Vec<&str> = right.lines().collect();
    for (name, puzzles, faults) in [
        ("sheet-100-grids.csv", 0..100, ""),
        ("numbered-200.txt", 0..200, ""),
        ("judge-count-200.txt", 0..200, ""),
        ("gapless-one-short-row.txt", 1..200, "text-row; line 4; found 8; need 9"),
    ] {
        let collection = read(&file(name)).unwrap();
        assert_eq!(lines(&collection), right[puzzles], "{name}");
        assert_eq!(comma_list(&collection.faults), faults, "{name}");
        assert_eq!(collection.bad_lines, collection.faults.len(), "{name}");
    }
}

#[test]
fn the_empty_rows_between_grids_may_vary() {
    let right = file("right-200-puzzles.txt");
    let sheet = right.lines().enumerate().map(|(index, grid)| {
        rows(grid, |_, cells| cells.join(",")).replace('.', "")
            + &",,,,,,,,\n".repeat(1 + index % 3)
    });
    assert_eq!(outcome(&String::from_iter(sheet)), Ok(comma_list(right.lines())));
}

#[test]
fn a_word_in_a_sparse_row_is_named_and_is_no_title() {
    let sheet = rows(CLASSIC, |_, cells| cells.join(",")).replace('.', "") + ",,,,,,,,\n";
    let fault = outcome(&sheet.replacen("5,3,", "n/a,,", 1)).unwrap_err();
    assert!(fault.starts_with("text-symbol; line 1; column 1; value n/a"), "{fault}");
    assert_eq!(outcome(&format!("Puzzle,7,,,,,,,\n{sheet}")).as_deref(), Ok(CLASSIC));
}

#[test]
fn grids_of_several_sizes_and_layouts_may_share_a_file() {
    let (small, medium) = ("1.....3..4.....2", "1..4.6.5.1..2..5...6.2..3..6...4.3.2");
    let sheet = rows(CLASSIC, |_, cells| cells.join(",")).replace('.', "");
    let text =
        [plain_rows(small), plain_rows(CLASSIC), sheet, plain_rows(medium), plain_rows(small)];
    assert_eq!(outcome(&text.join("\n")), Ok(comma_list([small, CLASSIC, CLASSIC, medium, small])));
}

#[test]
fn every_grid_of_the_wrong_size_is_counted() {
    let too_narrow = rows(CLASSIC, |_, cells| cells[1..].concat()).replace('.', "0") + "\n";
    let too_low = plain_rows(CLASSIC)[10..].to_owned() + "\n";
    for bad in [too_narrow, too_low.clone() + "Next\n", too_low] {
        for count in [3, 3000] {
            let collection = read(&(bad.repeat(count) + &plain_rows(CLASSIC))).unwrap();
            assert_eq!((lines(&collection), collection.bad_lines), (vec![CLASSIC.into()], count));
        }
    }
}

#[test]
fn an_export_of_opensudoku_keeps_played_and_unplayed_games() {
    let (export, right) = (file("app-export.opensudoku"), file("right-200-puzzles.txt"));
    let right: Vec<&str> = right.lines().take(2).collect();
    assert_eq!(outcome(&export), Ok(right.join(",")));

    let unplayed = format!("<game data=\"{}\" /></folder>", CLASSIC.replace('.', "0"));
    let mixed = export.replacen("&#10;0|0|1|", "&#10;5|0|1|", 1).replace("</folder>", &unplayed);
    let collection = read(&mixed).unwrap();
    assert_eq!(lines(&collection), [right[0], right[1], CLASSIC]);
    assert_eq!(game(&collection.puzzles[0])[1], right[0].replacen('.', "5", 1));

    let cut = read(&export.replacen("&#10;0|0|1|", "&#10;", 1)).unwrap();
    assert_eq!(lines(&cut), right[1..]);
    assert_eq!(comma_list(&cut.faults), "text-length; line 1; found 80; need 81");
}

#[test]
fn a_large_grid_is_read_and_copied_in_its_own_alphabet() {
    let text = file("16-letters.txt");
    let Found { givens, alphabet, .. } = only_puzzle(&text);
    assert_eq!(alphabet, Alphabet::Letters);
    assert_eq!(Format::Line.write(&givens, alphabet), text.replace('\n', "").replace('-', "."));

    for grid in [givens.solutions(1).remove(0), givens] {
        for &alphabet in Alphabet::VARIANTS {
            let line = alphabet.write(&grid);
            let copies = Format::VARIANTS.iter().map(|format| format.write(&grid, alphabet));
            let others = [line.to_lowercase(), plain_rows(&line).replace('.', "*").to_lowercase()];
            for text in copies.chain(others) {
                let puzzle = only_puzzle(&text);
                assert_eq!((&puzzle.givens, puzzle.alphabet), (&grid, alphabet), "\n{text}");
            }
        }
    }
}

#[test]
fn numbers_from_0_to_15_are_hexadecimal() {
    let text = format!("[0, 15, 9{}]", ", -1".repeat(253));
    assert_eq!(lines(&read(&text).unwrap()), [format!("0F9{}", ".".repeat(253))]);
}

#[test]
fn punctuation_after_a_puzzle_is_no_cell() {
    let zeros = CLASSIC.replace('.', "0");
    for text in [
        format!("I am stuck on {CLASSIC}."),
        format!("Giải giúp em đề này: {CLASSIC}. Em cảm ơn!"),
        format!("Can you solve {CLASSIC}?"),
        format!("Try {zeros}…"),
        format!("{zeros}."),
    ] {
        assert_eq!(outcome(&text).as_deref(), Ok(CLASSIC), "{text}");
    }
    let too_long = CLASSIC.replacen("53", "5..3", 1).replace("79", "7");
    for text in [format!("{CLASSIC}."), format!("Try {}.", &too_long[..81])] {
        assert_eq!(outcome(&text).unwrap_err(), "text-length; line 1; found 82; need 81", "{text}");
    }
}

#[test]
fn rows_may_be_strings_or_have_lost_their_last_tabs() {
    let strings = Vec::from_iter(plain_rows(CLASSIC).lines().map(|row| format!("{row:?}")));
    let sheet = rows(CLASSIC, |_, cells| cells.join("\t")).replace('.', "");
    for text in [
        format!("board = [\n    {}]", strings.join(",\n    ")),
        format!("board = [{}]  # classic", strings.join(",\n         ")),
        format!("char b[9][10] = {{{},\n{}}};", strings[..5].join(", "), strings[5..].join(", ")),
        format!("board = \"\"\"{}\"\"\"", plain_rows(CLASSIC).trim_end()),
        sheet.lines().map(|row| row.trim_end().to_owned() + "\n").collect(),
    ] {
        assert_eq!(outcome(&text).as_deref(), Ok(CLASSIC), "\n{text}");
    }
    let grid = CLASSIC.replace("8..79", "8....");
    let sheet = rows(&grid, |_, cells| cells.join("\t")).replace('.', "");
    assert_eq!(outcome(sheet.trim_end()), Ok(grid));
}

#[test]
fn a_link_to_this_site_is_read_wherever_it_stands() {
    let grid = CLASSIC.replace("79", "..");
    let link = format!("https://example.org/#/sudoku?grid={grid}");
    let encoded = format!("{}%2E", &link[..link.len() - 1]);
    for link in [&link, &encoded, &format!("{link}&lang=vi"), &format!("{link}&amp;embed=1")] {
        for text in ["@", "See @.", "(@), thanks", "[@](@)", "<iframe src=\"@\"></iframe>"] {
            let text = text.replace('@', link);
            assert_eq!(outcome(&text), Ok(grid.clone()), "{text}");
            assert_eq!(order(&text), None);
        }
    }
    let letters = format!("AP{}", ".".repeat(254));
    assert_eq!(lines(&read(&format!("#/sudoku?grid={letters}&alphabet=a-p")).unwrap()), [letters]);
}

#[test]
fn a_link_without_a_grid_may_order_a_puzzle() {
    for (text, keys) in [
        ("https://example.org/#/sudoku?seed=5&level=hard", Some("seed=5&level=hard")),
        ("sudoku?seed=5&level=hard", Some("seed=5&level=hard")),
        ("Homework:\n#/sudoku?size=6&mode=watch&lang=vi\n", Some("size=6")),
        ("#/sudoku?seed=5&mode=predict", None),
        ("#/sudoku?seed=5 or #/sudoku?seed=6", None),
        ("#/sudoku?mode=watch", None),
    ] {
        assert_eq!(order(text).map(|keys| keys.to_string()).as_deref(), keys, "{text}");
        assert!(read(text).is_err(), "{text}");
    }
    assert_eq!(outcome(&format!("{CLASSIC}\n#/sudoku?seed=5")).unwrap_err(), "text-order; line 2");
}

#[test]
fn a_puzzle_given_twice_opens_as_one() {
    let played = CLASSIC.replacen("53.", "534", 1);
    let framed = |grid: &str| Format::Grid.write(&grid.parse().unwrap(), Alphabet::Standard);
    let marks = |grid: &str| {
        let grid: Grid = grid.parse().unwrap();
        let cell = |cell: usize| match grid.get(cell) {
            0 => grid.candidates()[cell].iter().map(|digit| digit.to_string()).collect(),
            digit => digit.to_string(),
        };
        (0..9)
            .map(|row| Vec::from_iter(grid.shape().cells_of(row).map(cell)).join("  ") + "\n")
            .collect::<String>()
    };
    for (parts, entries) in [
        (vec![framed(CLASSIC), CLASSIC.into()], CLASSIC),
        (vec![CLASSIC.into(), framed(CLASSIC)], CLASSIC),
        (vec![CLASSIC.into(), framed(&played)], &played),
        (vec![framed(&played), CLASSIC.into()], &played),
        (vec![framed(CLASSIC), framed(&played), marks(&played)], &played),
        (vec![framed(CLASSIC), framed(CLASSIC), marks(CLASSIC)], CLASSIC),
    ] {
        let text = parts.join("\n\n");
        assert_eq!(game(&only_puzzle(&text)), [CLASSIC, entries], "\n{text}");
        assert_eq!(read(&(text + "\n\n").repeat(3)).unwrap().puzzles.len(), 3);
    }
}

#[test]
fn the_report_is_text_to_a_spreadsheet_and_reads_back() {
    let one_blank = SOLVED.replacen('4', ".", 1);
    let mut grids: Vec<Grid> =
        [CLASSIC, SOLVED, &one_blank].map(|line| line.parse().unwrap()).into();
    grids.extend(SHAPES.iter().map(|shape| Grid::generate(shape, Level::Easy, 3).0));
    let mut puzzles = read(&comma_list(&grids).replace(',', ",\n")).unwrap().puzzles;
    assert!(puzzles.iter().map(|puzzle| &puzzle.givens).eq(&grids));
    puzzles.push(only_puzzle(&file("16-letters.txt")));
    let mut packed = Vec::new();
    puzzles.iter().for_each(|puzzle| batch::pack(puzzle, &mut packed));

    let csv = String::from_utf8(batch::report(packed).0).unwrap();
    assert!(csv.starts_with(&format!("{CLASSIC},one,\"=\"\"{SOLVED}\"\"\"\n")));
    assert_eq!(csv.split([',', '\n']).find(|field| field.parse::<f64>().is_ok()), None);
    let again = read(&format!("puzzle,solutions,solution\n{csv}")).unwrap();
    assert_eq!(again.bad_lines, 0);
    assert_eq!(lines(&again), lines(&Collection { puzzles, ..Collection::default() }));
}

#[test]
fn line_numbers_are_right_after_any_amount_of_filler() {
    for filler in ["\n", "\r\n", "\r", "---\n", ",,,,,,,,\r\n"] {
        let text = filler.repeat(2_000_000) + &CLASSIC[1..];
        assert_eq!(outcome(&text).unwrap_err(), "text-length; line 2000001; found 80; need 81");
    }
}
