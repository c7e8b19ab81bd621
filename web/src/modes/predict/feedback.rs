//! Why a pick was right or wrong.

use quay_lui_core::search::Question;

use super::{Pick, right_pick};
use crate::modes::narration::step_sentence;
use crate::puzzle::AnyPuzzle;
use crate::session::Options;
use crate::ui::{Sentence, Tone};

pub fn feedback(
    puzzle: &AnyPuzzle,
    options: &Options,
    question: &Question,
    pick: Pick,
) -> Sentence {
    let truth = step_sentence(puzzle, &question.answer, options);
    if pick == right_pick(question) {
        return Sentence {
            tone: Tone::Solution,
            lead: t!("predict-right"),
            why: format!("{} {}", truth.lead, truth.why),
            formula: None,
        };
    }
    let was_tried = |choice| {
        question.candidates.iter().any(|candidate| candidate.choice == choice && candidate.tried)
    };
    let mistake = match pick.map(|choice| (choice, question.rejection(choice))) {
        Some((_, Some(rejection))) => {
            let why = step_sentence(puzzle, &rejection, options);
            let lead = t!(if rejection.is_cut() { "predict-cut" } else { "predict-illegal" });
            Sentence { lead, formula: None, ..why }
        }
        Some((choice, None)) if was_tried(choice) => {
            Sentence::new(Tone::Rejected, "predict-tried", &facts!())
        }
        Some(_) => Sentence::new(Tone::Rejected, "predict-later", &facts!()),
        None => Sentence::new(Tone::Rejected, "predict-too-soon", &facts!()),
    };
    mistake.and(&t!("predict-truth", truth = truth.lead))
}
