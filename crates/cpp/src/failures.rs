//! Explains how a run failed: by one of Clang's checks, by one of the library's, or by a trap.

use quay_lui_core::Fault;
use quay_lui_tracer::{Diagnosis, FailureKind, Value};

use crate::memory::integer;
use crate::paused::PausedProgram;
use crate::{Memory, Program};

/// Words of the message with which the library gives up, and what they mean.
const ABORTS: [(&str, FailureKind, &str); 9] = [
    ("assert(", FailureKind::Exception, "assertion"),
    ("bad_alloc", FailureKind::OutOfMemory, "out-of-memory"),
    ("bad_array_new", FailureKind::OutOfMemory, "bad-size"),
    ("length_error", FailureKind::OutOfMemory, "bad-size"),
    ("empty", FailureKind::OutOfRange, "empty-container"),
    ("sto", FailureKind::Exception, "not-a-number"),
    ("out_of_range", FailureKind::OutOfRange, "out-of-range"),
    ("out of", FailureKind::OutOfRange, "out-of-range"),
    ("non-dereferenceable", FailureKind::OutOfRange, "out-of-range"),
];

pub fn of_abort(message: &str) -> Diagnosis {
    let known = ABORTS.iter().find(|(words, ..)| message.contains(words));
    let (kind, code) =
        known.map_or((FailureKind::Exception, "library"), |&(_, kind, code)| (kind, code));
    Diagnosis::new(kind, Fault::new(code)).quoting(message)
}

pub fn bad_index(index: i128, size: Option<usize>) -> Diagnosis {
    let message = match size {
        Some(size) => Fault::new("bad-index").with("size", size),
        None => Fault::new("bad-index-only"),
    };
    Diagnosis::new(FailureKind::OutOfRange, message.with("index", index))
}

/// A failed check of `-fsanitize`. Its data has the file, line and column, and then a pointer to
/// the description of each type that it concerns.
pub struct Check<'a> {
    pub program: &'a Program,
    pub memory: &'a dyn Memory,
    pub data: u32,
}

impl Check<'_> {
    fn word(&self, index: u32) -> Option<u32> {
        self.memory.u32(self.data.wrapping_add(4 * index))
    }

    fn type_name(&self) -> Option<String> {
        let name = self.memory.text(self.word(3)?.wrapping_add(4))?;
        // As in `'ll' (aka 'long long')`.
        Some(name.split('\'').nth_back(1)?.to_owned())
    }

    /// An operand of up to 32 bits is passed as it is, and a larger one by its address.
    fn operand(&self, type_index: u32, operand: u32) -> Option<i128> {
        let [_, _, details, _] = self.memory.array(self.word(3 + type_index)?)?;
        let (is_signed, size) = (details & 1 == 1, (1_usize << (details >> 1).min(7)) / 8);
        let bytes = if size <= 4 {
            operand.to_le_bytes()[..size].to_vec()
        } else {
            self.memory.bytes(operand, size)?
        };
        Some(integer(&bytes, is_signed))
    }

    /// From its type, such as `int[8][9]`, or for a variable-length array from the variable.
    fn array_size(&self) -> Option<usize> {
        let type_name = self.type_name()?;
        let fixed = type_name.split(['[', ']']).nth(1)?.parse().ok();
        fixed.or_else(|| {
            let line = self.program.source_lines.get((self.word(1)? as usize).checked_sub(1)?)?;
            let name =
                line.get((self.word(2)? as usize).checked_sub(1)?..)?.split('[').next()?.trim();
            let whole = PausedProgram::new(self.program, self.memory).value_of(name)?;
            let dimensions: Vec<Value> =
                std::iter::successors(Some(whole), |value| value.part(0)).collect();
            let lengths = dimensions.iter().filter_map(Value::as_list).map(|list| list.length);
            lengths.rev().nth(type_name.matches('[').count() - 1)
        })
    }

    fn overflow(&self, expression: String) -> Option<Diagnosis> {
        let type_name = self.type_name()?;
        let code = match type_name.as_str() {
            "int" => "overflow-int",
            "long" => "overflow-long",
            _ => "overflow",
        };
        Some(Diagnosis::new(
            FailureKind::Overflow,
            Fault::new(code).with("expression", expression).with("type", type_name),
        ))
    }

    /// `None` if the program may go on.
    pub fn explain(&self, check: &str, [first, second]: [u32; 2]) -> Option<Diagnosis> {
        let arithmetic = |sign: char| {
            self.overflow(format!(
                "{} {sign} {}",
                self.operand(0, first)?,
                self.operand(0, second)?
            ))
        };
        let diagnosis = match check.trim_end_matches("_abort") {
            "out_of_bounds" => {
                self.operand(1, first).map(|index| bad_index(index, self.array_size()))
            }
            "add_overflow" => arithmetic('+'),
            "sub_overflow" => arithmetic('-'),
            "mul_overflow" => arithmetic('*'),
            "negate_overflow" => {
                self.operand(0, first).and_then(|number| self.overflow(format!("-({number})")))
            }
            "divrem_overflow" if self.operand(0, second) == Some(0) => {
                Some(Diagnosis::plain(FailureKind::DivideByZero))
            }
            "divrem_overflow" => arithmetic('/'),
            "missing_return" => Some(Diagnosis::plain(FailureKind::NoReturn)),
            // g++ allows an array of no items.
            "vla_bound_not_positive" if self.operand(0, first) == Some(0) => return None,
            "vla_bound_not_positive" => {
                Some(Diagnosis::new(FailureKind::OutOfRange, Fault::new("bad-size")))
            }
            _ => Some(Diagnosis::new(FailureKind::BadMemory, Fault::new("null-pointer"))),
        };
        Some(diagnosis.unwrap_or(Diagnosis::plain(FailureKind::BadMemory)).at(self.word(1), None))
    }
}
