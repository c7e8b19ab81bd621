//! A recorded run beside its source, and the questions that all finders ask of the two.

use std::collections::HashMap;
use std::ops::{Deref, Range};

use quay_lui_core::Fault;
use quay_lui_tracer::{Language, Value};

use super::expression::{Cell, Mention, mentions};
use super::layout::Layout;
use super::recording::Recording;
use crate::trial::Tester;
use crate::{Case, Clue};

/// A longer line is data, and is not looked into.
const LONGEST_LINE: usize = 400;

pub struct Run {
    recording: Recording,
    pub text: Layout,
    /// Of each line that was run.
    mentions: HashMap<u32, Vec<(Mention, bool)>>,
    /// For each call, the nearest search call that it is or is within.
    search_calls: Vec<Option<usize>>,
    /// For each call, the search calls that it makes.
    children: Vec<Vec<usize>>,
}

impl Deref for Run {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl Run {
    pub fn record(
        tester: &mut Tester,
        cases: &[Case],
        source: (Language, &str),
        steps: Range<u64>,
    ) -> Self {
        tester.program.set_input(tester.exercise.input(cases));
        let recording = Recording::new(tester.program, source.0, steps);
        let mut run = Self {
            text: Layout::new(source, &recording),
            mentions: HashMap::new(),
            search_calls: Vec::new(),
            children: vec![Vec::new(); recording.calls.len()],
            recording,
        };
        for moment in &run.recording.moments {
            let code =
                Some(run.text.outline.code(moment.line)).filter(|code| code.len() <= LONGEST_LINE);
            run.mentions.entry(moment.line).or_insert_with(|| mentions(code.unwrap_or_default()));
        }
        for (index, call) in run.recording.calls.iter().enumerate() {
            let outer = call.parent.and_then(|parent| run.search_calls[parent]);
            let is_search = run.text.is_search_function(&call.name);
            run.search_calls.push(if is_search { Some(index) } else { outer });
            outer
                .filter(|_| is_search)
                .into_iter()
                .for_each(|outer| run.children[outer].push(index));
        }
        run
    }

    pub fn line(&self, step: usize) -> u32 {
        self.moments[step].line
    }

    /// Whether the condition at this step holds, as the next step of its call shows. `None` if it does not show.
    pub fn holds(&self, step: usize) -> Option<bool> {
        let (call, line) = (&self.calls[self.moments[step].call], self.line(step));
        let next = call
            .steps
            .get(call.steps.partition_point(|&own| own <= step))
            .map(|&next| self.line(next));
        // A loop on the same line takes steps there, whether it is around the condition or inside it.
        if next == Some(line) || next.is_none() && call.end.is_none() {
            return None;
        }
        if self.text.block(line).count() > 1 {
            return Some(next.is_some_and(|next| self.text.block(line).contains(&next)));
        }
        // The whole `if` is on one line.
        let is_else = |line: u32| self.text.outline.code(line).starts_with("else");
        match next {
            _ if self.text.outline.mentions(line, &["else"]) => None,
            _ if self.text.outline.mentions(line, &["return"]) => {
                // A C++ function takes a last step at its closing brace.
                Some(
                    next.is_none_or(|next| {
                        self.text.outline.code(next).trim_end_matches(';') == "}"
                    }),
                )
            }
            Some(next) if is_else(line + 1) => Some(!self.text.block(line + 1).contains(&next)),
            _ => None,
        }
    }

    /// The step of the loop's own line, with which the round that has this step began.
    pub fn round_start(&self, call: usize, step: usize) -> Option<usize> {
        let line = self.text.loop_around(self.line(step))?;
        self.steps_before(call, step + 1).find(|&own| self.line(own) == line)
    }

    pub fn is_changed_by_search(&self, name: &str) -> bool {
        self.search_steps().any(|step| self.changes(step).any(|(changed, ..)| changed == name))
    }

