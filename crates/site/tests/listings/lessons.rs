//! Runs all the code that the lessons show.

use std::fs;
use std::path::Path;
use std::process::Command;

use quay_lui_content::lessons::{Block, Excerpt, Program};
use quay_lui_content::listings::{Line, Programs};
use quay_lui_core::Params;
use quay_lui_site::lessons::{self, LANGUAGES};
use quay_lui_site::listings::{Folder, Problem, compile};
use quay_lui_web::listing::{functions, text};

use crate::cases::Case;
use crate::{check_cases, expected, programs};

fn blocks(language: &str) -> Vec<Block> {
    let lessons = lessons::compile(language).unwrap().lessons;
    lessons.iter().flat_map(|(_, it)| it).flat_map(Block::with_inner).cloned().collect()
}

/// The run that the excerpt's figure shows, without its experiment. `None` if it is another problem's.
fn case(problem: &Problem, excerpt: &Excerpt) -> Option<Case> {
    let (page, query) = excerpt.link.split_once('?').unwrap_or((&excerpt.link, ""));
    let puzzle = Params::parse(query).without(&["bug"]);
    (page == problem.name).then(|| Case {
        problem: problem.name,
        search: expected::search(page, &puzzle),
        puzzle,
        zero_based: false,
        in_english: true,
        has_input: true,
    })
}

/// Each language shows something, and each function that is named is in one of them.
fn check_functions(excerpt: &Excerpt, case: &Case, compiled: &Programs) {
    let whole = ["cpp", "py"].map(|it| expected::listing(case).lines(compiled, it).unwrap());
    let has = |program: &Vec<Line>, names: &[String]| functions(program.clone(), names).len() > 1;
    assert!(whole.iter().all(|program| has(program, &excerpt.functions)), "{excerpt:?}");
    for name in excerpt.functions.chunks(1) {
        assert!(whole.iter().any(|program| has(program, name)), "{name:?} of {excerpt:?}");
    }
}

#[test]
fn every_excerpt_is_of_a_program_that_takes_its_figures_steps() {
    let blocks = blocks("en");
    let excerpts = blocks.iter().filter_map(|block| match block {
        Block::Excerpt(excerpt) => Some(excerpt),
        _ => None,
    });
    let mut checked = 0;
    for problem in Problem::all() {
        let (own, cases): (Vec<&Excerpt>, Vec<Case>) =
            excerpts.clone().filter_map(|it| Some((it, case(&problem, it)?))).unzip();
        if cases.is_empty() {
            continue;
        }
        let folder = Folder::open(problem.family).unwrap();
        let compiled = compile(&folder, "en").unwrap();
        own.iter().zip(&cases).for_each(|(it, case)| check_functions(it, case, &compiled));
        check_cases(&format!("lesson-{}", problem.name), &folder, &cases);
        checked += cases.len();
    }
    assert!(checked > 0 && checked == excerpts.count());
}

#[test]
fn every_program_prints_what_its_lesson_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/lessons/programs");
    for language in LANGUAGES {
        let mut shown = Vec::new();
        for block in blocks(language) {
            let Block::Program(Program { name, cpp, python, input, output }) = block else {
                continue;
            };
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("lesson-{name}.cpp"));
            fs::write(&file, text(&cpp)).unwrap();
            let mut in_python = Command::new("python3");
            in_python.args(["-X", "utf8", "-c", &text(&python)]);
            for mut command in [Command::new(programs::compile(&file)), in_python] {
                let printed = programs::output(&mut command, &input);
                let lines: Vec<&str> = printed.lines().map(str::trim_end).collect();
                assert_eq!(lines.join("\n"), output, "{language}/{name}: {command:?}");
            }
            shown.push(name);
        }
        for file in fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()) {
            let name = file.file_stem().unwrap().to_string_lossy().into_owned();
            assert!(name == "translations" || shown.contains(&name), "no lesson shows {name}");
        }
    }
}
