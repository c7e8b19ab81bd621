use std::sync::LazyLock;

use quay_lui_content::lessons::Choice;
use regex_lite::Regex;

use super::*;

static COURSES: LazyLock<[Course; 2]> =
    LazyLock::new(|| LANGUAGES.map(|language| compile(language).unwrap()));

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{\{.*?\}\}").unwrap());

/// All of a block that a translation must keep.
fn outline(block: &Block) -> Option<String> {
    let marks = |choices: &[Choice]| -> String {
        choices.iter().map(|choice| if choice.is_right { '+' } else { '-' }).collect()
    };
    Some(match block {
        Block::Prose(_) => return None,
        Block::Figure(..) | Block::Excerpt(_) => format!("{block:?}"),
        Block::Program(program) => format!("{} {}", program.name, program.input),
        Block::Prediction(prediction) => format!("guess {}", marks(&prediction.choices)),
        Block::Hints(hints) => format!("{} hints", hints.len()),
        Block::Question(_, choices) => marks(choices),
        Block::Exercise(exercise) => format!("{} {}", exercise.name, exercise.is_required),
    })
}

#[test]
fn all_languages_have_the_same_units_figures_numbers_and_answers() {
    let names = |course: &Course| -> Vec<Vec<String>> {
        let names = |unit: &Unit| unit.lessons.iter().map(|it| it.name.clone()).collect();
        course.units.iter().map(names).collect()
    };
    assert_eq!(names(&COURSES[0]), names(&COURSES[1]));
    for (place, (name, _)) in COURSES[0].lessons.iter().enumerate() {
        let [first, second] = [0, 1].map(|language| {
            let source = source(LANGUAGES[language], name).unwrap();
            let mut numbers: Vec<String> =
                PLACEHOLDER.find_iter(&source).map(|it| it.as_str().to_owned()).collect();
            numbers.sort();
            let blocks = COURSES[language].lessons[place].1.iter().flat_map(Block::with_inner);
            (numbers, blocks.filter_map(outline).collect::<Vec<_>>())
        });
        assert_eq!(first, second, "{name}");
    }
}

#[test]
fn the_course_lists_every_lesson() {
    for (language, course) in LANGUAGES.iter().zip(&*COURSES) {
        let files = fs::read_dir(folder(language)).unwrap().count();
        assert_eq!(course.lessons.len(), files - 1, "{language}");
    }
}

#[test]
fn every_lesson_asks_before_it_tells() {
    for (name, blocks) in &COURSES[0].lessons {
        assert!(blocks.iter().any(|block| matches!(block, Block::Prediction(_))), "{name}");
    }
}

#[test]
fn every_link_to_a_lesson_has_its_lesson() {
    let link = Regex::new(r"#/lessons/([\w-]+)").unwrap();
    for (language, course) in LANGUAGES.iter().zip(&*COURSES) {
        for (name, _) in &course.lessons {
            for found in link.captures_iter(&source(language, name).unwrap()) {
                assert!(course.lessons.iter().any(|(it, _)| *it == found[1]), "{name}: {found:?}");
            }
        }
    }
}

#[test]
fn windows_line_endings_change_nothing() {
    let file = std::env::temp_dir().join(format!("quay-lui-lesson-{}.md", std::process::id()));
    let source = source("en", "maze").unwrap();
    fs::write(&file, source.replace('\n', "\r\n")).unwrap();
    let read = read(&file).unwrap();
    fs::remove_file(file).unwrap();
    assert_eq!(read, source);
}

#[test]
fn a_malformed_lesson_is_refused_with_its_cause() {
    let question = "```question\nIs it?\n+ Yes. :: It is.\n- No. :: It is not.\n```\n";
    let compiled = |body: &str| lesson("test", &format!("# Title\n\nSummary.\n\n{body}"), "en");
    assert!(compiled(question).is_ok());
    for (body, cause) in [
        (question.replace(" :: It is not.", ""), "with :: why"),
        (question.replace("- No", "+ No"), "one choice"),
        (format!("{question}\nMore."), "ends with its question"),
        (format!("```guess\nWhat?\n```\n{question}"), "has no answer"),
        (format!("```answer\nThat.\n```\n{question}"), "has no guess"),
        (format!("```listing\nstart\n```\n{question}"), "needs a figure"),
        (format!("```python\nprint(1)\n```\n{question}"), "no fence “python”"),
    ] {
        let error = compiled(&body).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Links hold the input, and a test runs each program against what it is said to print.
#[test]
fn no_large_number_is_written_by_hand() {
    let (link, number) = (Regex::new(r"\]\(.*?\)").unwrap(), Regex::new(r"\d+").unwrap());
    for (language, course) in LANGUAGES.iter().zip(&*COURSES) {
        for (name, _) in &course.lessons {
            let source = source(language, name).unwrap();
            let mut texts = vec![PLACEHOLDER.replace_all(&source, "").into_owned()];
            while let Some(text) = texts.pop() {
                for (kind, content) in blocks::pieces(&text) {
                    if kind.is_empty() {
                        for found in number.find_iter(&link.replace_all(content, "")) {
                            assert!(
                                found.as_str().parse::<u64>().unwrap() <= 20,
                                "{name}: {found:?}"
                            );
                        }
                    } else if kind != "figure" && kind != "program" {
                        texts.push(content.to_owned());
                    }
                }
            }
        }
    }
}
