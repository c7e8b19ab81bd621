//! Works out how a program's search holds what it has chosen so far.
//!
//! Programs keep that in an array, a growing list, an argument, a running sum, or nowhere but in a
//! loop's variable. Each of those is tried, and the one that spells the most legal beginnings of
//! answers is believed.

use std::collections::{HashMap, HashSet};

use super::expression::{Mention, number};
use super::recording::Moment;
use super::run::Run;
use crate::exercise::Answer;
use crate::notation::square;
use crate::{Case, Exercise};

/// What is added to a program's number to get the exercise's: it may count from 0, also in a square.
const OFFSETS: [i64; 4] = [0, 1, -1, square(1, 1)];
/// No answer has more choices, and a search that runs away must not cost more.
const LONGEST: usize = 100;

/// A run on one case, and the right answers of that case.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub case: &'a Case,
    pub run: &'a Run,
    pub answers: &'a [Answer],
}

/// Where a call's latest choice can be seen.
#[derive(Clone, Copy, PartialEq)]
enum Source<'a> {
    /// The item that this list or text has gained since the parent began.
    Growth(&'a str),
    /// Its value in the parent, as that makes the call.
    InParent(&'a Mention),
    /// How much this number has changed since the parent began.
    Change(&'a str),
    /// Two arguments that are a row and a column. Whether the first call's square is a choice.
    Square(&'a str, &'a str, bool),
    Argument(&'a str),
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Chose(i64),
    /// As when an item is skipped.
    Nothing,
    Unknown,
}

/// How to read the choices of one program.
#[derive(Default)]
pub struct Reading<'a> {
    source: Option<Source<'a>>,
    offset: i64,
    /// Which of the exercise's other forms they are in, unless they are the answers' own values.
    pub form: Option<usize>,
    /// Whether some calls choose nothing, so that their depth is not the number of choices.
    pub skips: bool,
    /// With its offset, this gives the choice that a call is looking at, before the check.
    pub candidate: Option<(&'a Mention, i64)>,
    /// Where each choice has a call of its own, outside any loop: the line of that call.
    pub call_lines: HashMap<i64, u32>,
}

impl Source<'_> {
    fn label(self, run: &Run, call: usize) -> Option<Label> {
        let own = &run.moments[run.start(call)];
        let parent = match (run.search_parent(call), self) {
            (None, Self::Square(.., true)) => own,
            (None, _) => return Some(Label::Nothing),
            (Some(parent), _) => &run.moments[run.start(parent)],
        };
        let coordinate = |name| number(own.value(name)?).filter(|number| number.abs() < 100);
        Some(Label::Chose(match self {
            Self::Growth(name) => {
                let (old, new) = (parent.value(name)?.part_count()?, own.value(name)?);
                match new.part_count()?.checked_sub(old)? {
                    0 => return Some(Label::Nothing),
                    1 => number(&new.part(old)?)?,
                    _ => return None,
                }
            }
            Self::InParent(mention) => mention.number(&run.moments[run.call_step(call)?])?,
            Self::Change(name) => {
                match number(own.value(name)?)?.checked_sub(number(parent.value(name)?)?)? {
                    0 => return Some(Label::Nothing),
                    change => change.checked_abs()?,
                }
            }
            Self::Square(row, column, _) => square(coordinate(row)?, coordinate(column)?),
            Self::Argument(name) => number(own.value(name)?)?,
        }))
    }
}

/// For each call. With no source, only the first calls are known, which have chosen nothing.
fn labels(source: Option<Source>, run: &Run) -> Vec<Label> {
    let mut labels = vec![Label::Unknown; run.calls.len()];
    for call in run.search_calls() {
        let is_first = run.search_parent(call).is_none();
        let label =
            source.map_or(is_first.then_some(Label::Nothing), |source| source.label(run, call));
        labels[call] = label.unwrap_or(Label::Unknown);
    }
    labels
}

/// Whether it changes while one call runs, or is a loop's variable even if that loop has one round.
fn varies(run: &Run, mention: &Mention) -> bool {
    let is_of_loop = |step: usize| {
        run.text.is_loop(run.line(step)) && run.assigned(run.line(step)).any(|it| it == mention)
    };
    run.search_steps().any(is_of_loop)
        || run.search_calls().any(|call| {
            let mut values =
                run.calls[call].steps.iter().filter_map(|&step| mention.number(&run.moments[step]));
            values.next().is_some_and(|first| values.any(|value| value != first))
        })
}

/// Among equally good ones, the earliest is believed.
fn sources(run: &Run) -> Vec<Source<'_>> {
    let Some(root) = run.search_calls().next() else { return Vec::new() };
    let mut lines: Vec<u32> = run.search_steps().map(|step| run.line(step)).collect();
    lines.sort_unstable();
    lines.dedup();
    let mut mentions = Vec::new();
    for mention in lines.into_iter().flat_map(|line| run.mentions(line)) {
        if !mentions.contains(&mention) {
            mentions.push(mention);
        }
    }
    let (varying, steady): (Vec<_>, Vec<_>) =
        mentions.into_iter().partition(|mention| varies(run, mention));
    let (first, arguments) = (&run.moments[run.start(root)], &run.calls[root].arguments);
    let names = || first.variables().map(|variable| variable.name.as_str());
    let squares = arguments
        .windows(2)
        .flat_map(|pair| [false, true].map(|all| Source::Square(&pair[0], &pair[1], all)));
    let mut sources: Vec<_> = names().map(Source::Growth).collect();
    sources.extend(varying.into_iter().map(Source::InParent));
    sources.extend(names().map(Source::Change));
    sources.extend(steady.into_iter().map(Source::InParent));
    sources.extend(squares.chain(arguments.iter().map(|name| Source::Argument(name))));
    sources
}

/// What each call has chosen. Below a call that fails the test, nothing is known.
fn spell(
    run: &Run,
    labels: &[Label],
    offset: i64,
    mut test: impl FnMut(&[i64]) -> bool,
) -> Vec<Option<Answer>> {
    let mut chosen: Vec<Option<Answer>> = vec![None; labels.len()];
    for call in run.search_calls() {
        let before =
            run.search_parent(call).map_or(Some(&[][..]), |parent| chosen[parent].as_deref());
        chosen[call] = match (before, labels[call]) {
            (Some(before), Label::Nothing) => Some(before.to_vec()),
            (Some(before), Label::Chose(label)) => {
                Some([before, &[label.saturating_add(offset)]].concat()).filter(|it| test(it))
            }
            _ => None,
        };
    }
    chosen
}

/// Says which lists of choices can begin an answer of one case.
struct Beginnings<'a> {
    exercise: &'a Exercise,
    case: &'a Case,
    values: Vec<i64>,
    /// For each other form, every beginning of a right answer.
    others: Vec<HashSet<Answer>>,
}

