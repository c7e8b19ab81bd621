//! How much of an array is in use. Students declare `a[1005]` and use eight items of it.

use std::collections::HashMap;

use crate::{List, ListKind, Step, Value};

/// A list that can grow is shown whole up to this length. A longer one was probably made large in
/// advance, as `[0] * 1005` is.
const SHORT_LIST: usize = 16;
/// So is an array up to this length.
const SHORT_ARRAY: usize = 10;
/// Variables with these names usually hold the size of the input.
const SIZE_NAMES: [&str; 4] = ["n", "N", "m", "M"];

/// The furthest that each list has been seen in use, by its function and name. A strip that shrank
/// at every undo would be hard to follow.
#[derive(Default)]
pub(crate) struct Extents(HashMap<(String, String), [usize; 2]>);

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Int(0) | Value::Bool(false) | Value::Char('\0') => true,
        Value::Number(number) => number.parse() == Ok(0.0),
        Value::Text(text) => text.is_empty(),
        Value::Other(text) => ["None", "nullptr"].contains(&text.as_str()),
        Value::List(list) => list.stored().iter().all(is_blank),
        Value::Record(fields) => fields.iter().all(|(_, value)| is_blank(value)),
        _ => false,
    }
}

fn is_whole(list: &List) -> bool {
    match list.kind {
        ListKind::Array => list.length <= SHORT_ARRAY,
        ListKind::Sequence => list.length <= SHORT_LIST,
        _ => true,
    }
}

/// The items before the equal ones at the end, which count as unused if they are blank or many.
fn used(list: &List) -> usize {
    let stored = list.stored();
    let is_filler = |last: &Value| is_blank(last) || list.known >= stored.len() + SHORT_ARRAY;
    match stored.last() {
        Some(last) if !is_whole(list) && is_filler(last) => stored.len() - 1,
        _ => list.known,
    }
}

fn rows(list: &List) -> impl Iterator<Item = &List> {
    list.stored().iter().filter_map(Value::as_list)
}

impl Extents {
    pub fn widen(&mut self, step: &mut Step) {
        for (function, variable) in step.variables_mut() {
            if let Some(list) = variable.value.as_list() {
                let extent =
                    self.0.entry((function.to_owned(), variable.name.clone())).or_default();
                *extent =
                    [extent[0].max(used(list)), rows(list).map(used).fold(extent[1], usize::max)];
            }
        }
    }

    /// Sets the extent of each list that the step draws.
    pub fn apply(&self, step: &mut Step) {
        let mut sizes = Vec::new();
        for (_, variable) in step.variables_mut() {
            if let (true, Value::Int(size @ 1..)) =
                (SIZE_NAMES.contains(&&*variable.name), &variable.value)
            {
                sizes.push(*size as usize);
            }
        }
        // With one more, for programs that count from 1.
        let least = sizes.into_iter().max().map_or(SHORT_ARRAY, |size| size + 1);
        for (function, variable) in step.variables_mut() {
            let Some(list) = variable.value.as_list() else { continue };
            let seen = self
                .0
                .get(&(function.to_owned(), variable.name.clone()))
                .copied()
                .unwrap_or_default();
            let widest = rows(list).map(|row| row.known).max().unwrap_or(0);
            // Many empty rows would only take room.
            let least = if widest > 0 && least > 2 * SHORT_LIST { 1 } else { least };
            variable.extent = [seen[0].max(least).min(list.known), seen[1].max(least).min(widest)];
        }
    }
}
