//! What is said of an output.

use quay_lui_core::Random;
use quay_lui_judge::{Case, EXERCISES, Exercise};

/// The code of each difference, and the rule if it names one.
fn said(name: &str, cases: &[&str], output: &str) -> String {
    let cases: Vec<Case> = cases.iter().map(|text| Case::parse(text)).collect();
    let words = Exercise::named(name).unwrap().differences(&cases, output).into_iter().flat_map(
        |difference| {
            let rule = difference.facts.into_iter().find(|(name, _)| name == "rule");
            [difference.code.into_owned()].into_iter().chain(rule.map(|(_, rule)| rule))
        },
    );
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_difference_is_named() {
    let subsets = ["4 7/3 4 1 6"];
    for (output, expected) in [
        ("[ 1 6 ]\r\n[3  4]", ""),
        ("[1 6]", "missing"),
        ("-1", "many-missing"),
        ("", "many-missing"),
        ("[3 4] [1 6]", "order"),
        ("[1 6] [1 6] [3 4]", "repeated"),
        ("[6 1] [3 4]", "illegal not-ascending missing"),
        ("[1 3 3] [1 6] [3 4]", "illegal used-up"),
        ("[1 3] [1 6] [3 4]", "illegal sum-too-small"),
        ("[2 5] [1 6] [3 4]", "illegal no-choice"),
        ("[1, 6] [3, 4]", "unreadable"),
        ("[1 6] [3 4] -1", "extra"),
    ] {
        assert_eq!(said("subsets-with-sum", &subsets, output), expected, "{output}");
    }
    for (name, cases, output, expected) in [
        ("subsets-with-sum", &["1 1/2"][..], "\n", "no-minus-one"),
        ("subsets-with-sum", &["1 1/2", "1 2/2"], "-1[2]", ""),
        ("binary-strings", &["1"], "0 1 10", "illegal too-long"),
        ("partitions", &["2"], "3\n(2) (1 1)", "miscount"),
        ("maze-all-paths", &["2/1 0/1 1"], "DR RD", "illegal wall"),
        ("maze-all-paths", &["2/1 0/1 1"], "DR DUDR", "illegal cell-twice"),
        ("queens-count", &["4", "6"], "2 6", "too-many"),
        ("queens-count", &["4"], "2.0", "unreadable"),
        ("tsp", &["2/0 1/2 0"], "2", "too-good"),
        ("fewest-notes", &["1 1/2"], "1000000000", "said-some"),
        ("queens-board", &["4", "3", "4"], "3 1 4 2 -1\n2 4 1 3", ""),
        ("queens-board", &["4"], "1 2 3 4", "illegal same-diagonal"),
        ("queens-board", &["4"], "-1", "said-none"),
        ("print-subset", &["3 5/2 3 5", "3 5/2 3 5", "1 0/1"], "[3 2] [5] []", ""),
        ("longest-increasing", &["3/1 1 2"], "[1 2]", "not-longest"),
        ("longest-increasing", &["3/2 1 3"], "[1 2 3]", "illegal not-subsequence"),
        ("graph-colouring", &["2 1 2/2 1"], "2 2", "illegal same-colour"),
        ("knights-tour", &["3 4 1 1"], "1 2 3 4 5 6 7 8 9 10 11 12", "illegal-grid no-knight-move"),
        ("knights-tour", &["1 1 1 1"], "0", "illegal-grid not-numbered"),
    ] {
        assert_eq!(said(name, cases, output), expected, "{name}: {output}");
    }
}

#[test]
fn a_right_output_passes_and_no_damage_to_it_panics() {
    let mut random = Random::new(1);
    let noise =
        ["", " ", "-1", "0", "[", ")", "é", "99999999999999999999", "-9223372036854775808", "\0"];
    for exercise in &EXERCISES {
        let (cases, output) = (exercise.sample(), exercise.output(&exercise.sample()));
        assert_eq!(exercise.differences(&cases, &output), [], "{}", exercise.name);
        let mut refused = 0;
        for _ in 0..200 {
            let at = random.below(output.len());
            let damaged =
                [&output[..at], noise[random.below(noise.len())], &output[at + random.below(2)..]]
                    .concat();
            refused += usize::from(!exercise.differences(&cases, &damaged).is_empty());
        }
        assert!(refused > 100, "{}", exercise.name);
    }
}
