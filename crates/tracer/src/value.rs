//! A variable's value, the same for every language.

use std::fmt::{self, Display};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// How many more values may be read of one variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget(pub usize);

impl Budget {
    /// For a variable that is drawn.
    pub const FULL: Self = Self(5000);
    /// For a line of the stack, or a label.
    pub const BRIEF: Self = Self(12);
    /// No list or text is read further than this.
    pub const LONGEST_LIST: usize = 1000;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Int(i32),
    /// Any other number, as it is written.
    Number(String),
    Bool(bool),
    Char(char),
    Text(String),
    /// What has no parts to show, such as `None` or an address.
    Other(String),
    List(Rc<List>),
    Record(Rc<Vec<(String, Value)>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListKind {
    /// Its length is fixed, so its end may be unused.
    Array,
    Sequence,
    Tuple,
    Set,
    /// Each item is a tuple of a key and its value.
    Map,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub kind: ListKind,
    /// Equal items at the end are stored once.
    items: Vec<Value>,
    /// How many items were read. The budget may end a list early.
    pub known: usize,
    pub length: usize,
}

impl List {
    /// The last of the `items` repeats until there are `known`.
    pub fn new(kind: ListKind, mut items: Vec<Value>, known: usize, length: usize) -> Self {
        while matches!(&items[..], [.., before, last] if before == last) {
            items.pop();
        }
        Self { kind, items, known, length }
    }

    pub fn get(&self, index: usize) -> Option<&Value> {
        self.items.get(index).or(self.items.last()).filter(|_| index < self.known)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Value> {
        (0..self.known.min(Budget::LONGEST_LIST)).map_while(|index| self.get(index))
    }

    /// Its items, without the repeats of the last.
    pub(crate) fn stored(&self) -> &[Value] {
        &self.items
    }
}

impl Value {
    pub fn integer(number: i128) -> Self {
        number.try_into().map_or_else(|_| Self::Number(number.to_string()), Self::Int)
    }

    pub fn list(kind: ListKind, items: Vec<Value>, length: usize) -> Self {
        let known = items.len();
        Self::List(List::new(kind, items, known, length).into())
    }

    pub fn as_list(&self) -> Option<&List> {
        match self {
            Self::List(list) => Some(list),
            _ => None,
        }
    }

    /// An item of a list, a field of a record, or a letter of a text.
    pub fn part(&self, index: usize) -> Option<Value> {
        match self {
            Self::List(list) => list.get(index).cloned(),
            Self::Record(fields) => fields.get(index).map(|(_, value)| value.clone()),
            Self::Text(text) => text.chars().nth(index).map(Self::Char),
            _ => None,
        }
    }

    /// How many parts were read, if it is the kind of value that has parts.
    pub fn part_count(&self) -> Option<usize> {
        match self {
            Self::List(list) => Some(list.known.min(Budget::LONGEST_LIST)),
            Self::Record(fields) => Some(fields.len()),
            Self::Text(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// How many values it stores, which is about what it costs to read.
    pub fn weight(&self) -> usize {
        1 + match self {
            Self::List(list) => list.items.iter().map(Self::weight).sum(),
            Self::Record(fields) => fields.iter().map(|(_, value)| value.weight()).sum(),
            _ => 0,
        }
    }

    /// The indices that lead to each part that differs from `old`. Where only parts have gone, the
    /// whole value counts as changed.
    pub fn differences(&self, old: &Value) -> Vec<Vec<usize>> {
        if self == old {
            return Vec::new();
        }
        let within = |index: usize| {
            let paths = match (self.part(index), old.part(index)) {
                (Some(new), Some(old)) => new.differences(&old),
                _ => vec![Vec::new()],
            };
            paths.into_iter().map(move |path| [vec![index], path].concat())
        };
        let paths: Vec<_> = (0..self.part_count().unwrap_or(0)).flat_map(within).collect();
        if paths.is_empty() { vec![Vec::new()] } else { paths }
    }

    /// A record, a set and a map are arrays too.
    pub fn json(&self) -> String {
        let array = |parts: Vec<String>| format!("[{}]", parts.join(","));
        match self {
            Self::Int(_) | Self::Bool(_) => self.to_string(),
            Self::Number(number) if number.parse().is_ok_and(f64::is_finite) => number.clone(),
            Self::Char(letter) => quoted(&letter.to_string()),
            Self::Number(text) | Self::Text(text) | Self::Other(text) => quoted(text),
            Self::List(list) => array(list.iter().map(Self::json).collect()),
            Self::Record(fields) => array(fields.iter().map(|(_, value)| value.json()).collect()),
        }
    }
}

/// A JSON string, which is also how a program would write it.
fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        ..' ' => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// On one line. A long list is cut short.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Char('\0') => write!(f, "'\\0'"),
            Self::Char('\n') => write!(f, "'\\n'"),
            Self::Char(letter) => write!(f, "'{letter}'"),
            Self::Text(text) => f.write_str(&quoted(text)),
            Self::Number(text) | Self::Other(text) => f.write_str(text),
            Self::List(list) => {
                let item = |item: &Value| match (list.kind, item.part(0), item.part(1)) {
                    (ListKind::Map, Some(key), Some(value)) => format!("{key}: {value}"),
                    _ => item.to_string(),
                };
                let mut items: Vec<_> = list.iter().take(Budget::BRIEF.0).map(item).collect();
                if items.len() < list.length {
                    items.push("…".to_owned());
                }
                let items = items.join(",");
                match list.kind {
                    ListKind::Array | ListKind::Sequence => write!(f, "[{items}]"),
                    ListKind::Tuple => write!(f, "({items})"),
                    ListKind::Set | ListKind::Map => write!(f, "{{{items}}}"),
                }
            }
            Self::Record(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|(name, value)| format!("{name}: {value}")).collect();
                write!(f, "{{{}}}", fields.join(", "))
            }
        }
    }
}
