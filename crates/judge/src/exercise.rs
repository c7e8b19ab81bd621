//! What the judge knows of an exercise: its cases, and the rules that its answers keep.
//!
//! An answer is a list of choices, each a number. The rules alone give every right answer, and the
//! reason why another is wrong.

use quay_lui_core::Random;

use crate::Case;
use crate::notation::Notation;

pub(crate) type Answer = Vec<i64>;
/// It names the page's message `rule-<name>`.
pub(crate) type Rule = &'static str;

#[derive(Clone, Copy)]
pub(crate) enum Task {
    /// Every answer in order, or -1.
    List,
    /// How many answers there are, and then each.
    CountAndList,
    Count,
    /// 1 if there is an answer, or else 0.
    Exists,
    /// Any answer, or -1.
    One,
    /// Any of the longest answers.
    Longest,
    /// The best score of an answer, or -1.
    Best(Scoring),
}

#[derive(Clone, Copy)]
pub(crate) struct Scoring {
    pub score: fn(&Case, &[i64]) -> i64,
    pub is_lower_better: bool,
    /// The best score, where trying every answer would take too long.
    pub shortcut: Option<fn(&Case) -> Option<i64>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// An answer has this many choices.
    Length(fn(&Case) -> usize),
    /// An answer passes this test, or else it breaks this rule.
    Test(fn(&Case, &[i64]) -> bool, Rule),
}

#[derive(Clone, Copy)]
pub struct Exercise {
    pub name: &'static str,
    pub(crate) task: Task,
    pub(crate) notation: Notation,

    /// Every value that a choice may have, in the order in which answers are listed.
    pub(crate) choices: fn(&Case) -> Vec<i64>,
    /// The rule that this choice breaks, after these legal ones.
    pub(crate) broken_rule: fn(&Case, &[i64], i64) -> Option<Rule>,
    pub(crate) goal: Goal,
    /// Other lists of choices by which programs reach an answer, such as a 0 or 1 for each item.
    pub(crate) other_forms: fn(&Case, &[i64]) -> Vec<Answer>,

    /// The limits that the statement gives.
    pub(crate) is_valid: fn(&Case) -> bool,
    /// In the form of [`Case::parse`].
    pub(crate) samples: &'static [&'static str],
    pub(crate) edge_cases: &'static [&'static str],
    /// The size is from 1 to 10. A case that is invalid or takes long is dropped.
    pub(crate) random_case: fn(&mut Random, usize) -> Case,
    /// They reach the limits, or need pruning. Each is run alone.
    pub(crate) hard_cases: fn(&mut Random) -> Vec<Case>,
    /// With 1, the input does not begin with a count of cases.
    pub(crate) cases_in_a_run: usize,
    /// Cases to try in place of one that fails, besides those with a lower number.
    pub(crate) smaller: fn(&Case) -> Vec<Case>,
    pub(crate) size: fn(&Case) -> i64,
}

/// What most exercises share.
pub(crate) const USUAL: Exercise = Exercise {
    name: "",
    task: Task::List,
    notation: Notation::Numbers,
    choices: |case| (1..=case.head[0]).collect(),
    broken_rule: |_, _, _| None,
    goal: Goal::Length(Case::n),
    other_forms: |_, _| Vec::new(),
    is_valid: |case| (1..=10).contains(&case.head[0]),
    samples: &[],
    edge_cases: &[],
    random_case: |_, size| Case::new(&[size], Vec::new()),
    hard_cases: |_| Vec::new(),
    cases_in_a_run: 20,
    smaller: |_| Vec::new(),
    size: Case::size,
};

/// The first choice of a list that is illegal. `place` is its length if only its end is at fault.
pub(crate) struct Breach {
    pub rule: Rule,
    pub place: usize,
}

impl Exercise {
    pub fn named(name: &str) -> Option<&'static Self> {
        crate::EXERCISES.iter().find(|exercise| exercise.name == name)
    }

    pub(crate) fn length(&self, case: &Case) -> Option<usize> {
        match self.goal {
            Goal::Length(length) => Some(length(case)),
            Goal::Test(..) => None,
        }
    }

    fn unmet_goal(&self, case: &Case, chosen: &[i64]) -> Option<Rule> {
        match self.goal {
            Goal::Length(length) => (chosen.len() != length(case)).then_some("too-short"),
            Goal::Test(test, rule) => (!test(case, chosen)).then_some(rule),
        }
    }

    /// Why these choices begin no answer.
    pub(crate) fn illegal_choice(&self, case: &Case, chosen: &[i64]) -> Option<Breach> {
        let choices = (self.choices)(case);
        chosen.iter().enumerate().find_map(|(place, choice)| {
            let rule = if Some(place) == self.length(case) {
                "too-long"
            } else if !choices.contains(choice) {
                "no-choice"
            } else {
                (self.broken_rule)(case, &chosen[..place], *choice)?
            };
            Some(Breach { rule, place })
        })
    }

    /// Why these choices are no answer.
    pub(crate) fn breach(&self, case: &Case, answer: &[i64]) -> Option<Breach> {
        self.illegal_choice(case, answer)
            .or_else(|| Some(Breach { rule: self.unmet_goal(case, answer)?, place: answer.len() }))
    }

    /// The first `most` answers, in order. `None` if that takes more than `calls`.
    pub(crate) fn search(&self, case: &Case, most: usize, mut calls: usize) -> Option<Vec<Answer>> {
        let (choices, length) = ((self.choices)(case), self.length(case));
        let (mut answers, mut chosen, mut untried) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            calls = calls.checked_sub(1)?;
            if self.unmet_goal(case, &chosen).is_none() {
                answers.push(chosen.clone());
            }
            untried.push(if Some(chosen.len()) == length { [].iter() } else { choices.iter() });
            loop {
                let Some(rest) = untried.last_mut().filter(|_| answers.len() < most) else {
                    return Some(answers);
                };
                if let Some(&choice) =
                    rest.find(|&&choice| (self.broken_rule)(case, &chosen, choice).is_none())
                {
                    break chosen.push(choice);
                }
                untried.pop();
                chosen.pop();
            }
        }
    }

    pub(crate) fn answers(&self, case: &Case, most: usize) -> Vec<Answer> {
        self.search(case, most, usize::MAX).unwrap_or_default()
    }

    pub(crate) fn best_score(&self, case: &Case, scoring: Scoring) -> Option<i64> {
        if let Some(shortcut) = scoring.shortcut {
            return shortcut(case);
        }
        let scores =
            self.answers(case, usize::MAX).into_iter().map(|answer| (scoring.score)(case, &answer));
        if scoring.is_lower_better { scores.min() } else { scores.max() }
    }

    /// The standard input that holds these cases.
    pub fn input(&self, cases: &[Case]) -> String {
        let count =
            if self.cases_in_a_run > 1 { format!("{}\n", cases.len()) } else { String::new() };
        cases.iter().fold(count, |input, case| format!("{input}{case}"))
    }

    /// Whether the input begins with the number of its cases.
    pub fn counts_cases(&self) -> bool {
        self.cases_in_a_run > 1
    }
}
