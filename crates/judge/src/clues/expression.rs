//! Finds the variables and cells that a line of C++ or Python mentions, such as `d[i - j + n]`.
//!
//! It knows only names, subscripts and arithmetic, which the two languages write alike. A mention
//! with anything else in its subscript is left out.

use std::fmt::{self, Display};

use quay_lui_tracer::Value;

use super::recording::Moment;

/// No real subscript nests deeper, and the parser's recursion needs a limit.
const DEEPEST: usize = 20;

#[derive(Clone, PartialEq)]
enum Expression {
    Number(i64),
    Mention(Mention),
    /// A first operand, and then each operator with its operand, from left to right.
    Chain(Box<Expression>, Vec<(u8, Expression)>),
}

/// A name and its subscripts, as they are written.
#[derive(Clone, PartialEq)]
pub struct Mention {
    pub name: String,
    subscripts: Vec<Expression>,
}

/// A variable, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub name: String,
    pub indices: Vec<i64>,
}

struct Parser<'a>(&'a str);

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl Parser<'_> {
    fn take(&mut self, among: &[u8]) -> Option<u8> {
        let rest = self.0.trim_start();
        let symbol = rest.bytes().next().filter(|symbol| among.contains(symbol))?;
        // Python divides whole numbers with two slashes.
        self.0 = rest.strip_prefix("//").unwrap_or(&rest[1..]);
        Some(symbol)
    }

    fn word(&mut self) -> &str {
        let rest = self.0.trim_start();
        let word;
        (word, self.0) =
            rest.split_at(rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()));
        word
    }

    fn chain(
        &mut self,
        operators: &[u8],
        operand: impl Fn(&mut Self) -> Option<Expression>,
    ) -> Option<Expression> {
        let (first, mut rest) = (operand(self)?, Vec::new());
        while let Some(operator) = self.take(operators) {
            rest.push((operator, operand(self)?));
        }
        Some(Expression::Chain(first.into(), rest))
    }

    fn sum(&mut self, depth: usize) -> Option<Expression> {
        let depth = depth.checked_sub(1)?;
        self.chain(b"+-", |parser| parser.chain(b"*/%", |parser| parser.atom(depth)))
    }

    fn atom(&mut self, depth: usize) -> Option<Expression> {
        if self.take(b"(").is_some() {
            return self.sum(depth).filter(|_| self.take(b")").is_some());
        }
        if self.0.trim_start().starts_with(|letter: char| letter.is_alphabetic() || letter == '_') {
            return self.mention(depth).map(Expression::Mention);
        }
        let sign = if self.take(b"-").is_some() { -1 } else { 1 };
        Some(Expression::Number(sign * self.word().parse::<i64>().ok()?))
    }

    fn mention(&mut self, depth: usize) -> Option<Mention> {
        let (mut name, mut subscripts) = (self.word().to_owned(), Vec::new());
        // A field is part of the name, and a method is not.
        let mut ahead = Parser(self.0);
        if let Some(field) =
            ahead.take(b".").map(|_| ahead.word().to_owned()).filter(|_| !ahead.0.starts_with('('))
        {
            (name, self.0) = (format!("{name}.{field}"), ahead.0);
        }
        while self.take(b"[").is_some() {
            subscripts.push(self.sum(depth).filter(|_| self.take(b"]").is_some())?);
        }
        Some(Mention { name, subscripts })
    }
}

/// Each mention on this line, and whether a plain `=`, a `>>` or a `for` gives it a new value.
pub fn mentions(code: &str) -> Vec<(Mention, bool)> {
    let starts = code.char_indices().filter(|&(at, letter)| {
        (letter.is_alphabetic() || letter == '_')
            && !code[..at].ends_with(|before| is_in_word(before) || before == '.')
    });
    let mention = |(at, _)| {
        let mut parser = Parser(&code[at..]);
        let mention = parser.mention(DEEPEST)?;
        let is_read_in = [">>", "for"].iter().any(|before| code[..at].trim_end().ends_with(before));
        Some((mention, is_read_in || is_assigned(parser)))
    };
    starts.filter_map(mention).collect()
}

