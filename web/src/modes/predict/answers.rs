//! What a learner has answered so far. It is saved under the link and the questions of its quiz.

use quay_lui_core::search::{Move, Question};
use quay_lui_core::{Params, comma_list};
use yew::prelude::*;

use crate::platform::link::Link;
use crate::session::SessionHandle;
use crate::ui::{Live, use_live};

/// A candidate, or `None` for "backtrack".
pub type Pick = Option<Move>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    pub picks: Vec<Pick>,
    /// The question that is shown. It has been answered if there is a pick for it.
    pub at: usize,
}

impl Answers {
    /// `picks=2:5,back&at=1`, where a pick is a move's slot and value.
    fn write(&self) -> Params {
        let pick = |pick: &Pick| {
            pick.map_or("back".to_owned(), |choice| format!("{}:{}", choice.slot(), choice.value()))
        };
        Params::default().with("picks", comma_list(self.picks.iter().map(pick))).with("at", self.at)
    }

    fn read(record: &Params) -> Self {
        let pick = |text: &str| {
            let (slot, value) = text.split_once(':')?;
            Some(Move::new(slot.parse().ok()?, value.parse().ok()?))
        };
        let picks: Vec<Pick> = record.list("picks").map(pick).collect();
        Self { at: record.size("at", 0..=picks.len()).ok().flatten().unwrap_or(0), picks }
    }
}

/// The answers to these questions, which are saved at every change. The link alone would not do:
/// another release may ask other questions at it.
#[hook]
pub fn use_answers(session: &SessionHandle, link: &Link, questions: &[Question]) -> Live<Answers> {
    let steps =
        questions.iter().flat_map(|it| [it.before.counters.steps, it.answer.counters.steps]);
    let quiz = format!("{link} {}", comma_list(steps));
    let answers = use_live::<Answers>();
    let stored = use_mut_ref(Answers::default);
    use_memo(quiz.clone(), |quiz| {
        let record = session.saved.as_ref().map(|saved| saved.answers(quiz)).unwrap_or_default();
        answers.set(Answers::read(&record));
        stored.replace(answers.get());
    });
    if let Some(saved) = &session.saved
        && stored.replace(answers.get()) != answers.get()
    {
        saved.save_answers(&quiz, answers.get().write());
    }
    answers
}
