//! A listing calls the number of the first row or place `BASE`. This module puts in 0 or 1, and
//! simplifies the result to what a person would have written.

use std::sync::LazyLock;

use regex_lite::Regex;

/// For each base, the patterns and their replacements, which are applied in this order.
const RULES: [&[(&str, &str)]; 2] = [
    &[
        (r" \((\w+) [+-] BASE\)", " $1"),
        (r" [-+−] BASE\b", ""),
        (r"range\(BASE, ", "range("),
        (r"(enumerate\(.*?), BASE\)", "$1)"),
        (r"\[BASE:\]", ""),
        (r"\[BASE:", "[:"),
        (r"\bBASE\b", "0"),
    ],
    &[
        (r" [-−] 1 \+ BASE\b| \+ 1 [-−] BASE\b", ""),
        (r" < (\w+) \+ BASE\b", " <= $1"),
        (r"\bBASE\b", "1"),
    ],
];

static COMPILED: LazyLock<[Vec<(Regex, &str)>; 2]> = LazyLock::new(|| {
    let compile = |&(pattern, new): &(&str, _)| (Regex::new(pattern).expect("a valid rule"), new);
    RULES.map(|rules| rules.iter().map(compile).collect())
});

pub fn with_base(line: &str, base: usize) -> String {
    let apply = |line: String, (old, new): &(Regex, &str)| old.replace_all(&line, *new).into();
    COMPILED[base].iter().fold(line.to_owned(), apply)
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_read_as_if_written_for_their_base() {
        for [source, from_0, from_1] in [
            ["range(BASE, n + BASE)", "range(n)", "range(1, n + 1)"],
            ["i = BASE; i < n + BASE;", "i = 0; i < n;", "i = 1; i <= n;"],
            ["X[i - 1 + BASE]", "X[i - 1]", "X[i]"],
            ["v <= i + 1 - BASE", "v <= i + 1", "v <= i"],
            ["return (r - BASE) // 3", "return r // 3", "return (r - 1) // 3"],
            ["f(r - BASE)", "f(r)", "f(r - 1)"],
            ["enumerate(row.split(), BASE)", "enumerate(row.split())", "enumerate(row.split(), 1)"],
            ["f(x, BASE)", "f(x, 0)", "f(x, 1)"],
            ["x[BASE:], x[BASE:i + BASE]", "x, x[:i]", "x[1:], x[1:i + 1]"],
        ] {
            assert_eq!([0, 1].map(|base| super::with_base(source, base)), [from_0, from_1]);
        }
    }
}
