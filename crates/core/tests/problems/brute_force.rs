//! Small random puzzles, each with every solution found the slow and obvious way.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, comma_list};

type Moves = Vec<Move>;

#[derive(Clone, Debug)]
pub struct Case {
    /// The puzzle, without the moves.
    pub query: String,
    pub moves: Moves,
    /// Whether the moves break no rule.
    pub legal: bool,
    /// Every way to fill the puzzle in, as a person would make the moves.
    pub fillings: Vec<Moves>,
    /// Those that count as solved by hand.
    pub solutions: Vec<Moves>,
}

impl Case {
    pub fn puzzle<P: Puzzle>(&self) -> P {
        crate::read::<P>(&self.query).with_moves(&self.moves)
    }

    fn new(
        query: String,
        fillings: Vec<Moves>,
        moves: Moves,
        legal: impl Fn(&[Move]) -> bool,
    ) -> Self {
        Self { query, legal: legal(&moves), moves, solutions: fillings.clone(), fillings }
    }
}

/// A few moves: some from a solution, so that open positions are common, and some at random.
#[derive(Clone, Debug)]
struct PlayContext {
    solution: Index,
    sound: Index,
    strays: Vec<Index>,
}

fn hand() -> impl Strategy<Value = PlayContext> {
    (any::<Index>(), any::<Index>(), vec(any::<Index>(), 0..3))
        .prop_map(|(solution, sound, strays)| PlayContext { solution, sound, strays })
}

impl PlayContext {
    fn play(&self, solutions: &[Moves], options: impl Fn(&[Move]) -> Moves) -> Moves {
        let mut moves =
            if solutions.is_empty() { Vec::new() } else { self.solution.get(solutions).clone() };
        moves.truncate(self.sound.index(moves.len() + 1));
        for stray in &self.strays {
            let options: Moves =
                options(&moves).into_iter().filter(|option| !moves.contains(option)).collect();
            if !options.is_empty() {
                moves.push(*stray.get(&options));
            }
        }
        moves
    }
}

/// Every legal sequence of options that is `complete`.
fn grow(
    moves: Moves,
    options: &impl Fn(&[Move]) -> Moves,
    legal: &impl Fn(&[Move]) -> bool,
    complete: &impl Fn(&[Move]) -> bool,
) -> Vec<Moves> {
    if !legal(&moves) {
        return Vec::new();
    }
    if complete(&moves) {
        return vec![moves];
    }
    let longer = options(&moves).into_iter().map(|option| [&moves[..], &[option]].concat());
    longer.flat_map(|moves| grow(moves, options, legal, complete)).collect()
}

fn no_pair(moves: &[Move], clash: impl Fn(Move, Move) -> bool) -> bool {
    (0..moves.len()).all(|b| (0..b).all(|a| !clash(moves[a], moves[b])))
}

fn in_slot(slot: usize, values: impl IntoIterator<Item = usize>) -> Moves {
    values.into_iter().map(|value| Move::new(slot, value)).collect()
}

pub fn queens_puzzle() -> impl Strategy<Value = Case> {
    (1..=6_usize, hand()).prop_map(|(n, hand)| {
        let legal = |queens: &[Move]| {
            no_pair(queens, |a, b| {
                let (down, across) = (a.slot().abs_diff(b.slot()), a.value().abs_diff(b.value()));
                down == 0 || across == 0 || down == across
            })
        };
        let all = grow(vec![], &|queens| in_slot(queens.len(), 0..n), &legal, &|queens| {
            queens.len() == n
        });
        let moves = hand.play(&all, |_| (0..n).flat_map(|row| in_slot(row, 0..n)).collect());
        Case::new(format!("n={n}"), all, moves, legal)
    })
}

