//! Runs every Python and C++ listing, and checks that it makes the engine's placements, in order.

use std::path::Path;
use std::process::Command;

use quay_lui_core::search::Event;
use quay_lui_core::{Params, problems};
use quay_lui_web::listing::Line;
use quay_lui_web::problems::{PROBLEMS, problem};
use quay_lui_web::session::options::Options;
use quay_lui_web::settings::{Language, Settings};

/// For each problem: a listing's placement as the engine's slot and value, where B is the number
/// that rows are counted from and V is 1 for "take"; and inputs, without and with moves by hand.
const CASES: &[(&str, &str, &[&str])] = &[
    ("queens", "r - B, j - B", &["n=5", "n=6&queens=r3c1,r6c5"]),
    (
        "sudoku",
        "(r - B) * N + c - B, d",
        &[
            "grid=31.4...251..6.......1..4..2.4...3.26",
            "grid=4...............&entries=......1.........",
        ],
    ),
    (
        "subset-sum",
        "i - 1, V",
        &["items=8,0,6,7,5,3,10,9&target=12", "items=4,1,2,3,2,5&target=9&picks=3,6"],
    ),
    ("increasing", "i - B, V", &["items=3,1,4,-1,5,2,5", "items=3,1,4,4,5,2,6&strict=1&picks=3,7"]),
    (
        "accelerating",
        "i - B, V",
        &["items=1,6,4,10,9,12,13", "items=1,7,2,4,9,8,15&convex=1&picks=1,4"],
    ),
    (
        "knight",
        "LENGTH, (a - B) * n + b - B",
        &["n=4", "n=5&path=r2c3,r1c5,r3c4,r5c5,r4c3,r5c1,r3c2"],
    ),
    (
        "word-search",
        "k - B, (a - B) * 3 + b - B",
        &["grid=AỮA,ỮAỮ,\\AỮ&word=AỮAỮ", "grid=AAA,AAA&word=AAAA&path=r1c2"],
    ),
    ("maze", "LENGTH, (a - B) * n + b - B", &["n=9&seed=4", "n=6&walls=000000042&path=r2c1,r2c2"]),
    (
        "enumerate",
        "i - B, v",
        &[
            "kind=binary&n=3",
            "kind=binary&n=3&picks=1",
            "kind=permutations&n=3",
            "kind=permutations&n=4&picks=2",
            "kind=combinations&n=5&k=3",
            "kind=combinations&n=5&k=3&picks=2",
        ],
    ),
];

/// The program with a print before each placement and each solution.
fn traced(lines: &[Line], placement: &str, dialect: &str) -> String {
    let trace = |line: &Line| {
        let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
        let placement =
            placement.replace('B', if Settings::current().zero_based { "0" } else { "1" });
        let placement = placement.replace('V', if line.has("placed take") { "1" } else { "0" });
        match (
            line.labels.iter().any(|label| label.starts_with("placed")),
            line.has("solution"),
            dialect,
        ) {
            (true, _, "py") => {
                format!("{indent}print('@', {})\n", placement.replace("LENGTH", "len(path)"))
            }
            (true, ..) => format!(
                "std::printf(\"@ %d %d\\n\", {});\n",
                placement.replace("LENGTH", "int(path.size())")
            ),
            (_, true, "py") => format!("{indent}print('@ solution')\n"),
            (_, true, _) => "std::puts(\"@ solution\");\n".to_owned(),
            _ => String::new(),
        }
    };
    lines.iter().map(|line| trace(line) + &line.text + "\n").collect()
}

fn output(command: &mut Command, program: &str) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}\n{program}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run(program: &str, dialect: &str, name: &str) -> Vec<String> {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = binary.with_extension(dialect);
    std::fs::write(&source, program).unwrap();
    let printed = if dialect == "py" {
        output(Command::new("python3").arg(&source), program)
    } else {
        output(
            Command::new("g++")
                .args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o"])
                .args([&binary, &source]),
            program,
        );
        output(&mut Command::new(&binary), program)
    };
    printed.lines().filter(|line| line.starts_with('@')).map(str::to_owned).collect()
}

fn check(page: &str, query: &str, placement: &str) {
    let (problem, params) = (problem(page).unwrap(), Params::parse(query).with("mode", "watch"));
    let (puzzle, options) =
        ((problem.read)(&params).unwrap(), Options::read(problem, &params).unwrap());
    let spec = options.run(&puzzle);
    let mut search = problems::open(page, &params)
        .unwrap()
        .search(options.strategy, options.find, spec.bug.as_deref())
        .unwrap();
    let (mut expected, mut kinds) = (Vec::new(), vec![["start", "", ""].map(str::to_owned)]);
    while !search.is_done() {
        search.step();
        let step = search.snapshot();
        match (step.event, step.subject()) {
            (Event::Placed, Some(choice)) => {
                expected.push(format!("@ {} {}", choice.slot(), choice.value()))
            }
            (Event::Solution, _) => expected.push("@ solution".to_owned()),
            _ => {}
        }
        let rule = step.refusal.as_ref().map_or("", |refusal| &refusal.rule);
        kinds.push(
            [quay_lui_web::modes::narration::event_name(step.event), puzzle.branch(&step), rule]
                .map(str::to_owned),
        );
    }
    for dialect in ["txt", "py", "cpp"] {
        let lines = options.listing(&puzzle).lines(dialect);
        for kind in &kinds {
            assert!(
                lines.iter().any(|line| line.has(kind[..2].join(" ").trim())),
                "{query}: no {dialect} line for {kind:?}"
            );
        }
        assert_eq!(
            lines.iter().any(|line| line.has("changed")),
            spec.bug.is_some(),
            "{query}: {dialect}"
        );
        if dialect != "txt" {
            let program = traced(&lines, placement, dialect);
            assert_eq!(run(&program, dialect, page), expected, "{page}?{query}\n{program}");
        }
    }
}

/// Each search runs four times: every pair of input, find and base occurs, in both languages.
fn check_problem(page: &str) {
    let (problem, (_, placement, inputs)) =
        (problem(page).unwrap(), CASES.iter().find(|case| case.0 == page).unwrap());
    let right = problem.strategies.iter().map(|strategy| format!("strategy={strategy}"));
    let broken = problem.experiments.iter().flat_map(|it| {
        it.strategies.iter().map(|strategy| format!("strategy={strategy}&bug={}", it.bug))
    });
    for search in right.chain(broken) {
        for (index, input) in inputs.iter().enumerate() {
            for (turn, find) in ["first", "all"].into_iter().enumerate() {
                let language = [Language::En, Language::Vi][turn];
                Settings { language, zero_based: (index + turn) % 2 == 1, ..Settings::current() }
                    .enforce();
                let input = if search.ends_with("negative-items") {
                    input.replace(",3,", ",-3,")
                } else {
                    (*input).to_owned()
                };
                check(page, &format!("{input}&{search}&find={find}"), placement);
            }
        }
    }
}

#[test]
fn every_listing_makes_the_engines_placements() {
    std::thread::scope(|scope| {
        PROBLEMS.iter().for_each(|problem| drop(scope.spawn(|| check_problem(problem.name))))
    });
}
