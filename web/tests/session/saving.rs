use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const THREE: [(usize, usize); 3] = [(0, 0), (1, 4), (2, 7)];
const THREE_QUEENS: &str = "n=8&queens=r1c1,r2c5,r3c8";

fn toggle_three(session: &mut Session) {
    THREE.into_iter().for_each(|(row, col)| toggle(session, row, col));
}

#[test]
fn a_game_is_one_record_however_long_it_is_played_and_reloaded() {
    let browser = Browser::default();
    let tab = browser.new_tab();
    toggle_three(&mut open(&tab, "queens"));
    toggle(&mut open(&tab, &format!("queens?{THREE_QUEENS}")), 3, 5);
    assert_eq!(browser.saved("queens"), [format!("{THREE_QUEENS},r4c6")]);
}

#[test]
fn another_tab_that_lifts_every_queen_leaves_the_first_ones_board() {
    let browser = Browser::default();
    toggle_three(&mut open(&browser.new_tab(), "queens"));
    let mut second = open(&browser.new_tab(), "queens");
    toggle_three(&mut second);
    assert!(second.puzzle().moves().is_empty());
    assert_eq!(browser.saved("queens"), [THREE_QUEENS]);
}

#[test]
fn another_game_that_passes_through_the_same_position_leaves_it() {
    let browser = Browser::default();
    let mut session = open(&browser.new_tab(), "queens");
    toggle_three(&mut session);
    clear(&mut session);
    toggle_three(&mut session);
    (0..3).for_each(|_| session.act(Action::Undo));
    assert_eq!(browser.saved("queens"), [THREE_QUEENS]);

    session.follow(&Params::parse(&format!("{THREE_QUEENS},r4c6")));
    toggle(&mut session, 3, 5);
    toggle(&mut session, 2, 7);
    assert_eq!(browser.saved("queens"), ["n=8&queens=r1c1,r2c5", THREE_QUEENS]);
}

#[test]
fn a_path_that_one_tap_takes_back_stays_saved() {
    let browser = Browser::default();
    let mut session = open(&browser.new_tab(), "knight?n=8");
    [10, 20, 30].into_iter().zip(1..).for_each(|(cell, place)| toggle(&mut session, place, cell));
    session.act(Action::Move(Box::new(AnyPuzzle::cleared)));
    assert_eq!(browser.saved("knight"), ["n=8&start=r1c1&path=r2c3,r3c5,r4c7"]);
}

#[test]
fn a_puzzle_that_was_only_looked_at_is_resumed_but_not_listed() {
    let browser = Browser::default();
    let mut session = open(&browser.new_tab(), "subset-sum");
    session.act(Action::Load(puzzle("subset-sum?items=1,2"), Origin::Typed));
    session.act(Action::Load(puzzle("subset-sum?items=3,4"), Origin::Given));
    assert_eq!(browser.saved("subset-sum"), ["items=1,2&target=12"]);
    assert!(open(&browser.new_tab(), "subset-sum").puzzle() == session.puzzle());
}

#[test]
fn a_removal_is_undone() {
    let browser = Browser::default();
    let tab = browser.new_tab();
    toggle_three(&mut open(&tab, "queens"));
    tab.remove("queens", &tab.games("queens").0[0]);
    assert!(browser.saved("queens").is_empty() && open(&tab, "queens").puzzle().moves().is_empty());
    tab.put_back("queens", &tab.removed("queens")[0]);
    assert_eq!(browser.saved("queens"), [THREE_QUEENS]);
    assert!(tab.removed("queens").is_empty());
}

#[test]
fn a_failure_lasts_until_everything_is_saved() {
    let browser = Browser::default();
    let tab = browser.new_tab();
    let mut session = open(&tab, "queens");
    browser.writes_left.set(Some(0));
    toggle_three(&mut session);
    clear(&mut session);
    assert!(tab.failure().is_some() && browser.saved("queens").is_empty());
    browser.writes_left.set(None);
    toggle(&mut session, 5, 5);
    assert_eq!(tab.failure(), None);
    assert_eq!(browser.saved("queens"), ["n=8&queens=r6c6", THREE_QUEENS]);
}

#[test]
fn each_tab_keeps_its_own_answers_to_one_quiz() {
    let browser = Browser::default();
    let tabs = [browser.new_tab(), browser.new_tab()];
    let answers = ["at=1", "at=2"].map(Params::parse);
    tabs.iter().zip(&answers).for_each(|(tab, answers)| tab.save_answers("quiz", answers.clone()));
    assert_eq!(tabs.map(|tab| tab.answers("quiz")), answers);
    assert_eq!(browser.new_tab().answers("quiz"), answers[1]);
    assert!(browser.new_tab().answers("another quiz").is_empty());
}

