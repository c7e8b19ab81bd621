//! Cuts a lesson's Markdown at its fences, and makes a block of each piece.

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use quay_lui_content::lessons::{Block, Choice, Excerpt, Exercise, Prediction};

use super::markdown::{html, inline};
use super::programs::program;

/// The kind of each fence, with its content. The prose between fences has no kind.
pub fn pieces(markdown: &str) -> Vec<(String, &str)> {
    let (mut pieces, mut prose_from) = (Vec::new(), 0);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event else { continue };
        if &*kind != "text" {
            pieces.push((String::new(), markdown[prose_from..range.start].trim()));
            prose_from = range.end;
            let fence = markdown[range].trim_end().trim_end_matches('`');
            pieces.push((kind.to_string(), fence.split_once('\n').unwrap_or_default().1));
        }
    }
    pieces.push((String::new(), markdown[prose_from..].trim()));
    pieces.retain(|(kind, content)| !kind.is_empty() || !content.is_empty());
    pieces
}

/// `later_figure` is the link of the first figure after this Markdown.
pub fn parse(markdown: &str, language: &str, later_figure: Option<&str>) -> Result<Vec<Block>> {
    let (pieces, mut blocks) = (pieces(markdown), Vec::new());
    // A guess that waits for its answer, and where the blocks between the two begin.
    let mut guess = None;
    for (place, (kind, content)) in pieces.iter().enumerate() {
        let figure = pieces[place..].iter().find(|(kind, _)| kind == "figure");
        let figure = figure.and_then(|(_, content)| content.lines().next()).or(later_figure);
        let (first, rest) = content.split_once('\n').unwrap_or((content, ""));
        let block = match kind.as_str() {
            "" => Block::Prose(html(content)),
            "figure" => Block::Figure(first.to_owned(), rest.split_whitespace().collect()),
            "listing" => Block::Excerpt(Excerpt {
                link: figure.context("a listing needs a figure after it")?.to_owned(),
                functions: content.split_whitespace().map(str::to_owned).collect(),
            }),
            "program" => Block::Program(program(first, rest, language)?),
            "guess" => {
                let earlier = guess.replace((question(content)?, blocks.len()));
                ensure!(earlier.is_none(), "a guess has no answer");
                continue;
            }
            "answer" => {
                let ((question, choices), start) =
                    guess.take().context("an answer has no guess")?;
                let (trial, answer) = (blocks.split_off(start), parse(content, language, figure)?);
                Block::Prediction(Prediction { question, choices, trial, answer })
            }
            "hint" => {
                let mut hints = match blocks.pop_if(|block| matches!(block, Block::Hints(_))) {
                    Some(Block::Hints(earlier)) => earlier,
                    _ => Vec::new(),
                };
                hints.push((first.to_owned(), parse(rest, language, figure)?));
                Block::Hints(hints)
            }
            "question" => {
                let (text, choices) = question(content)?;
                let has_reasons = choices.iter().all(|choice| !choice.why.is_empty());
                ensure!(!choices.is_empty() && has_reasons, "a question has choices, with :: why");
                Block::Question(text, choices)
            }
            "exercise" | "exercise required" => Block::Exercise(Exercise {
                name: first.to_owned(),
                text: inline(rest),
                is_required: kind != "exercise",
            }),
            _ => bail!("there is no fence “{kind}”; code goes in a listing or a program"),
        };
        blocks.push(block);
    }
    ensure!(guess.is_none(), "a guess has no answer");
    Ok(blocks)
}

/// The question, and a choice for each line that starts with `+` or `-`.
fn question(content: &str) -> Result<(String, Vec<Choice>)> {
    let (choices, text): (Vec<&str>, Vec<&str>) =
        content.lines().partition(|line| line.starts_with(['+', '-']));
    let choice = |line: &str| {
        let (text, why) = line[1..].split_once(" :: ").unwrap_or((&line[1..], ""));
        Choice { text: inline(text.trim()), is_right: line.starts_with('+'), why: inline(why) }
    };
    let choices: Vec<Choice> = choices.into_iter().map(choice).collect();
    let right = choices.iter().filter(|choice| choice.is_right).count();
    ensure!(choices.is_empty() || right == 1, "one choice is the right one");
    Ok((html(&text.join("\n")), choices))
}
