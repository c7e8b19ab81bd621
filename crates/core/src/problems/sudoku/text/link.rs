//! Links to this site's own Sudoku page, wherever they stand in a line.

use super::Found;
use super::bad_lines::not_a_puzzle;
use crate::problems::sudoku::Sudoku;
use crate::{Fault, Params, Puzzle};

/// In bytes: several times a 16×16 game with every note.
pub const LONGEST: usize = 1 << 16;
/// Without `grid`, any of these keys asks for a new puzzle.
const ORDER_KEYS: [&str; 3] = ["seed", "size", "level"];

/// The query of each link in a line. The first may lack its address: `sudoku?seed=5`.
pub fn queries(text: &str) -> impl Iterator<Item = &str> {
    let bare = text.trim_start().strip_prefix("sudoku?");
    let addressed = text.match_indices("#/sudoku?").map(|(at, page)| &text[at + page.len()..]);
    bare.into_iter().chain(addressed).map(|rest| {
        let query = rest.split(|c: char| c.is_whitespace() || "\"'`<>()[]#".contains(c)).next();
        query.unwrap_or(rest).trim_end_matches([',', ';', ':', '!', '?'])
    })
}

/// The `seed`, `size` and `level` of a link that asks for a new puzzle.
pub fn order(query: &str) -> Option<Params> {
    let params = parse(query.trim_end_matches('.'));
    // In Predict and on a worksheet, a seed has another job.
    if params.get("grid").is_some() || matches!(params.get("mode"), Some("predict" | "print")) {
        return None;
    }
    let given = ORDER_KEYS.into_iter().filter_map(|key| Some((key, params.get(key)?)));
    let order = given.fold(Params::default(), |order, (key, value)| order.with(key, value));
    (!order.is_empty()).then_some(order)
}

pub fn puzzle(line: usize, query: &str) -> Result<Found, Fault> {
    if query.len() > LONGEST {
        return Err(not_a_puzzle(line));
    }
    if order(query).is_some() {
        return Err(Fault::new("text-order").with("line", line));
    }
    let read = |query| {
        let params = parse(query);
        params.get("grid").ok_or_else(|| not_a_puzzle(line))?;
        Sudoku::read(&params)
    };
    // A last dot is either a blank cell or the end of a sentence.
    let sudoku = read(query).or_else(|fault| match query.strip_suffix('.') {
        Some(shorter) => read(shorter).or(Err(fault)),
        None => Err(fault),
    })?;
    Ok(Found {
        line,
        alphabet: sudoku.alphabet,
        entries: Some(sudoku.entries).filter(|entries| !entries.is_empty()),
        givens: sudoku.givens,
    })
}

/// An embed snippet, being HTML, escapes each `&`.
fn parse(query: &str) -> Params {
    Params::parse(&query.replace("&amp;", "&"))
}