/// What a release with format version 1 stored, and the board that each page then showed.
fn version_1() -> (Browser, BTreeMap<String, String>) {
    let mut file: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(include_str!("../../../tests/data/stored-version-1.json")).unwrap();
    let browser = Browser::default();
    for (key, value) in &file["localStorage"] {
        browser.set(key.strip_prefix("quay-lui:").unwrap(), value).unwrap();
    }
    (browser, file.remove("boards").unwrap())
}

#[test]
fn version_1_opens_whole_wherever_writing_is_cut_off() {
    for writes in 0..20 {
        let (browser, boards) = version_1();
        let stored = browser.records.borrow().clone();
        browser.writes_left.set(Some(writes));
        for (page, board) in &boards {
            let mut session = open(&browser.new_tab(), page);
            assert_eq!(
                (&session.puzzle().board(&Default::default()).value, &session.fault),
                (board, &None)
            );
            let one_less =
                session.puzzle().with_moves(session.puzzle().moves().split_last().unwrap().1);
            session.act(Action::Move(Box::new(|_| one_less)));
        }
        for key in stored.keys() {
            let Some((page, query)) =
                key.strip_prefix("work:").and_then(|link| link.split_once('?'))
            else {
                continue;
            };
            assert!(browser.saved(page).contains(&query.to_owned()), "{key}");
        }
        let tab = browser.new_tab();
        assert_eq!(
            (tab.record("settings").get("lang"), tab.record("progress").get("maze")),
            (Some("en"), Some("1"))
        );
    }
}

#[derive(Clone, Debug)]
enum Event {
    Toggle(usize, usize),
    Clear,
    Undo,
    Redo,
    Follow(String),
    OpenSaved(prop::sample::Index),
    Reload,
    /// Closes the tab, and opens a new one at this link.
    Replace(String),
}

fn events() -> impl Strategy<Value = Vec<(usize, Event)>> {
    // A board this small makes tabs meet in the same positions all the time.
    let link = "|n=2|n=2&queens=r1c1|n=2&queens=r1c1,r2c2";
    let event = prop_oneof![
        6 => (0..2_usize, 0..2_usize).prop_map(|(row, col)| Event::Toggle(row, col)),
        1 => Just(Event::Clear),
        2 => Just(Event::Undo),
        1 => Just(Event::Redo),
        1 => link.prop_map(Event::Follow),
        1 => any::<prop::sample::Index>().prop_map(Event::OpenSaved),
        1 => Just(Event::Reload),
        2 => link.prop_map(Event::Replace),
    ];
    prop::collection::vec((0..3_usize, event), 1..80)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_tabs_last_position_can_be_found(events in events()) {
        let browser = Browser::default();
        let new_tab = |link: &str| {
            let tab = browser.new_tab();
            (open(&tab, &format!("queens?{link}")), tab, None::<String>)
        };
        // Each tab's session, its storage, and the position that it last played to, if that has moves.
        let mut tabs = [0; 3].map(|_| new_tab("n=2"));
        let mut of_closed_tabs = Vec::new();
        for (index, event) in events {
            let (session, tab, _) = &mut tabs[index];
            let before = session.puzzle().clone();
            match &event {
                Event::Toggle(row, col) => toggle(session, *row, *col),
                Event::Clear => clear(session),
                Event::Undo => session.act(Action::Undo),
                Event::Redo => session.act(Action::Redo),
                Event::Follow(link) => session.follow(&Params::parse(link)),
                Event::Reload => *session = open(tab, &format!("queens?{}", session.link())),
                Event::OpenSaved(which) => {
                    let games = tab.games("queens").0;
                    if !games.is_empty() {
                        let work = which.get(&games).clone();
                        session.act(Action::Load(puzzle(&format!("queens?{}", work.content)), Origin::Saved(work)));
                    }
                }
                Event::Replace(link) => of_closed_tabs.extend(std::mem::replace(&mut tabs[index], new_tab(link)).2),
            }
            let (session, _, played) = &mut tabs[index];
            if matches!(event, Event::Toggle(..) | Event::Undo | Event::Redo) && *session.puzzle() != before {
                *played = session.puzzle().is_begun().then(|| session.puzzle().write().to_string());
            }
            let saved = browser.saved("queens");
            for position in tabs.iter().filter_map(|tab| tab.2.as_ref()).chain(&of_closed_tabs) {
                prop_assert!(saved.contains(position), "{position} is not in {saved:?}");
            }
            prop_assert!(saved.iter().all(|position| position.contains("queens=")), "{saved:?}");
        }
    }
}
