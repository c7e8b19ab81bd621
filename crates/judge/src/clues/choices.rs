//! Works out what each search call has chosen so far.
//!
//! Programs keep that in an array, a growing list, an argument, a running sum, or nowhere but in a
//! loop's variable. Each of those is tried, and the one that spells the most legal beginnings of
//! answers is believed.

use std::collections::HashSet;

use quay_lui_tracer::Value;

use super::expression::{Mention, number};
use super::recording::Moment;
use super::run::Run;
use crate::exercise::Answer;
use crate::notation::square;
use crate::{Case, Exercise};

/// What is added to a program's number to get the exercise's: it may count from 0, also in a square.
const OFFSETS: [i64; 4] = [0, 1, -1, square(1, 1)];

/// Where a call's latest choice can be seen.
#[derive(Clone, PartialEq)]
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

pub struct Choices<'a> {
    /// 0 if they are the answers' own values, or else one more than the index of one of their other forms.
    pub form: usize,
    /// For each search call, where it is known.
    chosen: Vec<Option<Answer>>,
    /// These also give a call's candidate, with the offset, while it is being checked.
    candidates: Vec<(&'a Mention, i64)>,
}

fn square_of(row: &Value, column: &Value) -> Option<i64> {
    let small = |value| number(value).filter(|number| number.abs() < 100);
    Some(square(small(row)?, small(column)?))
}

impl Source<'_> {
    fn label(&self, run: &Run, call: usize) -> Option<Label> {
        let own = &run.moments[run.start(call)];
        let parent = match (run.search_parent(call), self) {
            (None, Self::Square(.., true)) => own,
            (None, _) => return Some(Label::Nothing),
            (Some(parent), _) => &run.moments[run.start(parent)],
        };
        Some(Label::Chose(match *self {
            Self::Growth(name) => {
                let (old, new) = (parent.value(name)?.part_count()?, own.value(name)?);
                match new.part_count()?.checked_sub(old)? {
                    0 => return Some(Label::Nothing),
                    1 => number(&new.part(old)?)?,
                    _ => return None,
                }
            }
            Self::InParent(mention) => mention.number(&run.moments[run.call_step(call)?])?,
            Self::Change(name) => match number(own.value(name)?)?.checked_sub(number(parent.value(name)?)?)? {
                0 => return Some(Label::Nothing),
                change => change.checked_abs()?,
            },
            Self::Square(row, column, _) => square_of(own.value(row)?, own.value(column)?)?,
            Self::Argument(name) => number(own.value(name)?)?,
        }))
    }

    /// For each call.
    fn labels(&self, run: &Run) -> Vec<Label> {
        let mut labels = vec![Label::Unknown; run.calls.len()];
        run.search_calls().for_each(|call| labels[call] = self.label(run, call).unwrap_or(Label::Unknown));
        labels
    }
}

/// Whether it changes while one call runs, as a loop's variable does.
fn varies(run: &Run, mention: &Mention) -> bool {
    run.search_calls().any(|call| {
        let mut values = run.calls[call].steps.iter().filter_map(|&step| mention.number(&run.moments[step]));
        values.next().is_some_and(|first| values.any(|value| value != first))
    })
}

/// Among equally good ones, the earliest is believed.
fn sources(run: &Run) -> Vec<Source<'_>> {
    let Some(root) = run.search_calls().next() else { return Vec::new() };
    let mut mentions = Vec::new();
    let mut lines: Vec<u32> = run.search_calls().flat_map(|call| &run.calls[call].steps).map(|&it| run.line(it)).collect();
    lines.sort_unstable();
    lines.dedup();
    for mention in lines.into_iter().flat_map(|line| run.mentions(line)) {
        if !mentions.contains(&mention) {
            mentions.push(mention);
        }
    }
    let (varying, steady): (Vec<_>, Vec<_>) = mentions.into_iter().partition(|mention| varies(run, mention));
    let (first, arguments) = (&run.moments[run.start(root)], &run.calls[root].arguments);
    let names = || first.variables().map(|variable| variable.name.as_str());
    let squares = arguments.windows(2).flat_map(|pair| [false, true].map(|all| Source::Square(&pair[0], &pair[1], all)));
    let mut sources: Vec<_> = names().map(Source::Growth).collect();
    sources.extend(varying.into_iter().map(Source::InParent));
    sources.extend(names().map(Source::Change));
    sources.extend(steady.into_iter().map(Source::InParent));
    sources.extend(squares.chain(arguments.iter().map(|name| Source::Argument(name))));
    sources
}

