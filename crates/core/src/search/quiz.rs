//! Questions of the form "what does the search do next?".

use serde::{Deserialize, Serialize};

use super::{Details, Event, Machine, Move, Node, Outcome, Reason, Snapshot};
use crate::order::sort_short_by_key;
use crate::random::Random;

pub const QUESTIONS: usize = 10;
/// How many questions have "backtrack" as their answer: some, but too few for it to be a safe
/// guess.
const BACKTRACKS: usize = 4;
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

/// Up to [`QUESTIONS`], in the order that the search meets them. A seed always gives the same.
pub fn quiz(start: &dyn Machine, seed: u64) -> Vec<Question> {
    let (mut search, mut placements, mut backtracks) = (start.fork(), Vec::new(), Vec::new());
    for _ in 0..OPENING {
        let (step, is_fair) = (search.steps(), search.candidates().len() <= MOST_CANDIDATES);
        search.next_move();
        match search.event() {
            _ if search.steps() == step || !is_fair => {}
            Event::Placed => placements.push(step),
            Event::Undone => backtracks.push(step),
            _ => {}
        }
    }
    let mut random = Random::new(seed);
    random.shuffle(&mut placements);
    random.shuffle(&mut backtracks);
    backtracks.truncate(BACKTRACKS.max(QUESTIONS.saturating_sub(placements.len())));
    placements.truncate(QUESTIONS - backtracks.len());

    let last = search.steps();
    let asked = (0..last).filter(|step| placements.contains(step) || backtracks.contains(step));
    let mut search = start.fork();
    asked
        .map(|step| {
            search.run_to(step);
            question(&*search)
        })
        .collect()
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
