//! Turns keys, and text from an input method, into what they mean on a board.

use quay_lui_core::typed;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    /// A letter, a digit, a dot or a space.
    Symbol(char),
    Backspace,
    Delete,
}

/// Rows down and columns right. The large ones go to the edge.
pub fn movement(key: &KeyboardEvent) -> Option<(isize, isize)> {
    Some(match key.key().as_str() {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "Home" => (0, -999),
        "End" => (0, 999),
        _ => return None,
    })
}

/// A key of the number row is its digit on every layout, with or without Shift, and even while
/// an input method holds on to it.
pub fn typed(key: &KeyboardEvent) -> Option<Typed> {
    let (name, code) = (key.key(), key.code());
    let only =
        |text: &str| text.chars().next().filter(|_| text.chars().count() == 1).map(typed::plain);
    let number_key = code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).and_then(only);
    match name.as_str() {
        "Backspace" => Some(Typed::Backspace),
        "Delete" => Some(Typed::Delete),
        _ => only(&name)
            .filter(char::is_ascii_digit)
            .or(number_key)
            .or(only(&name))
            .map(Typed::Symbol),
    }
}

/// An input method may deliver a digit twice: as a key, and later as text.
#[derive(Default)]
pub struct Composition {
    /// Symbols already taken from keys that the input method also saw.
    taken: Vec<char>,
}

impl Composition {
    pub fn note_key(&mut self, key: &KeyboardEvent, typed: Typed) {
        match typed {
            Typed::Symbol(symbol)
                if key.is_composing() || key.key_code() == 229 || key.key() == "Process" =>
            {
                self.taken.push(symbol);
            }
            _ => self.taken.clear(),
        }
    }

    /// The symbols of this text that no key has delivered.
    pub fn commit(&mut self, text: &str) -> Vec<Typed> {
        let mut taken = std::mem::take(&mut self.taken).into_iter().peekable();
        let fresh =
            text.chars().map(typed::plain).filter(|symbol| taken.next_if_eq(symbol).is_none());
        fresh.map(Typed::Symbol).collect()
    }
}
