//! The tuned counter against a plain search. The Sudoku solver is tested through the core crate.

use std::collections::BTreeSet;

use quay_lui_fast::queens::{count, count_relaxed, distinct, self_images};

fn plain(n: usize, board: &mut Vec<usize>, found: &mut impl FnMut(&[usize])) {
    fn below(
        n: usize,
        board: &mut Vec<usize>,
        [cols, left, right]: [u32; 3],
        found: &mut impl FnMut(&[usize]),
    ) {
        if board.len() == n {
            found(board);
        }
        let mut free = !(cols | left | right) & ((1 << n) - 1);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            board.push(queen.trailing_zeros() as usize);
            below(n, board, [cols | queen, (left | queen) << 1, (right | queen) >> 1], found);
            board.pop();
        }
    }
    below(n, board, [0; 3], found);
}

#[test]
fn totals_and_classes_equal_those_of_a_plain_search() {
    for n in 1..=14 {
        let (mut total, mut classes) = (0, BTreeSet::new());
        plain(n, &mut Vec::new(), &mut |board| {
            total += 1;
            let turned = |board: &Vec<usize>| {
                (0..n).map(|col| n - 1 - board.iter().position(|&at| at == col).unwrap()).collect()
            };
            let turns =
                std::iter::successors(Some(board.to_vec()), |board| Some(turned(board))).take(4);
            classes.insert(
                turns
                    .flat_map(|board: Vec<usize>| [board.iter().rev().copied().collect(), board])
                    .min(),
            );
        });
        assert_eq!(count(n, 0, 1), total, "n = {n}");
        let parts = 3 * n;
        assert_eq!(
            (0..parts).map(|part| count_relaxed(n, part, parts)).sum::<u64>(),
            total,
            "n = {n}"
        );
        assert_eq!(distinct(total, self_images(n)), classes.len() as u64, "n = {n}");
    }
}

/// From n = 19 the lanes are twice as wide. One border is small enough to search plainly.
#[test]
fn wide_lanes_count_one_border_rightly() {
    let n = 19;
    let [top, bottom, left, right] = [1, 8, 4, 11];
    let fixed = [(0, top), (n - 1, bottom), (left, 0), (right, n - 1)];
    fn completions(n: usize, queens: &mut Vec<(usize, usize)>) -> u64 {
        let Some(row) = (0..n).find(|&row| queens.iter().all(|queen| queen.0 != row)) else {
            return 1;
        };
        let attacked = queens.iter().fold(0_u64, |all, &(r, c)| {
            all | 1 << c | 1 << (c + r.abs_diff(row)) | 1 << c >> r.abs_diff(row)
        });
        let mut count = 0;
        for col in (0..n).filter(|col| attacked >> col & 1 == 0) {
            queens.push((row, col));
            count += completions(n, queens);
            queens.pop();
        }
        count
    }
    let number = top + n * (bottom + n * (left + n * right));
    assert_eq!(count(n, number, n.pow(4)), 8 * completions(n, &mut fixed.to_vec()));
}
