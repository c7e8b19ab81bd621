//! One case of an input, and the usual ways to make it smaller.

use std::fmt::{self, Display};

/// It is written in this order: the head on one line, each row on a line, and each word on a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// Sizes and targets. The first is usually n.
    pub head: Vec<i64>,
    pub rows: Vec<Vec<i64>>,
    pub words: Vec<Vec<i64>>,
}

pub(crate) fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn letters(word: &[i64]) -> String {
    word.iter()
        .map(|&code| u32::try_from(code).ok().and_then(char::from_u32).unwrap_or('?'))
        .collect()
}

pub(crate) fn codes(word: &str) -> Vec<i64> {
    word.chars().map(|letter| letter as i64).collect()
}

fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

impl Case {
    pub(crate) fn new(head: &[usize], rows: Vec<Vec<i64>>) -> Self {
        Self { head: head.iter().map(|&number| number as i64).collect(), rows, words: Vec::new() }
    }

    pub(crate) fn of_word(word: Vec<i64>) -> Self {
        Self { words: vec![word], ..Self::default() }
    }

    /// Lines end with `/`, and the first is the head, which may be empty: `4 7/3 4 1 6`, or `/AB`.
    pub fn parse(text: &str) -> Self {
        let numbers = |line: &str| line.split(' ').flat_map(str::parse).collect();
        let mut lines = text.split('/');
        let head = numbers(lines.next().unwrap_or_default());
        let (words, rows): (Vec<_>, Vec<_>) =
            lines.partition(|line| line.starts_with(char::is_alphabetic));
        Self {
            head,
            rows: rows.into_iter().map(numbers).collect(),
            words: words.into_iter().map(codes).collect(),
        }
    }

    pub(crate) fn n(&self) -> usize {
        self.head[0] as usize
    }

    /// The number after n, such as the sum to reach.
    pub(crate) fn target(&self) -> i64 {
        self.head[1]
    }

    pub(crate) fn items(&self) -> &[i64] {
        &self.rows[0]
    }

    pub(crate) fn word(&self) -> &[i64] {
        &self.words[self.words.len() - 1]
    }

    /// Whether it has n items, at most `most`, and all are in this range.
    pub(crate) fn has_items(&self, most: usize, range: std::ops::RangeInclusive<i64>) -> bool {
        (1..=most).contains(&self.n())
            && self
                .rows
                .iter()
                .all(|row| row.len() == self.n() && row.iter().all(|item| range.contains(item)))
    }

    /// Fewer numbers and letters are smaller, and after that lower ones.
    pub(crate) fn size(&self) -> i64 {
        let all = || self.head.iter().chain(self.rows.iter().chain(&self.words).flatten());
        all().map(|value| (1 << 40) + value.abs()).sum()
    }

    /// With one number or letter lower. Most of these break the exercise's limits.
    pub(crate) fn lowered(&self) -> Vec<Self> {
        let mut cases = Vec::new();
        let lower = |value: i64| [value.signum(), value / 2, value - value.signum()];
        for (place, &value) in self.head.iter().enumerate() {
            cases.extend(lower(value).map(|low| self.changed(|case| case.head[place] = low)));
        }
        for (row, values) in self.rows.iter().enumerate() {
            for (place, &value) in values.iter().enumerate() {
                cases.extend(
                    lower(value).map(|low| self.changed(|case| case.rows[row][place] = low)),
                );
            }
        }
        cases
    }

    pub(crate) fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut case = self.clone();
        change(&mut case);
        case
    }

    fn without_column(&self, column: usize) -> Self {
        self.changed(|case| {
            case.head[0] -= 1;
            case.rows.iter_mut().for_each(|row| *row = without(row, column));
        })
    }

    /// Without one of its n items. A target is tried as it is, and less that item.
    pub(crate) fn with_fewer_items(&self) -> Vec<Self> {
        let shorter = |place: usize| {
            let case = self.without_column(place);
            [
                case.changed(|case| {
                    case.head.iter_mut().skip(1).for_each(|target| *target -= self.items()[place])
                }),
                case,
            ]
        };
        (0..self.n()).flat_map(shorter).collect()
    }

    /// Without one row of its n×n matrix, and the same column.
    pub(crate) fn with_smaller_matrix(&self) -> Vec<Self> {
        let smaller =
            |place| self.without_column(place).changed(|case| drop(case.rows.remove(place)));
        (0..self.n()).map(smaller).collect()
    }

    /// Without one letter of its last word.
    pub(crate) fn with_shorter_word(&self) -> Vec<Self> {
        let (last, word) = (self.words.len() - 1, self.word());
        (0..word.len())
            .map(|place| self.changed(|case| case.words[last] = without(word, place)))
            .collect()
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = [&self.head].into_iter().chain(&self.rows).filter(|row| !row.is_empty());
        let mut lines =
            numbers.map(|row| spaced(row)).chain(self.words.iter().map(|word| letters(word)));
        lines.try_for_each(|line| writeln!(f, "{line}"))
    }
}
