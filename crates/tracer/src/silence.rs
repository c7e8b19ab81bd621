//! Why a program printed nothing: which print it never reached, and what kept it from there.

use std::collections::BTreeMap;

use quay_lui_core::Fault;

use crate::outline::Outline;
use crate::{Breakpoints, Diagnosis, FailureKind, Observer, Paused, Runtime, Stops};

const PRINTS: [&str; 6] = ["cout", "printf", "puts", "putchar", "print", "write"];
/// How many calls and blocks are followed outwards from a print.
const LONGEST_CHAIN: usize = 50;

/// The first step on each line that is reached.
struct Coverage {
    first_steps: BTreeMap<u32, u64>,
    last_step: u64,
}

impl Observer for Coverage {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let at = program.position();
        self.first_steps.entry(at.line?).or_insert(at.step);
        let breakpoints = if at.step == 0 { Breakpoints::EveryLine } else { Breakpoints::None };
        (at.step < self.last_step).then_some(Stops { breakpoints, ..Stops::at(self.last_step) })
    }
}

enum Obstacle<'a> {
    /// The condition on this line never let the run in.
    Condition(u32),
    /// The run got this far, and always left from here.
    Exit(u32),
    /// The function that begins on this line.
    NeverCalled(u32, &'a str),
}

impl Coverage {
    fn has(&self, line: u32) -> bool {
        self.first_steps.contains_key(&line)
    }

    /// What kept the statement on this line from running.
    fn obstacle<'a>(&self, outline: &'a Outline, mut line: u32) -> Option<Obstacle<'a>> {
        for _ in 0..LONGEST_CHAIN {
            // Python reaches a `def` when it defines the function, and not when it calls it.
            if self.has(line) && !outline.mentions(line, &["def"]) {
                return outline.has_condition(line).then_some(Obstacle::Condition(line));
            }
            if let Some(name) = outline.function(line) {
                let is_call = |&other: &u32| {
                    outline.mentions(other, &[name]) && !is_within(outline, other, line)
                };
                let calls = || {
                    outline
                        .numbers()
                        .filter(is_call)
                        .filter(|&it| outline.parent(it).is_some() || self.has(it))
                };
                match calls().find(|&call| self.has(call)).or(calls().next()) {
                    Some(call) => line = call,
                    None => return Some(Obstacle::NeverCalled(line, name)),
                }
            } else if let Some(branch) = outline.earlier_branch(line) {
                line = branch;
            } else {
                let parent = outline.parent(line);
                let is_reached = |&other: &u32| {
                    self.has(other) && (parent.is_some() || outline.function(other).is_none())
                };
                if let Some(last) = (parent.unwrap_or(0) + 1..line).rfind(is_reached) {
                    return Some(Obstacle::Exit(last));
                }
                line = parent?;
            }
        }
        None
    }
}

fn is_within(outline: &Outline, line: u32, block: u32) -> bool {
    std::iter::successors(Some(line), |&line| outline.parent(line)).any(|line| line == block)
}

pub(crate) fn explain(runtime: &mut dyn Runtime, outline: &Outline, last_step: u64) -> Diagnosis {
    let diagnosis = |code| Diagnosis::new(FailureKind::NoOutput, Fault::new(code));
    let prints: Vec<u32> =
        outline.numbers().filter(|&line| outline.mentions(line, &PRINTS)).collect();
    if prints.is_empty() {
        return diagnosis("no-print");
    }
    let mut coverage = Coverage { first_steps: BTreeMap::new(), last_step };
    runtime.run(&mut coverage);

    let explained =
        prints.iter().filter_map(|&print| Some((print, coverage.obstacle(outline, print)?)));
    // A helper that nothing calls says less than a print that was in reach.
    let Some((print, obstacle)) =
        explained.min_by_key(|(_, it)| matches!(it, Obstacle::NeverCalled(..)))
    else {
        return match prints.iter().find(|&&print| !coverage.has(print)) {
            Some(&print) => diagnosis("print-unreached").at(Some(print), None),
            None => diagnosis("print-blank")
                .at(Some(prints[0]), coverage.first_steps.get(&prints[0]).copied()),
        };
    };
    let (message, line) = match obstacle {
        Obstacle::Condition(line) => (Fault::new("print-behind-condition"), line),
        Obstacle::Exit(line) => (Fault::new("print-behind-exit"), line),
        Obstacle::NeverCalled(line, name) => {
            (Fault::new("print-never-called").with("name", name), line)
        }
    };
    Diagnosis::new(FailureKind::NoOutput, message.with("print", print))
        .at(Some(line), coverage.first_steps.get(&line).copied())
}
