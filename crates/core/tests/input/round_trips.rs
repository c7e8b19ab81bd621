//! Random inputs, written in every form, read back exactly.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use quay_lui_core::problems::maze::Maze;
use quay_lui_core::problems::subsequence::{Accelerating, Increasing};
use quay_lui_core::problems::subset_sum::SubsetSum;
use quay_lui_core::problems::word_search::WordSearch;
use quay_lui_core::typed::Thousands;
use quay_lui_core::{Params, Puzzle, comma_list, input};

use crate::support::seeded;
use crate::thousands::number;
use crate::{ENGLISH, VIETNAMESE};

/// The `text` gives the `right` puzzle, however an editor saved it, and so does that puzzle's link.
fn check<P: Puzzle + PartialEq + Debug>(text: &str, thousands: Thousands, right: &Params) {
    let right = P::read(right).unwrap();
    let saved = format!("\u{feff}\r\n{} \r\n\r\n", text.replace('\n', " \r\n"));
    let link = format!("https://example.org/#/{}?{}", P::NAME, right.write());
    for text in [text, &saved, &link] {
        let reading = input::read::<P>(text, thousands);
        let puzzle = reading.and_then(|reading| P::read(&reading.laid_over(Params::default())));
        assert_eq!(puzzle.as_ref(), Ok(&right), "{text}");
    }
}

/// The case alone, as the only one of a judge's file, and as the first of three.
fn with_cases(case: String) -> [String; 3] {
    [format!("1\n{case}"), format!("3\n{case}\n{case}\n\n{case}"), case]
}

