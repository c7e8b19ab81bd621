//! Counts classes of solutions without comparing any two.

/// The solutions up to symmetry, given their `total` and their [`self_images`]. By Burnside's
/// lemma that is the average number which each of the eight symmetries leaves unchanged.
pub fn distinct(total: u64, self_images: u64) -> u64 {
    (total + self_images) / 8
}

/// How often one of the seven turns and reflections leaves a solution unchanged. No reflection
/// does, unless the board is a single square.
pub fn self_images(n: usize) -> u64 {
    if n <= 1 {
        return 7;
    }
    // On an odd board, a solution that a turn leaves unchanged has a queen in the centre.
    let start = Lines::default().with(n, &[(n / 2, n / 2)][..n % 2]).unwrap_or_default();
    let half_turn = |row, col| [(row, col), (n - 1 - row, n - 1 - col)];
    let quarter_turns =
        |row, col| [(row, col), (col, n - 1 - row), (n - 1 - row, n - 1 - col), (n - 1 - col, row)];
    unchanged(n, start, &half_turn) + 2 * unchanged(n, start, &quarter_turns)
}

#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u64,
    cols: u64,
    diagonals: u64,
    anti_diagonals: u64,
}

impl Lines {
    fn with(mut self, n: usize, queens: &[(usize, usize)]) -> Option<Self> {
        for &(row, col) in queens {
            let lines = [
                (&mut self.rows, row),
                (&mut self.cols, col),
                (&mut self.diagonals, col + n - 1 - row),
                (&mut self.anti_diagonals, row + col),
            ];
            for (taken, line) in lines {
                (*taken >> line & 1 == 0).then(|| *taken |= 1 << line)?;
            }
        }
        Some(self)
    }
}

/// The solutions that are made of whole orbits.
fn unchanged<const SIZE: usize>(
    n: usize,
    lines: Lines,
    orbit: &impl Fn(usize, usize) -> [(usize, usize); SIZE],
) -> u64 {
    let row = lines.rows.trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let mut free = !(lines.cols | lines.diagonals >> (n - 1 - row) | lines.anti_diagonals >> row)
        & ((1 << n) - 1);
    let mut count = 0;
    while free != 0 {
        let placed = lines.with(n, &orbit(row, free.trailing_zeros() as usize));
        count += placed.map_or(0, |lines| unchanged(n, lines, orbit));
        free &= free - 1;
    }
    count
}
