//! Compares an output with the right one, and says how they differ.

use std::collections::{HashMap, HashSet};

use quay_lui_core::Fault;

use crate::exercise::{Answer, Breach, Task};
use crate::notation::{Meaning, Notation, Printed, row_and_column};
use crate::{Case, Exercise};

/// What is printed when there is no answer.
const NONE: i64 = -1;

/// What a difference says about the program's search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Symptom {
    Illegal(Answer),
    Repeated(Answer),
    /// The first came before the second.
    OutOfOrder(Answer, Answer),
    Missing(Answer),
    /// The program has found fewer answers than there are, or missed the best. It may have found none.
    TooFew {
        has_found_none: bool,
    },
    /// It has found more, or a better one than there is.
    TooMany,
    NoMinusOne,
    Format,
}

pub(crate) struct Difference {
    pub symptom: Symptom,
    /// Its code names the page's message `difference-<code>`.
    pub message: Fault,
    /// Where the text at fault begins in the output.
    pub offset: Option<usize>,
}

/// The first case whose output is wrong.
pub(crate) struct Mismatch {
    pub case: usize,
    pub differences: Vec<Difference>,
}

enum Expected {
    Number(i64),
    All(Vec<Answer>),
    /// Any answer will do, or any of the same length.
    Like(Answer),
}

fn difference(symptom: Symptom, message: Fault, printed: Option<&Printed>) -> Difference {
    Difference { symptom, message, offset: printed.map(|it| it.offset) }
}

fn unreadable(printed: &Printed, example: String) -> Difference {
    let message = Fault::new("unreadable").with("printed", printed.text).with("example", example);
    difference(Symptom::Format, message, Some(printed))
}

fn extra(printed: &Printed) -> Difference {
    difference(Symptom::Format, Fault::new("extra").with("printed", printed.text), Some(printed))
}

impl Exercise {
    fn expected(&self, case: &Case) -> Expected {
        let all = || self.answers(case, usize::MAX);
        let expected = match self.task {
            Task::List | Task::CountAndList => {
                Some(all()).filter(|all| !all.is_empty()).map(Expected::All)
            }
            Task::Count => Some(Expected::Number(all().len() as i64)),
            Task::Exists => Some(Expected::Number(self.answers(case, 1).len() as i64)),
            Task::One => self.answers(case, 1).pop().map(Expected::Like),
            Task::Longest => all().into_iter().max_by_key(Vec::len).map(Expected::Like),
            Task::Best(scoring) => self.best_score(case, scoring).map(Expected::Number),
        };
        expected.unwrap_or(Expected::Number(NONE))
    }

    /// Whether several outputs are right for one input.
    pub fn has_many_outputs(&self) -> bool {
        matches!(self.task, Task::One | Task::Longest)
    }

    /// A right output for these cases.
    pub fn output(&self, cases: &[Case]) -> String {
        let lines = |case| match self.expected(case) {
            Expected::Number(number) => format!("{number}\n"),
            Expected::Like(answer) => self.notation.write(case, &answer) + "\n",
            Expected::All(all) => {
                let answers: Vec<_> =
                    all.iter().map(|answer| self.notation.brief(answer)).collect();
                let count =
                    matches!(self.task, Task::CountAndList).then(|| format!("{}\n", all.len()));
                format!("{}{}\n", count.unwrap_or_default(), answers.join(" "))
            }
        };
        cases.iter().map(lines).collect()
    }

    /// How this output differs from a right one, in the first case where it does.
    pub fn differences(&self, cases: &[Case], output: &str) -> Vec<Fault> {
        let differences = self.check(cases, output).map(|mismatch| mismatch.differences);
        differences.into_iter().flatten().map(|difference| difference.message).collect()
    }

    pub(crate) fn check(&self, cases: &[Case], output: &str) -> Option<Mismatch> {
        let printed = self.notation.read(output);
        let mut rest = &printed[..];
        cases.iter().enumerate().find_map(|(index, case)| {
            let expected = self.expected(case);
            // Line breaks are free, so a case takes as much as it needs, and the last takes all.
            let share =
                if index + 1 == cases.len() { rest.len() } else { self.share(case, &expected) };
            let own = rest.split_off(..share.min(rest.len()))?;
            let differences = match &expected {
                Expected::Number(number) => self.compare_number(case, *number, own),
                Expected::All(all) => self.compare_all(case, all, own),
                Expected::Like(answer) => self.compare_one(case, Some(answer), own),
            };
            (!differences.is_empty()).then_some(Mismatch { case: index, differences })
        })
    }

