use quay_lui_web::session::{Choices, Mode};

use super::*;

/// Opens a link in a browser where this position was played last.
fn after(saved: &str, link: &str) -> Session {
    let tab = Browser::default().new_tab();
    open(&tab, "queens").act(Action::Load(puzzle(saved), Origin::Given));
    open(&tab, link)
}

fn fresh(link: &str) -> Session {
    open(&Browser::default().new_tab(), link)
}

fn choose(session: &mut Session, choose: fn(&mut Choices)) {
    session.act(Action::Choose(Box::new(choose)));
}

#[test]
fn a_link_wins_and_saved_work_is_one_undo_away() {
    let mut session = after("queens?n=6&queens=r1c2", "queens?n=4");
    assert_eq!(session.link().to_string(), "n=4");
    session.act(Action::Undo);
    assert_eq!(session.link().to_string(), "n=6&queens=r1c2");
}

#[test]
fn saved_work_is_resumed_by_hand_but_never_changes_a_linked_search() {
    let saved = "queens?n=6&queens=r1c2";
    assert_eq!(after(saved, "queens").link().to_string(), "n=6&queens=r1c2");
    assert_eq!(after(saved, "queens?mode=watch").link().to_string(), "n=8&mode=watch");
}

#[test]
fn a_bad_value_keeps_the_board_and_the_good_options() {
    let session = after("queens?n=6", "queens?n=50&mode=watch");
    assert_eq!(session.link().to_string(), "n=6&mode=watch");
    assert_eq!(session.fault.unwrap().code, "range");
    let session = fresh("queens?n=5&strategy=magic&find=all");
    assert_eq!(session.link().to_string(), "n=5&find=all");
    assert_eq!(session.fault.unwrap().code, "choice");
}

#[test]
fn a_drawn_maze_keeps_the_seed_of_its_questions() {
    assert_eq!(fresh("maze?n=3&walls=0c&mode=predict&seed=5").options().seed, 5);
}

#[test]
fn new_questions_keep_the_maze_and_come_back_from_the_link() {
    let mut session = fresh("maze?n=9&seed=5&mode=predict");
    assert_eq!(
        (session.options().seed, &*session.link().to_string()),
        (5, "n=9&seed=5&mode=predict")
    );
    choose(&mut session, |choices| choices.seed = Some(77));
    let again = fresh(&format!("maze?{}", session.link()));
    assert!(*again.puzzle() == puzzle("maze?n=9&seed=5"));
    assert_eq!(again.options().seed, 77);
}

#[test]
fn undo_reaches_back_to_its_limit_and_no_further() {
    let mut session = fresh("queens?n=4");
    (0..Session::HISTORY + 10).for_each(|_| toggle(&mut session, 0, 0));
    let undo = || session.can_undo().then(|| session.act(Action::Undo));
    assert_eq!(std::iter::from_fn(undo).count(), Session::HISTORY);
}

#[test]
fn a_move_that_changes_nothing_is_not_in_the_history() {
    let mut session = fresh("queens?n=4");
    toggle(&mut session, 0, 0);
    session.act(Action::Move(Box::new(AnyPuzzle::cleared)));
    session.act(Action::Move(Box::new(AnyPuzzle::cleared)));
    session.act(Action::Undo);
    session.act(Action::Undo);
    assert!(!session.can_undo() && session.can_redo());
}

#[test]
fn another_search_starts_at_step_zero_but_another_pace_does_not() {
    let mut session = fresh("queens?n=6&mode=watch&step=40");
    choose(&mut session, |choices| choices.skips_rejections = true);
    assert_eq!(session.choices().step, 40);
    choose(&mut session, |choices| choices.strategy = Some("brute"));
    assert_eq!(session.choices().step, 0);
}

#[test]
fn a_finished_position_is_watched_from_scratch() {
    let mut session = fresh("enumerate?kind=binary&n=2&listed=3&picks=1,1");
    session.act(Action::FoundSolved(session.puzzle().clone()));
    choose(&mut session, |choices| choices.mode = Mode::Watch);
    assert!(session.searched().moves().is_empty());
    assert_eq!(session.link().get("from"), Some("empty"));
}

#[test]
fn a_solution_to_an_earlier_position_is_dropped() {
    let mut session = fresh("queens?n=4");
    let from = session.puzzle().clone();
    toggle(&mut session, 0, 0);
    session.act(Action::Solve { from, solved: puzzle("queens?n=4&queens=r1c2,r2c4,r3c1,r4c3") });
    assert_eq!(session.link().to_string(), "n=4&queens=r1c1");
}
