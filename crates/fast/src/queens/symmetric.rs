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
    let half_turn = |row, col| [(row, col), (n - 1 - row, n - 1 - col)];
    let quarter_turns =
        |row, col| [(row, col), (col, n - 1 - row), (n - 1 - row, n - 1 - col), (n - 1 - col, row)];
    unchanged(n, half_turn) + 2 * unchanged(n, quarter_turns)
}

/// The rows, columns, diagonals and anti-diagonals that hold a queen, a bit for each.
type Lines = [u64; 4];

fn lines_of(n: usize, queens: &[(usize, usize)]) -> Option<Lines> {
    let of_queen = |&(row, col)| [row, col, col + n - 1 - row, row + col].map(|line| 1_u64 << line);
    let lines = queens.iter().map(of_queen).fold(Lines::default(), union);
    lines.iter().all(|taken| taken.count_ones() as usize == queens.len()).then_some(lines)
}

#[inline(always)]
fn union(a: Lines, b: Lines) -> Lines {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

/// The solutions that are made of whole orbits.
fn unchanged<const SIZE: usize>(
    n: usize,
    orbit: impl Fn(usize, usize) -> [(usize, usize); SIZE],
) -> u64 {
    let orbits: Vec<_> = (0..n * n).map(|cell| lines_of(n, &orbit(cell / n, cell % n))).collect();
    // On an odd board, a solution that a turn leaves unchanged has a queen in the centre.
    let centre = lines_of(n, &[(n / 2, n / 2)][..n % 2]).unwrap_or_default();
    // The mirror image of such a solution is another, so half of a row is enough to start with.
    2 * completions(n, &orbits, centre, (1 << (n / 2)) - 1)
}

/// Works outwards from the middle, where a queen attacks most. The position is symmetric, so if
/// one queen of an orbit is free, all are.
fn completions(n: usize, orbits: &[Option<Lines>], lines: Lines, columns: u64) -> u64 {
    let [rows, cols, diagonals, anti_diagonals] = lines;
    let row = n / 2 + (rows >> (n / 2)).trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let mut free = columns & !(cols | diagonals >> (n - 1 - row) | anti_diagonals >> row);
    let mut count = 0;
    while free != 0 {
        if let Some(orbit) = orbits[row * n + free.trailing_zeros() as usize] {
            count += completions(n, orbits, union(lines, orbit), (1 << n) - 1);
        }
        free &= free - 1;
    }
    count
}
