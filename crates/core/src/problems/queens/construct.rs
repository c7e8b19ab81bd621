//! One solution of any size, written down with no search.

pub const LARGEST: usize = 1_000_000;

/// The column of each row's queen, from 0. Only 2 and 3 have none.
///
/// The queens go a knight's move apart: the even columns, counted from 1, and then the odd ones.
/// Where n leaves 2 or 3 when divided by 6 those two runs would share a diagonal, and a few
/// columns move to the end of their run.
pub fn construct(n: usize) -> Option<Vec<u32>> {
    let (mut even, mut odd): (Vec<u32>, Vec<u32>) =
        (1..=n as u32).partition(|column| column % 2 == 0);
    match (n, n % 6) {
        (2 | 3, _) => return None,
        (_, 2) => {
            odd.swap(0, 1);
            odd[2..].rotate_left(1);
        }
        (_, 3) => {
            even.rotate_left(1);
            odd.rotate_left(2);
        }
        _ => {}
    }
    Some(even.into_iter().chain(odd).map(|column| column - 1).collect())
}

/// Whether one queen a row, in these columns, is a solution. It takes O(n).
pub fn verify(columns: &[u32]) -> bool {
    let n = columns.len();
    let mut taken = vec![false; 5 * n];
    columns.iter().map(|&col| col as usize).enumerate().all(|(row, col)| {
        col < n
            && [col, 2 * n + row - col, 3 * n + row + col]
                .iter()
                .all(|&line| !std::mem::replace(&mut taken[line], true))
    })
}
