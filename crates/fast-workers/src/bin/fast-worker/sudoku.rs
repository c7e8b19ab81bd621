use quay_lui_core::Fault;
use quay_lui_core::problems::sudoku::{CLASSIC, Grid, Level, Shape, batch, text};
use quay_lui_worker::Bytes;
use quay_lui_worker::fast::{Batch, COUNT_CAP, Collection, Offsets, Reply, SolutionCount};
use web_sys::{Blob, FileReaderSync};

const NEEDS_GUESSES: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub fn generate(side: usize, level: Level, seed: u64) -> (Grid, Level) {
    Grid::generate(Shape::with_side(side).unwrap_or(Shape::classic()), level, seed)
}

pub fn sheet(side: usize, level: Level, seed: u64) -> Vec<(String, String, Level)> {
    let count = if side == 16 { 1 } else { 6 };
    let entry = |number| {
        let (grid, level) = generate(side, level, seed * count + number);
        Some((grid.to_string(), grid.solutions(1).pop()?.to_string(), level))
    };
    (0..count).filter_map(entry).collect()
}

pub fn solution_count(grid: &Grid, send: &dyn Fn(SolutionCount)) {
    let solutions: Vec<String> = grid.solutions(2).iter().map(Grid::to_string).collect();
    let known = || SolutionCount {
        solutions: solutions.clone(),
        count: solutions.len(),
        ..SolutionCount::default()
    };
    if solutions.len() == 1 {
        return send(SolutionCount { is_final: true, level: Some(grid.level()), ..known() });
    }
    send(known());
    send(match solutions.len() {
        0 => SolutionCount { is_final: true, contradiction: grid.contradiction(), ..known() },
        _ => SolutionCount { is_final: true, count: grid.count_solutions(COUNT_CAP), ..known() },
    });
}

pub fn read(file: &Blob) -> Result<Reply, Fault> {
    text::check_size(file.size() as usize)?;
    let text = FileReaderSync::new()
        .and_then(|reader| reader.read_as_text(file))
        .map_err(|_| Fault::new("file-unreadable"))?;
    let (found, order) = (text::read(&text), text::order(&text));
    drop(text);
    match (found, order) {
        (Err(_), Some(order)) => Ok(Reply::Order(order.to_string())),
        (found, _) => Ok(Reply::Collection(packed(found?))),
    }
}

fn packed(text::Collection { puzzles, mut faults, bad_lines }: text::Collection) -> Collection {
    if let [only] = &puzzles[..] {
        faults.extend(only.clash());
    }
    let (mut packed, mut starts) = (Vec::new(), vec![0]);
    for puzzle in puzzles {
        batch::pack(&puzzle, &mut packed);
        starts.push(packed.len() as u32);
    }
    Collection {
        packed: Bytes::new(&packed),
        starts: Offsets(starts[..].into()),
        faults,
        bad_lines,
    }
}

pub fn solve(packed: Vec<u8>) -> Batch {
    let (csv, tally) = batch::report(packed);
    Batch { csv: Bytes::new(&csv), tally }
}

/// Puzzles that take the solver down all of its usual paths, in a few milliseconds.
pub fn practice() -> Result<Vec<u8>, Fault> {
    let puzzles = text::read(&format!("{CLASSIC}\n{NEEDS_GUESSES}"))?.puzzles;
    let mut packed = Vec::new();
    (0..2000).for_each(|turn| batch::pack(&puzzles[usize::from(turn % 100 == 0)], &mut packed));
    Ok(packed)
}
