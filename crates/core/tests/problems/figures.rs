//! Known figures: independent reference counts, those of the curriculum, and hard cases.

use quay_lui_core::problems::sudoku::{CLASSIC, Grid};
use quay_lui_core::problems::{self, maze, picks, queens};
use quay_lui_core::search::*;
use quay_lui_core::{Params, Puzzle, Verdict, comma_list};

use crate::read;

fn finished(page: &str, query: &str, strategy: &str, find: Find) -> Box<dyn Run> {
    let mut run = Box::new(Timeline::new(
        problems::open(page, &Params::parse(query)).unwrap().search(strategy, find, None).unwrap(),
    ));
    run.aim(Jump::END);
    while !run.work() {}
    run
}

fn counters(page: &str, query: &str, strategy: &str, find: Find) -> Counters {
    finished(page, query, strategy, find).snapshot().counters
}

fn verdict(page: &str, query: &str) -> Verdict {
    problems::open(page, &Params::parse(query)).unwrap().verdict()
}

#[test]
fn counts_equal_the_reference() {
    for row in include_str!("../data/reference-counts.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let [page, input, strategy, find, ref counts @ .., board] = fields[..] else {
            panic!("{row}")
        };
        let key = if page == "queens" { "n" } else { "grid" };
        let end =
            finished(page, &format!("{key}={input}"), strategy, find.parse().unwrap()).snapshot();
        let Counters { steps, placed, rejected, undone, solutions } = end.counters;
        assert_eq!(
            [steps, placed, rejected, undone, solutions].map(|count| count.to_string()),
            counts,
            "{row}"
        );
        let at_end = match input.parse::<Grid>() {
            Ok(grid) => grid.with(&end.path).to_string(),
            Err(_) => comma_list(
                (0..input.parse().unwrap())
                    .map(|row| end.path.get(row).map_or(0, |queen| queen.value() + 1)),
            ),
        };
        assert_eq!(at_end, board, "{row}");
    }
}

#[test]
fn strategies_differ_as_the_curriculum_says() {
    let queens = |strategy| counters("queens", "n=6", strategy, Find::All);
    assert_eq!(queens("arrays"), queens("scan"));
    assert_eq!((queens("bitmask").placed, queens("bitmask").rejected), (queens("scan").placed, 0));
    assert_eq!(queens("brute").rejected, 6_u64.pow(6) - 4);

    let sudoku = |strategy| counters("sudoku", &format!("grid={CLASSIC}"), strategy, Find::First);
    assert_eq!(sudoku("iterative"), sudoku("in-order"));
    assert_eq!((sudoku("bitmask").placed, sudoku("bitmask").rejected), (4208, 0));
    assert!(
        counters("sudoku", &format!("grid={NO_SOLUTION}"), "propagate", Find::First).placed
            < 10_000
    );
}

#[test]
fn the_92_solutions_of_eight_queens_fall_into_12_classes() {
    let query = GalleryQuery { page: 0, page_size: 100, grouped: true };
    let classes = finished("queens", "n=8", "scan", Find::All).gallery(query).solutions;
    assert_eq!(classes.len(), 12);
    assert_eq!(classes.iter().map(|class| class.members).sum::<u64>(), 92);
    assert_eq!(finished("queens", "n=12", "bitmask", Find::All).gallery(query).total, 1787);
}

#[test]
fn the_estimate_of_a_uniform_tree_is_close() {
    let mut run = Timeline::new(
        read::<queens::Queens>("n=20").search(queens::Strategy::Brute, Find::All).fork(),
    );
    while !run.scout(100_000) {}
    let steps = 20_f64.powi(20) + 2.0 * (1..20).map(|depth| 20_f64.powi(depth)).sum::<f64>();
    assert!((run.overview().estimate.unwrap() / steps - 1.0).abs() < 0.01);
}

const NO_SOLUTION: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

#[test]
fn hard_grids_have_their_number_of_solutions_however_they_are_shuffled() {
    for (grid, solutions) in [
        (NO_SOLUTION, 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 3),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
        ("..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", 3),
        ("349618572782359...651742389273895...195476238864231957527164893918523764436987125", 2),
        (&format!("11{}", ".".repeat(79)), 0),
        (&"1".repeat(81), 0),
        (&".".repeat(81), 3),
    ] {
        let mut grid: Grid = grid.parse().unwrap();
        for round in 0..30 {
            assert_eq!(grid.solutions(3).len(), solutions, "{grid}");
            // Transposes, turns the bands and the rows of one band, and relabels the digits.
            let row =
                |row: usize| (row / 3 + 1) % 3 * 3 + (row + usize::from(row / 3 == round % 3)) % 3;
            let moved = |digit: &Move| {
                Move::new(digit.slot() % 9 * 9 + row(digit.slot() / 9), digit.value() % 9 + 1)
            };
            grid = Grid::empty(grid.shape())
                .with(&grid.filled().iter().map(moved).collect::<Vec<_>>());
        }
    }
}

#[test]
fn queens_verdicts_reach_the_largest_board() {
    for n in queens::SIZES {
        let empty = read::<queens::Queens>(&format!("n={n}"));
        let full =
            empty.solution().map(|queens| (queens.len(), empty.with_moves(&queens).clashes()));
        assert_eq!(full, (!matches!(n, 2 | 3)).then_some((n, vec![])));
    }
    // A solved 14×14 board in the middle leaves too few diagonals for the corners.
    let middle = read::<queens::Queens>("n=14").solution().unwrap();
    let middle: Vec<Move> =
        middle.iter().map(|queen| Move::new(queen.slot() + 9, queen.value() + 9)).collect();
    assert_eq!(read::<queens::Queens>("n=32").with_moves(&middle).verdict(), Verdict::Doomed);
}

