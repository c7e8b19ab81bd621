//! Small random puzzles, each with every solution found the slow and obvious way.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use quay_lui_core::search::Move;
use quay_lui_core::{Puzzle, comma_list};

type Moves = Vec<Move>;

macro_rules! modules {
    ($($module:ident: $($puzzle:ident),+;)*) => { $(mod $module;)* };
}
quay_lui_core::for_each_problem!(modules);

/// Each problem has a file here, which makes its cases.
pub trait Cases {
    /// Whether the search has a move for skipping an item, with the value 0. A person has none.
    const SKIPS: bool = false;
    /// Whether the search must find the `fillings` in the order that the case lists them.
    const IN_ORDER: bool = false;
    /// Where the problem looks for the best, whether that is the lowest score.
    const MINIMISES: bool = false;

    fn cases() -> impl Strategy<Value = Case>;
}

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
    /// Where the problem looks for the best, the score of each filling.
    pub scores: Vec<i64>,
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
        let (legal, solutions) = (legal(&moves), fillings.clone());
        Self { query, legal, moves, solutions, fillings, scores: Vec::new() }
    }

    /// A case in which only the fillings with the best score are solutions. `better` picks one of
    /// two scores, and `play` makes the moves, given the solutions.
    fn optimising(
        query: String,
        fillings: Vec<Moves>,
        (score, better): (impl Fn(&[Move]) -> i64, fn(i64, i64) -> i64),
        play: impl Fn(&[Moves]) -> Moves,
        legal: impl Fn(&[Move]) -> bool,
    ) -> Self {
        let scores: Vec<i64> = fillings.iter().map(|filling| score(filling)).collect();
        let best = scores.iter().copied().reduce(better);
        let solutions: Vec<Moves> =
            fillings.iter().filter(|filling| Some(score(filling)) == best).cloned().collect();
        let moves = play(&solutions);
        Self { solutions, scores, ..Self::new(query, fillings, moves, legal) }
    }
}

/// A few moves: some from a solution, so that open positions are common, and some at random.
#[derive(Clone, Debug)]
struct Player {
    solution: Index,
    sound: Index,
    strays: Vec<Index>,
}

fn player() -> impl Strategy<Value = Player> {
    (any::<Index>(), any::<Index>(), vec(any::<Index>(), 0..3))
        .prop_map(|(solution, sound, strays)| Player { solution, sound, strays })
}

impl Player {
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

fn takes(items: impl IntoIterator<Item = usize>) -> Moves {
    items.into_iter().map(|item| Move::new(item, 1)).collect()
}

fn subsets(n: usize) -> impl Iterator<Item = Moves> {
    (0..1_u32 << n).map(move |mask| takes((0..n).filter(|item| mask >> item & 1 == 1)))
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
