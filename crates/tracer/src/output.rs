//! What a program has printed, and at which steps.

use std::borrow::Cow;

use quay_lui_core::Fault;

use crate::{Diagnosis, FailureKind};

/// In bytes. All permutations of nine numbers take 7 million.
pub const LONGEST_OUTPUT: usize = 16_000_000;

#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    /// Each step that printed, and how long the output was after it.
    steps: Vec<u64>,
    ends: Vec<u32>,
    line_starts: Vec<u32>,
}

impl Output {
    /// It fails once there would be more than `longest` bytes.
    pub fn print(&mut self, step: u64, bytes: &[u8], longest: usize) -> Result<(), Diagnosis> {
        if self.bytes.len() + bytes.len() > longest {
            let message = Fault::new("too-much-output").with("megabytes", longest / 1_000_000);
            return Err(Diagnosis::new(FailureKind::TooMuchOutput, message).at(None, Some(step)));
        }
        for &byte in bytes {
            if self.bytes.last().is_none_or(|&last| last == b'\n') {
                self.line_starts.push(self.bytes.len() as u32);
            }
            self.bytes.push(byte);
        }
        if self.steps.last() == Some(&step) {
            self.ends.pop();
        } else {
            self.steps.push(step);
        }
        self.ends.push(self.bytes.len() as u32);
        Ok(())
    }

    fn prints_before(&self, step: u64) -> usize {
        self.steps.partition_point(|&other| other < step)
    }

    /// How many lines were begun before this step, and how many bytes of the last one.
    pub fn extent_before(&self, step: u64) -> (usize, usize) {
        let length = self.ends[..self.prints_before(step)].last().copied().unwrap_or(0);
        let lines = self.line_starts.partition_point(|&start| start < length);
        (lines, (length - self.line_starts[..lines].last().unwrap_or(&0)) as usize)
    }

    /// The first step from this one on that prints.
    pub fn first_print_from(&self, step: u64) -> Option<u64> {
        self.steps.get(self.prints_before(step)).copied()
    }

    /// The step that began this line, which is counted from 0.
    pub fn step_of_line(&self, line: usize) -> Option<u64> {
        self.step_of_byte(*self.line_starts.get(line)? as usize)
    }

    pub fn step_of_byte(&self, offset: usize) -> Option<u64> {
        self.steps.get(self.ends.partition_point(|&end| end as usize <= offset)).copied()
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// The step that begins the next line after `step`, or else the last line before it. Where no
    /// line is left to begin, the next print counts.
    pub fn step_of_neighbouring_line(&self, step: u64, is_next: bool) -> Option<u64> {
        if is_next {
            self.step_of_line(self.extent_before(step + 1).0).or(self.first_print_from(step + 1))
        } else {
            self.step_of_line(self.extent_before(step).0.checked_sub(1)?)
        }
    }
}
