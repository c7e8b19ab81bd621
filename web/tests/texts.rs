//! Every message exists in both languages, and every sentence can be made.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use quay_lui_core::search::Find;
use quay_lui_core::{Params, Verdict, problems};
use quay_lui_tracer::FailureKind;
use quay_lui_web::modes::narration::{narrate, rule};
use quay_lui_web::modes::play::KnownVerdict;
use quay_lui_web::problems::PAGES;
use quay_lui_web::puzzle::{AnyPuzzle, Scene};
use quay_lui_web::session::{Choices, Mode, Options};
use quay_lui_web::settings::{Language, Settings};
use quay_lui_web::words::{self, ALL_MESSAGES, LIGHT_MESSAGES, Messages};
use strum::VariantArray;

/// Each message and attribute, with the facts that it mentions.
fn messages(edition: Messages, language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for (_, text) in edition.iter().filter(|(code, _)| *code == language) {
        for entry in fluent_syntax::parser::parse(*text).unwrap().body {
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
    let (english, vietnamese) = (messages(ALL_MESSAGES, "en"), messages(ALL_MESSAGES, "vi"));
    assert_eq!(english.keys().collect::<Vec<_>>(), vietnamese.keys().collect::<Vec<_>>());
    // English may need a count for its plurals that Vietnamese does not.
    assert!(vietnamese.iter().all(|(key, facts)| facts.is_subset(&english[key])));
}

#[test]
fn every_message_and_fault_that_the_source_names_exists() {
    let [all, light] = [ALL_MESSAGES, LIGHT_MESSAGES].map(|edition| messages(edition, "en"));
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let files = ["web/src", "crates/core/src", "crates/worker/src", "crates/fast-workers/src"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(format!("{root}/{folder}")));
    let mut named = 0;
    for file in files.map(Result::unwrap) {
        let Ok(source) = std::fs::read_to_string(file.path()) else { continue };
        let path = file.path().to_string_lossy().replace('\\', "/");
        let is_only_in_whole = path.contains("/fast-workers/")
            || path.contains("/src/editor/")
            || path.contains("/src/exercises/")
            || path.contains("/site/revision/")
            || path.contains("/site/lessons/")
            || path.contains("/problems/")
                && !path.contains("/problems/queens/")
                && !path.ends_with("/problems/mod.rs");
        let known = if is_only_in_whole { &all } else { &light };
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
                assert!(known.contains_key(&key), "{key} in {path}");
                named += 1;
            }
        }
    }
    assert!(named > 200);
}

/// Fluent writes a missing fact as `{$name}`, and the page writes a missing message as its key.
#[track_caller]
fn assert_worded(text: &str) {
    let is_key = text.contains('-') && !text.contains(' ');
    assert!(!text.is_empty() && !is_key && !text.contains("{$"), "{text}");
}

fn each_preset(mut check: impl FnMut(AnyPuzzle)) {
    for language in [Language::En, Language::Vi] {
        Settings { language, ..Settings::current() }.enforce();
        for page in PAGES {
            let name = page.problem.name;
            for what in page
                .presets
                .iter()
                .map(|(preset, _)| format!("preset.{preset}"))
                .chain(["name", "title", "pitch"].map(String::from))
            {
                assert!(
                    words::lookup(&format!("{name}-{what}"), &Default::default()).is_some(),
                    "{name}-{what}"
                );
            }
            for query in page.presets.iter().map(|&(_, query)| query).chain(["", page.thumbnail]) {
                check((page.problem.read)(&Params::parse(query)).unwrap());
            }
        }
    }
}

#[test]
fn every_step_has_a_sentence_a_board_and_a_call() {
    each_preset(|puzzle| {
        let problem = puzzle.problem;
        let right = problem.strategies.iter().map(|&strategy| (strategy, None));
        let broken = problem
            .experiments
            .iter()
            .flat_map(|it| it.strategies.iter().map(|&strategy| (strategy, Some(it.bug))));
        for (strategy, experiment) in right.chain(broken) {
            let choices = Choices {
                mode: Mode::Watch,
                find: Some(Find::All),
                strategy: Some(strategy),
                experiment,
                ..Choices::default()
            };
            let options = Options::new(&puzzle, &choices);
            assert_worded(&rule(&puzzle, &options));
            let solver = problems::open(problem.name, &puzzle.write()).unwrap();
            let mut search =
                solver.search(options.strategy, options.find, options.experiment).unwrap();
            for _ in 0..90 {
                let step = search.snapshot();
                let answer = (step.counters.solutions > 0).then_some(&step.path[..]);
                let sentence = narrate(&puzzle, &step, &options, answer, None);
                assert!(sentence.lead.ends_with(['.', '!']));
                assert_worded(&format!("{} {}", sentence.lead, sentence.why));
                let board = Scene::of_step(&step, options.strategy).board(&puzzle);
                assert!(
                    !board.cells.is_empty()
                        && board.strips.iter().all(|strip| !strip.name.is_empty())
                );
                assert!(step.frames.len() > step.path.len());
                step.subject()
                    .iter()
                    .for_each(|&choice| assert_worded(&puzzle.move_text("choice", choice)));
                search.step();
            }
        }
    });
}

