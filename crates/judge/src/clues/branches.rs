//! Compares the branches that a search took with those that lead to right answers.

use quay_lui_core::Fault;
use quay_lui_tracer::Output;

use super::choices::Choices;
use super::control;
use super::run::Run;
use crate::checker::Symptom;
use crate::exercise::{Answer, Task};
use crate::{Case, Clue, Exercise};

/// The answers of a case are looked for within this many calls. A larger one gets fewer clues.
const MOST_CALLS: usize = 20_000;

pub struct Branches<'a> {
    exercise: &'a Exercise,
    case: &'a Case,
    run: &'a Run,
    answers: Vec<Answer>,
    choices: Choices<'a>,
    /// The steps at which the search prints or notes an answer.
    records: Vec<usize>,
    base_line: Option<u32>,
}

/// How far a search got towards an answer.
struct Approach<'a> {
    answer: &'a [i64],
    /// The calls that got furthest. There are several where items are skipped.
    calls: Vec<usize>,
    /// The choices still to be made, in the program's form.
    rest: Answer,
}

impl<'a> Branches<'a> {
    pub fn new(exercise: &'a Exercise, case: &'a Case, run: &'a Run, output: &Output) -> Self {
        let answers = exercise.search(case, usize::MAX, MOST_CALLS).unwrap_or_default();
        let choices = Choices::infer(exercise, case, run, &answers);
        Self { exercise, case, run, answers, choices, records: control::records(run, output), base_line: control::base_line(run) }
    }

    fn about(&self, message: Fault, call: usize) -> Fault {
        message.with("call", &self.run.calls[call].label)
    }

    fn brief(&self, chosen: &[i64]) -> String {
        self.exercise.notation.brief(chosen)
    }

    fn in_own_form(&self, answer: &[i64]) -> Answer {
        let other = self.choices.form.checked_sub(1).map(|form| (self.exercise.other_forms)(self.case, answer).swap_remove(form));
        other.unwrap_or_else(|| answer.to_vec())
    }