fn joined(items: &[impl ToString], between: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

fn lines(rows: &[Vec<impl ToString>], between: &str) -> String {
    joined(&Vec::from_iter(rows.iter().map(|row| joined(row, between))), "\n")
}

/// `[[1,0],[1,1]]`, with each cell between `quote`s and with `between` after each row's comma.
fn nested(rows: &[Vec<impl ToString>], quote: &str, between: &str) -> String {
    let row =
        |row: &Vec<_>| format!("[{quote}{}{quote}]", joined(row, &format!("{quote},{quote}")));
    format!("[{}]", joined(&Vec::from_iter(rows.iter().map(row)), &format!(",{between}")))
}

/// Small numbers are the ones that can be mistaken for a count.
fn items() -> impl Strategy<Value = Vec<i64>> {
    prop_oneof![vec(0..6_i64, 1..8), vec(1..1000_i64, 1..8), vec(number(), 1..40)]
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn subset_sums(items in items(), target in prop_oneof![0..9_i64, number()]) {
        let (items, target) = (Vec::from_iter(items.iter().map(|item| item.abs())), target.abs());
        let right = Params::default().with("items", comma_list(&items)).with("target", target);
        let (n, spaced, tight) = (items.len(), joined(&items, " "), comma_list(&items));
        for thousands in [ENGLISH, VIETNAMESE] {
            let (list, sum) = (thousands.write_list(&items), thousands.write(target));
            let statements = [
                format!("[{tight}]\n{target}"),
                format!("nums = [{tight}], target = {target}"),
                format!("Input: N = {n}, arr[] = {{{tight}}}, sum = {target}\nOutput: 1"),
                format!("{{\"target\": {target},\n\"items\": [\n{}\n]}}", joined(&items, ",\n")),
                format!("Cho n = {n}, dãy A = {{{spaced}}} và S = {sum}."),
                format!("Dãy số: {list}\nTổng: {sum}"),
                format!("target = {sum}\nn = {n}\n{spaced}"),
            ];
            let mut texts = [&statements[..], &with_cases(format!("{n} {target}\n{spaced}"))].concat();
            if n > 2 {
                texts.extend(with_cases(format!("{n}\n{spaced}\n{target}")));
                texts.extend(with_cases(format!("{n}\n{target}\n{}", joined(&items, "\n"))));
                texts.push(format!("{spaced}\n{target}"));
            }
            texts.iter().for_each(|text| check::<SubsetSum>(text, thousands, &right));
        }
    }

    #[test]
    fn subsequences(items in items()) {
        let right = Params::default().with("items", comma_list(&items));
        let (n, spaced, column) = (items.len(), joined(&items, " "), joined(&items, "\n"));
        for thousands in [ENGLISH, VIETNAMESE] {
            let mut texts = vec![
                thousands.write_list(&items),
                format!("[{}]", comma_list(&items)),
                format!("X = {{{}}};", joined(&items, "; ")),
                format!("n = {n}\n{column}"),
                spaced.clone(),
            ];
            if n > 1 {
                texts.extend(with_cases(format!("{n}\n{spaced}")));
            }
            if n > 2 {
                texts.extend(with_cases(format!("{n}\n{column}")));
            }
            if !input::read::<Increasing>(&column, thousands).unwrap().is_doubtful {
                texts.push(column.clone());
            }
            for text in texts {
                check::<Increasing>(&text, thousands, &right);
                check::<Accelerating>(&text, thousands, &right);
            }
        }
    }

    #[test]
    fn a_wrong_count_is_refused(items in vec(0..100_i64, 3..20), count in 1..30_usize) {
        prop_assume!(count != items.len());
        let text = format!("{count}\n{}", joined(&items, " "));
        assert_eq!(input::read::<Increasing>(&text, ENGLISH).unwrap_err().code, "input-count");
        assert_eq!(input::read::<SubsetSum>(&text, ENGLISH).unwrap_err().code, "input-count");
    }

    #[test]
    fn word_searches(
        grid in (1..6_usize).prop_flat_map(|cols| vec(vec(select(&["A", "b", "Ữ", "Đ"][..]), cols), 1..6)),
        word in "[ABỮđ]{1,7}",
    ) {
        let (rows, cols) = (grid.len(), grid[0].len());
        let only_grid = Params::default().with("grid", lines(&grid, ""));
        let right = only_grid.clone().with("word", &word);
        for between in ["", " ", ",", "\t", ";"] {
            let table = lines(&grid, between);
            let mut texts = vec![
                format!("{table}\n\n{word}"),
                format!("Từ: {word}\n{table}"),
                format!("board = {}, word = \"{word}\"", nested(&grid, "\"", "")),
                format!("{}\n\"{word}\"", nested(&grid, "'", "\n ")),
            ];
            texts.extend(with_cases(format!("{rows} {cols}\n{table}\n{word}")));
            if word.chars().count() != cols {
                texts.push(format!("{table}\n{word}"));
                texts.push(format!("{rows} {cols}\n{word}\n{table}"));
            }
            texts.iter().for_each(|text| check::<WordSearch>(text, ENGLISH, &right));
            check::<WordSearch>(&table, ENGLISH, &only_grid);
            check::<WordSearch>(&format!("{rows} {cols}\n{table}"), ENGLISH, &only_grid);
        }
    }

    #[test]
    fn mazes(n in 2..13_usize, hexadecimal in "[0-9a-f]{36}") {
        let right = Params::default().with("n", n).with("walls", &hexadecimal[..(n * n).div_ceil(4)]);
        let maze = Maze::read(&right).unwrap();
        for (symbols, quote) in [(['0', '1'], ""), (['1', '0'], ""), (['.', '#'], "\"")] {
            let row = |row: &[bool]| row.iter().map(|&wall| symbols[usize::from(wall)]).collect();
            let grid: Vec<Vec<char>> = maze.walls().chunks(n).map(row).collect();
            let mut texts = vec![format!("n = {n}, maze = {}", nested(&grid, quote, " "))];
            for table in ["", " ", ","].map(|between| lines(&grid, between)) {
                texts.extend(with_cases(format!("{n}\n{table}")));
                texts.extend(with_cases(format!("{n} {n}\n{table}")));
                texts.push(table);
            }
            texts.iter().for_each(|text| check::<Maze>(text, VIETNAMESE, &right));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_with_its_parts_named_or_is_refused(
        text in "([012] |[123]\n|1,000|[\\[\\]\n,.:=\"#/ İữ\u{301}-]|n=|a=|từ:|Input|Output|\\PC){0,12}",
    ) {
        let readers = [input::read::<SubsetSum>, input::read::<WordSearch>, input::read::<Maze>];
        for reading in readers.iter().filter_map(|read| read(&text, ENGLISH).ok()) {
            assert!(reading.parts.iter().any(|part| part.role != "unused"));
        }
    }
}
