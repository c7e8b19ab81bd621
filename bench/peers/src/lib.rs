//! Each contestant behind one signature. Puzzles are 81 bytes each; an answer is 82: how many
//! solutions there are, up to two, and one of them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn sudoku_ours(puzzles: &[u8]) -> Vec<u8> {
    let mut answers = vec![[0; 82]; puzzles.len() / 81];
    quay_lui_fast::sudoku::solve(puzzles.as_chunks().0, 2, &mut |puzzle, solution| {
        answers[puzzle][0] += 1;
        answers[puzzle][1..].copy_from_slice(solution);
    });
    answers.into_flattened()
}

#[wasm_bindgen]
pub fn sudoku_crate(puzzles: &[u8]) -> Vec<u8> {
    let answer = |&digits: &[u8; 81]| {
        let (mut answer, mut solutions) = ([0; 82], [[0; 81]; 2]);
        answer[0] = sudoku::Sudoku::from_bytes(digits)
            .map_or(0, |puzzle| puzzle.solutions_up_to_buffer(&mut solutions, 2))
            as u8;
        answer[1..].copy_from_slice(&solutions[0]);
        answer
    };
    puzzles.as_chunks().0.iter().flat_map(answer).collect()
}

#[wasm_bindgen]
pub fn queens_ours(n: usize) -> f64 {
    quay_lui_fast::queens::count_relaxed(n, 0, 1) as f64
}

#[wasm_bindgen]
pub fn queens_share(n: usize, part: usize, parts: usize) -> f64 {
    quay_lui_fast::queens::count_relaxed(n, part, parts) as f64
}

/// For browsers without relaxed SIMD.
#[wasm_bindgen]
pub fn queens_plain_simd(n: usize) -> f64 {
    quay_lui_fast::queens::count(n, 0, 1) as f64
}

/// The usual bitmask counter, with mirror symmetry.
#[wasm_bindgen]
pub fn queens_baseline(n: usize) -> f64 {
    fn count(all: u32, cols: u32, left: u32, right: u32) -> u64 {
        let (mut free, mut solutions) = (all & !(cols | left | right), u64::from(cols == all));
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            solutions += count(all, cols | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        solutions
    }
    let from_column = |col: usize| {
        count((1 << n) - 1, 1 << col, 2 << col, 1 << col >> 1)
            * if 2 * col + 1 == n { 1 } else { 2 }
    };
    (0..n.div_ceil(2)).map(from_column).sum::<u64>() as f64
}
