//! `peers CONTESTANT [N]` runs one natively. Puzzles come on standard input and answers leave on
//! standard output; the milliseconds go to standard error.

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut puzzles = Vec::new();
    stdin().read_to_end(&mut puzzles)?;
    let start = Instant::now();
    let answers = match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sudoku_ours"] => peers::sudoku_ours(&puzzles),
        ["sudoku_crate"] => peers::sudoku_crate(&puzzles),
        ["queens_ours", n] => peers::queens_ours(n.parse()?).to_string().into_bytes(),
        ["queens_baseline", n] => peers::queens_baseline(n.parse()?).to_string().into_bytes(),
        _ => return Err("unknown contestant".into()),
    };
    eprintln!("{}", 1000.0 * start.elapsed().as_secs_f64());
    Ok(stdout().write_all(&answers)?)
}