    /// How many numbers and answers a right output has.
    fn share(&self, case: &Case, expected: &Expected) -> usize {
        match expected {
            Expected::Number(_) => 1,
            Expected::All(all) => all.len() + usize::from(matches!(self.task, Task::CountAndList)),
            Expected::Like(answer) => self.notation.read(&self.notation.write(case, answer)).len(),
        }
    }

    fn compare_number(&self, case: &Case, expected: i64, printed: &[Printed]) -> Vec<Difference> {
        let first = printed.first();
        let wrong = |symptom, code| {
            let message = Fault::new(code)
                .with("expected", expected)
                .with("printed", first.map_or("", |it| it.text));
            vec![difference(symptom, message, first)]
        };
        let fewer = |has_found_none| Symptom::TooFew { has_found_none };
        match (first.map(|it| &it.meaning), self.task) {
            (Some(&Meaning::Number(number)), _) if number == expected => {
                printed.get(1).map(extra).into_iter().collect()
            }
            (None, _) if expected == NONE => wrong(Symptom::NoMinusOne, "no-minus-one"),
            (None, _) => wrong(Symptom::Format, "nothing"),
            (_, Task::List | Task::CountAndList) => self.compare_all(case, &[], printed),
            (_, Task::One | Task::Longest) => self.compare_one(case, None, printed),
            (Some(&Meaning::Number(number)), Task::Count) if number < expected => {
                wrong(fewer(number == 0), "too-few")
            }
            (Some(Meaning::Number(_)), Task::Count) => wrong(Symptom::TooMany, "too-many"),
            (Some(Meaning::Number(0)), Task::Exists) => wrong(fewer(true), "said-none"),
            (Some(Meaning::Number(1)), Task::Exists) => wrong(Symptom::TooMany, "said-some"),
            (Some(Meaning::Number(NONE)), Task::Best(_)) => wrong(fewer(true), "said-none"),
            // A record that was never set is 0, or larger than any count of items.
            (Some(&Meaning::Number(number)), Task::Best(_)) if expected == NONE => {
                let is_unset = number == 0 || number > case.n() as i64;
                wrong(if is_unset { Symptom::NoMinusOne } else { Symptom::TooMany }, "said-some")
            }
            (Some(&Meaning::Number(number)), Task::Best(scoring)) => {
                if (number > expected) == scoring.is_lower_better {
                    wrong(fewer(true), "not-best")
                } else {
                    wrong(Symptom::TooMany, "too-good")
                }
            }
            _ => first.map(|it| unreadable(it, expected.to_string())).into_iter().collect(),
        }
    }

    /// `like` is a right answer, if there is one.
    fn compare_one(
        &self,
        case: &Case,
        like: Option<&Answer>,
        printed: &[Printed],
    ) -> Vec<Difference> {
        let example = like.map_or(NONE.to_string(), |like| self.notation.write(case, like));
        let none_found = |code| {
            let message = Fault::new(code).with("printed", NONE).with("expected", &example);
            vec![difference(Symptom::TooFew { has_found_none: true }, message, printed.first())]
        };
        let Some(first) = printed.first() else { return none_found("nothing") };
        if printed.len() == 1 && first.meaning == Meaning::Number(NONE) {
            return none_found("said-none");
        }
        let number = |it: &Printed| {
            if let Meaning::Number(number) = it.meaning { Some(number) } else { None }
        };
        let numbers: Vec<i64> = printed.iter().map_while(number).collect();
        let (answer, count) = match (self.notation, &first.meaning) {
            (Notation::Numbers | Notation::Grid(_), _) if numbers.len() < printed.len() => {
                return vec![unreadable(&printed[numbers.len()], example)];
            }
            (Notation::Numbers, _) => (numbers, printed.len()),
            (Notation::Grid(grid), _) => match (grid.read)(case, &numbers) {
                Ok(answer) => (answer, printed.len()),
                Err(rule) => {
                    let message = Fault::new("illegal-grid").with("rule", rule);
                    return vec![difference(Symptom::Format, message, Some(first))];
                }
            },
            (_, Meaning::Answer(answer)) => (answer.clone(), 1),
            _ => return vec![unreadable(first, example)],
        };
        let is_too_short = matches!(self.task, Task::Longest)
            && like.is_some_and(|like| like.len() > answer.len());
        let too_short = is_too_short.then(|| {
            let message =
                Fault::new("not-longest").with("printed", first.text).with("expected", &example);
            difference(Symptom::TooFew { has_found_none: true }, message, Some(first))
        });
        self.illegal(case, &answer, first)
            .or(too_short)
            .or(printed.get(count).map(extra))
            .into_iter()
            .collect()
    }

