//! Reads a program from a file, and says which sources are refused.

use quay_lui_core::Fault;
use quay_lui_worker::program::{LONGEST_INPUT, LONGEST_SOURCE};

use crate::platform::files::{self, Blob};

/// Larger than any that can be run, and small enough to be saved.
const LARGEST_FILE: usize = 1_200_000;

pub async fn read_source(file: &Blob) -> Result<String, Fault> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(Fault::new("source-file-too-large").with("max", LARGEST_FILE / 1000));
    }
    if file.size() == 0.0 {
        return Err(Fault::new("source-file-empty"));
    }
    let text = Some(files::read_text(file).await?).filter(|text| !text.contains('\0'));
    Ok(tidy(&text.ok_or(Fault::new("source-not-text"))?))
}

/// As the editor holds it, and as a compiler expects it.
pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Why this cannot be run.
pub fn refusal(source: &str, input: &str) -> Option<Fault> {
    let limited = |fault: Fault, text: &str, most: usize| {
        (text.len() > most)
            .then(|| fault.with("found", text.len().div_ceil(1000)).with("max", most / 1000))
    };
    limited(Fault::new("source-too-long"), source, LONGEST_SOURCE)
        .or(limited(Fault::new("input-too-long"), input, LONGEST_INPUT))
        .or(source.trim().is_empty().then(|| Fault::new("source-empty")))
}