/// Positions that take enough guesses for the restarts and the relaxation to come in.
#[test]
fn queens_verdicts_agree_with_the_plain_search_on_a_crowded_board() {
    let empty = read::<queens::Queens>("n=24");
    let mut opening = empty.search(queens::Strategy::Bitmask, Find::First);
    let mut outcomes = Vec::new();
    for rows in (6..10).cycle().take(40) {
        opening.run_to(opening.steps() + 25_000);
        let position = empty.with_moves(&opening.path()[..rows]);
        let mut plain = position.search(queens::Strategy::Bitmask, Find::First);
        plain.run_to(u64::MAX);
        outcomes.push(plain.counters().solutions == 1);
        assert_eq!(outcomes.last(), Some(&position.completion().is_some()));
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

fn items_taken(run: &dyn Run, items: &[i64]) -> Vec<i64> {
    picks::taken(&run.answer().unwrap()).into_iter().map(|item| items[item]).collect()
}

#[test]
fn subset_sum() {
    let query = "items=8,6,7,5,3,10,9&target=12";
    assert_eq!(
        items_taken(&*finished("subset-sum", query, "plain", Find::First), &[8, 6, 7, 5, 3, 10, 9]),
        [3, 9]
    );
    assert_eq!(counters("subset-sum", query, "pruned", Find::All).solutions, 2);
    assert_eq!(counters("subset-sum", "items=0,2,2&target=2", "plain", Find::All).solutions, 4);
    assert_eq!(verdict("subset-sum", "target=0"), Verdict::Solved);

    let even: Vec<i64> = (1..=40_i64).map(|i| 2 * (i.pow(7) * 7919 % 499_999_999_989)).collect();
    let half: i64 = even.iter().step_by(2).sum();
    let largest =
        |target| verdict("subset-sum", &format!("items={}&target={target}", comma_list(&even)));
    let Verdict::Open(subset) = largest(half) else { panic!("every other item makes it") };
    assert_eq!(subset.iter().map(|pick| even[pick.slot()]).sum::<i64>(), half);
    assert_eq!(largest(half + 1), Verdict::Doomed);
}

#[test]
fn increasing_subsequence() {
    let best = |items: &[i64], strict: u8| {
        let query = format!("items={}&strict={strict}", comma_list(items));
        items_taken(&*finished("increasing", &query, "bound", Find::All), items)
    };
    let digits = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5];
    assert_eq!((best(&digits, 0).len(), best(&digits, 1).len()), (5, 4));
    assert_eq!(best(&[5, 6, 2, 3, 4], 0), [2, 3, 4]);
    assert_eq!((best(&[2; 4], 0).len(), best(&[2; 4], 1).len()), (4, 1));
}

#[test]
fn knights_tours() {
    let tours = |query| counters("knight", query, "plain", Find::All).solutions;
    assert_eq!(
        ["n=5", "n=5&start=r3c3", "n=5&start=r1c2", "n=3", "n=4"].map(tours),
        [304, 64, 0, 0, 0]
    );
    assert_eq!(counters("knight", "n=8", "warnsdorff", Find::First).undone, 0);
    for n in 5..=12 {
        let Verdict::Open(tour) = verdict("knight", &format!("n={n}")) else {
            panic!("{n}×{n} has a tour")
        };
        let toured = read::<problems::knight::Knight>(&format!("n={n}")).with_moves(&tour);
        assert_eq!((tour.len(), toured.clashes()), (n * n - 1, vec![]));
    }
}

#[test]
fn a_maze_visits_each_cell_once() {
    let sealed_exit = "n=6&walls=000000042";
    assert_eq!(verdict("maze", sealed_exit), Verdict::Doomed);
    assert_eq!(counters("maze", sealed_exit, "plain", Find::First).placed, 36 - 4);
}

#[test]
fn a_seed_always_gives_the_same_solvable_maze() {
    let mut maze = read::<maze::Maze>("n=7&seed=1");
    maze.set_wall(8, false);
    assert_eq!(maze.write().to_string(), "n=7&walls=016813e11ec");
    for n in maze::SIZES {
        assert!(matches!(verdict("maze", &format!("n={n}&seed={n}")), Verdict::Open(_)));
    }
}

#[test]
fn the_formula_gives_a_solution_for_every_size_that_has_one() {
    use queens::construct::{LARGEST, construct, verify};

    for n in 1..=200 {
        let is_solution = |columns: &Vec<u32>| {
            let attack = |a: usize, b: usize| {
                [0, b - a].contains(&(columns[a].abs_diff(columns[b]) as usize))
            };
            columns.len() == n
                && (0..n).all(|b| columns[b] < n as u32 && (0..b).all(|a| !attack(a, b)))
        };
        assert_eq!(
            construct(n).as_ref().map(is_solution),
            (!matches!(n, 2 | 3)).then_some(true),
            "n = {n}"
        );
    }
    assert!((LARGEST - 5..=LARGEST).all(|n| verify(&construct(n).unwrap())));
    assert!(
        [[1, 3, 0, 0], [0, 2, 3, 1], [1, 3, 2, 0], [1, 3, 0, 4]].iter().all(|wrong| !verify(wrong))
    );
}