pub fn sudoku_puzzle() -> impl Strategy<Value = Case> {
    let small = ("1234341221434321", 2, 0.25);
    let medium = ("123456456123231564564231312645645312", 3, 0.45);
    let grids = prop_oneof![Just(small), Just(medium)].prop_flat_map(|(full, box_cols, given)| {
        (Just((full, box_cols)), vec(prop::bool::weighted(given), full.len()))
    });
    (grids, hand()).prop_map(|(((full, box_cols), given), hand)| {
        let side = 2 * box_cols;
        let grid: String = full
            .chars()
            .zip(&given)
            .map(|(digit, &given)| if given { digit } else { '.' })
            .collect();
        let digits = grid.chars().enumerate();
        let givens: Moves = digits
            .filter_map(|(cell, c)| Some(Move::new(cell, c.to_digit(10)? as usize)))
            .collect();
        let blanks: Vec<usize> = (0..grid.len()).filter(|&cell| !given[cell]).collect();
        let legal = |entries: &[Move]| {
            no_pair(&[&givens, entries].concat(), |a, b| {
                let [(ra, ca), (rb, cb)] =
                    [a, b].map(|entry| (entry.slot() / side, entry.slot() % side));
                a.value() == b.value()
                    && (ra == rb || ca == cb || (ra / 2, ca / box_cols) == (rb / 2, cb / box_cols))
            })
        };
        let next = |entries: &[Move]| in_slot(blanks[entries.len()], 1..=side);
        let all = grow(vec![], &next, &legal, &|entries| entries.len() == blanks.len());
        let moves = hand.play(&all, |entries| {
            let empty =
                blanks.iter().filter(|&&cell| entries.iter().all(|entry| entry.slot() != cell));
            empty.flat_map(|&cell| in_slot(cell, 1..=side)).collect()
        });
        Case::new(format!("grid={grid}"), all, moves, legal)
    })
}

fn takes(items: impl IntoIterator<Item = usize>) -> Moves {
    items.into_iter().map(|item| Move::new(item, 1)).collect()
}

fn subsets(n: usize) -> impl Iterator<Item = Moves> {
    (0..1_u32 << n).map(move |mask| takes((0..n).filter(|item| mask >> item & 1 == 1)))
}

pub fn subset_sum_puzzle() -> impl Strategy<Value = Case> {
    (vec(0..10_i64, 1..9), 0..25_i64, hand()).prop_map(|(items, target, hand)| {
        let sum = |picks: &[Move]| picks.iter().map(|pick| items[pick.slot()]).sum::<i64>();
        let all: Vec<Moves> = subsets(items.len()).filter(|picks| sum(picks) == target).collect();
        let moves = hand.play(&all, |_| takes(0..items.len()));
        Case::new(format!("items={}&target={target}", comma_list(&items)), all, moves, |picks| {
            sum(picks) <= target
        })
    })
}

fn subsequence(key: &'static str, obeys: fn(&[i64], bool) -> bool) -> impl Strategy<Value = Case> {
    (vec(-5..9_i64, 1..9), any::<bool>(), hand()).prop_map(move |(items, variant, hand)| {
        let legal = |picks: &[Move]| {
            let picked = (0..items.len()).filter(|&item| picks.contains(&Move::new(item, 1)));
            obeys(&picked.map(|item| items[item]).collect::<Vec<_>>(), variant)
        };
        let all: Vec<Moves> = subsets(items.len()).filter(|picks| legal(picks)).collect();
        let best = all.iter().map(Vec::len).max().unwrap();
        let solutions: Vec<Moves> =
            all.iter().filter(|picks| picks.len() == best).cloned().collect();
        let moves = hand.play(&solutions, |_| takes(0..items.len()));
        let query = format!("items={}&{key}={}", comma_list(&items), u8::from(variant));
        Case { solutions, ..Case::new(query, all, moves, legal) }
    })
}

pub fn increasing_puzzle() -> impl Strategy<Value = Case> {
    subsequence("strict", |x, strict| x.windows(2).all(|x| x[0] < x[1] || !strict && x[0] == x[1]))
}

pub fn accelerating_puzzle() -> impl Strategy<Value = Case> {
    subsequence("convex", |x, convex| {
        x.windows(3)
            .all(|x| if convex { x[2] - x[1] > x[1] - x[0] } else { x[2] - x[1] < x[1] - x[0] })
    })
}

/// Whether the cells are all different, and each is this squared distance from the one before.
fn is_path(cells: impl Iterator<Item = usize>, cols: usize, squared: usize) -> bool {
    let cells: Vec<usize> = cells.collect();
    let distance = |a: usize, b: usize| {
        (a / cols).abs_diff(b / cols).pow(2) + (a % cols).abs_diff(b % cols).pow(2)
    };
    cells.windows(2).all(|pair| distance(pair[0], pair[1]) == squared)
        && (0..cells.len()).all(|place| !cells[..place].contains(&cells[place]))
}

/// Mostly legal steps, and one that is anywhere.
fn steps(path: &[Move], first: usize, cells: usize, legal: impl Fn(&[Move]) -> bool) -> Moves {
    let all = in_slot(path.len() + first, 0..cells);
    let anywhere = all[7 * path.len() % cells];
    all.into_iter().filter(|&step| step == anywhere || legal(&[path, &[step]].concat())).collect()
}

