//! Numbers as the page prints them, and as its fields therefore have to read them.

use super::{cleaned, numbers, whole};
use crate::Fault;

/// The character that groups thousands: a dot in Vietnamese and a comma in English.
///
/// ```
/// use quay_lui_core::typed::Thousands;
///
/// assert_eq!(Thousands('.').write(-2500), "−2.500");
/// assert_eq!(Thousands('.').read_list("items", "1.000, −2.500", 9), Ok(vec![1000, -2500]));
/// assert!(Thousands('.').read("target", "2.5").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thousands(pub char);

impl Thousands {
    /// For a language's code, such as `vi`.
    pub fn of_language(code: &str) -> Self {
        Self(if code == "vi" { '.' } else { ',' })
    }

    pub fn decimal_point(self) -> char {
        if self.0 == '.' { ',' } else { '.' }
    }

    /// With its thousands grouped, and a real minus sign.
    pub fn write(self, number: i64) -> String {
        let mut text = number.unsigned_abs().to_string();
        (1..text.len()).rev().skip(2).step_by(3).for_each(|place| text.insert(place, self.0));
        if number < 0 { format!("−{text}") } else { text }
    }

    /// `1.000, 2.500`. A lone number that would read back as a list, such as `100,200`, is not
    /// grouped.
    pub fn write_list(self, list: &[i64]) -> String {
        let text = list.iter().map(|&number| self.write(number)).collect::<Vec<_>>().join(", ");
        let reads_as_list = list.len() == 1 && self.ungrouped(&cleaned(&text)).contains(',');
        if reads_as_list { text.replace(',', "") } else { text }
    }

    /// Reads one whole number. Spaces may group it too, and so may the other language's
    /// separator where it occurs twice, since it then cannot be a decimal point.
    pub fn read(self, key: &str, text: &str) -> Result<i64, Fault> {
        let text = cleaned(text);
        let text = text.trim();
        let groups = |&separator: &char| {
            is_grouped(text, separator)
                && (separator == self.0 || separator == ' ' || text.matches(separator).count() > 1)
        };
        match [',', '.', ' '].into_iter().find(groups) {
            Some(separator) => whole(key, &text.replace(separator, ""), i64::MAX),
            None => whole(key, text, i64::MAX),
        }
    }

    /// Reads a list as [`numbers`] does, and also one whose thousands are grouped.
    pub fn read_list(self, key: &str, text: &str, most: usize) -> Result<Vec<i64>, Fault> {
        numbers(key, &self.ungrouped(&cleaned(text)), most)
    }

    /// The text without the separators that group thousands.
    pub(crate) fn ungrouped(self, text: &str) -> String {
        let is_part = |c: char| c.is_ascii_digit() || c == self.0;
        let pieces = || text.split_inclusive(move |c| !is_part(c));
        let run_of = |piece| str::trim_matches(piece, |c: char| !c.is_ascii_digit());
        let all_group = self.0 != ',' || commas_group_thousands(text);
        let without_separators = |piece| {
            let run = run_of(piece);
            if is_grouped(run, self.0) && (all_group || is_padded(run)) {
                piece.replacen(run, &run.replace(self.0, ""), 1)
            } else {
                piece.to_owned()
            }
        };
        pieces().map(without_separators).collect()
    }
}

/// `10¹⁵`
pub fn power_of_ten(power: u32) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    format!("10{}", power.to_string().bytes().filter_map(raised).collect::<String>())
}

/// Whether the text is like `12,345` or `-1,234,567`.
fn is_grouped(text: &str, separator: char) -> bool {
    let Some((head, tail)) = text.trim_start_matches('-').split_once(separator) else {
        return false;
    };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    matches!(head.parse(), Ok(1..=999_u16))
        && !head.starts_with('0')
        && tail.split(separator).all(|group| group.len() == 3 && is_digits(group))
}

/// Nobody writes an item of a list as `000` or `050`.
fn is_padded(run: &str) -> bool {
    run.contains(",0")
}

/// In English a comma also separates items, so `100,200,300` and `[5,100]` stay lists. Commas
/// group thousands when all of them can, and one of the numbers is unlikely to be a list.
fn commas_group_thousands(text: &str) -> bool {
    let (mut grouped, mut uneven, mut likely) = (0, false, false);
    let mut is_bracketed = false;
    for stretch in text.split_inclusive(|c| "\n[]{}()".contains(c)) {
        let runs = stretch.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '-');
        let runs: Vec<&str> =
            runs.map(|run| run.trim_matches(',')).filter(|run| !run.is_empty()).collect();
        for run in runs.iter().filter(|run| run.contains(',')) {
            if !is_grouped(run, ',') {
                return false;
            }
            let is_uneven = !is_bracketed && run.trim_start_matches('-').find(',') < Some(3);
            grouped += 1;
            uneven |= is_uneven;
            likely |=
                is_padded(run) || runs.len() > 1 || is_uneven && run.matches(',').count() == 1;
        }
        is_bracketed = stretch.ends_with(['[', '{', '(']);
    }
    likely || uneven && grouped > 1
}
