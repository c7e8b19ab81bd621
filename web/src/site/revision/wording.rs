//! A question and its worked answer, in words.

use quay_lui_core::Params;
use quay_lui_core::revision::{Ask, Question};
use quay_lui_core::search::{Move, Snapshot};

use crate::modes::narration::{rule, step_sentence};
use crate::platform::link::Link;
use crate::problems::page;
use crate::puzzle::AnyPuzzle;
use crate::session::{Choices, Options};
use crate::words;

pub struct Wording<'a> {
    question: &'a Question,
    pub puzzle: AnyPuzzle,
    pub options: Options,
}

/// A sentence, and the lines that it introduces.
pub struct Working {
    pub lead: String,
    pub lines: Vec<String>,
}

pub fn letter(choice: u64) -> char {
    ('A'..='Z').nth(choice as usize).unwrap_or('?')
}

impl<'a> Wording<'a> {
    pub fn of(question: &'a Question) -> Option<Self> {
        let (problem, link) = (page(&question.page)?.problem, Params::parse(&question.query));
        let puzzle = (problem.read)(&link).ok()?;
        let options = Options::new(&puzzle, &Choices::read(problem, &[], &link).0);
        Some(Self { question, puzzle, options })
    }

    /// The puzzle, and the rules of its search.
    pub fn statement(&self) -> String {
        let task =
            words::text(&format!("revision-task.{}", self.question.page), &self.puzzle.facts(&[]));
        format!("{task} {}", rule(&self.puzzle, &self.options))
    }

    pub fn ask(&self) -> String {
        match &self.question.ask {
            Ask::Output { number, .. } => t!("revision-output", number = *number),
            Ask::Count(_) => t!("revision-count"),
            Ask::Calls(_) => t!("revision-calls"),
            Ask::Backtracks(_) => t!("revision-backtracks"),
            Ask::Cut(_) => t!("revision-cut"),
        }
    }

    /// None where the answer is a number.
    pub fn choices(&self) -> Vec<String> {
        match &self.question.ask {
            Ask::Output { choices, .. } => self.answers(choices),
            Ask::Cut(steps) => steps.iter().map(|step| self.branch(&step.branch())).collect(),
            _ => Vec::new(),
        }
    }

    pub fn working(&self) -> Working {
        let answer = self.question.answer();
        let (lead, lines) = match &self.question.ask {
            Ask::Output { outputs, .. } => (t!("revision-output.why"), self.answers(outputs)),
            Ask::Count(outputs) => (t!("revision-count.why"), self.answers(outputs)),
            Ask::Calls(by_depth) => {
                let terms: Vec<String> = by_depth.iter().map(u64::to_string).collect();
                (t!("revision-calls.why", sum = terms.join(" + "), calls = answer), Vec::new())
            }
            Ask::Backtracks(paths) => (
                t!("revision-backtracks.why"),
                paths.iter().map(|path| self.branch(path)).collect(),
            ),
            Ask::Cut(steps) => {
                (String::new(), steps.iter().map(|step| self.verdict(step)).collect())
            }
        };
        Working { lead, lines }
    }

    /// The step that shows the answer, in Watch.
    pub fn link(&self) -> Link {
        let Question { page, query, step, .. } = self.question;
        Link::new(
            page,
            Params::parse(query).with("mode", "watch").with("step", step.counters.steps),
        )
    }

    fn answers(&self, paths: &[Vec<Move>]) -> Vec<String> {
        paths.iter().map(|path| self.puzzle.answer(path)).collect()
    }

    fn branch(&self, path: &[Move]) -> String {
        // A line may break only between two choices.
        let choice = |&choice| self.puzzle.move_text("choice", choice).replace(' ', "\u{a0}");
        path.iter().map(choice).collect::<Vec<_>>().join(" → ")
    }

    /// What Watch says at this step.
    fn verdict(&self, step: &Snapshot) -> String {
        let sentence = step_sentence(&self.puzzle, step, &self.options);
        let formula = sentence.formula.map(|formula| format!(" ({formula})")).unwrap_or_default();
        format!("{} {}{formula}", sentence.lead, sentence.why)
    }
}
