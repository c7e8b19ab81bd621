//! A run's search as a tree of choices, beside the right answers. `lost` and `unwanted` compare the two.

use quay_lui_core::Fault;
use quay_lui_tracer::Output;

use super::choices::{Example, Reading};
use super::control;
use super::run::Run;
use crate::exercise::Answer;
use crate::{Case, Clue, Exercise};

pub struct Branches<'a> {
    pub exercise: &'a Exercise,
    pub case: &'a Case,
    pub run: &'a Run,
    pub answers: &'a [Answer],
    pub reading: Reading<'a>,
    /// The steps at which the search prints or notes an answer.
    pub records: Vec<usize>,
    pub base_line: Option<u32>,
    chosen: Vec<Option<Answer>>,
}

/// A list of choices that the search has made.
pub struct Node {
    pub chosen: Answer,
    /// Each call on the way, and its step that goes on towards here. The first call comes first.
    pub way: Vec<(usize, usize)>,
    /// Where it is first seen.
    pub step: usize,
}

impl<'a> Branches<'a> {
    /// The first example is the failing run. A tiny one shows little, so others help to read it.
    pub fn new(exercise: &'a Exercise, examples: &[Example<'a>], output: &Output) -> Self {
        let (Example { case, run, answers }, reading) =
            (examples[0], Reading::infer(exercise, examples));
        let (records, chosen) = (control::records(run, output), reading.chosen(run));
        let base_line = examples
            .iter()
            .max_by_key(|it| it.run.search_calls().count())
            .and_then(|it| control::base_line(it.run));
        Self { exercise, case, run, answers, reading, records, base_line, chosen }
    }

    pub fn chosen(&self, call: usize) -> Option<&[i64]> {
        self.chosen[call].as_deref()
    }

    pub fn in_own_form(&self, answer: &[i64]) -> Answer {
        let other = self
            .reading
            .form
            .map(|form| (self.exercise.other_forms)(self.case, answer).swap_remove(form));
        other.unwrap_or_else(|| answer.to_vec())
    }

    pub fn brief(&self, chosen: &[i64]) -> String {
        self.exercise.notation.brief(chosen)
    }

    pub fn clue(&self, message: Fault, call: usize, step: usize) -> Clue {
        self.run.clue(message.with("call", &self.run.calls[call].label), step)
    }

    /// What is chosen at this step. Within the loop over the candidates, that includes the candidate.
    pub fn node_at(&self, step: usize) -> Option<Node> {
        let run = self.run;
        let call = run.search_call_at(step)?;
        let own_step = run.steps_before(call, step + 1).next()?;
        let mut way: Vec<_> = run
            .path(call)
            .filter_map(|call| run.search_parent(call).zip(run.call_step(call)))
            .collect();
        way.reverse();
        let mut chosen = self.chosen(call)?.to_vec();
        if run.text.loop_around(run.line(own_step)).is_some_and(|line| run.text.has_recursion(line))
            && own_step != run.start(call)
        {
            chosen.push(self.reading.candidate_at(&run.moments[own_step])?);
            way.push((call, own_step));
        }
        Some(Node { chosen, way, step })
    }

    /// Where a choice is made: at the start of a call, or at a record for which no call is made.
    pub fn nodes(&self) -> Vec<Node> {
        let run = self.run;
        let has_chosen = |&call: &usize| {
            run.search_parent(call).is_some_and(|parent| self.chosen(parent) != self.chosen(call))
        };
        let calls =
            run.search_calls().filter(has_chosen).filter_map(|call| self.node_at(run.start(call)));
        let is_leaf =
            |node: &Node| node.way.last().map(|&(call, _)| call) == run.search_call_at(node.step);
        let mut leaves: Vec<Node> =
            self.records.iter().filter_map(|&step| self.node_at(step)).filter(is_leaf).collect();
        // One answer may be printed in several steps of one round of the loop.
        leaves
            .dedup_by_key(|node| node.way.last().map(|&(call, step)| run.round_start(call, step)));
        let mut nodes: Vec<Node> = calls.chain(leaves).collect();
        nodes.sort_by_key(|node| node.step);
        nodes
    }

    /// How many choices each answer has in the program's form, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        let length = self.exercise.length(self.case)?;
        self.reading.form.map_or(Some(length), |_| {
            let mut lengths = self.answers.iter().map(|answer| self.in_own_form(answer).len());
            lengths.next().filter(|&first| lengths.all(|other| other == first))
        })
    }

    /// A search that takes an answer before it has all its choices, or goes on after it has.
    pub fn base_case(&self) -> Option<Clue> {
        let (run, line, length) =
            (self.run, self.base_line?, self.length().filter(|_| !self.reading.skips)?);
        run.search_steps().filter(|&step| run.line(step) == line).find_map(|step| {
            let (chosen, holds) = (self.node_at(step)?.chosen, run.holds(step)?);
            let message = match holds {
                true if chosen.len() < length => Fault::new("base-case-early"),
                false if chosen.len() == length => Fault::new("base-case-late"),
                _ => return None,
            };
            Some(self.clue(
                message.with("chosen", chosen.len()).with("length", length),
                run.moments[step].call,
                step,
            ))
        })
    }
}
