//! The tuned 9×9 solver against exact cover and a naive search.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use quay_lui_core::Puzzle;
use quay_lui_core::problems::sudoku::text::Found;
use quay_lui_core::problems::sudoku::{Alphabet, Grid, Level, SHAPES, Shape, Sudoku, batch};
use quay_lui_core::search::Move;

use crate::{naive_count, seeded};

/// A new puzzle with a few givens erased or changed, so that it has none, one or many solutions.
fn damaged() -> impl Strategy<Value = Grid> {
    (any::<u64>(), prop::collection::vec((any::<Index>(), prop_oneof![Just(0), 1..=9_usize]), 0..3))
        .prop_map(|(seed, changes)| {
            let (puzzle, _) = Grid::generate(Shape::classic(), Level::Expert, seed);
            let givens = puzzle.filled();
            puzzle.with(
                &changes
                    .iter()
                    .map(|(given, digit)| Move::new(given.get(&givens).slot(), *digit))
                    .collect::<Vec<_>>(),
            )
        })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_batch_has_the_solutions_that_plain_solvers_find(grids in prop::collection::vec(damaged(), 20)) {
        let mut found = vec![Vec::new(); grids.len()];
        Grid::solve_each(&grids, 5000, &mut |index, solution| found[index].push(solution.to_string()));
        for (grid, found) in grids.iter().zip(&found) {
            let covers: BTreeSet<String> = grid.covers(5000).iter().map(Grid::to_string).collect();
            assert_eq!(found.len(), covers.len(), "{grid}");
            assert!(found.len() == 5000 || found.iter().cloned().collect::<BTreeSet<_>>() == covers, "{grid}");
            assert_eq!(found.len().min(2), if grid.clashes().is_empty() { naive_count(grid) } else { 0 }, "{grid}");
        }
        assert!(Grid::report(&grids).1.iter().all(|&count| count > 0), "none, one and many all occur");
    }
}

#[test]
fn packed_puzzles_of_mixed_sizes_keep_their_entries_and_are_solved_without_them() {
    let grids: Vec<Grid> =
        SHAPES.iter().map(|shape| Grid::generate(shape, Level::Easy, 3).0).collect();
    let mut all = Vec::new();
    for givens in &grids {
        let shape = givens.shape();
        let entries = Grid::empty(shape)
            .with(&givens.blanks().map(|cell| Move::new(cell, shape.side)).collect::<Vec<_>>());
        let first = all.len();
        batch::pack(
            &Found {
                line: 1,
                givens: givens.clone(),
                entries: Some(entries.clone()),
                alphabet: Alphabet::Standard,
            },
            &mut all,
        );
        let played = Sudoku::new(givens.clone()).with_moves(&entries.filled());
        assert_eq!(batch::unpack(&all[first..]), Some(played));
    }
    let (csv, tally) = batch::report(all);
    let lines = grids.iter().map(|grid| format!("{grid},one,{}\n", grid.covers(1)[0]));
    assert_eq!(String::from_utf8(csv).unwrap().replace(['"', '='], ""), lines.collect::<String>());
    assert_eq!(tally, [0, 4, 0]);
}
