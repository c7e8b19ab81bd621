//! Reads a paste or a file as judges and problem statements give it, and says what it took each
//! part for. Each problem describes its input with a [`Format`].
//!
//! `names` finds the values that have a name. `layout` then fits the other `tokens` to the fields
//! that are left.
//!
//! ```
//! use quay_lui_core::problems::subset_sum::SubsetSum;
//! use quay_lui_core::{input, typed::Thousands};
//!
//! let reading = input::read::<SubsetSum>("4 10\n3 5 8 9", Thousands(','))?;
//! assert_eq!(reading.params.to_string(), "target=10&items=3,5,8,9");
//! assert_eq!((reading.parts[0].role, &*reading.parts[0].text), ("count", "4"));
//! # Ok::<(), quay_lui_core::Fault>(())
//! ```

mod format;
mod layout;
mod names;
mod reading;
pub(crate) mod table;
mod tokens;

pub use format::{Field, Format, Kind};
pub use reading::{Part, Reading};

use crate::typed::{self, Thousands};
use crate::{Fault, Params, Puzzle};
use layout::{Fit, Value};
use tokens::Token;

/// A longer text is refused unread.
pub const MOST_BYTES: usize = 200_000;

/// The code of the fault by which a grid says that it is not of its field's shape, as a list of
/// edges is no matrix. The next layout that fits is then tried.
pub(crate) const MISSHAPEN: &str = "input-shape";

/// Reads the input of a problem, or a link to its page. The values are not yet checked against
/// the problem's limits: [`Puzzle::read`] does that, given [`Reading::laid_over`].
pub fn read<P: Puzzle>(text: &str, thousands: Thousands) -> Result<Reading, Fault> {
    check_size(text.len())?;
    read_link(P::NAME, P::KEYS, text).unwrap_or_else(|| P::INPUT.read(text, thousands))
}

/// Lets a caller refuse a file before it loads it.
pub fn check_size(bytes: usize) -> Result<(), Fault> {
    let fault = || Fault::new("input-size").with("max", MOST_BYTES / 1000);
    if bytes > MOST_BYTES { Err(fault()) } else { Ok(()) }
}

/// `None` if the text holds no link. A link names a whole puzzle, so all the old `keys` are stale.
fn read_link(
    page: &str,
    keys: &'static [&'static str],
    text: &str,
) -> Option<Result<Reading, Fault>> {
    let (site, from) =
        text.split_once("#/").filter(|(_, to)| to.starts_with(char::is_lowercase))?;
    let (link, after) = from.split_once(char::is_whitespace).unwrap_or((from, ""));
    let link = link.trim_end_matches(['.', ',', ')', '>', '"']);
    let (linked, query) = link.split_once('?').unwrap_or((link, ""));
    if linked != page {
        return Some(Err(Fault::new("input-other-page").with("value", linked)));
    }
    let mut reading = Reading { params: Params::parse(query), stale: keys, ..Reading::default() };
    reading.add_part("link", &format!("#/{link}"));
    let before = site.trim_end_matches(|c: char| !c.is_whitespace());
    reading.add_part("unused", &[before, after].join(" "));
    Some(Ok(reading))
}

/// In plain characters, with one kind of line break, and without the fences of a chat's code block.
fn tidied(text: &str) -> String {
    let text = typed::cleaned(&typed::composed(text)).replace("\r\n", "\n").replace('\r', "\n");
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|tag| tag.chars().all(char::is_lowercase))
    };
    text.split_inclusive('\n').filter(|line| !is_fence(line)).collect()
}

impl Format {
    /// Like [`read`], without the links and the limit on size.
    pub fn read(&self, text: &str, thousands: Thousands) -> Result<Reading, Fault> {
        let text = tidied(text);
        let text = self.table.and_then(|rewrite| rewrite(&text)).unwrap_or(text);
        let [title, input, output] = names::around_input(text.trim_end());
        let sections = names::sections(self, input);
        let ungrouped =
            |body: &str| if self.is_numeric() { thousands.ungrouped(body) } else { body.into() };
        let bodies: Vec<String> = sections.iter().map(|section| ungrouped(section.body)).collect();
        let bodies: Vec<Vec<Token>> =
            bodies.iter().map(|body| tokens::split(self, body)).collect::<Result<_, _>>()?;

        let (mut named, mut unnamed, mut unused) = (Vec::new(), Vec::new(), vec![title.to_owned()]);
        for (section, body) in sections.iter().zip(&bodies) {
            let value = names::value(self, section.name, body, &named)?;
            match value {
                Some(value) => named.push(value),
                None => unused.push(section.name.to_owned()),
            }
            for line in tokens::lines(&body[value.map_or(0, |value| value.tokens.len())..]) {
                if self.is_numeric() && line.iter().all(Token::is_word) {
                    unused.push(tokens::text(line));
                } else {
                    unnamed.extend(line);
                }
            }
        }
        unused.push(output.to_owned());

        let fits = layout::fits(self, &named, &unnamed);
        let readings = || fits.iter().map(|fit| self.reading(fit, &unused, thousands));
        let is_misshapen = |fault: &Fault| fault.code == MISSHAPEN;
        let shaped = readings().find(|reading| !reading.as_ref().is_err_and(is_misshapen));
        let reading = shaped.or_else(|| readings().next());
        reading.unwrap_or_else(|| Err(self.misfit(&named, &unnamed, thousands)))
    }

    fn reading(
        &self,
        fit: &Fit,
        unused: &[String],
        thousands: Thousands,
    ) -> Result<Reading, Fault> {
        let mut reading =
            Reading { stale: self.stale, is_doubtful: fit.is_doubtful, ..Reading::default() };
        reading.add_part("cases", &tokens::text(fit.cases));
        fit.values.iter().try_for_each(|&value| reading.add_value(self, value, thousands))?;
        reading.add_part("later-cases", &tokens::text(fit.later_cases));
        reading.add_part("unused", &unused.join(" "));
        if reading.params.is_empty() { Err(Fault::new("input-nothing")) } else { Ok(reading) }
    }

    /// Why no layout fits.
    fn misfit(&self, named: &[Value], unnamed: &[Token], thousands: Thousands) -> Fault {
        let is_number = |token: &Token| thousands.read("", token.text).is_ok();
        if let Some(token) = unnamed.iter().find(|token| self.is_numeric() && !is_number(token)) {
            return Fault::new("input-not-number").with("value", token.text);
        }
        let is_size = |value: &&Value| matches!(value.field.kind, Kind::Count | Kind::Width);
        let sizes: Vec<Token> =
            named.iter().filter(is_size).flat_map(|value| value.tokens).copied().collect();
        let first = tokens::first_line(unnamed);
        let is_header = first.len() < unnamed.len()
            && first.iter().all(|token| token.is_digits() && !token.is_bracketed);
        let has_data = named.iter().any(|value| !value.field.kind.is_one_number());
        if !sizes.is_empty() && (!has_data || layout::fits(self, named, &[]).is_empty()) {
            Fault::new("input-count").with("value", tokens::text(&sizes))
        } else if is_header {
            Fault::new("input-count").with("value", tokens::text(first))
        } else {
            Fault::new("input-unclear").with("value", tokens::text(unnamed))
        }
    }
}
