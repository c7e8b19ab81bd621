//! Runs every Python and C++ listing on random inputs, and compares it with the core step by step.

mod cases;
mod expected;
mod lessons;
mod programs;

use cases::{ByHand, Case};
use quay_lui_content::listings::{DIALECTS, Line};
use quay_lui_site::listings::{Folder, Problem, compile};

/// Longer runs are compared up to this step.
const MOST_STEPS: usize = 2000;

/// How a run ends if it has found nothing, or has reached [`MOST_STEPS`].
const NO_SOLUTION: &str = "no solution";
const CUT_SHORT: &str = "cut short";

/// Inputs that are all of one sort would leave parts of a listing untested.
fn check_variety(problem: &str, cases: &[Case], steps: &[Vec<String>]) {
    for ending in ["solution:", NO_SOLUTION] {
        let occurs = steps.iter().flatten().any(|step| step == ending);
        assert!(occurs, "no input of {problem} leads to “{ending}”");
    }
    for by_hand in ByHand::ALL {
        let occurs =
            cases.iter().any(|case| expected::moves_of(&expected::puzzle(case)) == by_hand);
        assert!(occurs, "no case of {problem} has these moves by hand: {by_hand:?}");
    }
}

/// The page lights the one line that has a step's label.
fn check_labels(case: &Case, steps: &[String], lines: &[Line], dialect: &str) {
    let count = |label: &str| lines.iter().filter(|line| line.has(label)).count();
    let labels = steps.iter().filter_map(|step| Some(step.split_once(':')?.0));
    for label in labels.chain(["start"]) {
        assert_eq!(count(label), 1, "{case}: {dialect} lines with the label {label}");
    }
    let is_try = |line: &Line| line.has("start") && line.text().contains(" Try(");
    assert!(dialect != "cpp" || lines.iter().any(is_try), "{case}: the stack calls it Try");
    let changed = usize::from(!case.search.bug.is_empty());
    assert_eq!(count("changed"), changed, "{case}: changed {dialect} lines");
}

fn check_steps(case: &Case, core: &[String], program: &[String], lines: &[Line]) {
    let length = core.len().max(program.len());
    if let Some(index) = (0..length).find(|&index| core.get(index) != program.get(index)) {
        panic!(
            "{case}: at step {} the core has {:?}, and this program {:?}\n{}",
            index + 1,
            core.get(index),
            program.get(index),
            lines.iter().map(|line| line.text() + "\n").collect::<String>(),
        );
    }
}

fn check_problem(Problem { name: problem, family, searches }: Problem) {
    let folder = &Folder::open(family).unwrap();
    let cases = cases::random(problem, &searches, &folder.test_plan().inputs);
    let expected = check_cases(problem, folder, &cases);
    check_variety(problem, &cases, &expected);
    let steps: usize = expected.iter().map(Vec::len).sum();
    println!("{problem}: {} runs, {steps} steps", cases.len());
}

/// Returns the steps of each case. `name` is for the files that are compiled.
fn check_cases(name: &str, folder: &Folder, cases: &[Case]) -> Vec<Vec<String>> {
    let expected: Vec<Vec<String>> = cases.iter().map(expected::steps).collect();
    let [english, vietnamese] = ["en", "vi"].map(|language| compile(folder, language).unwrap());
    for dialect in DIALECTS {
        let lines = |case: &Case| {
            let listing = expected::listing(case);
            let lines =
                listing.lines(if case.in_english { &english } else { &vietnamese }, dialect);
            lines.unwrap_or_else(|| panic!("{case}: no {dialect} variant, or a value is missing"))
        };
        let listings: Vec<Vec<Line>> = cases.iter().map(lines).collect();
        for (index, case) in cases.iter().enumerate() {
            check_labels(case, &expected[index], &listings[index], dialect);
        }
        if dialect != "txt" {
            let moves = &folder.test_plan().move_in_program;
            let taken = programs::steps(name, dialect, cases, &listings, moves);
            for (index, case) in cases.iter().enumerate() {
                check_steps(case, &expected[index], &taken[index], &listings[index]);
            }
        }
    }
    expected
}

#[test]
fn every_listing_takes_the_engines_steps() {
    std::thread::scope(|scope| {
        for problem in Problem::all() {
            scope.spawn(|| check_problem(problem));
        }
    });
}
