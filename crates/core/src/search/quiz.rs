//! Questions of the form "what does the search do next?".

use serde::{Deserialize, Serialize};

use super::{Details, Event, Machine, Move, Node, Outcome, Reason, Snapshot};
use crate::order::sort_short_by_key;
use crate::random::Random;

pub const QUESTIONS: usize = 10;
/// At most this many questions have "backtrack" as their answer.
const BACKTRACKS: usize = 2;
/// At most this many share any other answer. Take, skip and backtrack need 4 + 4 + 2 to make ten.
const MOST_ALIKE: usize = 4;
/// Questions come from this many of the first moves, which a learner can still take in.
const OPENING: usize = 400;
const MOST_CANDIDATES: usize = 36;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The latest step, with the details of the call that is about to choose.
    pub before: Snapshot,
    /// In an order that gives nothing away.
    pub candidates: Vec<Candidate>,
    /// The next placement or undo.
    pub answer: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub choice: Move,
    pub refusal: Option<Reason>,
    /// Whether this call has placed it before, and taken it back.
    pub tried: bool,
    /// The details of the step that would reject this candidate.
    pub details: Details,
}

impl Question {
    /// The step that would reject this candidate, if it is illegal.
    pub fn rejection(&self, choice: Move) -> Option<Snapshot> {
        let candidate = self.candidates.iter().find(|it| it.choice == choice && !it.tried)?;
        let node =
            Node { step: 0, choice, depth: 0, outcome: Outcome::Rejected, size: 0, prospect: None };
        Some(Snapshot {
            event: Event::Rejected,
            tried: vec![node],
            refusal: Some(candidate.refusal.clone()?),
            details: candidate.details.clone(),
            ..self.before.clone()
        })
    }
}

/// An answer that a person could give every time, without following the search.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Backtrack,
    /// The candidate that is offered after this many others, or before this many.
    FromFirst(usize),
    FromLast(usize),
    Value(usize),
}

/// A step after which a question can be asked, and the habits that would get it right.
struct Occasion {
    step: u64,
    habits: Vec<Habit>,
}

/// Up to [`QUESTIONS`], in the order that the search meets them. A seed always gives the same.
///
/// No habit gets half of them right. A search with too little variety for that gets fewer questions.
pub fn quiz(start: &dyn Machine, seed: u64) -> Vec<Question> {
    let mut occasions = occasions(start);
    Random::new(seed).shuffle(&mut occasions);
    let mut asked = varied(&occasions, MOST_ALIKE);
    for most_alike in (1..MOST_ALIKE).rev() {
        if asked.iter().any(|occasion| 2 * alike(&asked, occasion) >= asked.len()) {
            asked = varied(&occasions, most_alike);
        }
    }
    sort_short_by_key(&mut asked, |occasion| occasion.step);

    let mut search = start.fork();
    let ask = |occasion: &Occasion| {
        search.run_to(occasion.step);
        question(&*search)
    };
    asked.into_iter().map(ask).collect()
}

fn occasions(start: &dyn Machine) -> Vec<Occasion> {
    let (mut search, mut occasions) = (start.fork(), Vec::new());
    for _ in 0..OPENING {
        let (step, candidates) = (search.steps(), search.candidates());
        search.next_move();
        let habits = match (search.event(), search.subject()) {
            _ if search.steps() == step || candidates.len() > MOST_CANDIDATES => continue,
            (Event::Undone, _) => vec![Habit::Backtrack],
            (Event::Placed, Some(choice)) => {
                let before = candidates.iter().filter(|(other, _)| *other < choice).count();
                let after = candidates.len() - before - 1;
                vec![Habit::FromFirst(before), Habit::FromLast(after), Habit::Value(choice.value())]
            }
            _ => continue,
        };
        occasions.push(Occasion { step, habits });
    }
    occasions
}

/// How many of the `asked` the most successful of this occasion's habits gets right.
fn alike(asked: &[&Occasion], occasion: &Occasion) -> usize {
    let score = |habit| asked.iter().filter(|other| other.habits.contains(habit)).count();
    occasion.habits.iter().map(score).max().unwrap_or(0)
}

/// Takes the backtracks, and then in each round lets every other habit be right once more.
fn varied(occasions: &[Occasion], most_alike: usize) -> Vec<&Occasion> {
    let is_backtrack = |occasion: &&Occasion| occasion.habits == [Habit::Backtrack];
    let (mut asked, mut left): (Vec<_>, Vec<_>) = occasions.iter().partition(is_backtrack);
    asked.truncate(BACKTRACKS.min(most_alike));
    for round in 1..=most_alike {
        left.retain(|&occasion| {
            let is_taken = asked.len() < QUESTIONS && alike(&asked, occasion) < round;
            asked.extend(is_taken.then_some(occasion));
            !is_taken
        });
    }
    asked
}

fn question(search: &dyn Machine) -> Question {
    let tried = search.children(search.depth());
    let candidate = |(choice, refusal): (Move, Option<Reason>)| {
        let tried =
            tried.iter().any(|node| node.choice == choice && node.outcome != Outcome::Rejected);
        let details = refusal.as_ref().map(|_| search.preview(Some(choice))).unwrap_or_default();
        Candidate { choice, refusal, tried, details }
    };
    let mut candidates: Vec<Candidate> = search.candidates().into_iter().map(candidate).collect();
    sort_short_by_key(&mut candidates, |candidate| candidate.choice);
    let mut next = search.fork();
    next.next_move();
    let before = Snapshot { details: search.preview(None), ..search.snapshot() };
    Question { before, candidates, answer: next.snapshot() }
}