/// As in `a = 1`, or in Python's `a, b[i] = 1, 2`.
fn is_assigned(mut rest: Parser) -> bool {
    for _ in 0..DEEPEST {
        if rest.take(b",").is_none() || rest.mention(DEEPEST).is_none() {
            break;
        }
    }
    rest.take(b"=").is_some() && !rest.0.starts_with('=')
}

/// A digit counts as its number, since programs build strings of them.
pub fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some((*number).into()),
        Value::Number(text) => text.parse().ok(),
        Value::Bool(truth) => Some((*truth).into()),
        Value::Char(letter) => Some(letter.to_digit(10).unwrap_or(*letter as u32).into()),
        Value::Text(text) => {
            number(&text.parse().map(Value::Char).or(text.parse().map(Value::Int)).ok()?)
        }
        _ => None,
    }
}

impl Expression {
    fn at(&self, moment: &Moment) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Mention(mention) => mention.number(moment),
            Self::Chain(first, rest) => {
                rest.iter().try_fold(first.at(moment)?, |left, (operator, right)| {
                    let right = right.at(moment)?;
                    match operator {
                        b'+' => left.checked_add(right),
                        b'-' => left.checked_sub(right),
                        b'*' => left.checked_mul(right),
                        b'/' => left.checked_div(right),
                        _ => left.checked_rem(right),
                    }
                })
            }
        }
    }
}

impl Mention {
    pub fn is_whole(&self) -> bool {
        self.subscripts.is_empty()
    }

    pub fn cell(&self, moment: &Moment) -> Option<Cell> {
        moment.value(&self.name)?;
        let indices =
            self.subscripts.iter().map(|subscript| subscript.at(moment)).collect::<Option<_>>()?;
        Some(Cell { name: self.name.clone(), indices })
    }

    /// With every subscript 0.
    pub fn first_cell(&self) -> Cell {
        Cell { name: self.name.clone(), indices: vec![0; self.subscripts.len()] }
    }

    pub fn number(&self, moment: &Moment) -> Option<i64> {
        number(&self.cell(moment)?.value(moment)?)
    }
}

impl Cell {
    pub fn value(&self, moment: &Moment) -> Option<Value> {
        self.indices.iter().try_fold(moment.value(&self.name)?.clone(), |whole, &index| {
            // Python counts a negative index from the end.
            let index = if index < 0 { index + whole.part_count()? as i64 } else { index };
            whole.part(index.try_into().ok()?)
        })
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.indices.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

#[cfg(test)]
mod tests {
    use quay_lui_tracer::{ListKind, Variable};

    use super::*;

    /// The cells that a line reads and writes, where i = 2, j = 5 and a = [7, 3, 1].
    fn cells(code: &str) -> String {
        let a = Value::list(ListKind::Sequence, [7, 3, 1].map(Value::Int).into(), 3);
        let variables = [("i", Value::Int(2)), ("j", Value::Int(5)), ("a", a.clone()), ("d", a)];
        let globals = variables.map(|(name, value)| Variable::new(name, value)).into();
        let moment = Moment { line: 1, call: 0, locals: [].into(), globals };
        let cell = |(mention, is_assigned): (Mention, bool)| {
            Some(format!("{}{}", mention.cell(&moment)?, if is_assigned { "=" } else { "" }))
        };
        mentions(code).into_iter().filter_map(cell).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn subscripts_are_worked_out() {
        assert_eq!(cells("if (!d[j - i * 2] && a[(j + 1) / 3] == 1)"), "d[1] j i a[2] j");
        assert_eq!(cells("d[a[-1]] = a[j // 3] = 0"), "d[1]= a[-1] a[1]= j");
        assert_eq!(cells("a[0], d[i] = 1, 2"), "a[0]= d[2]= i");
        assert_eq!(cells("cin >> j; a[i] += p.j;"), "j= a[2] i");
    }

    #[test]
    fn what_cannot_be_worked_out_is_left_out() {
        assert_eq!(cells("a[f(1)] + a[1:2] + a[1 / 0] + é["), "");
        assert!(cells(&"a[".repeat(500)).is_empty());
    }
}
