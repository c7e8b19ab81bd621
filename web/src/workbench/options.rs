//! The keys of a link that every problem has.

use quay_lui_core::search::{Counter, Find, Jump};
use quay_lui_core::{Fault, Params};
use quay_lui_worker::RunSpec;

use super::{Shown, Topic};

pub const MODES: &[&str] = &["play", "watch"];
pub const KEYS: &[&str] = &["mode", "strategy", "find", "pace", "from", "step"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub mode: &'static str,
    pub strategy: &'static str,
    pub find: Find,
    pub pace: Counter,
    /// Whether a search leaves out the moves made by hand.
    pub from_empty: bool,
    pub step: u64,
}

impl Options {
    /// The error names the bad key, so that the caller can drop it and keep the rest.
    pub fn read(topic: &Topic, params: &Params) -> Result<Self, Fault> {
        let choice = |key, allowed: &[&'static str]| {
            Ok::<_, Fault>(params.choice(key, allowed)?.unwrap_or(allowed[0]))
        };
        let find = params.choice("find", &["first", "all"])?.and_then(|name| name.parse().ok());
        let step = match params.get("step") {
            Some("end") => Jump::LAST_STEP,
            Some(text) if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => {
                text.parse().unwrap_or(u64::MAX).min(Jump::LAST_STEP)
            }
            Some(text) => return Err(Fault::in_key("step", "step", text)),
            None => 0,
        };
        Ok(Self {
            mode: choice("mode", MODES)?,
            strategy: choice("strategy", topic.strategies)?,
            find: find.filter(|find| topic.finds.contains(find)).unwrap_or(topic.finds[0]),
            pace: if choice("pace", &["every", "moves"])? == "moves" {
                Counter::Moves
            } else {
                Counter::Steps
            },
            from_empty: choice("from", &["position", "empty"])? == "empty",
            step,
        })
    }

    pub fn run(&self, puzzle: &Shown) -> RunSpec {
        RunSpec { task: puzzle.task(), strategy: self.strategy.to_owned(), find: self.find }
    }
}