    pub fn assigned(&self, line: u32) -> impl Iterator<Item = &Mention> {
        self.mentions[&line]
            .iter()
            .filter(|(_, is_assigned)| *is_assigned)
            .map(|(mention, _)| mention)
    }

    /// The own steps of each search call in turn.
    pub fn search_steps(&self) -> impl Iterator<Item = usize> {
        self.search_calls().flat_map(|call| self.calls[call].steps.iter().copied())
    }

    /// In the order in which they begin.
    pub fn search_calls(&self) -> impl Iterator<Item = usize> {
        (0..self.calls.len()).filter(|&call| self.search_calls[call] == Some(call))
    }

    /// The search call that takes this step, perhaps through a helper.
    pub fn search_call_at(&self, step: usize) -> Option<usize> {
        self.search_calls[self.moments.get(step)?.call]
    }

    pub fn search_parent(&self, call: usize) -> Option<usize> {
        self.search_calls[self.calls[call].parent?]
    }

    /// This search call, and those that it is within, the deepest first.
    pub fn path(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&inner| self.search_parent(inner))
    }

    pub fn children(&self, call: usize) -> &[usize] {
        &self.children[call]
    }

    pub fn start(&self, call: usize) -> usize {
        self.calls[call].steps[0]
    }

    /// A call's own steps before this one, the latest first.
    pub fn steps_before(&self, call: usize, step: usize) -> impl Iterator<Item = usize> {
        let steps = &self.calls[call].steps;
        steps[..steps.partition_point(|&own| own < step)].iter().rev().copied()
    }

    /// The step at which its parent makes this search call.
    pub fn call_step(&self, call: usize) -> Option<usize> {
        self.steps_before(self.search_parent(call).or(self.calls[call].parent)?, self.start(call))
            .next()
    }

    pub fn mentions(&self, line: u32) -> impl Iterator<Item = &Mention> {
        self.mentions.get(&line).into_iter().flatten().map(|(mention, _)| mention)
    }

    /// The cells whose old values this step's line may use.
    pub fn reads(&self, step: usize) -> impl Iterator<Item = Cell> {
        let used = self.mentions[&self.line(step)].iter().filter(|(_, is_assigned)| !is_assigned);
        used.filter_map(move |(mention, _)| mention.cell(&self.moments[step]))
    }

    /// The variables that this step changes. A local counts only if the next step has it too.
    pub fn changes(&self, step: usize) -> impl Iterator<Item = (&str, &Value, &Value)> {
        let (before, after) = (&self.moments[step], self.moments.get(step + 1));
        before.variables().filter_map(move |variable| {
            let (after, name) = (after?, variable.name.as_str());
            let is_same_variable =
                before.call == after.call || !(before.is_local(name) || after.is_local(name));
            let new =
                after.value(name).filter(|new| is_same_variable && **new != variable.value)?;
            Some((name, &variable.value, new))
        })
    }

    /// For a condition that asks a helper, the helper's line that decides.
    pub fn deciding_step(&self, step: usize) -> usize {
        let helper =
            self.moments.get(step + 1).map(|next| next.call).filter(|&call| {
                self.start(call) == step + 1 && self.search_calls[call] != Some(call)
            });
        // One that returns nothing is in the condition's body.
        let returns = |steps: &&Vec<usize>| {
            steps
                .iter()
                .rev()
                .take(2)
                .any(|&last| self.text.outline.mentions(self.line(last), &["return"]))
        };
        let Some(steps) = helper.map(|helper| &self.calls[helper].steps).filter(returns) else {
            return step;
        };
        let is_test = |&&step: &&usize| {
            self.text.is_condition(self.line(step))
                || self.text.outline.code(self.line(step)).contains(['=', '<', '>', '['])
        };
        steps.iter().rfind(is_test).map_or(step, |&step| step)
    }

    pub fn clue(&self, message: Fault, step: usize) -> Clue {
        Clue { message, step: self.first_step + step as u64, line: Some(self.line(step)) }
    }
}