    /// The facts that a `rule-` message may name.
    pub(crate) fn with_breach(
        &self,
        message: Fault,
        case: &Case,
        answer: &[i64],
        breach: Breach,
    ) -> Fault {
        let Breach { rule, place } = breach;
        let square = match self.notation {
            Notation::Grid(grid) if place < answer.len() => (grid.square)(case, &answer[..=place]),
            _ => 0,
        };
        let (row, column) = row_and_column(square);
        message
            .with("rule", rule)
            .with("answer", self.notation.brief(answer))
            .with(
                "choice",
                answer.get(place).map(|&choice| self.notation.choice(choice)).unwrap_or_default(),
            )
            .with("place", place + 1)
            .with("length", self.length(case).unwrap_or(0))
            .with("row", row)
            .with("column", column)
    }

    fn illegal(&self, case: &Case, answer: &Answer, printed: &Printed) -> Option<Difference> {
        let is_grid = matches!(self.notation, Notation::Grid(_));
        let message = if is_grid { Fault::new("illegal-grid") } else { Fault::new("illegal") };
        let message = self.with_breach(message, case, answer, self.breach(case, answer)?);
        Some(difference(Symptom::Illegal(answer.clone()), message, Some(printed)))
    }

    /// The first difference of each kind.
    fn compare_all(&self, case: &Case, all: &[Answer], mut printed: &[Printed]) -> Vec<Difference> {
        let brief = |answer: &Answer| self.notation.brief(answer);
        let example = || all.first().map_or(NONE.to_string(), brief);
        let count =
            matches!(self.task, Task::CountAndList).then(|| printed.split_off_first()).flatten();
        let ranks: HashMap<&Answer, usize> = all.iter().zip(0..).collect();
        let (mut seen, mut latest) = (HashSet::new(), None::<&Answer>);
        let (mut stray, mut illegal, mut repeated, mut disorder) = (None, None, None, None);
        for item in printed {
            match &item.meaning {
                // Alone, it says that there are no answers, so all are missing.
                Meaning::Number(NONE) if printed.len() == 1 => {}
                Meaning::Number(NONE) => stray = stray.or_else(|| Some(extra(item))),
                Meaning::Answer(answer) if !ranks.contains_key(answer) => {
                    illegal = illegal.or_else(|| self.illegal(case, answer, item));
                }
                Meaning::Answer(answer) if !seen.insert(answer) => {
                    let message = Fault::new("repeated").with("answer", brief(answer));
                    repeated.get_or_insert(difference(
                        Symptom::Repeated(answer.clone()),
                        message,
                        Some(item),
                    ));
                }
                Meaning::Answer(answer) => {
                    if let Some(before) =
                        latest.replace(answer).filter(|before| ranks[before] > ranks[answer])
                    {
                        let message = Fault::new("order")
                            .with("first", brief(before))
                            .with("second", brief(answer));
                        let symptom = Symptom::OutOfOrder(before.clone(), answer.clone());
                        disorder.get_or_insert(difference(symptom, message, Some(item)));
                    }
                }
                _ => stray = stray.or_else(|| Some(unreadable(item, example()))),
            }
        }
        if let Some(count) = count.filter(|count| !matches!(count.meaning, Meaning::Number(_))) {
            return vec![unreadable(count, all.len().to_string())];
        }
        // What could not be read may well be the answers that seem to be missing.
        let missing =
            all.iter().find(|answer| stray.is_none() && !seen.contains(answer)).map(|answer| {
                let more = all.len() - seen.len() - 1;
                let message = if more == 0 {
                    Fault::new("missing")
                } else {
                    Fault::new("many-missing").with("more", more)
                };
                let message = message.with("answer", brief(answer));
                difference(Symptom::Missing(answer.clone()), message, None)
            });
        let miscount =
            count.filter(|count| count.meaning != Meaning::Number(all.len() as i64)).map(|count| {
                let message =
                    Fault::new("miscount").with("printed", count.text).with("expected", all.len());
                difference(Symptom::Format, message, Some(count))
            });
        [illegal, repeated, missing, disorder, stray, miscount].into_iter().flatten().collect()
    }
}
