//! Revision papers, against the searches that their links open.

use std::collections::BTreeSet;

use quay_lui_core::revision::{Ask, Question, paper};
use quay_lui_core::search::{Counter, Event, Goal, Machine};
use quay_lui_core::{Params, problems};

const QUESTIONS: usize = 10;

fn search_to(question: &Question, goal: Goal) -> Box<dyn Machine> {
    let link = Params::parse(&question.query);
    let (strategy, find) = (link.get("strategy").unwrap(), link.get("find").unwrap());
    let puzzle = problems::open(&question.page, &link).unwrap();
    let mut search = puzzle.search(strategy, find.parse().unwrap(), None).unwrap();
    search.approach(goal, u64::MAX);
    search
}

fn check(question: &Question) {
    let shown = search_to(question, Goal::step(question.step.counters.steps));
    let (counters, answer) = (shown.counters(), question.answer());
    assert_eq!(shown.snapshot(), question.step);
    match &question.ask {
        Ask::Output { number, choices, .. } => {
            let printed = search_to(question, Goal::Count(Counter::Solutions, *number as u64));
            assert_eq!(printed.steps(), shown.steps());
            assert_eq!(choices[answer as usize], printed.solution());
            assert_eq!(BTreeSet::from_iter(choices).len(), 4);
        }
        Ask::Count(_) => assert!(shown.is_done() && answer == counters.solutions),
        Ask::Calls(_) => assert!(shown.is_done() && answer == counters.placed + 1),
        Ask::Backtracks(_) => assert!(counters.solutions == 1 && answer == counters.undone),
        Ask::Cut(steps) => {
            assert_eq!(steps[answer as usize], question.step);
            assert_eq!(BTreeSet::from_iter(steps.iter().map(|step| step.branch())).len(), 4);
            for (place, step) in (0..).zip(steps) {
                let event = search_to(question, Goal::step(step.counters.steps)).event();
                assert_eq!(event, if place == answer { Event::Rejected } else { Event::Placed });
            }
        }
    }
}

#[test]
fn every_paper_is_whole_and_its_answers_are_at_their_steps() {
    let papers: Vec<Vec<Question>> = (0..40).map(paper).collect();
    assert!(papers.iter().all(|paper| paper.len() == QUESTIONS));
    papers.iter().flatten().for_each(check);
    for number in 0..QUESTIONS {
        let answers: Vec<u64> = papers.iter().map(|paper| paper[number].answer()).collect();
        let times = |answer| answers.iter().filter(|&other| other == answer).count();
        let is_guessable = answers.iter().any(|answer| 2 * times(answer) > papers.len());
        assert!(!is_guessable, "question {} has the answers {answers:?}", number + 1);
    }
}

#[test]
fn a_seed_always_gives_the_same_paper() {
    let steps_and_answers = paper(1).into_iter().map(|it| (it.step.counters.steps, it.answer()));
    assert_eq!(
        steps_and_answers.collect::<Vec<_>>(),
        [
            (61, 0),
            (51, 16),
            (6, 1),
            (103, 1),
            (154, 2),
            (36, 13),
            (115, 3),
            (31, 5),
            (30, 0),
            (28, 0)
        ]
    );
}
