//! The tests that programs are judged on.

use std::collections::HashSet;

use quay_lui_judge::{Case, EXERCISES, Exercise};

#[test]
fn every_case_keeps_the_limits_of_its_statement() {
    for exercise in &EXERCISES {
        let runs = exercise.runs(&exercise.small_cases());
        for case in runs.iter().flatten() {
            assert!(exercise.keeps_limits(case), "{}: {case}", exercise.name);
        }
        let most = if exercise.counts_cases() { 20 } else { 1 };
        assert!(runs.iter().all(|cases| (1..=most).contains(&cases.len())), "{}", exercise.name);
        assert!(runs.iter().any(|cases| cases.len() > 1) == exercise.counts_cases());
    }
}

#[test]
fn no_single_output_passes_most_cases() {
    for exercise in &EXERCISES {
        let outputs: Vec<String> =
            exercise.small_cases().into_iter().map(|case| exercise.output(&[case])).collect();
        for output in outputs.iter().collect::<HashSet<_>>() {
            let count = outputs.iter().filter(|other| *other == output).count();
            assert!(5 * count < 4 * outputs.len(), "{}: {output}", exercise.name);
        }
    }
}

#[test]
fn the_fixed_formats_give_their_published_examples() {
    for (name, case, input, output) in [
        ("queens-count", "6", "1\n6\n", "4"),
        ("string-permutations", "/AB", "1\nAB\n", "AB BA"),
        ("subsets-with-sum", "4 7/3 4 1 6", "1\n4 7\n3 4 1 6\n", "[1 6] [3 4]"),
        ("sums-with-reuse", "3 6/2 3 6", "1\n3 6\n2 3 6\n", "[2 2 2][3 3][6]"),
        ("partitions", "3", "1\n3\n", "3\n(3) (2 1) (1 1 1)"),
        (
            "maze-down-right",
            "3/1 1 0/1 1 1/0 1 1",
            "1\n3\n1 1 0\n1 1 1\n0 1 1\n",
            "DRDR DRRD RDDR RDRD",
        ),
        ("equal-parts", "4 2/1 2 3 4", "1\n4 2\n1 2 3 4\n", "1"),
        ("fewest-notes", "4 7/1 2 4 5", "1\n4 7\n1 2 4 5\n", "2"),
        ("tsp", "3/0 2 9/4 0 3/1 8 0", "3\n0 2 9\n4 0 3\n1 8 0\n", "6"),
    ] {
        let (exercise, cases) = (Exercise::named(name).unwrap(), [Case::parse(case)]);
        assert_eq!(exercise.input(&cases), input);
        assert_eq!(exercise.differences(&cases, output), [], "{name}");
    }
}
