//! Every message exists in both languages, and every sentence can be made. In a test build, a
//! missing message or fact panics.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use quay_lui_core::{Params, Verdict, problems};
use quay_lui_web::board::Scene;
use quay_lui_web::modes::narration::narrate;
use quay_lui_web::modes::play::KnownVerdict;
use quay_lui_web::problems::PROBLEMS;
use quay_lui_web::puzzle::{AnyPuzzle, ProblemEntry};
use quay_lui_web::session::options::Options;
use quay_lui_web::settings::{Language, Settings};
use quay_lui_web::words::{self, LOCALES};

/// Each message and attribute, with the facts that it mentions.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in LOCALES.get_dir(language).unwrap().files() {
        for entry in fluent_syntax::parser::parse(file.contents_utf8().unwrap()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes = message
                .attributes
                .iter()
                .map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
            for (key, pattern) in message
                .value
                .iter()
                .map(|value| (message.id.name.to_owned(), value))
                .chain(attributes)
            {
                let tree = format!("{pattern:?}");
                let facts = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
                let facts = facts.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
                assert!(messages.insert(key.clone(), facts).is_none(), "{key} is defined twice");
            }
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, vietnamese) = (messages("en"), messages("vi"));
    assert_eq!(english.keys().collect::<Vec<_>>(), vietnamese.keys().collect::<Vec<_>>());
    // English may need a count for its plurals that Vietnamese does not.
    assert!(vietnamese.iter().all(|(key, facts)| facts.is_subset(&english[key])));
}

#[test]
fn every_message_and_fault_that_the_source_names_exists() {
    let known = messages("en");
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let files = ["web/src", "crates/core/src", "crates/worker/src", "crates/fast-workers/src"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(format!("{root}/{folder}")));
    let mut named = 0;
    for source in files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()) {
        let code: String =
            source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
        for (call, prefix) in [
            ("t!(\"", ""),
            ("Fault::new(\"", "fault-"),
            ("Fault::in_key(\"", "fault-"),
            (" fault(\"", "fault-"),
        ] {
            for (at, _) in code.match_indices(call).filter(|&(at, _)| {
                !code[..at].ends_with(char::is_alphabetic) || call.starts_with(' ')
            }) {
                let key = format!("{prefix}{}", code[at + call.len()..].split('"').next().unwrap());
                assert!(known.contains_key(&key), "{key}");
                named += 1;
            }
        }
    }
    assert!(named > 200);
}

fn each_preset(mut check: impl FnMut(&ProblemEntry, AnyPuzzle)) {
    for language in [Language::En, Language::Vi] {
        Settings { language, ..Settings::current() }.enforce();
        for problem in PROBLEMS {
            for (name, query) in
                problem.presets.iter().copied().chain([("", ""), ("", problem.thumbnail)])
            {
                assert!(
                    name.is_empty()
                        || !words::plain(&format!("{}-preset.{name}", problem.name)).is_empty()
                );
                check(problem, (problem.read)(&Params::parse(query)).unwrap());
            }
        }
    }
}

#[test]
fn every_step_has_a_sentence_a_board_and_a_call() {
    each_preset(|problem, puzzle| {
        let right = problem.strategies.iter().map(|strategy| format!("strategy={strategy}"));
        let broken = problem.experiments.iter().map(|experiment| format!("bug={}", experiment.bug));
        for search in right.chain(broken) {
            let options =
                Options::read(problem, &Params::parse(&format!("mode=watch&find=all&{search}")))
                    .unwrap();
            for what in ["name", "title", "pitch"] {
                assert!(!words::plain(&format!("{}-{what}", problem.name)).is_empty());
            }
            let start = words::both(
                puzzle.facts(&[]),
                words::facts_of(vec![("strategy", options.strategy.into())]),
            );
            assert!(!words::text(&puzzle.key("start.why"), &start).is_empty());
            let engine = problems::open(problem.name, &puzzle.params()).unwrap();
            let mut search = engine
                .search(options.strategy, options.find, options.run(&puzzle).bug.as_deref())
                .unwrap();
            for _ in 0..90 {
                let step = search.snapshot();
                let answer = (step.counters.solutions > 0).then_some(&step.path[..]);
                assert!(narrate(&puzzle, &step, &options, answer).lead.ends_with(['.', '!']));
                let scene = Scene::of_step(&step, options.strategy);
                assert!(
                    !scene.board(&puzzle).cells.is_empty()
                        && puzzle.strips(&scene).iter().all(|strip| !strip.name.is_empty())
                );
                assert!(!puzzle.call(&step.path, step.subject(), options.strategy).name.is_empty());
                assert!(step.subject().is_none_or(|choice| {
                    !words::text(&puzzle.key("choice"), &puzzle.move_facts(choice)).is_empty()
                }));
                search.step();
            }
        }
    });
}

#[test]
fn every_position_that_taps_reach_has_a_verdict_in_words() {
    let mut seen = BTreeSet::new();
    each_preset(|problem, mut puzzle| {
        for turn in 0..24 {
            for what in ["goal", "summary"] {
                assert!(!words::text(&puzzle.key(what), &puzzle.facts(&[])).is_empty());
            }
            let engine = problems::open(problem.name, &puzzle.params()).unwrap();
            let standing = match engine.verdict() {
                Verdict::Conflict(clashes) => KnownVerdict::Conflict(clashes),
                Verdict::Doomed => KnownVerdict::Doomed(Some(engine.blame())),
                Verdict::Open(rest) => KnownVerdict::Open(rest[0]),
                Verdict::Solved => KnownVerdict::Solved,
            };
            assert!(
                [false, true].iter().all(|&hint| !standing.sentence(&puzzle, hint).lead.is_empty())
            );
            seen.insert(standing.name());
            let board = puzzle.board(&Scene::default());
            assert!(
                puzzle.made_by_hand().is_empty() || !board.value.is_empty(),
                "{}",
                problem.name
            );
            let cells = board.cells.len();
            puzzle = match (turn, engine.solution()) {
                (20, Some(solution)) => puzzle.replayed(&solution.moves),
                _ => (problem.read)(&puzzle.tap(turn * turn * 7 % cells, turn == 12)).unwrap(),
            };
        }
    });
    assert_eq!(seen.len(), 4);
}