    fn approach<'b>(&self, answer: &'b [i64]) -> Option<Approach<'b>> {
        let goal = self.in_own_form(answer);
        let depth = |call| Some(self.choices.of(call).filter(|chosen| goal.starts_with(chosen))?.len());
        let deepest = self.run.search_calls().filter_map(depth).max()?;
        let calls = self.run.search_calls().filter(|&call| depth(call) == Some(deepest)).collect();
        Some(Approach { answer, calls, rest: goal[deepest..].to_vec() })
    }

    /// The answers that would have given the right output.
    fn wanted(&self) -> Vec<&Answer> {
        let score = |answer: &Answer| match self.exercise.task {
            Task::Best(scoring) if scoring.is_lower_better => -(scoring.score)(self.case, answer),
            Task::Best(scoring) => (scoring.score)(self.case, answer),
            Task::Longest => answer.len() as i64,
            _ => 0,
        };
        let best = self.answers.iter().map(score).max();
        self.answers.iter().filter(|answer| Some(score(answer)) == best).collect()
    }

    /// Where the branch to a missing answer ends.
    pub fn lost(&self, symptom: &Symptom) -> Option<Clue> {
        let approaches = || self.wanted().into_iter().take(200).filter_map(|answer| self.approach(answer));
        let approach = match symptom {
            Symptom::Missing(answer) => self.approach(answer)?,
            Symptom::TooFew { has_found_none: true } => approaches().min_by_key(|it| it.rest.len())?,
            // Some were counted, so only one that was left further off than another is surely lost.
            Symptom::TooFew { has_found_none: false } => {
                let nearest = approaches().map(|it| it.rest.len()).min()?;
                approaches().max_by_key(|it| it.rest.len()).filter(|it| it.rest.len() > nearest && self.run.is_whole)?
            }
            _ => return None,
        };
        let (message, call, step) = self.dead_end(&approach)?;
        let message = self.about(message, call).with("answer", self.brief(approach.answer));
        self.run.calls[call].end.map(|_| self.run.clue(message, step))
    }

    /// Why the furthest call did not go on towards the answer: a message, that call, and its step.
    fn dead_end(&self, Approach { calls, rest, .. }: &Approach) -> Option<(Fault, usize, usize)> {
        let run = self.run;
        let conditions = |call: usize| run.calls[call].steps.iter().copied().filter(|&step| run.is_condition(run.line(step)));
        let last = *calls.last()?;
        let Some(&next) = rest.first() else {
            let step = if run.children(last).is_empty() { conditions(last).next_back() } else { conditions(last).next() };
            return Some((Fault::new("not-taken"), last, step?));
        };
        let is_next = |step: &usize| self.choices.candidate(&run.moments[*step]) == Some(next);
        if let Some((call, step)) = calls.iter().find_map(|&call| Some((call, conditions(call).rfind(is_next)?))) {
            return Some((Fault::new("cut"), call, run.deciding_step(step)));
        }

        let steps = &run.calls[last].steps;
        let first_loop = steps.iter().copied().find(|&step| run.is_loop(run.line(step)) && self.has_recursion(run.line(step)));
        let is_in_loop = |step: &usize| run.loop_around(run.line(*step)).is_some();
        let is_left_early = conditions(last).next_back().is_some_and(|it| is_in_loop(&it) && self.leaves_after(last, it));
        if run.children(last).is_empty() || is_left_early {
            let is_loop_to_blame = |step: &usize| !is_left_early && (!is_in_loop(step) || self.choices.knows_candidates());
            return match (conditions(last).next_back(), first_loop) {
                (condition, Some(step)) if condition.as_ref().is_none_or(is_loop_to_blame) => Some((Fault::new("never-tried"), last, step)),
                (condition, _) => Some((Fault::new("cut"), last, run.deciding_step(condition?))),
            };
        }
        // Where each choice has a line of its own, another call shows which line makes this one.
        let makes_next = |&call: &usize| self.choices.of(call).and_then(<[i64]>::last) == Some(&next);
        let own_line = run.search_calls().find(makes_next).and_then(|call| run.call_step(call)).map(|step| run.line(step));
        let guards = |step: &usize| own_line.is_some_and(|line| line == run.line(*step) || run.outline.parent(line) == Some(run.line(*step)));
        match (first_loop, conditions(last).find(guards)) {
            (Some(step), _) if self.choices.knows_candidates() => Some((Fault::new("never-tried"), last, step)),
            (None, Some(step)) => Some((Fault::new("cut"), last, run.deciding_step(step))),
            _ => self.choices.of(run.children(last)[0]).map(|_| (Fault::new("no-branch"), last, run.start(last))),
        }
    }

    fn has_recursion(&self, outer: u32) -> bool {
        let run = self.run;
        run.outline.numbers().any(|line| run.calls_search(line) && (line == outer || run.lines_around(line).any(|it| it == outer)))
    }

    /// Whether this condition leads to a `break` or a `return`.
    fn leaves_after(&self, call: usize, step: usize) -> bool {
        let (run, line) = (self.run, self.run.line(step));
        let mut later = run.calls[call].steps.iter().filter(|&&other| other >= step).map(|&other| run.line(other));
        later.clone().all(|other| other >= line) && later.any(|other| run.outline.mentions(other, &["break", "return"]))
    }

    /// What a call has chosen at this step. With the base case inside its loop, that includes its candidate.
    fn chosen_at(&self, step: usize) -> Option<(usize, Answer)> {
        let call = self.run.search_call_at(step)?;
        let own_step = self.run.steps_before(call, step + 1).next()?;
        let mut chosen = self.choices.of(call)?.to_vec();
        if self.base_line.is_some_and(|line| self.run.loop_around(line).is_some()) {
            chosen.push(self.choices.candidate(&self.run.moments[own_step])?);
        }
        Some((call, chosen))
    }

    /// A search that takes an answer before it has all its choices, or goes on after it has.
    pub fn base_case(&self) -> Option<Clue> {
        let (run, line) = (self.run, self.base_line?);
        let length = match self.choices.form {
            0 => self.exercise.length(self.case)?,
            _ => self.in_own_form(self.answers.first()?).len(),
        };
        let is_same_for_all = self.answers.iter().all(|answer| self.in_own_form(answer).len() == length);
        let tests = run.search_calls().flat_map(|call| &run.calls[call].steps).filter(|&&step| run.line(step) == line);
        tests.filter(|_| is_same_for_all && self.exercise.length(self.case).is_some()).find_map(|&step| {
            let (call, chosen) = self.chosen_at(step)?;
            let is_taken = control::enters_block(run, step, &self.records)?;
            let message = match is_taken {
                true if chosen.len() < length => Fault::new("base-case-early"),
                false if chosen.len() == length && self.exercise.illegal_choice(self.case, &chosen).is_none() => Fault::new("base-case-late"),
                _ => return None,
            };
            Some(run.clue(self.about(message, call).with("chosen", chosen.len()).with("length", length), step))
        })
    }

    /// The choice that first breaks a rule, on the way to this step, and the line that lets it through.
    fn let_through(&self, step: usize) -> Option<Clue> {
        let (run, (last, chosen)) = (self.run, self.chosen_at(step).filter(|_| self.choices.form == 0)?);
        let breach = self.exercise.breach(self.case, &chosen)?;
        let (place, is_unfinished) = (breach.place, breach.place == chosen.len());
        let message = if is_unfinished { Fault::new("taken-unfinished") } else { Fault::new("let-through") };
        let shown = &chosen[..chosen.len().min(place + 1)];
        let message = self.exercise.with_breach(message, self.case, shown, breach);
        let made = run.path(last).take_while(|&call| self.choices.of(call).is_some_and(|it| it.len() > place)).last();
        let (call, step) = match made {
            Some(made) => (run.search_parent(made)?, run.call_step(made)?),
            None => (last, step),
        };
        let is_check = |&step: &usize| run.is_condition(run.line(step)) && (is_unfinished || Some(run.line(step)) != self.base_line);
        let check = run.steps_before(call, step + 1).find(|step| is_check(step) || !is_unfinished && run.is_loop(run.line(*step)));
        Some(run.clue(self.about(message, call), check.map_or(step, |step| run.deciding_step(step))))
    }

    /// The call in which the ways to two calls part, and the line that puts them in that order.
    fn fork(&self, message: Fault, first: usize, second: usize) -> Option<Clue> {
        let run = self.run;
        let fork = run.path(first).find(|&call| run.path(second).any(|other| other == call))?;
        let [first, second] = [first, second].map(|end| run.call_step(run.path(end).take_while(|&call| call != fork).last()?));
        let (first, second) = (first?, second?);
        let shared_loop = run.loop_around(run.line(second)).filter(|_| run.line(first) == run.line(second));
        let step = shared_loop.and_then(|line| run.steps_before(fork, second + 1).find(|&step| run.line(step) == line));
        Some(run.clue(self.about(message, fork), step.unwrap_or(first)))
    }

    /// The calls that have just completed this answer.
    fn calls_with(&self, answer: &[i64]) -> Vec<usize> {
        let goal = self.in_own_form(answer);
        let has_it = |call: usize| self.choices.of(call) == Some(&goal[..]);
        let in_calls = self.run.search_calls().filter(|&call| has_it(call) && !self.run.search_parent(call).is_some_and(has_it));
        let in_loops = self.records.iter().filter_map(|&step| self.chosen_at(step).filter(|(call, it)| *it == goal && !has_it(*call)));
        let mut calls: Vec<_> = in_calls.chain(in_loops.map(|(call, _)| call)).collect();
        calls.dedup();
        calls
    }

    /// The line behind an answer that should not be there, or not at that place. `print` printed it.
    pub fn cause(&self, symptom: &Symptom, print: Option<u64>) -> Option<Clue> {
        match symptom {
            Symptom::Illegal(_) | Symptom::TooMany | Symptom::NoMinusOne => {
                let prints = print.map(|step| step as usize).into_iter();
                prints.chain(self.records.iter().copied()).find_map(|step| self.let_through(step))
            }
            Symptom::Repeated(answer) => {
                let [first, second, ..] = self.calls_with(answer)[..] else { return None };
                self.fork(Fault::new("two-branches").with("answer", self.brief(answer)), first, second)
            }
            Symptom::OutOfOrder(first, second) => {
                let message = Fault::new("branch-order").with("first", self.brief(first)).with("second", self.brief(second));
                let [first, second] = [first, second].map(|answer| self.calls_with(answer).first().copied());
                self.fork(message, first?, second.filter(|&second| Some(second) > first)?)
            }
            _ => None,
        }
    }

    /// A call that goes two levels deeper, although its choices already break a rule.
    pub fn no_pruning(&self) -> Option<Clue> {
        let run = self.run;
        let goes_on = |&call: &usize| run.children(call).iter().any(|&child| !run.children(child).is_empty());
        run.search_calls().filter(|_| self.choices.form == 0).filter(goes_on).find_map(|call| {
            let chosen = self.choices.of(call)?;
            let breach = self.exercise.illegal_choice(self.case, chosen)?;
            let message = self.exercise.with_breach(Fault::new("no-pruning"), self.case, chosen, breach);
            Some(run.clue(self.about(message, call), run.call_step(call)?))
        })
    }
}