#[test]
fn every_position_has_a_verdict_in_words() {
    let mut seen = BTreeSet::new();
    each_preset(|mut puzzle| {
        let problem = puzzle.problem;
        for turn in 0..24 {
            ["goal", "summary"].into_iter().for_each(|what| assert_worded(&puzzle.text(what)));
            let solver = problems::open(problem.name, &puzzle.write()).unwrap();
            let verdict = match solver.verdict() {
                Verdict::Conflict(clashes) => KnownVerdict::Conflict(clashes),
                Verdict::Doomed => KnownVerdict::Doomed(Some(solver.blame())),
                Verdict::Open(rest) => KnownVerdict::Open(rest[0]),
                Verdict::Solved => KnownVerdict::Solved,
            };
            for sentence in [false, true].map(|with_hint| verdict.sentence(&puzzle, with_hint)) {
                assert_worded(&format!("{} {}", sentence.lead, sentence.why));
                assert_worded(&sentence.lead);
            }
            seen.insert(verdict.name());
            let (board, mut moves) = (puzzle.board(&Scene::default()), puzzle.moves());
            assert!(moves.is_empty() || !board.value.is_empty(), "{}", problem.name);
            // The search's next candidates are moves of every kind: sound, doomed and illegal.
            let candidates =
                solver.search(problem.strategies[0], problem.finds[0], None).unwrap().candidates();
            let playable: Vec<_> = candidates
                .iter()
                .map(|&(choice, _)| choice)
                .filter(|&choice| {
                    let played = puzzle.with_moves(&[&moves[..], &[choice]].concat());
                    (problem.read)(&played.write()).is_ok_and(|read| read == played)
                })
                .collect();
            match (turn, &verdict, solver.solution()) {
                (20, _, Some(solution)) => moves = solution,
                (_, KnownVerdict::Open(_), _) => {
                    moves.extend(playable.get(turn * 7 % playable.len().max(1)))
                }
                _ => drop(moves.pop()),
            }
            puzzle = puzzle.with_moves(&moves);
        }
    });
    assert_eq!(seen.len(), 4);
}

#[test]
fn an_example_can_be_solved_unless_it_is_named_for_having_no_solution() {
    let unsolvable = ["even", "sealed", "impossible", "missing"];
    for page in PAGES {
        for (name, query) in page.presets {
            let verdict =
                problems::open(page.problem.name, &Params::parse(query)).unwrap().verdict();
            assert_eq!(verdict == Verdict::Doomed, unsolvable.contains(name), "{name}: {query}");
        }
    }
}

/// The tracer's crates name their messages in tables and calls of several shapes, so this goes by the strings.
#[test]
fn the_tracer_and_the_page_know_the_same_diagnoses() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates");
    let files = ["tracer", "cpp", "runner"]
        .into_iter()
        .flat_map(|it| walkdir::WalkDir::new(format!("{root}/{it}/src")));
    let code: String =
        files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
    let kinds: Vec<&str> =
        FailureKind::VARIANTS.iter().map(Into::into).filter(|&kind| kind != "no-output").collect();
    let known = messages(ALL_MESSAGES, "en");
    for name in known
        .keys()
        .filter_map(|key| key.strip_prefix("diagnosis-"))
        .filter(|name| !name.contains('.'))
    {
        assert!(
            code.contains(&format!("\"{name}\"")) || kinds.contains(&name),
            "{name} is never used"
        );
    }
    let named = code.split("Fault::new(\"").skip(1).filter_map(|rest| rest.split('"').next());
    for name in named.chain(kinds) {
        assert!(
            ["diagnosis", "fault"].iter().any(|it| known.contains_key(&format!("{it}-{name}"))),
            "{name}"
        );
    }
}

#[test]
fn the_judge_and_the_page_know_the_same_rules_differences_and_clues() {
    let source = |folder: &str| -> String {
        let files = walkdir::WalkDir::new(format!(
            "{}/../crates/judge/src/{folder}",
            env!("CARGO_MANIFEST_DIR")
        ));
        files
            .into_iter()
            .filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok())
            .collect()
    };
    let (all, known) = (source(""), messages(ALL_MESSAGES, "en"));
    let judge_messages = include_str!("../locales/en/exercises.ftl")
        .lines()
        .filter_map(|line| line.split_once(" ="));
    for (key, _) in judge_messages {
        let name =
            ["rule-", "difference-", "clue-"].iter().find_map(|start| key.strip_prefix(start));
        assert!(
            name.is_none_or(|name| all.contains(&format!("\"{name}\""))),
            "{key} is never used"
        );
    }
    for (folder, before, start) in [
        ("exercises", "Some(\"", "rule"),
        ("exercises", "some(\"", "rule"),
        ("exercises", "Err(\"", "rule"),
        ("checker.rs", "Fault::new(\"", "difference"),
        ("clues", "Fault::new(\"", "clue"),
    ] {
        let code = source(folder);
        let names: Vec<&str> =
            code.split(before).skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(!names.is_empty());
        names.iter().for_each(|name| {
            assert!(known.contains_key(&format!("{start}-{name}")), "{start}-{name}")
        });
    }
}
