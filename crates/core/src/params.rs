use std::collections::HashMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::{Fault, Square};

/// The query of a link, `n=4&queens=r1c2`. It is the one text form of every puzzle: links,
/// saved work and the worker's jobs all use it. A key with an empty value counts as given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// A seed has at most twelve digits.
    pub const SEEDS: RangeInclusive<u64> = 0..=999_999_999_999;

    pub fn parse(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// Of a repeated key the last value counts, so appending to a link overrides.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.get_untrimmed(key).map(str::trim)
    }

    /// For a value in which spaces matter, such as a program's source.
    pub fn get_untrimmed(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// These keys alone, without those whose value is empty.
    pub fn only(&self, keys: &[&str]) -> Self {
        keys.iter().fold(Self::default(), |kept, key| {
            kept.with_any(key, self.get(key).unwrap_or("").to_owned())
        })
    }

    pub fn with(self, key: &str, value: impl Display) -> Self {
        self.put(key, value.to_string())
    }

    fn put(mut self, key: &str, value: String) -> Self {
        match self.0.iter_mut().rfind(|(name, _)| name == key) {
            Some(pair) => pair.1 = value,
            None => self.0.push((key.to_owned(), value)),
        }
        self
    }

    /// Like [`with`](Self::with), but an empty value leaves the key out.
    pub fn with_any(self, key: &str, value: String) -> Self {
        if value.is_empty() { self.without(&[key]) } else { self.put(key, value) }
    }

    pub fn with_flag(self, key: &str, on: bool) -> Self {
        self.with_any(key, if on { "1".to_owned() } else { String::new() })
    }

    pub fn without(mut self, keys: &[&str]) -> Self {
        self.0.retain(|(name, _)| !keys.contains(&name.as_str()));
        self
    }

    /// These keys [`with`](Self::with) each of the `other`'s.
    pub fn merged(mut self, other: &Self) -> Self {
        // A link may have any number of keys, so they are indexed and not searched for one by one.
        let mut places: HashMap<String, usize> = self.keys().map(str::to_owned).zip(0..).collect();
        for (key, value) in &other.0 {
            let place = *places.entry(key.clone()).or_insert(self.0.len());
            match self.0.get_mut(place) {
                Some(pair) => pair.1.clone_from(value),
                None => self.0.push((key.clone(), value.clone())),
            }
        }
        self
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Fault> {
        self.get(key).map(|text| number_in(&range, key, text)).transpose()
    }

    /// A [`number`](Self::number) that sizes something.
    pub fn size(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, Fault> {
        let number = self.number(key, *range.start() as u64..=*range.end() as u64)?;
        Ok(number.map(|number| number as usize))
    }

    /// A list of distinct or repeated whole numbers, each within `range`.
    pub fn sizes(&self, key: &str, range: RangeInclusive<usize>) -> Result<Vec<usize>, Fault> {
        let range = *range.start() as u64..=*range.end() as u64;
        self.list(key).map(|text| Ok(number_in(&range, key, text)? as usize)).collect()
    }

    pub fn seed(&self) -> Result<Option<u64>, Fault> {
        self.number("seed", Self::SEEDS)
    }

    pub fn flag(&self, key: &str) -> Result<bool, Fault> {
        Ok(self.choice(key, &["0", "1"])? == Some("1"))
    }

    pub fn choice<'a>(&self, key: &str, allowed: &[&'a str]) -> Result<Option<&'a str>, Fault> {
        let Some(text) = self.get(key) else { return Ok(None) };
        match allowed.iter().find(|name| name.eq_ignore_ascii_case(text)) {
            Some(name) => Ok(Some(name)),
            None => Err(Fault::not_among(key, text, allowed)),
        }
    }

    pub fn squares(&self, key: &str, rows: usize, cols: usize) -> Result<Vec<Square>, Fault> {
        let last = Square::new(rows - 1, cols - 1);
        let on_board = |text| {
            Square::parse(text)
                .filter(|square| square.row < rows && square.col < cols)
                .ok_or_else(|| Fault::in_key("square", key, text).with("last", last))
        };
        self.list(key).map(on_board).collect()
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).unwrap_or("").split(',').map(str::trim).filter(|item| !item.is_empty())
    }
}

fn number_in(range: &RangeInclusive<u64>, key: &str, text: &str) -> Result<u64, Fault> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Fault::in_key("range", key, text).with("min", range.start()).with("max", range.end())
    })
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        // Both are legal in a fragment, and teachers edit links by hand.
        f.write_str(&query.replace("%2C", ",").replace("%3A", ":"))
    }
}

/// A list as links and test hooks write it.
pub fn comma_list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}
