//! Each strategy's check made visible: its data, and its formula with live numbers.

use quay_lui_core::Square;
use quay_lui_core::search::{Event, Move};

use crate::board::{Board, Entry, LineKind, Strip};
use crate::puzzle::Scene;
use crate::words::shown;
use quay_lui_core::problems::queens::Strategy;

/// The three arrays, each with the class that ties its entries to their line on the board.
const ARRAYS: [(&str, LineKind); 3] =
    [("cols", LineKind::LineA), ("diags1", LineKind::LineB), ("diags2", LineKind::LineC)];

/// The square's entry in each array, with rows and columns counted as they are shown.
fn indices(n: usize, square: Move) -> [usize; 3] {
    let (r, j) = (shown(square.slot()), shown(square.value()));
    [j, r + n - 1 - j, r + j]
}

pub fn draw_lines(board: &mut Board, subject: Move) {
    let (n, through) = (board.cols(), Square::new(subject.slot(), subject.value()));
    for ((_, class), (down, right)) in ARRAYS.into_iter().zip([(1, 0), (1, 1), (1, -1)]) {
        let end = |sign: isize| {
            std::iter::successors(Some(through), |at| at.shifted((sign * down, sign * right), n, n))
                .last()
        };
        board.join(class, [-1, 1].into_iter().filter_map(end).map(|end| end.index(n)));
    }
}

pub fn arrays(n: usize, queens: &[Move], subject: Option<Move>) -> Vec<Strip> {
    let ranges = [shown(0)..shown(n), 0..2 * n - 1, 2 * shown(0)..2 * shown(n) - 1];
    let strip = |(array, range): (usize, std::ops::Range<usize>)| {
        let (name, class) = ARRAYS[array];
        let entry = |index| {
            let lies_on = |&square: &Move| indices(n, square)[array] == index;
            Entry::bit(queens.iter().any(lies_on))
                .at(index)
                .and(subject.filter(lies_on).map(|_| class.into()))
        };
        Strip::new(name, range.map(entry))
    };
    ranges.into_iter().enumerate().map(strip).collect()
}

/// The masks as the acting call has them, the lowest bit on the left like the board's first column.
pub fn masks(n: usize, queens: &[Move], subject: Option<Move>) -> Vec<Strip> {
    let Some(row) = subject
        .map(Move::slot)
        .or((0..n).find(|&row| queens.iter().all(|queen| queen.slot() != row)))
    else {
        return Vec::new();
    };
    let attacked = |col: usize, lean: isize| {
        let reaches = |queen: &Move| {
            queen.value() as isize + lean * (row as isize - queen.slot() as isize) == col as isize
        };
        queens.iter().filter(|queen| queen.slot() != row).any(reaches)
    };
    let strip = |name, bit: &dyn Fn(usize) -> bool| {
        let entry = |col| {
            Entry::bit(bit(col)).and(subject.filter(|queen| queen.value() == col).map(|_| "line-a"))
        };
        Strip::new(name, (0..n).map(entry))
    };
    vec![
        strip("cols", &|col| attacked(col, 0)),
        strip("left", &|col| attacked(col, -1)),
        strip("right", &|col| attacked(col, 1)),
        strip("free", &|col| (-1..=1).all(|lean| !attacked(col, lean))),
    ]
}

pub fn formula(n: usize, scene: &Scene) -> Option<String> {
    let (step, subject) = (scene.step?, scene.subject()?);
    if scene.uses(Strategy::Arrays) {
        let (r, j, [_, down, up]) =
            (shown(subject.slot()), shown(subject.value()), indices(n, subject));
        return Some(format!(
            "cols[{j}], diags1[{r} − {j} + {n} − 1 = {down}], diags2[{r} + {j} = {up}]"
        ));
    }
    if scene.uses(Strategy::Bitmask) {
        return (step.event == Event::Placed).then(|| "free = ~(cols | left | right)".to_owned());
    }
    let refusal = step.refusal.as_ref()?;
    let [attacker, target] = refusal.moves[..] else { return None };
    let [i, q, r, j] =
        [attacker.slot(), attacker.value(), target.slot(), target.value()].map(shown);
    Some(match &*refusal.rule {
        "diagonal" => format!("Q[{i}] = j − (r − i) = {j} − ({r} − {i}) = {q}"),
        "anti-diagonal" => format!("Q[{i}] = j + (r − i) = {j} + ({r} − {i}) = {q}"),
        _ => format!("Q[{i}] = j = {j}"),
    })
}
