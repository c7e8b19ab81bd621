//! A Sudoku and what is written on it, as the keys of a link.

use strum::VariantNames;

use super::{Alphabet, CLASSIC, Digits, Grid, Sudoku};
use crate::{Fault, Params, Square, comma_list};

impl Sudoku {
    pub(super) fn from_link(params: &Params) -> Result<Self, Fault> {
        let name = params.choice("alphabet", Alphabet::VARIANTS)?;
        let alphabet: Alphabet = name.and_then(|name| name.parse().ok()).unwrap_or_default();
        let grid = |key, text: &str| alphabet.read(text).map_err(|fault| fault.with("key", key));
        let givens = grid("grid", params.get("grid").unwrap_or(CLASSIC))?;
        let mut sudoku = Self::new(givens).with_alphabet(alphabet);
        if let Some(entries) = params.get("entries").filter(|text| !text.is_empty()) {
            sudoku.read_entries(&grid("entries", entries)?)?;
        }
        for note in params.list("notes") {
            sudoku.read_note(note).ok_or_else(|| Fault::in_key("notes", "notes", note))?;
        }
        Ok(Self {
            typing: params.flag("typing")?,
            auto_notes: params.flag("auto-notes")?,
            ..sudoku
        })
    }

    pub(super) fn to_link(&self) -> Params {
        let (shape, alphabet) = (self.givens.shape(), self.alphabet);
        let name = if alphabet == Alphabet::Standard { "" } else { alphabet.into() };
        let entries =
            if self.entries.is_empty() { String::new() } else { alphabet.write(&self.entries) };
        let noted = self.notes.iter().enumerate().filter(|(_, notes)| !notes.is_empty());
        let notes = noted.map(|(cell, notes)| {
            let symbols: String = notes.iter().map(|digit| alphabet.symbol(digit)).collect();
            format!("{}:{symbols}", shape.square(cell))
        });
        Params::default()
            .with("grid", alphabet.write(&self.givens))
            .with_any("alphabet", name.to_owned())
            .with_any("entries", entries)
            .with_any("notes", comma_list(notes))
            .with_flag("auto-notes", self.auto_notes)
            .with_flag("typing", self.typing)
    }

    fn read_entries(&mut self, entries: &Grid) -> Result<(), Fault> {
        let shape = self.givens.shape();
        if entries.shape() != shape {
            let found = entries.shape().cells().len();
            return Err(Fault::new("entries-length")
                .with("found", found)
                .with("need", shape.cells().len()));
        }
        for entry in entries.filled() {
            match self.givens.get(entry.slot()) {
                0 => self.entries.set(entry.slot(), entry.value()),
                given if given == entry.value() => {}
                _ => {
                    return Err(
                        Fault::new("entries-given").with("cell", shape.square(entry.slot()))
                    );
                }
            }
        }
        Ok(())
    }

    /// One item of `notes`, such as `r1c4:26`.
    fn read_note(&mut self, text: &str) -> Option<()> {
        let side = self.givens.shape().side;
        let (square, symbols) = text.split_once(':')?;
        let square = Square::parse(square).filter(|square| square.row.max(square.col) < side)?;
        let digit_of =
            |symbol| self.alphabet.digit_of(symbol).filter(|digit| (1..=side).contains(digit));
        self.notes[square.index(side)] =
            symbols.chars().try_fold(Digits::default(), |notes, symbol| {
                Some(notes | Digits::only(digit_of(symbol)?))
            })?;
        Some(())
    }
}
