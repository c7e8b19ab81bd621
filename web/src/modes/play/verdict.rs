//! The verdict on the position that is shown, as far as it is known, and in words.

use quay_lui_core::Verdict;
use quay_lui_core::search::{Move, Reason};
use quay_lui_worker::solver::Reply;

use crate::modes::narration::clash_list;
use crate::puzzle::AnyPuzzle;
use crate::ui::{Sentence, Tone};
use crate::words::{self, both};
use crate::workers::job::{Job, Progress};

/// A sentence names at most this many moves. The board marks them all.
const CULPRITS_NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum KnownVerdict {
    Checking,
    Conflict(Vec<Reason>),
    /// With the moves to blame, once they are found.
    Doomed(Option<Vec<Move>>),
    /// It holds the move that Hint would show.
    Open(Move),
    Solved,
}

impl KnownVerdict {
    pub(super) fn of(job: &Job<Reply>) -> Self {
        match job.reply.as_deref() {
            Some(Reply::Verdict(Verdict::Conflict(clashes))) => Self::Conflict(clashes.clone()),
            Some(Reply::Verdict(Verdict::Open(rest))) => Self::Open(rest[0]),
            Some(Reply::Verdict(Verdict::Solved)) => Self::Solved,
            // The blame usually follows at once, and the sentence should not change under the reader.
            Some(Reply::Verdict(Verdict::Doomed)) if job.progress != Progress::Quick => {
                Self::Doomed(None)
            }
            Some(Reply::Blame(blame)) => Self::Doomed(Some(blame.clone())),
            _ => Self::Checking,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Checking => "checking",
            Self::Conflict(_) => "conflict",
            Self::Doomed(_) => "doomed",
            Self::Open(_) => "open",
            Self::Solved => "solved",
        }
    }

    pub fn sentence(&self, puzzle: &AnyPuzzle, with_hint: bool) -> Sentence {
        let facts = puzzle.facts(&[]);
        let own = |tone, what| Sentence::new(tone, &puzzle.key(what), &facts);
        let take_back = |sentence: Sentence| {
            if with_hint { sentence.and(&t!("hint-take-back")) } else { sentence }
        };
        match self {
            Self::Checking => Sentence::new(Tone::Neutral, "verdict-checking", &facts),
            Self::Conflict(clashes) => take_back(
                Sentence::new(Tone::Rejected, "verdict-conflict", &facts)
                    .and(&clash_list(puzzle, clashes)),
            ),
            Self::Doomed(None) => {
                Sentence::new(Tone::DeadEnd, "verdict-doomed", &facts).and(&t!("verdict-blaming"))
            }
            Self::Doomed(Some(blame)) if blame.is_empty() => own(Tone::DeadEnd, "impossible"),
            Self::Doomed(Some(blame)) => {
                let culprits = words::list(
                    blame.iter().map(|&choice| puzzle.move_text("move", choice)).collect(),
                    CULPRITS_NAMED,
                );
                let facts = both(facts, facts!(culprits = culprits, count = blame.len()));
                let blamed = words::text(
                    if puzzle.problem.is_path { "blame-path" } else { "blame" },
                    &facts,
                );
                let lead = puzzle.own_or("doomed", "verdict-doomed", &facts);
                take_back(Sentence {
                    tone: Tone::DeadEnd,
                    lead,
                    why: words::capitalised(&blamed),
                    formula: None,
                })
            }
            Self::Open(hint) if with_hint => {
                Sentence::new(Tone::Current, &puzzle.key("hint"), &puzzle.move_facts(*hint))
            }
            Self::Open(_) => Sentence::new(Tone::Current, "verdict-open", &facts)
                .and(&words::text(&puzzle.key("open"), &facts)),
            Self::Solved => Sentence::new(Tone::Solution, "verdict-solved", &facts)
                .and(&words::text(&puzzle.key("solved"), &facts)),
        }
    }
}
