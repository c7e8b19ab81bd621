//! Experiments, quizzes and races.

use quay_lui_core::search::*;
use quay_lui_core::{Params, Verdict, comma_list, problems};

fn start(link: &str, strategy: &str, find: Find, bug: Option<&str>) -> Box<dyn Machine> {
    let (page, query) = link.split_once('?').unwrap_or((link, ""));
    problems::open(page, &Params::parse(query)).unwrap().search(strategy, find, bug).unwrap()
}

/// The broken run's last step, and the step at which it first differs from the right one.
fn experiment(link: &str, strategy: &str, bug: &str) -> (Snapshot, Option<u64>) {
    let mut broken = start(link, strategy, Find::First, Some(bug));
    let difference =
        first_difference(&*start(link, strategy, Find::First, None), &*broken, u64::MAX);
    broken.run_to(u64::MAX);
    (broken.snapshot(), difference.map(|right| right.counters.steps))
}

#[test]
fn without_undo_the_classic_sudoku_fails_after_twelve_placements() {
    let (end, difference) = experiment("sudoku", "in-order", "no-undo");
    assert_eq!((end.counters.placed, end.counters.solutions), (12, 0));
    assert!(difference.is_some());
}

#[test]
fn some_resets_are_not_needed() {
    assert_eq!(experiment("sudoku", "in-order", "late-undo").1, None);
    assert_eq!(experiment("queens?n=8", "scan", "no-undo").1, None);
    assert_eq!(experiment("queens?n=8", "arrays", "no-undo").0.counters.solutions, 0);
}

#[test]
fn flags_that_are_never_cleared_also_block_the_square_that_set_them() {
    let end = |n: usize| experiment(&format!("queens?n={n}"), "arrays", "no-undo").0.counters;
    assert_eq!([6, 7, 8, 16].map(|n| end(n).steps), [48, 63, 80, 271]);
    assert_eq!(end(8).placed, 8);
}

#[test]
fn a_dropped_diagonal_solves_wrongly() {
    for strategy in ["scan", "arrays"] {
        let (end, difference) = experiment("queens?n=4", strategy, "no-diagonal");
        assert_eq!(
            (comma_list(end.path.iter().map(|queen| queen.value())), difference),
            ("0,1,2,3".to_owned(), Some(3))
        );
    }
}

#[test]
fn greedy_gets_stuck_because_of_its_first_digit() {
    let (end, difference) = experiment("sudoku", "in-order", "greedy");
    assert_eq!(
        (end.counters.undone, end.counters.solutions, difference),
        (0, 0, Some(end.counters.steps + 1))
    );
    let puzzle = problems::open("sudoku", &Params::default()).unwrap();
    assert_eq!(puzzle.first_mistake(&end.path), Some(Move::new(2, 1)));
}

#[test]
fn wrong_cuts_miss_subsets_that_exist() {
    let negative = "items=3,-4,8,9&target=5&bug=negative-items";
    assert_eq!(
        experiment(&format!("subset-sum?{negative}"), "plain", "negative-items")
            .0
            .counters
            .solutions,
        0
    );
    assert!(matches!(
        problems::open("subset-sum", &Params::parse(negative)).unwrap().verdict(),
        Verdict::Open(_)
    ));
    assert_eq!(experiment("subset-sum", "plain", "flipped-cut").0.counters, Counters::default());
}

#[test]
fn a_quiz_has_one_right_answer_to_each_question() {
    for (link, strategy) in
        [("queens", "scan"), ("sudoku", "in-order"), ("knight", "plain"), ("maze?n=21", "plain")]
    {
        let search = start(link, strategy, Find::First, None);
        let questions = quiz(&*search, 7);
        assert_eq!(questions.len(), QUESTIONS);
        assert!(questions == quiz(&*search, 7) && questions != quiz(&*search, 8));
        assert!(questions.iter().any(|question| question.answer.event == Event::Undone));
        for Question { candidates, answer, .. } in questions {
            let open: Vec<Move> = candidates
                .iter()
                .filter(|it| it.refusal.is_none() && !it.tried)
                .map(|it| it.choice)
                .collect();
            assert_eq!(answer.event == Event::Undone, open.is_empty());
            assert!(open.is_empty() || open.contains(&answer.subject().unwrap()));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_questions() {
    let steps = quiz(&*start("queens", "scan", Find::First, None), 1)
        .into_iter()
        .map(|question| question.before.counters.steps);
    assert_eq!(comma_list(steps), "0,4,45,279,469,476,665,856,870,888");
}

#[test]
fn a_race_keeps_both_sides_on_one_step() {
    let mut race = Race::new(
        ["mrv", "in-order"]
            .map(|strategy| Timeline::new(start("sudoku", strategy, Find::First, None))),
    );
    for (jump, steps) in [
        (Jump::To(100), [100, 100]),
        (Jump::To(30_000), [240, 30_000]),
        (Jump::By(Counter::Steps, -29_900), [100, 100]),
        (Jump::END, [240, 41_810]),
    ] {
        race.aim(jump);
        while !race.work() {}
        assert!(race.sides().iter().map(|side| side.cursor().steps()).eq(steps));
        assert_eq!(race.snapshot().done, steps[1] == 41_810);
    }
}