/// What each call has chosen. Below a call that fails the test, nothing is known.
fn spell(run: &Run, labels: &[Label], offset: i64, mut test: impl FnMut(&[i64]) -> bool) -> Vec<Option<Answer>> {
    let mut chosen: Vec<Option<Answer>> = vec![None; labels.len()];
    for call in run.search_calls() {
        let before = run.search_parent(call).map_or(Some(&[][..]), |parent| chosen[parent].as_deref());
        chosen[call] = match (before, labels[call]) {
            (Some(before), Label::Nothing) => Some(before.to_vec()),
            (Some(before), Label::Chose(label)) => Some([before, &[label.saturating_add(offset)]].concat()).filter(|it| test(it)),
            _ => None,
        };
    }
    chosen
}

impl<'a> Choices<'a> {
    /// `answers` are right ones. With no evidence, only the first calls are known, which have chosen nothing.
    pub fn infer(exercise: &Exercise, case: &Case, run: &'a Run, answers: &[Answer]) -> Self {
        let mut beginnings: Vec<HashSet<Answer>> = Vec::new();
        for (form, answer) in answers.iter().flat_map(|answer| (exercise.other_forms)(case, answer).into_iter().enumerate()) {
            beginnings.resize_with(beginnings.len().max(form + 1), HashSet::new);
            beginnings[form].extend((1..=answer.len()).map(|length| answer[..length].to_vec()));
        }
        let (values, length) = ((exercise.choices)(case), exercise.length(case).unwrap_or(usize::MAX));
        let is_legal = |form: usize, chosen: &[i64]| match (form.checked_sub(1), chosen.split_last()) {
            (None, Some((last, before))) => {
                before.len() < length && values.contains(last) && (exercise.broken_rule)(case, before, *last).is_none()
            }
            (other, _) => other.is_some_and(|other| beginnings[other].contains(chosen)),
        };

        let labelled: Vec<_> = sources(run).into_iter().map(|source| (source.labels(run), source)).collect();
        let unknown = |call: usize| if run.search_parent(call).is_none() { Label::Nothing } else { Label::Unknown };
        let nothing_known: Vec<Label> = (0..run.calls.len()).map(unknown).collect();
        let mut best = ((0, 0), &nothing_known, 0, 0);
        for ((labels, _), form, offset) in labelled.iter().flat_map(|source| {
            (0..=beginnings.len()).flat_map(move |form| OFFSETS.map(|offset| (source, form, offset)))
        }) {
            let mut legal = HashSet::new();
            spell(run, labels, offset, |chosen| is_legal(form, chosen) && (legal.insert(chosen.to_vec()) || true));
            // Where a program has made no legal choice, one whose values are all possible is the next best.
            let is_value = |label: &&Label| matches!(label, Label::Chose(it) if values.contains(&it.saturating_add(offset)));
            let score = (legal.len(), usize::from(labels.iter().any(|label| is_value(&label))));
            if score.0 > best.0.0 || best.0 == (0, 0) && score > best.0 {
                best = (score, labels, form, offset);
            }
        }

        let (_, labels, form, offset) = best;
        let candidates = labelled.iter().filter_map(|(own, source)| {
            let Source::InParent(mention) = source else { return None };
            let mut gaps = labels.iter().zip(own).filter_map(|pair| match pair {
                (Label::Chose(label), Label::Chose(own)) => Some(label.saturating_add(offset).checked_sub(*own)),
                (Label::Chose(_), _) => Some(None),
                _ => None,
            });
            let gap = gaps.next()?.filter(|gap| OFFSETS.contains(gap))?;
            gaps.all(|other| other == Some(gap)).then_some((*mention, gap))
        });
        let mut candidates: Vec<_> = candidates.collect();
        // `x[i] = j` comes after the check, so `x[i]` lags behind `j`.
        let is_assigned = |mention: &Mention| !mention.is_whole() && run.search_calls().any(|call| {
            run.calls[call].steps.iter().any(|&step| run.changes(step).any(|(name, ..)| name == mention.name))
        });
        candidates.sort_by_cached_key(|(mention, _)| is_assigned(mention));
        Self { form, chosen: spell(run, labels, offset, |chosen| chosen.len() <= 100), candidates }
    }

    pub fn of(&self, call: usize) -> Option<&[i64]> {
        self.chosen[call].as_deref()
    }

    pub fn knows_candidates(&self) -> bool {
        !self.candidates.is_empty()
    }

    /// The choice that a call is looking at.
    pub fn candidate(&self, moment: &Moment) -> Option<i64> {
        let (mention, offset) = self.candidates.first()?;
        mention.number(moment)?.checked_add(*offset)
    }
}
