//! Counts the solutions of N-Queens.
//!
//! The four queens on the edges of the board are fixed first, and only one [`border`] of each
//! class under the eight symmetries is searched. The rows inside it are filled by a [`sweep`].

mod border;
mod queue;
mod sweep;
mod symmetric;

use border::Border;
pub use symmetric::{distinct, self_images};
use wide::{u16x8, u32x4};

/// The inside of a board has to fit a lane.
pub const LARGEST: usize = 32;

/// The solutions in one of `parts` shares of the work, which are about equally large.
///
/// ```
/// use quay_lui_fast::queens;
///
/// let total: u64 = (0..11).map(|part| queens::count(8, part, 11)).sum();
/// assert_eq!((total, queens::distinct(total, queens::self_images(8))), (92, 12));
/// ```
///
/// # Panics
/// If `n` is above [`LARGEST`], or `parts` is 0.
pub fn count(n: usize, part: usize, parts: usize) -> u64 {
    count_with::<false>(n, part, parts)
}

/// [`count`] with Wasm's relaxed shuffle. On x86, V8 guards every ordinary shuffle, which makes
/// the count three times slower. A module that calls this loads only where relaxed SIMD does.
pub fn count_relaxed(n: usize, part: usize, parts: usize) -> u64 {
    count_with::<true>(n, part, parts)
}

fn count_with<const RELAXED: bool>(n: usize, part: usize, parts: usize) -> u64 {
    assert!(n <= LARGEST);
    if n <= 1 {
        return u64::from(part == 0);
    }
    let mut queues = Vec::new();
    let within =
        if n - 2 <= 16 { sweep::count::<u16x8, RELAXED> } else { sweep::count::<u32x4, RELAXED> };
    // Each part takes one of every `parts` borders. At a fixed stride, some would get none that is legal.
    let scattered = |round: usize| (round as u32).wrapping_mul(0x9E37_79B9) as usize >> 16;
    let numbers = (0..).map(|round| round * parts + (part + scattered(round)) % parts);
    let classes = numbers
        .take_while(|&number| number < n.pow(4))
        .filter_map(|number| Border::class(n, number));
    classes.map(|(rows, images)| images * within(&mut queues, &rows)).sum()
}
