//! Compiles a program as students write it for g++, and explains what Clang refuses.

use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, FailureKind};

use crate::SOURCE_FILE;

/// Parts of the names in `quay-lui/rare.h`, which takes seconds to read.
const RARE_NAMES: [&str; 16] = [
    "<any>",
    "any_cast",
    "fenv",
    "charconv",
    "_chars",
    "chrono",
    "complex",
    "forward_list",
    "fstream",
    "mt19937",
    "<random>",
    "random_",
    "_distribution",
    "regex",
    "valarray",
    "variant",
];

/// Words of Clang's or LLD's message, and the code of our own. The first that fits is used.
const EXPLANATIONS: [(&str, &str); 24] = [
    ("expected ';'", "missing-semicolon"),
    ("expected ')'", "unclosed-bracket"),
    ("expected ']'", "unclosed-bracket"),
    ("expected '}'", "unclosed-brace"),
    ("function definition is not allowed here", "unclosed-brace"),
    ("extraneous closing brace", "extra-brace"),
    ("did you mean 'std::", "missing-std"),
    ("use of undeclared identifier", "undeclared"),
    ("unknown type name", "unknown-type"),
    ("no template named", "unknown-type"),
    ("redefinition of", "redefinition"),
    ("is ambiguous", "ambiguous"),
    ("no matching", "wrong-arguments"),
    ("no member named", "no-member"),
    ("invalid operands", "wrong-operands"),
    ("subscripted value is not", "not-an-array"),
    ("is not assignable", "not-assignable"),
    ("variable-sized object may not", "variable-array-value"),
    ("at file scope", "global-variable-array"),
    ("exceptions disabled", "no-exceptions"),
    ("file not found", "no-header"),
    ("symbol: main", "no-main"),
    ("undefined symbol", "not-defined"),
    ("memory too small", "globals-too-large"),
];

/// One try at compiling and linking.
pub struct Attempt<'a> {
    pub source: &'a str,
    pub with_precompiled_header: bool,
    pub with_rare_headers: bool,
}

struct CompileError<'a> {
    /// The line and the column in the source, counted from 1.
    place: Option<(u32, usize)>,
    message: &'a str,
}

/// `build` gives the linked Wasm, or the log of the tool that failed.
pub fn compile(
    source: &str,
    mut build: impl FnMut(&Attempt) -> Result<Vec<u8>, String>,
) -> Result<Vec<u8>, Vec<Diagnosis>> {
    let mut source = source.to_owned();
    let mut with_precompiled_header = true;
    let with_rare_headers = RARE_NAMES.iter().any(|name| source.contains(name));
    loop {
        let log =
            match build(&Attempt { source: &source, with_precompiled_header, with_rare_headers }) {
                Ok(wasm) if lacks_main(&wasm) => "error: undefined symbol: main".to_owned(),
                Ok(wasm) => return Ok(wasm),
                Err(log) => log,
            };
        let errors = errors(&log);
        let is_clash = |error: &CompileError| {
            ["ambiguous", "redefinition"].iter().any(|word| error.message.contains(word))
        };
        if let Some(accepted) = errors.iter().rev().fold(None, |edited: Option<String>, error| {
            as_clang_wants(edited.as_ref().unwrap_or(&source), error).or(edited)
        }) {
            source = accepted;
        } else if with_precompiled_header
            && !source.contains("bits/stdc++.h")
            && errors.iter().any(is_clash)
        {
            // The header declares names that this program never asked for, such as `count`.
            with_precompiled_header = false;
        } else if errors.is_empty() {
            return Err(vec![Diagnosis::plain(FailureKind::CompileError).quoting(&log)]);
        } else {
            return Err(errors.iter().map(explain).collect());
        }
    }
}

/// The C library refers to `main` weakly, so the linker puts a stub of this name in place of a missing one.
fn lacks_main(wasm: &[u8]) -> bool {
    const STUB: &[u8] = b"undefined_weak:main";
    wasm.windows(STUB.len()).any(|name| name == STUB)
}