impl<'a> Beginnings<'a> {
    fn new(exercise: &'a Exercise, Example { case, answers, .. }: Example<'a>) -> Self {
        let mut others: Vec<HashSet<Answer>> = Vec::new();
        for (form, answer) in answers
            .iter()
            .flat_map(|answer| (exercise.other_forms)(case, answer).into_iter().enumerate())
        {
            others.resize_with(others.len().max(form + 1), HashSet::new);
            others[form].extend((1..=answer.len()).map(|length| answer[..length].to_vec()));
        }
        Self { exercise, case, values: (exercise.choices)(case), others }
    }

    /// All but its last choice must have passed already.
    fn has(&self, form: Option<usize>, chosen: &[i64]) -> bool {
        match (form, chosen) {
            (None, [before @ .., last]) => {
                Some(before.len()) != self.exercise.length(self.case)
                    && self.values.contains(last)
                    && (self.exercise.broken_rule)(self.case, before, *last).is_none()
            }
            _ => {
                form.and_then(|form| self.others.get(form)).is_some_and(|all| all.contains(chosen))
            }
        }
    }

    /// How many different ones the calls spell.
    fn count(&self, run: &Run, labels: &[Label], form: Option<usize>, offset: i64) -> usize {
        let mut found = HashSet::new();
        found.extend(
            spell(run, labels, offset, |chosen| self.has(form, chosen)).into_iter().flatten(),
        );
        found.remove(&Vec::new());
        found.len()
    }
}