pub fn knight_puzzle() -> impl Strategy<Value = Case> {
    // A whole 5×5 tree is too large to list, so those cases start a third of the way along a tour.
    let opening = [0, 7, 4, 13, 24, 17, 20, 11];
    (3..=5_usize, any::<Index>(), hand()).prop_map(move |(n, start, hand)| {
        let start = if n == 5 { 0 } else { start.index(n * n) };
        let legal = |path: &[Move]| {
            is_path([start].into_iter().chain(path.iter().map(|step| step.value())), n, 5)
        };
        let options = |path: &[Move]| steps(path, 1, n * n, legal);
        let given: Moves = (1..if n == 5 { opening.len() } else { 0 })
            .map(|place| Move::new(place, opening[place]))
            .collect();
        let all = grow(given.clone(), &options, &legal, &|path| path.len() == n * n - 1);
        let endings: Vec<Moves> = all.iter().map(|tour| tour[given.len()..].to_vec()).collect();
        assert_eq!(endings.is_empty(), n < 5);
        let more = hand.play(&endings, |more| options(&[&given, more].concat()));
        Case::new(
            format!("n={n}&start=r{}c{}", start / n + 1, start % n + 1),
            all,
            [given, more].concat(),
            legal,
        )
    })
}

pub fn word_search_puzzle() -> impl Strategy<Value = Case> {
    let letters = |count| vec(prop::sample::select(&['A', 'A', 'Ữ'][..]), count);
    (1..=3_usize, 1..=4_usize, letters(12..13), letters(1..8), hand()).prop_map(
        |(rows, cols, cells, word, hand)| {
            let legal = |path: &[Move]| {
                path.iter().all(|step| word.get(step.slot()) == Some(&cells[step.value()]))
                    && is_path(path.iter().map(|step| step.value()), cols, 1)
            };
            let options = |path: &[Move]| {
                if path.len() < word.len() { steps(path, 0, rows * cols, legal) } else { vec![] }
            };
            let all = grow(vec![], &options, &legal, &|path| path.len() == word.len());
            let moves = hand.play(&all, options);
            let grid = comma_list(cells[..rows * cols].chunks(cols).map(String::from_iter));
            Case::new(format!("grid={grid}&word={}", String::from_iter(&word)), all, moves, legal)
        },
    )
}

pub fn maze_puzzle() -> impl Strategy<Value = Case> {
    (any::<u16>(), any::<u16>(), hand()).prop_map(|(a, b, hand)| {
        let walls = a & b & 0x7FFE;
        let legal = |path: &[Move]| {
            path.iter().all(|step| walls << step.value() & 0x8000 == 0)
                && is_path([0].into_iter().chain(path.iter().map(|step| step.value())), 4, 1)
        };
        let options = |path: &[Move]| steps(path, 1, 16, legal);
        let all = grow(vec![], &options, &legal, &|path| {
            path.last().is_some_and(|step| step.value() == 15)
        });
        let moves = hand.play(&all, options);
        Case::new(format!("n=4&walls={walls:04x}"), all, moves, legal)
    })
}

pub fn enumerate_puzzle() -> impl Strategy<Value = Case> {
    let kinds = prop::sample::select(&["binary", "permutations", "combinations"][..]);
    (kinds, 1..=5_usize, any::<Index>(), any::<Index>(), hand()).prop_map(
        |(kind, n, k, listed, hand)| {
            let k = 1 + k.index(n);
            let length = if kind == "combinations" { k } else { n };
            let legal = |picks: &[Move]| {
                no_pair(picks, |a, b| match kind {
                    "binary" => false,
                    "permutations" => a.value() == b.value(),
                    _ => a.value() >= b.value(),
                })
            };
            let values = if kind == "binary" { 0..2 } else { 1..n + 1 };
            let options = |picks: &[Move]| {
                if picks.len() < length { in_slot(picks.len(), values.clone()) } else { vec![] }
            };
            let all = grow(vec![], &options, &legal, &|picks| picks.len() == length);
            let listed = listed.index(all.len());
            let solutions = vec![all[listed].clone()];
            let moves = hand.play(&solutions, options);
            Case {
                solutions,
                ..Case::new(format!("kind={kind}&n={n}&k={k}&listed={listed}"), all, moves, legal)
            }
        },
    )
}
