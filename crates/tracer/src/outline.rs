//! A rough outline of a program's text: which line is inside which. It is good enough to explain
//! why a line was not reached or a search went wrong. No run or verdict depends on it.

use crate::Language;

struct Line {
    /// Without comments, and without the contents of strings.
    code: String,
    /// A line is inside the nearest one above it that has a lower level.
    level: usize,
}

/// Its lines are counted from 1.
pub struct Outline(Vec<Line>);

const CONDITIONS: [&str; 6] = ["if", "elif", "else", "for", "while", "switch"];

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn without_comments_and_strings(language: Language, source: &str) -> String {
    let pairs: &[(&str, &str)] = match language {
        Language::Cpp => &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("#", "\n")],
        Language::Python => {
            &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
        }
    };
    let (mut code, mut rest, mut closer) = (String::new(), source, None::<&str>);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match closer {
            // A quote that is not closed, as in 1'000, ends with its line.
            Some(end) if letter == '\n' && end.len() == 1 => closer = None,
            Some(end) if rest.starts_with(end) => (closer, length) = (None, end.len()),
            Some(_) if ["\\\"", "\\'", "\\\\"].iter().any(|escape| rest.starts_with(escape)) => {
                length = 2
            }
            Some(_) => {}
            None => match pairs.iter().find(|(start, _)| rest.starts_with(start)) {
                Some((start, end)) => (closer, length) = (Some(*end), start.len()),
                None if letter != '\n' => code.push(letter),
                None => {}
            },
        }
        if letter == '\n' {
            code.push('\n');
        }
        rest = &rest[length..];
    }
    code
}

impl Outline {
    pub fn new(language: Language, source: &str) -> Self {
        // Open braces, and lines such as `if (…)` that wait for a body without braces.
        let (mut braces, mut waiting) = (Vec::new(), 0);
        let line = |text: &str| {
            let code = text.trim();
            if language == Language::Python {
                return Line { code: code.to_owned(), level: text.len() - text.trim_start().len() };
            }
            let mut level = None;
            for letter in code.chars() {
                let here = braces.last().copied().unwrap_or(0) + waiting;
                match letter {
                    '{' => braces.push(
                        here + usize::from(std::mem::take(&mut waiting) == 0 || level.is_some()),
                    ),
                    '}' => drop(braces.pop()),
                    ' ' => {}
                    _ => drop(level.get_or_insert(here)),
                }
            }
            if !code.is_empty() {
                waiting =
                    if code.ends_with(')') || code.ends_with("else") { waiting + 1 } else { 0 };
            }
            Line { code: code.to_owned(), level: level.unwrap_or(usize::MAX) }
        };
        Self(without_comments_and_strings(language, source).lines().map(line).collect())
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.0.len() as u32
    }

    fn line(&self, number: u32) -> Option<&Line> {
        self.0.get((number as usize).checked_sub(1)?)
    }

    /// Without comments, and without strings.
    pub fn code(&self, number: u32) -> &str {
        self.line(number).map_or("", |line| &line.code)
    }

    pub fn mentions(&self, number: u32, names: &[&str]) -> bool {
        self.line(number).is_some_and(|line| words(&line.code).any(|word| names.contains(&word)))
    }

    pub fn has_condition(&self, number: u32) -> bool {
        self.mentions(number, &CONDITIONS)
    }

    /// The nearest line above with code whose level passes the test.
    fn above(&self, number: u32, test: impl Fn(usize, usize) -> bool) -> Option<u32> {
        let level = self.line(number)?.level;
        let passes = |line: &Line| !line.code.is_empty() && test(line.level, level);
        (1..number).rfind(|&other| self.line(other).is_some_and(passes))
    }

    pub fn parent(&self, number: u32) -> Option<u32> {
        self.above(number, |other, own| other < own)
    }

    /// For a line with `else` or `elif`, the line of the condition before it.
    pub fn earlier_branch(&self, number: u32) -> Option<u32> {
        let first_word = words(&self.line(number)?.code).next()?;
        self.above(number, |other, own| other <= own)
            .filter(|_| ["else", "elif"].contains(&first_word))
    }

    /// The name of the function that this line begins, if it does.
    pub fn function(&self, number: u32) -> Option<&str> {
        let line = self.line(number)?;
        let (head, _) = line.code.split_once('(')?;
        let head: Vec<&str> = words(head).collect();
        let is_definition =
            head.len() > 1 && (head[0] == "def" || line.level == 0 && !line.code.ends_with(';'));
        let is_statement = line.code[..line.code.find('(')?].contains(['=', '.'])
            || CONDITIONS.contains(head.first()?);
        head.last().copied().filter(|_| is_definition && !is_statement)
    }

    /// Whether a read on this line is meant to reach the end, as in `while (cin >> x)`. A file
    /// stream always reads ahead to the end.
    pub fn tests_for_end_of_input(&self, number: Option<u32>) -> bool {
        let Some((number, line)) = number.and_then(|it| Some((it, self.line(it)?))) else {
            return true;
        };
        let condition =
            ["while", "if"].iter().find_map(|word| line.code.split_once(word)).map(|(_, rest)| {
                let mut open = 0;
                let is_closed = |letter: char| {
                    open += i32::from(letter == '(') - i32::from(letter == ')');
                    letter == ')' && open == 0
                };
                &rest[..rest.find(is_closed).unwrap_or(rest.len())]
            });
        condition.is_some_and(|condition| {
            [">>", "scanf", "get"].iter().any(|read| condition.contains(read))
        }) || self.mentions(number, &["ignore", "getchar", "get", "peek", "ws"])
            || self.numbers().any(|any| {
                self.mentions(
                    any,
                    &["eof", "EOF", "feof", "fail", "good", "ifstream", "fstream", "fread"],
                )
            })
            || self.0.iter().any(|line| line.code.contains("!cin"))
    }
}
