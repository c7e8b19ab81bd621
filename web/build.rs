//! Joins each language's Fluent files into one text for each edition of the page.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The light edition's only problem.
const LIGHT_PROBLEM: &str = "queens";
/// The files of the other pages that it lacks.
const WHOLE_ONLY: &[&str] = &["editor", "exercises", "lessons", "revision"];

fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut entries: Vec<_> = paths
        .map(|path| (path.file_stem().unwrap().to_string_lossy().into_owned(), path))
        .collect();
    entries.sort();
    entries
}

/// The whole edition's text and the light one's. Of another problem's files, such as `sudoku.ftl`
/// and `sudoku-files.ftl`, the light edition gets only the names for the menu.
fn texts(folder: &Path) -> [String; 2] {
    let files = entries(folder).into_iter();
    let files: Vec<_> =
        files.map(|(name, path)| (name, fs::read_to_string(path).unwrap())).collect();
    let is_of_other_problem = |name: &str| {
        files.iter().any(|(other, text)| {
            name.starts_with(other) && other != LIGHT_PROBLEM && text.contains("-pitch =")
        })
    };
    let [mut whole, mut light] = [String::new(), String::new()];
    for (name, text) in &files {
        let is_wanted = !WHOLE_ONLY.contains(&name.as_str()) && !is_of_other_problem(name);
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            whole.extend([line, "\n"]);
            if is_wanted || line.contains("-name =") {
                light.extend([line, "\n"]);
            }
        }
    }
    [whole, light]
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let languages = entries(Path::new("locales"));
    let languages: Vec<_> = languages.iter().map(|(code, folder)| (code, texts(folder))).collect();
    for (edition, name) in ["whole.rs", "light.rs"].into_iter().enumerate() {
        let pairs: Vec<_> = languages.iter().map(|(code, texts)| (code, &texts[edition])).collect();
        let file = Path::new(&env::var("OUT_DIR").unwrap()).join(name);
        fs::write(file, format!("&{pairs:?}")).unwrap();
    }
}
