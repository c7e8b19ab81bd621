//! A recorded run beside its source, and the questions that all finders ask of the two.

use std::collections::{HashMap, HashSet};
use std::ops::Deref;

use quay_lui_core::Fault;
use quay_lui_tracer::{Language, Outline, Value};

use super::expression::{Cell, Mention, mentions};
use super::recording::Recording;
use crate::trial::Tester;
use crate::{Case, Clue};

/// A longer line is data, and is not looked into.
const LONGEST_LINE: usize = 400;

pub struct Run {
    recording: Recording,
    pub outline: Outline,
    /// Of each line that was run.
    mentions: HashMap<u32, Vec<(Mention, bool)>>,
    /// The words that begin a loop, macros included.
    loop_words: Vec<String>,
    /// The functions that call themselves. A call of one is a *search call*.
    search_functions: HashSet<String>,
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

fn loop_words(source: &str) -> Vec<String> {
    let macros = source.lines().filter_map(|line| line.trim().strip_prefix("#define")?.split_once('('));
    let loops = macros.filter(|(_, body)| body.contains("for")).map(|(name, _)| name.trim());
    loops.chain(["for", "while"]).map(str::to_owned).collect()
}

impl Run {
    pub fn record(tester: &mut Tester, cases: &[Case], (language, source): (Language, &str), first_step: u64) -> Self {
        tester.program.set_input(tester.exercise.input(cases));
        let (recording, outline) = (Recording::new(tester.program, language, first_step), Outline::new(language, source));
        let mut run = Self {
            mentions: HashMap::new(),
            loop_words: loop_words(source),
            search_functions: HashSet::new(),
            search_calls: Vec::new(),
            children: vec![Vec::new(); recording.calls.len()],
            recording,
            outline,
        };
        for moment in &run.recording.moments {
            let code = Some(run.outline.code(moment.line)).filter(|code| code.len() <= LONGEST_LINE);
            run.mentions.entry(moment.line).or_insert_with(|| mentions(code.unwrap_or_default()));
        }
        run.search_functions = run.recursive_functions();
        for (index, call) in run.recording.calls.iter().enumerate() {
            let outer = call.parent.and_then(|parent| run.search_calls[parent]);
            let is_search = run.search_functions.contains(&call.name);
            run.search_calls.push(if is_search { Some(index) } else { outer });
            outer.filter(|_| is_search).into_iter().for_each(|outer| run.children[outer].push(index));
        }
        run
    }

    /// On a tiny input a search may never call itself, so its text counts too.
    fn recursive_functions(&self) -> HashSet<String> {
        let names: HashSet<&str> = self.calls.iter().map(|call| call.name.as_str()).collect();
        let by_text = self.outline.numbers().filter_map(|line| {
            let called = |name: &&&str| self.outline.mentions(line, &[name]) && self.function_around(line) == Some(name);
            names.iter().find(called).copied()
        });
        let by_run = self.calls.iter().filter(|call| call.parent.is_some_and(|it| self.calls[it].name == call.name));
        by_text.chain(by_run.map(|call| call.name.as_str())).map(str::to_owned).collect()
    }

    fn function_around(&self, line: u32) -> Option<&str> {
        self.lines_around(line).find_map(|outer| self.outline.function(outer))
    }

    /// The lines that this one is inside, the nearest first.
    pub fn lines_around(&self, line: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(self.outline.parent(line), |&inner| self.outline.parent(inner))
    }

    pub fn line(&self, step: usize) -> u32 {
        self.moments[step].line
    }

    pub fn is_loop(&self, line: u32) -> bool {
        self.loop_words.iter().any(|word| self.outline.mentions(line, &[word]))
    }

    pub fn is_condition(&self, line: u32) -> bool {
        self.outline.mentions(line, &["if", "elif"])
    }

    /// The innermost loop of its function that this line is, or is in.
    pub fn loop_around(&self, line: u32) -> Option<u32> {
        let lines = [line].into_iter().chain(self.lines_around(line));
        lines.take_while(|&it| self.outline.function(it).is_none()).find(|&it| self.is_loop(it))
    }

    pub fn calls_search(&self, line: u32) -> bool {
        self.search_functions.iter().any(|name| self.outline.mentions(line, &[name]))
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
        self.steps_before(self.search_parent(call).or(self.calls[call].parent)?, self.start(call)).next()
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
            let is_same_variable = before.call == after.call || !(before.is_local(name) || after.is_local(name));
            let new = after.value(name).filter(|new| is_same_variable && **new != variable.value)?;
            Some((name, &variable.value, new))
        })
    }

    /// For a condition that asks a helper, the helper's line that decides.
    pub fn deciding_step(&self, step: usize) -> usize {
        let helper = self.moments.get(step + 1).map(|next| next.call).filter(|&call| {
            self.start(call) == step + 1 && self.search_calls[call] != Some(call)
        });
        let Some(steps) = helper.map(|helper| &self.calls[helper].steps) else { return step };
        let is_test = |&&step: &&usize| self.is_condition(self.line(step)) || self.outline.code(self.line(step)).contains(['=', '<', '>', '[']);
        steps.iter().rfind(is_test).map_or(step, |&step| step)
    }

    pub fn clue(&self, message: Fault, step: usize) -> Clue {
        Clue { message, step: self.first_step + step as u64, line: Some(self.line(step)) }
    }
}
