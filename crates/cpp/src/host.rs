//! Answers the imports of a running program. They are all that it can reach.

use quay_lui_core::Fault;
use quay_lui_tracer::{Breakpoints, Diagnosis, FailureKind, Observer, Paused, Position, Stops};

use crate::failures::{self, Check};
use crate::layout::*;
use crate::memory::{u32_at, u64_at};
use crate::paused::PausedProgram;
use crate::{Memory, Program};

// Results of WASI's functions.
const SUCCESS: u32 = 0;
const BAD_FILE: u32 = 8;
const NOT_SUPPORTED: u32 = 52;

/// The clock always shows 1 January 2025, plus a nanosecond for each step.
const START_TIME: u64 = 1_735_689_600_000_000_000;
/// `runtime.cpp` hands over less output than this at a time.
const LONGEST_BUFFER: usize = 1 << 17;

/// The run must end now.
pub struct Halt;

/// Serves one run.
pub struct Host<'a> {
    program: &'a Program,
    memory: &'a dyn Memory,
    observer: &'a mut dyn Observer,
    unread_input: &'a [u8],
    latest_stop: Option<u64>,
    /// Whether the observer has seen the last step, or wants no more.
    is_over: bool,
    failure: Option<Diagnosis>,
}

impl<'a> Host<'a> {
    pub fn new(
        program: &'a Program,
        input: &'a str,
        memory: &'a dyn Memory,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self {
            program,
            memory,
            observer,
            unread_input: input.as_bytes(),
            latest_stop: None,
            is_over: false,
            failure: None,
        }
    }

    /// Carries out the import with this index.
    pub fn call(
        &mut self,
        import: usize,
        [first, second, third, fourth]: [u32; 4],
    ) -> Result<u32, Halt> {
        let (program, memory) = (self.program, self.memory);
        match program.imports.get(import).map_or("", String::as_str) {
            // Destructors of globals may still print, but take no more steps.
            "__quay_lui_stop" if self.is_over => {}
            "__quay_lui_stop" => self.stop(PausedProgram::new(program, memory))?,
            "__quay_lui_write" => self.print(first, second as usize, third)?,
            "__quay_lui_finish" => self.stop_at_end()?,
            "proc_exit" => return self.stop_at_end().and(Err(Halt)),
            "__quay_lui_too_deep" => {
                let message = Fault::new("too-deep-at").with("depth", self.position().depth);
                return Err(self.fail(Diagnosis::new(FailureKind::TooDeep, message)));
            }
            // An index that was negative has become a huge `size_t`.
            "__quay_lui_bad_index" => {
                return Err(
                    self.fail(failures::bad_index((first as i32).into(), Some(second as usize)))
                );
            }
            "__quay_lui_abort" => {
                return Err(self.fail(failures::of_abort(&memory.text(first).unwrap_or_default())));
            }
            "fd_read" => self.read(second, third, fourth),
            "clock_time_get" => {
                memory.write(third, &START_TIME.wrapping_add(self.position().step).to_le_bytes())
            }
            "random_get" => memory.write(
                first,
                &vec![self.position().step as u8; (second as usize).min(LONGEST_BUFFER)],
            ),
            "args_sizes_get" | "environ_sizes_get" => {
                [first, second].into_iter().for_each(|size| memory.write(size, &[0; 4]))
            }
            "args_get" | "environ_get" => {}
            "fd_prestat_get" => return Ok(BAD_FILE),
            name => {
                let Some(check) = name.strip_prefix("__ubsan_handle_") else {
                    return Ok(NOT_SUPPORTED);
                };
                if let Some(diagnosis) =
                    (Check { program, memory, data: first }).explain(check, [second, third])
                {
                    return Err(self.fail(diagnosis));
                }
            }
        }
        Ok(SUCCESS)
    }

    /// How the run has failed, if it has. `trap` is the browser's message, if that ended it.
    pub fn finish(mut self, trap: Option<&str>) -> Option<Diagnosis> {
        if let Some(trap) = trap {
            self.fail(Diagnosis::of_trap(trap));
        }
        self.failure
    }

    fn position(&self) -> Position {
        PausedProgram::new(self.program, self.memory).position()
    }

    /// While a line runs, its step has already been counted.
    fn running_line(&self) -> Position {
        let at = self.position();
        Position { step: at.step.saturating_sub(1), ..at }
    }

    fn halt(&mut self) -> Halt {
        self.is_over = true;
        Halt
    }

    fn fail(&mut self, diagnosis: Diagnosis) -> Halt {
        let at = self.running_line();
        let (line, step) = (diagnosis.line.or(at.line), diagnosis.step.or(Some(at.step)));
        if !self.is_over {
            self.failure = Some(diagnosis.at(line, step));
        }
        self.halt()
    }

    fn stop_at_end(&mut self) -> Result<(), Halt> {
        if !self.is_over {
            self.stop(PausedProgram::new(self.program, self.memory).at_end())?;
            self.is_over = true;
        }
        Ok(())
    }

    fn stop(&mut self, paused: PausedProgram) -> Result<(), Halt> {
        let at = paused.position();
        // A stray pointer has overwritten the count.
        if let Some(latest) = self.latest_stop.replace(at.step).filter(|&latest| at.step <= latest)
        {
            return Err(self.fail(Diagnosis::plain(FailureKind::BadMemory).at(None, Some(latest))));
        }
        let Stops { step, depth, breakpoints } =
            self.observer.stop(&paused).ok_or_else(|| self.halt())?;
        let write =
            |offset: u32, bytes: &[u8]| self.memory.write(self.program.control + offset, bytes);
        write(NEXT_STOP, &step.to_le_bytes());
        write(WATCHED, &(depth.min(DEEPEST as usize) as u32 * FRAME_SIZE).to_le_bytes());
        let lines = self.program.source_lines.len();
        if breakpoints == Breakpoints::EveryLine {
            write(BREAKPOINTS + 1, &vec![1; lines]);
        }
        write(BREAKPOINTS + at.line.unwrap_or(0), &[0]);
        if let Breakpoints::Line(line) = breakpoints {
            write(BREAKPOINTS + line.min(lines as u32 + 1), &[1]);
        }
        Ok(())
    }

    /// Each write is a count of steps and a length, both of 64 bits.
    fn print(&mut self, writes: u32, count: usize, bytes: u32) -> Result<(), Halt> {
        let writes = self
            .memory
            .bytes(writes, count.saturating_mul(16).min(LONGEST_BUFFER))
            .unwrap_or_default();
        let writes = writes
            .chunks(16)
            .filter_map(|write| Some((u64_at(write, 0)?, u32_at(write, 8)? as usize)));
        let length = writes.clone().fold(0, |sum: usize, (_, length)| sum.saturating_add(length));
        let bytes = self.memory.bytes(bytes, length.min(LONGEST_BUFFER)).unwrap_or_default();
        let mut rest = &bytes[..];
        for (steps, length) in writes {
            let printed = rest.split_off(..length).unwrap_or_default();
            if let Err(too_much) = self.observer.print(steps.saturating_sub(1), printed) {
                self.failure.get_or_insert(too_much);
                return Err(self.halt());
            }
        }
        Ok(())
    }

    /// WASI's `fd_read`. Each of the buffers is an address and a length.
    fn read(&mut self, buffers: u32, count: u32, result: u32) {
        if self.unread_input.is_empty() {
            self.observer.run_out_of_input(self.running_line());
        }
        let mut total = 0_u32;
        for buffer in
            self.memory.bytes(buffers, 8 * count.min(16) as usize).unwrap_or_default().chunks(8)
        {
            let [address, length] = [0, 4].map(|offset| u32_at(buffer, offset).unwrap_or(0));
            let bytes = self
                .unread_input
                .split_off(..self.unread_input.len().min(length as usize))
                .unwrap_or_default();
            self.memory.write(address, bytes);
            total += bytes.len() as u32;
        }
        self.memory.write(result, &total.to_le_bytes());
    }
}
