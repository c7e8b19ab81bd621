//! Turns `web/lessons/<language>/<order>-<name>.md` into what the page loads.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use quay_lui_content::lessons::{Block, Choice, EDIT_LABEL, FRAGMENT, Summary};
use quay_lui_core::Params;
use quay_lui_core::typed::Thousands;

use crate::figures;

pub(crate) const LANGUAGES: [&str; 2] = ["en", "vi"];

/// The name and Markdown of each lesson, in order.
fn sources(language: &str) -> Result<Vec<(String, String)>> {
    let files = walkdir::WalkDir::new(crate::web_folder().join("lessons").join(language))
        .min_depth(1)
        .sort_by_file_name();
    let source = |file: walkdir::Result<walkdir::DirEntry>| {
        let path = file?.into_path();
        let name = path
            .file_stem()
            .and_then(|stem| stem.to_str()?.split_once('-'))
            .context("a lesson is named 01-name.md")?
            .1;
        Ok((name.to_owned(), fs::read_to_string(&path)?))
    };
    files.into_iter().map(source).collect()
}

pub fn write(folder: &Path) -> Result<()> {
    for language in LANGUAGES {
        let folder = folder.join(language);
        fs::create_dir_all(&folder)?;
        let mut index = Vec::new();
        for (name, source) in sources(language)? {
            let (summary, blocks) = lesson(&name, &source, Thousands::of_language(language))
                .with_context(|| format!("in the lesson {language}/{name}"))?;
            fs::write(folder.join(format!("{name}.json")), serde_json::to_string(&blocks)?)?;
            index.push(summary);
        }
        fs::write(folder.join("index.json"), serde_json::to_string(&index)?)?;
    }
    Ok(())
}

/// Code that prints is a whole program, and gets a link that opens it in the editor.
fn after_python(source: &str) -> String {
    if !source.contains("print(") {
        return FRAGMENT.to_owned();
    }
    let query = Params::default()
        .with("code", "python")
        .with("source", source)
        .to_string()
        .replace('&', "&amp;");
    format!(
        r##"<p><a class="button edit-and-run" href="#/editor?{query}" data-testid="edit-and-run">{EDIT_LABEL}</a></p>"##
    )
}

pub(crate) fn html(markdown: &str) -> String {
    let mut html = String::new();
    let mut python = None;
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).flat_map(|event| {
        match &event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "python" => {
                python = Some(String::new())
            }
            Event::Text(text) => python.iter_mut().for_each(|source| source.push_str(text)),
            _ => {}
        }
        let ended = python.take_if(|_| matches!(event, Event::End(_)));
        [event].into_iter().chain(ended.map(|source| Event::Html(after_python(&source).into())))
    });
    pulldown_cmark::html::push_html(&mut html, events);
    // What scrolls sideways on a phone has to be reachable by keyboard.
    html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">")
}

pub(crate) fn inline(markdown: &str) -> String {
    html(markdown).trim().trim_start_matches("<p>").trim_end_matches("</p>").to_owned()
}

fn lesson(name: &str, source: &str, thousands: Thousands) -> Result<(Summary, Vec<Block>)> {
    let source = figures::fill(&source.replace("\r\n", "\n"), thousands)?;
    let (title, body) = source
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'))
        .context("it starts with # and a title")?;
    let summary = inline(body.trim().split("\n\n").next().unwrap_or_default());

    let (mut blocks, mut prose_from) = (Vec::new(), 0);
    for (event, range) in Parser::new(body).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event else { continue };
        if !["figure", "hint", "question"].contains(&&*kind) {
            continue;
        }
        let prose = body[prose_from..range.start].trim();
        blocks.extend((!prose.is_empty()).then(|| Block::Prose(html(prose))));
        prose_from = range.end;
        let lines: Vec<&str> = body[range].trim_end().lines().collect();
        let [_, first, rest @ .., _] = &lines[..] else { anyhow::bail!("an empty {kind} block") };
        match (&*kind, blocks.last_mut()) {
            ("figure", _) => {
                blocks.push(Block::Figure((*first).to_owned(), rest.concat().replace(' ', "")))
            }
            ("hint", Some(Block::Hints(hints))) => {
                hints.push(((*first).to_owned(), html(&rest.join("\n"))))
            }
            ("hint", _) => {
                blocks.push(Block::Hints(vec![((*first).to_owned(), html(&rest.join("\n")))]))
            }
            _ => blocks.push(question(&lines[1..lines.len() - 1])?),
        }
    }
    ensure!(
        body[prose_from..].trim().is_empty() && matches!(blocks.last(), Some(Block::Question(..))),
        "it ends with its question"
    );
    Ok((Summary { name: name.to_owned(), title: title.trim().to_owned(), summary }, blocks))
}

