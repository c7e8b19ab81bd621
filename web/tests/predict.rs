//! Predict cannot be passed without following the search.

use std::collections::BTreeMap;

use quay_lui_core::search::{Event, QUESTIONS, Question};
use quay_lui_core::{Params, problems};
use quay_lui_web::problems::PAGES;
use quay_lui_worker::{Reply, Request, RunSpec, Task, general};

fn questions(run: RunSpec, seed: u64) -> Vec<Question> {
    let asked = std::cell::Cell::new(Vec::new());
    let keep = |reply| {
        if let Reply::Quiz(quiz) = reply {
            asked.set(quiz.questions);
        }
    };
    general::answer(Request::Quiz(run, seed), problems::open, &keep).unwrap();
    asked.take()
}

/// The score of each answer that could be given to every question.
fn fixed_scores(questions: &[Question]) -> BTreeMap<String, usize> {
    let mut scores = BTreeMap::new();
    for Question { candidates, answer, .. } in questions {
        let right = match candidates.iter().position(|it| Some(it.choice) == answer.subject()) {
            Some(button) if answer.event == Event::Placed => vec![
                format!("button {button}"),
                format!("button {} from the end", candidates.len() - button),
                format!("value {}", candidates[button].choice.value()),
            ],
            _ => vec!["backtrack".to_owned()],
        };
        right.into_iter().for_each(|answer| *scores.entry(answer).or_default() += 1);
    }
    scores
}

#[test]
fn no_fixed_answer_gets_half_of_the_questions_right() {
    for page in PAGES {
        let problem = page.problem;
        for query in page.presets.iter().map(|&(_, query)| query).chain([""]) {
            let task = (problem.read)(&Params::parse(query)).unwrap().task();
            for (strategy, seed) in
                problem.strategies.iter().flat_map(|it| [1, 2, 3].map(|n| (it, n)))
            {
                let (task, find) = (Task::clone(&task), problem.finds[0]);
                let run =
                    RunSpec { task, strategy: strategy.to_string(), find, bug: None, versus: None };
                let (asked, case) =
                    (questions(run, seed), format!("{}?{query} {strategy}", problem.name));
                let scores = fixed_scores(&asked);
                // One or two questions cannot be shared out so that each answer has less than half.
                let is_fair = scores.values().all(|&score| 2 * score < asked.len().max(3));
                assert!(is_fair && scores.get("backtrack") <= Some(&2), "{case}: {scores:?}");
                if query.is_empty() && *strategy == problem.strategies[0] {
                    assert_eq!(asked.len(), QUESTIONS, "{case}");
                }
            }
        }
    }
}
