use std::fmt::Write;

use quay_lui_core::Fault;
use quay_lui_core::problems::sudoku::{Grid, Shape, text};
use quay_lui_worker::sudoku::{
    Batch, COUNT_CAP, Census, Collection, Lines, Offsets, Reply, Request,
};
use web_sys::{Blob, FileReaderSync};

pub fn answer(request: Request, send: &dyn Fn(Reply)) -> Result<(), Fault> {
    match request {
        Request::Census(grid) => census(&grid.parse()?, &|census| send(Reply::Census(census))),
        Request::Hint(grid) => send(Reply::Hint(grid.parse::<Grid>()?.hint())),
        Request::Generate { side, level, seed } => {
            let (grid, level) =
                Grid::generate(Shape::with_side(side).unwrap_or(Shape::classic()), level, seed);
            send(Reply::Generated { grid: grid.to_string(), level });
        }
        Request::Sheet { side, level, seed } => {
            let count = if side == 16 { 1 } else { 6 };
            let entry = |number| {
                let (grid, level) =
                    Grid::generate(Shape::with_side(side)?, level, seed * count + number);
                Some((grid.to_string(), grid.solutions(1).pop()?.to_string(), level))
            };
            send(Reply::Sheet((0..count).filter_map(entry).collect()));
        }
        Request::Read(file) => send(Reply::Collection(read(&file)?)),
        Request::Batch(lines) => send(Reply::Batch(batch(&lines.text())?)),
    }
    Ok(())
}

fn census(grid: &Grid, send: &dyn Fn(Census)) {
    let solutions: Vec<String> = grid.solutions(2).iter().map(Grid::to_string).collect();
    let known =
        || Census { solutions: solutions.clone(), count: solutions.len(), ..Census::default() };
    if solutions.len() == 1 {
        return send(Census { is_final: true, level: Some(grid.level()), ..known() });
    }
    send(known());
    send(match solutions.len() {
        0 => Census { is_final: true, contradiction: grid.contradiction(), ..known() },
        _ => Census { is_final: true, count: grid.count_solutions(COUNT_CAP), ..known() },
    });
}

fn read(file: &Blob) -> Result<Collection, Fault> {
    text::check_size(file.size() as usize)?;
    let text = FileReaderSync::new()
        .and_then(|reader| reader.read_as_text(file))
        .map_err(|_| Fault::new("file-unreadable"))?;
    let text::Collection { puzzles, mut faults, bad_lines } = text::read(&text)?;
    drop(text);
    if let [only] = &puzzles[..] {
        faults.extend(only.clash());
    }
    let (mut lines, mut starts) = (String::new(), vec![0]);
    for puzzle in puzzles {
        let _ = match puzzle.entries {
            Some(entries) => writeln!(lines, "{} {entries}", puzzle.givens),
            None => writeln!(lines, "{}", puzzle.givens),
        };
        starts.push(lines.len() as u32);
    }
    Ok(Collection {
        lines: Lines::new(&lines),
        starts: Offsets(starts[..].into()),
        faults,
        bad_lines,
    })
}

/// A line that is no grid is two: the givens and the entries.
pub fn batch(lines: &str) -> Result<Batch, Fault> {
    let grids = lines.lines().map(|line| line.parse().or_else(|_| line[..line.len() / 2].parse()));
    let (csv, tally) = Grid::report(&grids.collect::<Result<Vec<_>, _>>()?);
    Ok(Batch { csv: Lines(csv[..].into()), tally })
}
