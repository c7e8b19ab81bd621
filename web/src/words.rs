//! Every user-visible string, from the Fluent files in `web/locales`.

use std::cell::{Cell, OnceCell};
use std::ops::RangeInclusive;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource, FluentValue};
use quay_lui_core::typed::{Thousands, power_of_ten};
use quay_lui_core::{Fault, Square};

use strum::VariantNames;

use crate::settings::{Language, Settings};

/// Each language's code and its Fluent text, as `build.rs` has joined it.
pub type Messages = &'static [(&'static str, &'static str)];

pub static ALL_MESSAGES: Messages = include!(concat!(env!("OUT_DIR"), "/whole.rs"));
/// Without those of problems other than Queens.
pub static LIGHT_MESSAGES: Messages = include!(concat!(env!("OUT_DIR"), "/light.rs"));

/// The values that a message may name.
pub type Facts = FluentArgs<'static>;

/// `facts!(row = 2, digit = 5)`
macro_rules! facts {
    ($($name:ident = $value:expr),* $(,)?) => {
        $crate::words::facts_of(vec![$((stringify!($name), $value.into())),*])
    };
}

/// `t!("key", row = 2)`: a message in the current language. `key.name` is one of its attributes.
macro_rules! t {
    ($key:expr) => {
        $crate::words::plain($key)
    };
    ($key:expr, $($facts:tt)*) => {
        $crate::words::text($key, &facts!($($facts)*))
    };
}

pub fn facts_of(pairs: Vec<(&'static str, FluentValue<'static>)>) -> Facts {
    pairs.into_iter().collect()
}

pub fn both(first: Facts, second: Facts) -> Facts {
    first.into_iter().chain(second).collect()
}

const LANGUAGES: usize = Language::VARIANTS.len();

thread_local! {
    /// A page has none until its edition brings them, so that it downloads no others. Tests have all.
    static MESSAGES: Cell<Messages> = Cell::new(if cfg!(target_arch = "wasm32") { &[] } else { ALL_MESSAGES });
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; LANGUAGES] = const { [const { OnceCell::new() }; LANGUAGES] };
}

/// Call it before the first message is looked up.
pub fn install(messages: Messages) {
    MESSAGES.set(messages);
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let code: &str = language.into();
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(value) => Some(number(value.value as i64)),
        _ => None,
    }));
    if let Some(&(_, source)) = MESSAGES.get().iter().find(|(language, _)| *language == code) {
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed),
        );
    }
    bundle
}

/// `None` if there is no such message.
pub fn lookup(key: &str, facts: &Facts) -> Option<String> {
    let language = Settings::current().language;
    BUNDLES.with(|bundles| {
        let bundle = bundles[language as usize].get_or_init(|| load(language));
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(facts), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    })
}

pub fn text(key: &str, facts: &Facts) -> String {
    let text = lookup(key, facts);
    debug_assert!(text.is_some(), "no message {key}");
    text.unwrap_or_else(|| key.to_owned())
}

pub fn plain(key: &str) -> String {
    text(key, &Facts::new())
}

pub fn fault(fault: &Fault) -> String {
    let fact = |(name, value): &(_, String)| match value.parse() {
        Ok::<i64, _>(count) if name == "max" || name == "found" => {
            (Clone::clone(name), count.into())
        }
        _ => (Clone::clone(name), FluentValue::from(value.clone())),
    };
    text(&format!("fault-{}", fault.code), &fault.facts.iter().map(fact).collect())
}

/// How the current language groups thousands.
pub fn thousands() -> Thousands {
    Thousands::of_language(Settings::current().language.into())
}

pub fn number(value: i64) -> String {
    thousands().write(value)
}

/// A number typed in a field, which may be grouped as the page groups it. The field puts its label
/// in the fault.
pub fn read_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, Fault> {
    let number = thousands().read("", text).ok().and_then(|number| u64::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        Fault::in_key("range", "", text).with("min", range.start()).with("max", range.end())
    })
}

/// A problem's full name.
pub fn title(problem: &str) -> String {
    plain(&format!("{problem}-title"))
}

/// A row, column or place counted from 0, as the page shows it.
pub fn shown(index: usize) -> usize {
    index + usize::from(!Settings::current().zero_based)
}

pub fn place(square: Square) -> Facts {
    facts!(row = shown(square.row), col = shown(square.col))
}

/// "a, b and c", cut short after `most`.
pub fn list(items: Vec<String>, most: usize) -> String {
    match &items[..] {
        _ if items.len() > most => {
            t!("list-more", head = items[..most].join("; "), more = items.len() - most)
        }
        [head @ .., last] if !head.is_empty() => {
            t!("list-and", head = head.join("; "), last = last.clone())
        }
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// To one digit, which is all that an estimate deserves.
pub fn roughly(value: f64) -> String {
    let power = value.max(1.0).log10() as i32;
    let digit = (value / 10_f64.powi(power)).round();
    if power < 12 {
        return number((digit * 10_f64.powi(power)).round() as i64);
    }
    format!("{}×{}", digit as u32, power_of_ten(power as u32))
}

pub fn duration(seconds: f64) -> String {
    let units = [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let (unit, length) =
        units.into_iter().find(|(_, length)| seconds >= 1.5 * length).unwrap_or(("seconds", 1.0));
    let amount = (seconds / length).max(1.0);
    t!(&format!("duration.{unit}"), amount = roughly(amount), count = amount.round())
}
