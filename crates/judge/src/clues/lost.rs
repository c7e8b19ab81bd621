//! Finds where the way to a missing answer ends.

use quay_lui_core::Fault;

use super::branches::Branches;
use super::expression::Cell;
use crate::Clue;
use crate::checker::Symptom;
use crate::exercise::{Answer, Task};

/// Of answers that are equally wanted, only this many are followed.
const MOST_ANSWERS: usize = 200;

/// How far a search got towards an answer.
struct Approach<'a> {
    answer: &'a [i64],
    /// The calls that got furthest. There are several where items are skipped.
    calls: Vec<usize>,
    /// The choices still to be made, in the program's form.
    rest: Answer,
}

/// A message, a call, and its step.
type DeadEnd = (Fault, usize, usize);

impl Branches<'_> {
    fn approach<'b>(&self, answer: &'b [i64]) -> Option<Approach<'b>> {
        let goal = self.in_own_form(answer);
        let depth = |call| Some(self.chosen(call).filter(|chosen| goal.starts_with(chosen))?.len());
        let deepest = self.run.search_calls().filter_map(depth).max()?;
        let calls = self.run.search_calls().filter(|&call| depth(call) == Some(deepest)).collect();
        Some(Approach { answer, calls, rest: goal[deepest..].to_vec() })
    }

    /// To each answer that would have given the right output.
    fn approaches(&self) -> impl Iterator<Item = Approach<'_>> {
        let score = |answer: &Answer| match self.exercise.task {
            Task::Best(scoring) if scoring.is_lower_better => -(scoring.score)(self.case, answer),
            Task::Best(scoring) => (scoring.score)(self.case, answer),
            Task::Longest => answer.len() as i64,
            _ => 0,
        };
        let best = self.answers.iter().map(score).max();
        let wanted = self.answers.iter().filter(move |answer| Some(score(answer)) == best);
        wanted.take(MOST_ANSWERS).filter_map(|answer| self.approach(answer))
    }

    pub fn lost(&self, symptom: &Symptom) -> Option<Clue> {
        let approach = match symptom {
            Symptom::Missing(answer) => self.approach(answer)?,
            Symptom::TooFew { has_found_none: true } => {
                self.approaches().min_by_key(|it| it.rest.len())?
            }
            // Some were counted, so only one that was left further off than another is surely lost.
            Symptom::TooFew { has_found_none: false } if self.run.is_whole => {
                let nearest = self.approaches().map(|it| it.rest.len()).min()?;
                self.approaches()
                    .max_by_key(|it| it.rest.len())
                    .filter(|it| it.rest.len() > nearest)?
            }
            _ => return None,
        };
        let (message, call, step) = match approach.rest.first() {
            Some(&next) => self.not_extended(&approach.calls, next)?,
            None => self.not_taken(*approach.calls.last()?)?,
        };
        self.run.calls[call]
            .end
            .map(|_| self.clue(message.with("answer", self.brief(approach.answer)), call, step))
    }

    fn conditions(&self, call: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.run.calls[call]
            .steps
            .iter()
            .copied()
            .filter(|&step| self.run.text.is_condition(self.run.line(step)))
    }

    /// The condition after which a call leaves itself or its loop.
    fn exit(&self, call: usize) -> Option<usize> {
        let (run, step) = (self.run, self.conditions(call).next_back()?);
        let mut later = run.calls[call]
            .steps
            .iter()
            .filter(|&&other| other >= step)
            .map(|&other| run.line(other));
        let is_last_round =
            later.clone().all(|line| line >= run.line(step) && !run.text.calls_search(line));
        // Within a loop, it may also leave by the condition's `else`.
        let leaves = |line: u32| {
            run.text.outline.mentions(line, &["break", "return"])
                && (run.holds(step) == Some(true)
                    || line != run.line(step) && run.text.loop_around(line).is_some())
        };
        (is_last_round && later.any(leaves)).then_some(step)
    }

    /// A call has all of the answer.
    fn not_taken(&self, call: usize) -> Option<DeadEnd> {
        let run = self.run;
        let base = self.conditions(call).find(|&step| Some(run.line(step)) == self.base_line);
        let step = match (base, self.exit(call)) {
            (Some(base), _) if run.holds(base) == Some(false) => base,
            // It was taken, and then lost in some other way.
            (_, Some(exit))
                if base == Some(exit)
                    || self.records.iter().any(|&it| run.search_call_at(it) == Some(call)) =>
            {
                return None;
            }
            (_, exit) => exit.or(self
                .conditions(call)
                .find(|&step| run.text.outline.code(run.line(step)).contains("=="))
                .filter(|&step| run.holds(step) == Some(false)))?,
        };
        Some((Fault::new("not-taken"), call, step))
    }

    /// These calls have the beginning of the answer, and none goes on with the choice `next`.
    fn not_extended(&self, calls: &[usize], next: i64) -> Option<DeadEnd> {
        let run = self.run;
        let is_search_loop = |&step: &usize| {
            run.text.is_loop(run.line(step)) && run.text.has_recursion(run.line(step))
        };
        let first_loop = |call: usize| run.calls[call].steps.iter().copied().find(is_search_loop);
        let own_line = self.reading.call_lines.get(&next).copied();
        let decides = |&step: &usize| match own_line {
            Some(line) => line == run.line(step) || run.text.parent(line) == Some(run.line(step)),
            // Before its loop, a call has no candidate yet.
            None => {
                self.reading.candidate_at(&run.moments[step]) == Some(next)
                    && (first_loop(run.moments[step].call).is_none_or(|first| first <= step))
            }
        };
        if let Some((call, step)) =
            calls.iter().find_map(|&call| Some((call, self.conditions(call).rfind(decides)?)))
        {
            return Some(self.cut(call, step));
        }
        let last = *calls.last()?;
        if let Some(step) = self.exit(last) {
            return Some(self.cut(last, step));
        }

        let in_loop =
            self.conditions(last).rfind(|&step| run.text.loop_around(run.line(step)).is_some());
        match (first_loop(last), in_loop, run.children(last).first()) {
            (Some(step), ..) if self.reading.candidate.is_some() => {
                Some((Fault::new("never-tried"), last, step))
            }
            (Some(step), None, None) => Some((Fault::new("never-tried"), last, step)),
            (Some(step), _, None) => Some((Fault::new("no-round"), last, step)),
            (.., Some(&child)) => {
                self.chosen(child).map(|_| (Fault::new("no-branch"), last, run.start(last)))
            }
            _ => Some(self.cut(last, self.conditions(last).next_back()?)),
        }
    }

    /// If just one of the cells that the condition reads has been marked by the search, it is named.
    fn cut(&self, call: usize, step: usize) -> DeadEnd {
        let (run, step) = (self.run, self.run.deciding_step(step));
        let (first, now) = (
            &run.moments[run.path(call).last().map_or(0, |root| run.start(root))],
            &run.moments[step],
        );
        let is_marked = |cell: &Cell| matches!([first, now].map(|it| cell.value(it)), [Some(old), Some(new)] if old != new);
        let marked: Vec<_> =
            run.reads(step).filter(|cell| !cell.indices.is_empty() && is_marked(cell)).collect();
        let message = match &marked[..] {
            [cell] => cell
                .value(now)
                .map(|value| Fault::new("cut-by-mark").with("variable", cell).with("value", value)),
            _ => None,
        };
        (message.unwrap_or(Fault::new("cut")), call, step)
    }

    /// A search for one answer that has one, and whose caller goes on with its loop.
    pub fn success_ignored(&self) -> Option<Clue> {
        let run = self.run;
        let is_answer = |call: &usize| {
            self.answers.iter().any(|answer| self.chosen(*call) == Some(&self.in_own_form(answer)))
        };
        let found = run
            .search_calls()
            .filter(is_answer)
            .last()
            .filter(|_| matches!(self.exercise.task, Task::One | Task::Exists))?;
        let mut last_lines = run.calls[found]
            .steps
            .iter()
            .rev()
            .take(2)
            .map(|&step| run.text.outline.code(run.line(step)));
        let gives_result = last_lines.any(|code| code.to_lowercase().contains("return true"));
        run.path(found).filter(|_| gives_result).find_map(|call| {
            let (parent, made, end) =
                (run.search_parent(call)?, run.call_step(call)?, run.calls[call].end?);
            let search_loop = run.text.loop_around(run.line(made))?;
            let goes_on = run.calls[parent]
                .steps
                .iter()
                .any(|&step| step >= end && run.line(step) == search_loop);
            let message = Fault::new("success-ignored").with("inner", &run.calls[call].label);
            goes_on.then(|| Clue { line: Some(run.line(made)), ..self.clue(message, parent, end) })
        })
    }
}