fn question(lines: &[&str]) -> Result<Block> {
    let first_choice = lines.iter().position(|line| line.starts_with(['+', '-']));
    let (prompt, choices) = lines.split_at(first_choice.unwrap_or(lines.len()));
    let choice = |line: &&str| {
        let (text, why) = line
            .strip_prefix(['+', '-'])
            .and_then(|choice| choice.split_once(" :: "))
            .with_context(|| format!("a choice is + or -, its text, :: and why, not “{line}”"))?;
        Ok(Choice { text: inline(text.trim()), is_right: line.starts_with('+'), why: inline(why) })
    };
    let choices: Vec<Choice> = choices.iter().map(choice).collect::<Result<_>>()?;
    ensure!(
        choices.iter().filter(|choice| choice.is_right).count() == 1,
        "a question has one right choice"
    );
    Ok(Block::Question(html(&prompt.join("\n")), choices))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_languages_have_the_same_figures_numbers_and_answers() {
        let outlines = LANGUAGES.map(|language| {
            let outline = |(name, source): (String, String)| {
                let mut placeholders: Vec<String> = source
                    .split("{{")
                    .skip(1)
                    .map(|rest| rest.split("}}").next().unwrap().to_owned())
                    .collect();
                placeholders.sort();
                let blocks =
                    lesson(&name, &source, Thousands(',')).unwrap().1.into_iter().filter_map(
                        |block| match block {
                            Block::Prose(_) => None,
                            Block::Figure(link, parts) => Some(link + &parts),
                            Block::Hints(hints) => Some(hints.len().to_string()),
                            Block::Question(_, choices) => Some(
                                choices
                                    .iter()
                                    .map(|choice| if choice.is_right { '+' } else { '-' })
                                    .collect(),
                            ),
                        },
                    );
                (name, placeholders, blocks.collect::<Vec<String>>())
            };
            sources(language).unwrap().into_iter().map(outline).collect::<Vec<_>>()
        });
        assert!(outlines[0].len() >= 10);
        for (outline, language) in outlines.iter().zip(LANGUAGES).skip(1) {
            assert_eq!(*outline, outlines[0], "{language}");
        }
    }

    #[test]
    fn windows_line_endings_change_nothing() {
        let (name, source) = sources("en").unwrap().remove(0);
        let compiled = |ending: &str| {
            let source = source.lines().collect::<Vec<_>>().join(ending);
            serde_json::to_string(&lesson(&name, &source, Thousands(',')).unwrap()).unwrap()
        };
        assert_eq!(compiled("\r\n"), compiled("\n"));
    }

    #[test]
    fn a_choice_needs_its_reason() {
        let [right, wrong, bare] = ["+ Yes. :: It is.", "- No. :: It is not.", "- Maybe."];
        assert!(question(&["Is it?", right, wrong]).is_ok());
        for choices in [[bare, right, wrong], [right, bare, wrong], [right, wrong, bare]] {
            assert!(question(&[&["Is it?"], &choices[..]].concat()).is_err(), "{choices:?}");
        }
    }

    #[test]
    fn no_large_number_is_written_by_hand() {
        for (name, source) in LANGUAGES.iter().flat_map(|language| sources(language).unwrap()) {
            let pieces = source.split("{{").enumerate();
            let source: String = pieces
                .map(
                    |(index, piece)| {
                        if index == 0 { piece } else { piece.split_once("}}").unwrap().1 }
                    },
                )
                .collect();
            let mut markdown = vec![source];
            while let Some(text) = markdown.pop() {
                let mut fence = None;
                for event in Parser::new(&text) {
                    match (event, fence.as_deref()) {
                        (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), _) => {
                            fence = Some(kind.to_string())
                        }
                        (Event::End(_), _) => fence = None,
                        (Event::Text(inner), Some("hint" | "question")) => {
                            markdown.push(inner.to_string())
                        }
                        (Event::Text(prose), None) => {
                            let mut numbers = prose
                                .split(|c: char| !c.is_ascii_digit())
                                .filter_map(|digits| digits.parse::<u64>().ok());
                            assert!(numbers.all(|number| number <= 20), "{name}: {prose}");
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}