/// Reads `main.cpp:3:7: error: …`. An error inside a header gets the place that led to it.
fn errors(log: &str) -> Vec<CompileError<'_>> {
    let place = |line: &str| {
        let mut fields = line.strip_prefix(SOURCE_FILE)?.split(':').skip(1);
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    };
    let mut errors: Vec<CompileError> = Vec::new();
    for line in log.lines() {
        match (line.split_once("error: "), errors.last_mut()) {
            (Some((before, message)), _)
                if !before.starts_with(' ') && !message.starts_with("too many errors") =>
            {
                errors.push(CompileError { place: place(line), message });
            }
            (_, Some(error)) => error.place = error.place.or(place(line)),
            _ => {}
        }
    }
    errors
}

/// Rewrites two things that g++ accepts and Clang does not. No line moves.
fn as_clang_wants(source: &str, error: &CompileError) -> Option<String> {
    let (line, column) = error.place?;
    let line_start: usize =
        source.split_inclusive('\n').take((line as usize).checked_sub(1)?).map(str::len).sum();
    let (before, rest) = source.split_at_checked(line_start + column.checked_sub(1)?)?;
    if error.message.contains("type specifier is required")
        && rest.starts_with("main")
        && !before.ends_with("signed ")
    {
        // Not `int`, which many programs define as `long long`.
        return Some(format!("{before}signed {rest}"));
    }
    // `int a[n] = {0}` becomes `int a[n]`, since every local starts as zeros here.
    let (declaration, rest) = source.split_at(
        before.len()
            + rest.find('{').filter(|_| error.message.contains("variable-sized object"))?,
    );
    let (first_item, rest) = rest[1..].split_once('}')?;
    let is_zero = ["", "0", "false", "NULL", "0LL"].contains(&first_item.trim_matches(' '));
    is_zero.then(|| format!("{}{rest}", declaration.trim_end_matches([' ', '='])))
}

fn explain(error: &CompileError) -> Diagnosis {
    let known = EXPLANATIONS.iter().find(|(words, _)| error.message.contains(words));
    let quoted = error.message.split('\'').nth(1);
    let name = quoted.or(error.message.rsplit(": ").next()).unwrap_or_default();
    let message = Fault::new(known.map_or("compile-error", |&(_, code)| code)).with("name", name);
    Diagnosis::new(FailureKind::CompileError, message)
        .at(error.place.map(|(line, _)| line), None)
        .quoting(error.message)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sources that are tried, when Clang answers the first with this log.
    fn sources_tried(source: &str, log: &str) -> Vec<String> {
        let mut tried = Vec::new();
        let _ = compile(source, |attempt| {
            tried.push(attempt.source.to_owned());
            Err(log.to_owned())
        });
        tried
    }

    #[test]
    fn what_only_gcc_accepts_is_rewritten_once() {
        let log = "main.cpp:2:1: error: a type specifier is required for all declarations\n\
                   main.cpp:2:16: error: variable-sized object may not be initialized\n";
        let tried = sources_tried("int n;\nmain() { int a[n] = { 0 }; }", log);
        assert_eq!(tried[1..], ["int n;\nsigned main() { int a[n]; }"]);
    }

    #[test]
    fn an_array_that_does_not_start_with_zero_is_left_alone() {
        let log = "main.cpp:1:7: error: variable-sized object may not be initialized\n";
        assert_eq!(sources_tried("int a[n] = {1};", log).len(), 1);
    }

    #[test]
    fn an_error_in_a_header_points_at_the_line_that_led_to_it() {
        let log = "In file included from main.cpp:1:\n\
                   /usr/include/c++/v1/__algorithm/comp.h:4:8: error: invalid operands to binary expression ('P' and 'P')\n\
                   main.cpp:9:3: note: in instantiation of function template\n";
        let diagnoses = compile("", |_| Err(log.to_owned())).unwrap_err();
        assert_eq!((&*diagnoses[0].message.code, diagnoses[0].line), ("wrong-operands", Some(9)));
    }
}
