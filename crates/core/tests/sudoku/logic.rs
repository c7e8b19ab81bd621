use proptest::prelude::*;
use proptest::sample::Index;
use quay_lui_core::problems::sudoku::*;
use quay_lui_core::search::Move;

use crate::{naive_count, puzzles, seeded};

/// Plays the puzzle out by its hints, checking each, and returns the techniques that they used.
fn follow_hints(mut grid: Grid) -> Vec<Option<Technique>> {
    let solution = grid.solutions(1).remove(0);
    let is_right = |choice: &Move| solution.get(choice.slot()) == choice.value();
    let mut used = Vec::new();
    while let Some(hint) = grid.hint() {
        let choice = match hint {
            Hint::Logic(chain) => {
                assert!(!chain.iter().flat_map(|deduction| &deduction.removed).any(is_right));
                used.extend(chain.iter().map(|deduction| Some(deduction.technique)));
                chain.last().unwrap().pattern[0]
            }
            Hint::Guess { right, wrong } => {
                assert!(
                    wrong.is_some_and(|wrong| wrong.slot() == right.slot() && !is_right(&wrong))
                );
                used.push(None);
                right
            }
        };
        assert!(is_right(&choice) && grid.get(choice.slot()) == 0);
        grid = grid.with(&[choice]);
    }
    assert_eq!(grid, solution);
    used
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_new_puzzle_has_one_solution(puzzle in puzzles()) {
        assert_eq!(naive_count(&puzzle), 1);
    }

    #[test]
    fn every_hint_agrees_with_the_solution_and_the_level(puzzle in puzzles()) {
        let used = follow_hints(puzzle.clone());
        let only_singles = used.iter().all(|used| matches!(used, Some(Technique::HiddenSingle | Technique::NakedSingle)));
        assert_eq!(only_singles, puzzle.level() == Level::Easy);
        assert_eq!(used.contains(&None), puzzle.level() == Level::Expert);
    }

    #[test]
    fn a_contradiction_is_minimal_and_holds_the_typo(puzzle in puzzles(), typo in any::<Index>()) {
        let (solution, candidates) = (puzzle.solutions(1).remove(0), puzzle.candidates());
        let options = puzzle.blanks().flat_map(|cell| candidates[cell].iter().map(move |digit| Move::new(cell, digit)));
        let wrong: Vec<Move> = options.filter(|choice| solution.get(choice.slot()) != choice.value()).collect();
        prop_assume!(!wrong.is_empty());
        let typo = *typo.get(&wrong);
        let core = puzzle.clone().with(&[typo]).contradiction();
        assert!(core.contains(&typo));
        let of = |givens: &[Move]| Grid::empty(puzzle.shape()).with(givens);
        assert_eq!(of(&core).count_solutions(1), 0);
        for spared in 0..core.len() {
            let rest = of(&[&core[..spared], &core[spared + 1..]].concat());
            // The solver's witness is checked, since a naive search of so sparse a grid may not end.
            let witness = rest.solutions(1).remove(0);
            assert!(witness.clashes().is_empty() && witness.blanks().count() == 0 && witness.clone().with(&rest.filled()) == witness);
        }
    }
}

#[test]
fn hints_use_every_technique() {
    let used: Vec<_> = (0..12)
        .flat_map(|seed| follow_hints(Grid::generate(Shape::classic(), Level::Hard, seed).0))
        .collect();
    for technique in [
        Technique::HiddenSingle,
        Technique::NakedSingle,
        Technique::Locked,
        Technique::NakedPair,
        Technique::HiddenPair,
    ] {
        assert!(used.contains(&Some(technique)), "{technique:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_at_the_level_asked_for() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let made = levels.map(|level| Grid::generate(Shape::classic(), level, 2027));
    assert_eq!(made.clone().map(|(_, level)| level), levels);
    assert_eq!(
        made.map(|(puzzle, _)| puzzle.to_string()),
        [
            "2.8.9.3.6....5..87...3.824..1.6357...3.....5...9147.6..829.6...46..8....9.5.1.6.8",
            "..57..2......8...569..1..87.1.257..82.......65..164.2.82..4..633...7......9..38..",
            "5.9..2...8..93.....3.5.72..21....9....8.7.1....3....85..74.6.1.....98..2...1..5.4",
            ".1.29...4......6.16..4..8..4...6.5...2.9.5.8...7.2...3..9..8..63.5......2...79.4."
        ]
    );
    let (large, _) = Grid::generate(&SHAPES[3], Level::Easy, 1);
    assert_eq!(large.count_solutions(2), 1);
}

#[test]
fn a_small_grid_reaches_every_level_that_it_offers() {
    for side in [4, 6] {
        for (&level, seed) in
            Level::reachable(side).iter().flat_map(|level| (0..100).map(move |seed| (level, seed)))
        {
            assert_eq!(
                Grid::generate(Shape::with_side(side).unwrap(), level, seed).1,
                level,
                "{side}, seed {seed}"
            );
        }
    }
}
