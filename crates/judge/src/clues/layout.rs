//! What a program's text says of each line: what it is inside, and whether it tests, loops or recurses.

use std::collections::HashSet;

use quay_lui_tracer::{Language, Outline};

use super::recording::Recording;

/// Later lines are not looked into, since finding what a line is inside takes longer further down.
const MOST_LINES: usize = 5000;

#[derive(Clone, Copy, Default)]
struct Line {
    parent: Option<u32>,
    /// The line that begins its function.
    function: Option<u32>,
    /// The last line with code that is inside it, or else itself.
    last: u32,
    is_loop: bool,
    is_condition: bool,
    calls_search: bool,
    /// Whether it, or a line inside it, calls a search function.
    has_recursion: bool,
}

pub struct Layout {
    pub outline: Outline,
    /// By their numbers, from 1.
    lines: Vec<Line>,
    /// The functions that call themselves. A call of one is a *search call*.
    search_functions: HashSet<String>,
}

/// The words that begin a loop, macros included.
fn loop_words(source: &str) -> Vec<&str> {
    let macros =
        source.lines().filter_map(|line| line.trim().strip_prefix("#define")?.split_once('('));
    let loops = macros.filter(|(_, body)| body.contains("for")).map(|(name, _)| name.trim());
    loops.chain(["for", "while"]).collect()
}

impl Layout {
    pub fn new((language, source): (Language, &str), recording: &Recording) -> Self {
        let (outline, loop_words, mut lines) =
            (Outline::new(language, source), loop_words(source), vec![Line::default()]);
        for number in outline.numbers().take(MOST_LINES) {
            let has_code = outline.code(number).contains(char::is_alphanumeric);
            let parent = outline.parent(number).filter(|_| has_code);
            lines.push(Line {
                parent,
                function: parent.and_then(|outer| {
                    outline.function(outer).map(|_| outer).or(lines[outer as usize].function)
                }),
                last: number,
                // In Python, a `for` later in the line is part of an expression.
                is_loop: outline.mentions(number, &loop_words)
                    && (language == Language::Cpp
                        || loop_words.iter().any(|word| outline.code(number).starts_with(word))),
                is_condition: outline.mentions(number, &["if", "elif"]),
                ..Line::default()
            });
        }
        let mut layout = Self { outline, lines, search_functions: HashSet::new() };
        layout.search_functions = layout.recursive_functions(recording);
        let names: Vec<&str> = layout.search_functions.iter().map(String::as_str).collect();
        for number in (1..layout.lines.len()).rev() {
            let line = &mut layout.lines[number];
            line.calls_search = layout.outline.mentions(number as u32, &names);
            line.has_recursion |= line.calls_search;
            let line = *line;
            if let Some(outer) = line.parent.map(|outer| &mut layout.lines[outer as usize]) {
                (outer.last, outer.has_recursion) =
                    (outer.last.max(line.last), outer.has_recursion || line.has_recursion);
            }
        }
        layout
    }

    /// On a tiny input a search may never call itself, and a lambda has no name in the text, so both count.
    fn recursive_functions(&self, Recording { calls, .. }: &Recording) -> HashSet<String> {
        let by_text = self.numbers().filter_map(|line| {
            self.function_around(line).filter(|name| self.outline.mentions(line, &[name]))
        });
        let by_run = calls
            .iter()
            .filter(|call| call.parent.is_some_and(|parent| calls[parent].name == call.name));
        // A generator seems to be called anew each time that it resumes, so its tree cannot be read.
        let yields = self.numbers().filter(|&line| self.outline.mentions(line, &["yield"]));
        let generators: HashSet<&str> =
            yields.filter_map(|line| self.function_around(line)).collect();
        let names = by_text.chain(by_run.map(|call| call.name.as_str()));
        names.filter(|name| !generators.contains(name)).map(str::to_owned).collect()
    }

    fn get(&self, line: u32) -> Line {
        self.lines.get(line as usize).copied().unwrap_or(Line { last: line, ..Line::default() })
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        1..self.lines.len() as u32
    }

    pub fn is_search_function(&self, name: &str) -> bool {
        self.search_functions.contains(name)
    }

    pub fn function_around(&self, line: u32) -> Option<&str> {
        self.outline.function(self.get(line).function?)
    }

    pub fn is_in_search(&self, line: u32) -> bool {
        self.function_around(line).is_some_and(|name| self.is_search_function(name))
    }

    pub fn parent(&self, line: u32) -> Option<u32> {
        self.get(line).parent
    }

    /// This line and those of its function that it is inside, the nearest first.
    pub fn outwards(&self, line: u32) -> impl Iterator<Item = u32> {
        let function = self.get(line).function;
        std::iter::successors(Some(line), |&inner| self.parent(inner))
            .take_while(move |&outer| Some(outer) != function)
    }

    /// This line, and those inside it.
    pub fn block(&self, line: u32) -> std::ops::RangeInclusive<u32> {
        line..=self.get(line).last
    }

    pub fn is_loop(&self, line: u32) -> bool {
        self.get(line).is_loop
    }

    pub fn is_condition(&self, line: u32) -> bool {
        self.get(line).is_condition
    }

    pub fn calls_search(&self, line: u32) -> bool {
        self.get(line).calls_search
    }

    pub fn has_recursion(&self, line: u32) -> bool {
        self.get(line).has_recursion
    }

    /// The innermost loop that this line is, or is in.
    pub fn loop_around(&self, line: u32) -> Option<u32> {
        self.outwards(line).find(|&outer| self.is_loop(outer))
    }
}
