//! The forms in which homework wants its answers, against brute force.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use quay_lui_core::problems::enumerate::Enumeration;
use quay_lui_core::problems::maze::Maze;
use quay_lui_core::problems::subset_sum::{Strategy, SubsetSum};
use quay_lui_core::problems::{Plain, picks};
use quay_lui_core::search::{Find, Machine, Move, all_solutions};
use quay_lui_core::{Puzzle, comma_list};

use crate::{read, searches, seeded};

fn solutions(search: impl Machine) -> Vec<Vec<Move>> {
    let list = all_solutions(&search);
    assert!(list.is_complete);
    list.paths
}

/// Every way on from the last cell to the corner of a 4×4 maze, in the order U, R, D, L.
fn ways_out(walls: u16, cells: Vec<(i32, i32)>, written: String) -> Vec<String> {
    let (row, col) = cells[cells.len() - 1];
    let is_open =
        (0..4).contains(&row) && (0..4).contains(&col) && walls << (4 * row + col) < 0x8000;
    if !is_open || cells[..cells.len() - 1].contains(&(row, col)) {
        return Vec::new();
    }
    if (row, col) == (3, 3) {
        return vec![written];
    }
    let sides =
        [('U', row - 1, col), ('R', row, col + 1), ('D', row + 1, col), ('L', row, col - 1)];
    let go = |(letter, row, col)| {
        ways_out(walls, [&cells[..], &[(row, col)]].concat(), format!("{written}{letter}"))
    };
    sides.into_iter().flat_map(go).collect()
}

/// Every order of the letters, also those that look alike.
fn orders(letters: &[char]) -> Vec<String> {
    let starting_with = |first: usize| {
        let rest = orders(&[&letters[..first], &letters[first + 1..]].concat());
        rest.into_iter().map(move |rest| format!("{}{rest}", letters[first]))
    };
    if letters.is_empty() {
        vec![String::new()]
    } else {
        (0..letters.len()).flat_map(starting_with).collect()
    }
}

/// The items at these places, in rising order.
fn sorted(items: &[i64], places: impl IntoIterator<Item = usize>) -> Vec<i64> {
    let mut subset: Vec<i64> = places.into_iter().map(|place| items[place]).collect();
    subset.sort();
    subset
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_maze_lists_every_path_as_letters(a: u16, b: u16) {
        let walls = a & b & 0x7FFE;
        let maze = read::<Maze>(&format!("n=4&walls={walls:04x}"));
        let paths = solutions(maze.search(Plain::Plain, Find::All));
        let written: Vec<String> = paths.iter().map(|path| maze.directions(path)).collect();
        assert_eq!(written, ways_out(walls, vec![(0, 0)], String::new()));
    }

    #[test]
    fn a_word_gives_each_arrangement_once_and_in_order(word in "[ABĂĐ7]{1,6}") {
        let puzzle = read::<Enumeration>(&format!("kind=permutations&word={}", word.to_lowercase()));
        let spelled = |path: Vec<Move>| path.iter().map(|pick| puzzle.symbol(pick.value())).collect();
        let found = solutions(puzzle.search(Plain::Plain, Find::All)).into_iter().map(spelled);
        let expected = BTreeSet::from_iter(orders(&Vec::from_iter(word.chars())));
        assert_eq!(puzzle.family().count(), expected.len() as u64);
        assert_eq!(found.collect::<Vec<String>>(), Vec::from_iter(expected));
    }

    #[test]
    fn equal_items_give_one_solution(items in vec(0..5_i64, 1..10), target in 1..14_i64, given: bool) {
        let picks = if given { "1" } else { "" };
        let query = format!("items={}&target={target}&distinct=1&picks={picks}", comma_list(&items));
        let puzzle = read::<SubsetSum>(&query);
        let masks = (0..1 << items.len()).filter(|mask| !given || mask & 1 == 1);
        let subsets = masks.map(|mask| sorted(&items, (0..items.len()).filter(|at| mask >> at & 1 == 1)));
        let expected: BTreeSet<_> = subsets.filter(|it| it.iter().sum::<i64>() == target).collect();
        let found = |search| -> Vec<Vec<i64>> {
            let subset = |path| sorted(&items, picks::taken(&[puzzle.moves(), path].concat()));
            solutions(search).into_iter().map(subset).collect()
        };
        for search in searches(&puzzle, Find::All) {
            let mut found = found(search);
            found.sort();
            assert!(found.iter().eq(&expected));
        }
        let in_order = found(puzzle.search(Strategy::Lexicographic, Find::All));
        assert!(given || in_order.iter().eq(&expected));
    }
}

#[test]
fn a_list_of_solutions_says_when_it_is_cut_short() {
    let list = |n: usize| {
        let list =
            all_solutions(&read::<Enumeration>(&format!("n={n}")).search(Plain::Plain, Find::All));
        (list.paths.len(), list.is_complete)
    };
    assert_eq!([13, 14].map(list), [(8192, true), (10_000, false)]);

    let room = all_solutions(&read::<Maze>("n=41&walls=").search(Plain::Plain, Find::All));
    assert!(!room.is_complete && room.paths.concat().len() < 1_002_000);
}
