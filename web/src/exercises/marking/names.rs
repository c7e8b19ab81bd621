//! Tells the student and the exercise from a file's path.

use std::collections::BTreeSet;
use std::ops::Range;

use quay_lui_content::exercises::Summary;

/// A file or folder with such a name, numbered or not, says nothing of who wrote it.
const NAMELESS: [&str; 14] = [
    "", "main", "solution", "source", "src", "code", "homework", "hw", "ex", "week", "bai", "bài",
    "baitap", "tuan",
];

fn names_nobody(part: &str) -> bool {
    let word = part.trim_end_matches(|letter: char| letter.is_ascii_digit());
    // A longer number is a student's.
    part.len() - word.len() <= 2 && NAMELESS.contains(&trimmed(word).to_lowercase().as_str())
}

/// Without the ` (1)` that a second download gets.
fn without_copy_number(stem: &str) -> &str {
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    numbered.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(stem, |(name, _)| name)
}

/// Where `name` stands in `text` as whole words, in any case and with any separators or none.
fn find(text: &str, name: &str) -> Option<Range<usize>> {
    let name: String = name.replace('-', "").to_lowercase();
    let starts = text.char_indices().filter(|&(at, letter)| {
        letter.is_alphanumeric() && !text[..at].ends_with(char::is_alphanumeric)
    });
    starts.into_iter().find_map(|(start, _)| {
        let mut letters =
            text[start..].char_indices().filter(|(_, letter)| letter.is_alphanumeric());
        let last = name
            .chars()
            .map(|wanted| {
                letters.next().filter(|(_, letter)| letter.to_ascii_lowercase() == wanted)
            })
            .collect::<Option<Vec<_>>>()?
            .pop()?;
        let end = start + last.0 + 1;
        (!text[end..].starts_with(char::is_alphanumeric)).then_some(start..end)
    })
}

fn trimmed(text: &str) -> &str {
    text.trim_matches([' ', '_', '-', '.'])
}

/// A class hands in each exercise many times, and one student only once.
fn has_repeated_exercise(paths: &[&str], index: &[Summary]) -> bool {
    let exercises: BTreeSet<_> = paths.iter().map(|path| identify(path, index).1).collect();
    exercises.len() < paths.len()
}

/// Drops the folders that all these paths lie in, since they name the class and not a student. If
/// one names an exercise, it stays.
pub fn without_shared_folders(paths: &[String], index: &[Summary]) -> Vec<String> {
    let mut rests: Vec<&str> = paths.iter().map(String::as_str).collect();
    while let Some((folder, _)) = rests.first().and_then(|first| first.split_once('/'))
        && let Some(shorter) = rests
            .iter()
            .map(|rest| rest.strip_prefix(folder)?.strip_prefix('/'))
            .collect::<Option<Vec<_>>>()
        && identify(folder, index).1.is_none()
        && shorter.iter().all(|rest| !identify(rest, index).0.split(" / ").all(names_nobody))
        && has_repeated_exercise(&shorter, index)
    {
        rests = shorter;
    }
    rests.into_iter().map(str::to_owned).collect()
}

/// The student, and the place in `index` of the exercise that the path names, by its name or its judge's code.
pub fn identify(path: &str, index: &[Summary]) -> (String, Option<usize>) {
    let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
    let stem = without_copy_number(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let mut exercise = None;
    // The text before and after an exercise's name. The last part that has one counts.
    let mut split = |part: &'_ str| {
        let names = index.iter().enumerate().flat_map(|(place, it)| {
            [&it.name].into_iter().chain(&it.judge_code).map(move |name| (place, name))
        });
        let found = names
            .filter_map(|(place, name)| Some((place, find(part, name)?)))
            .max_by_key(|(_, range)| range.len());
        exercise = found.as_ref().map(|(place, _)| *place).or(exercise);
        let range = found.map_or(part.len()..part.len(), |(_, range)| range);
        [&part[..range.start], &part[range.end..]].map(|text| trimmed(text).to_owned())
    };
    let mut parts: Vec<String> =
        folders.split('/').flat_map(&mut split).filter(|part| !part.is_empty()).collect();
    let ([before, after], has_folder) = (split(stem), !parts.is_empty());
    // In a student's own folder, what follows the exercise is its title or a version.
    let own = [before].into_iter().chain((!has_folder).then_some(after));
    parts.extend(own.filter(|part| !part.is_empty()));
    // A class may number its students, so such a part stays if there is no other.
    if !parts.iter().all(|part| names_nobody(part)) {
        parts.retain(|part| !names_nobody(part));
    }
    (parts.join(" / "), exercise)
}

#[test]
fn students_and_exercises_are_told_from_paths() {
    let summary = |(name, code): (&str, Option<&str>)| Summary {
        name: name.into(),
        title: String::new(),
        summary: String::new(),
        level: String::new(),
        judge_code: code.map(Into::into),
        has_line_puzzle: false,
    };
    let index = [("tsp", None), ("queens-count", Some("DSA02016"))].map(summary);
    let identified = |paths: &[&str]| {
        let paths: Vec<String> = paths.iter().map(|&path| path.into()).collect();
        let one = |path: String| match identify(&path, &index) {
            (student, Some(exercise)) => format!("{student}: {}", index[exercise].name),
            (student, None) => student,
        };
        without_shared_folders(&paths, &index).into_iter().map(one).collect::<Vec<_>>()
    };
    for path in [
        "Lê An_queens-count.cpp",
        "QueensCount - Lê An.PY",
        "Lê An/dsa02016 - Xếp hậu.cpp",
        "queens_count/Lê An.cpp",
        "Lê An/queens count/main.cpp",
        "Lê An/homework/Bai1_queens-count.cpp",
        "Lê An/01-queens-count.py",
        "Lê An_queens-count (1).py",
    ] {
        assert_eq!(identified(&[path]), ["Lê An: queens-count"], "{path}");
    }
    assert_eq!(identified(&["class/An/tsp.cpp", "class/Bình/tsp.py"]), ["An: tsp", "Bình: tsp"]);
    assert_eq!(identified(&["class/An.cpp", "class/tspark.py"]), ["An", "tspark"]);
    assert_eq!(identified(&["tsp.cpp", "é", ""]), [": tsp", "é", ""]);
}