impl<'a> Reading<'a> {
    pub fn infer(exercise: &Exercise, examples: &[Example<'a>]) -> Self {
        let beginnings: Vec<_> =
            examples.iter().map(|&example| Beginnings::new(exercise, example)).collect();
        let forms = (0..beginnings.iter().map(|it| it.others.len()).max().unwrap_or(0)).map(Some);
        let mut labelled: Vec<(Source, Vec<Vec<Label>>)> = Vec::new();
        for source in examples.iter().flat_map(|example| sources(example.run)) {
            if labelled.iter().all(|(other, _)| *other != source) {
                labelled.push((
                    source,
                    examples.iter().map(|example| labels(Some(source), example.run)).collect(),
                ));
            }
        }

        let (mut reading, mut best_count, mut best_labels) = (Self::default(), 0, Vec::new());
        for form in [None].into_iter().chain(forms) {
            for ((source, labels), offset) in
                labelled.iter().flat_map(|source| OFFSETS.map(|offset| (source, offset)))
            {
                let count = (0..examples.len())
                    .map(|at| beginnings[at].count(examples[at].run, &labels[at], form, offset))
                    .sum();
                if count > best_count {
                    (best_count, best_labels) = (count, labels.concat());
                    reading = Self { source: Some(*source), offset, form, ..Self::default() };
                }
            }
        }

        // `x[i] = j` comes after the check, so `x[i]` lags behind `j`, and is the worse candidate.
        let lags = |mention: &Mention| {
            examples.iter().any(|example| {
                !mention.is_whole() && example.run.is_changed_by_search(&mention.name)
            })
        };
        let candidates = labelled.iter().filter_map(|(source, own)| match source {
            Source::InParent(mention) => {
                Some((*mention, constant_gap(&best_labels, &own.concat(), reading.offset)?))
            }
            _ => None,
        });
        reading.candidate = candidates.min_by_key(|(mention, _)| lags(mention));
        for Example { run, .. } in examples {
            for (call, label) in labels(reading.source, run).into_iter().enumerate() {
                reading.skips |= label == Label::Nothing && run.search_parent(call).is_some();
                let line = run
                    .call_step(call)
                    .map(|step| run.line(step))
                    .filter(|&line| run.text.loop_around(line).is_none());
                if let (Label::Chose(label), Some(line), None) = (label, line, reading.candidate) {
                    reading.call_lines.insert(label.saturating_add(reading.offset), line);
                }
            }
        }
        reading
    }

    /// For each call, where it is known.
    pub fn chosen(&self, run: &Run) -> Vec<Option<Answer>> {
        spell(run, &labels(self.source, run), self.offset, |chosen| chosen.len() <= LONGEST)
    }

    pub fn candidate_at(&self, moment: &Moment) -> Option<i64> {
        let (mention, offset) = self.candidate?;
        mention.number(moment)?.checked_add(offset)
    }
}

/// The offset that turns `others` into the choices, wherever a choice is made.
fn constant_gap(labels: &[Label], others: &[Label], offset: i64) -> Option<i64> {
    let mut gaps = labels.iter().zip(others).filter_map(|pair| match pair {
        (Label::Chose(label), Label::Chose(other)) => {
            Some(label.saturating_add(offset).checked_sub(*other))
        }
        (Label::Chose(_), _) => Some(None),
        _ => None,
    });
    let gap = gaps.next()?.filter(|gap| OFFSETS.contains(gap))?;
    gaps.all(|other| other == Some(gap)).then_some(gap)
}
