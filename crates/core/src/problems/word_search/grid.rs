//! The grid of letters, as it is typed.

use super::LONGEST_SIDE;
use crate::Fault;
use crate::problems::letters::letters;

/// Rows of equal length. They end at the strongest separator that the text has.
pub fn read(text: &str) -> Result<Vec<Vec<String>>, Fault> {
    let split = |separator| {
        text.split(separator).map(letters).filter(|row| !row.is_empty()).collect::<Vec<_>>()
    };
    let separators = ['\n', '\r', ']', '}', ';', '/', '|', ',', ' '];
    let rows = separators
        .into_iter()
        .map(split)
        .find(|rows| rows.len() > 1)
        .unwrap_or_else(|| split('\n'));
    let cols = rows.first().ok_or_else(|| Fault::new("no-letters").with("key", "grid"))?.len();
    if let Some(row) = rows.iter().position(|row| row.len() != cols) {
        return Err(Fault::new("ragged")
            .with("row", row + 1)
            .with("found", rows[row].len())
            .with("need", cols));
    }
    if rows.len().max(cols) > LONGEST_SIDE {
        return Err(Fault::new("letter-grid-size")
            .with("rows", rows.len())
            .with("cols", cols)
            .with("max", LONGEST_SIDE));
    }
    Ok(rows)
}
