//! A game as the OpenSudoku app exports it: `data="version: 3&#10;5|0|0|0|0|1|…"`.
//!
//! Each cell is its digit, one or more fields of notes, and 1 if the player may change it.

use super::{Found, symbols};
use crate::Fault;
use crate::problems::sudoku::{Grid, Shape};

pub const GAME_START: &str = "data=\"version:";

/// `None` if the XML element holds no game in this form.
pub fn game(line: usize, element: &str) -> Option<Result<Found, Fault>> {
    let data = element.split_once(GAME_START)?.1.split('"').next()?;
    let (version, rest) = data.split_once('&')?;
    // Versions 4 and 5 each added a field.
    let fields_in_cell = version.trim().parse::<usize>().ok()?.max(3);
    let fields = rest.split_once(';')?.1.split('|').filter(|field| !field.is_empty());
    Some(read(line, fields, fields_in_cell))
}

fn read<'a>(
    line: usize,
    fields: impl Iterator<Item = &'a str> + Clone,
    fields_in_cell: usize,
) -> Result<Found, Fault> {
    let shape = Shape::classic();
    let (found, need) = (fields.clone().count() / fields_in_cell, shape.cells().len());
    if found != need {
        return Err(Fault::new("text-length")
            .with("line", line)
            .with("found", found)
            .with("need", need));
    }
    let digits = fields.clone().step_by(fields_in_cell).zip(1..=need);
    let mut game = symbols::puzzle(line, shape, digits.map(|(digit, cell)| (digit, line, cell)))?;
    let mut entries = Grid::empty(shape);
    let flags = fields.skip(fields_in_cell - 1).step_by(fields_in_cell);
    for (cell, _) in flags.enumerate().filter(|&(_, may_change)| may_change == "1") {
        entries.set(cell, game.givens.get(cell));
        game.givens.set(cell, 0);
    }
    game.entries = Some(entries).filter(|entries| !entries.is_empty());
    Ok(game)
}
