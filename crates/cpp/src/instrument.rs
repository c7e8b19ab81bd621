//! Adds code to one of the program's own functions, so that it counts steps and keeps its frame.
//!
//! A step begins whenever a call comes to another line than that of its last step, and whenever a
//! loop has gone round without one. The count is kept in the program's memory, so the host is
//! called only at the few steps that it has asked for.

use wasm_encoder::{BlockType, Encode, InstructionSink, MemArg, MemArgTarget, ValType};
use wasmparser::{FunctionBody, Operator};

use crate::Error;
use crate::layout::*;
use crate::symbols::{Row, Symbols};

/// A place in the code at which a step can begin.
pub struct Site {
    pub function: usize,
    pub address: u64,
    pub line: u32,
    /// Whether no code of this line comes before it.
    pub starts_line: bool,
}

/// What all functions of a program share.
pub struct Hooks<'a> {
    pub control: u32,
    /// The index of `__quay_lui_call_host`.
    pub call_host: u32,
    pub code_start: u64,
    pub source_lines: &'a [String],
    pub symbols: &'a Symbols,
}

/// What is known, without running, of the line of the call's last step. It saves most checks.
#[derive(Clone, Copy, PartialEq)]
enum LastLine {
    /// No path leads here yet.
    Unreachable,
    /// 0 before the first step.
    Known(u32),
    Unknown,
}

impl LastLine {
    /// Where two paths meet.
    fn merged(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unreachable, line) | (line, Self::Unreachable) => line,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }
}

struct Writer<'a> {
    code: Vec<u8>,
    hooks: &'a Hooks<'a>,
    // The added locals.
    /// The same number as [`TOP`], for this call.
    frame: u32,
    last_line: u32,
    /// Not 0 if the call has changed lines since a loop last went round.
    has_moved: u32,
}

impl Writer<'_> {
    fn add(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.code)
    }

    fn field(&self, offset: u32) -> MemArg {
        MemArg {
            offset: (self.hooks.control + offset).into(),
            align: 0,
            target: MemArgTarget::Memory(0),
            ordering: None,
        }
    }

    fn save_local(&mut self, slot: usize, local: u32) {
        let (frame, saved) = (self.frame, self.field(FRAMES + SAVED_LOCALS + 4 * slot as u32));
        self.add().local_get(frame).local_get(local).i32_store(saved);
    }

    fn stop_next_if_watched(&mut self) {
        let (frame, watched, next_stop) = (self.frame, self.field(WATCHED), self.field(NEXT_STOP));
        self.add().local_get(frame).i32_const(0).i32_load(watched).i32_le_u();
        self.add().if_(BlockType::Empty).i32_const(0).i64_const(0).i64_store(next_stop).end();
    }

    /// `stack_size` is about what a call of this function takes of the browser's stack.
    fn enter(&mut self, stack_size: u32) {
        let [top, steps, calls] = [TOP, STEPS, CALLS].map(|offset| self.field(offset));
        let [first_step, used] = [FIRST_STEP, STACK_USED].map(|offset| self.field(FRAMES + offset));
        let (frame, call_host) = (self.frame, self.hooks.call_host);
        let callers_used = self.field(FRAMES - FRAME_SIZE + STACK_USED);

        self.add()
            .i32_const(0)
            .i32_load(top)
            .i32_const(FRAME_SIZE as i32)
            .i32_add()
            .local_tee(frame);
        self.add()
            .local_get(frame)
            .i32_load(callers_used)
            .i32_const(stack_size as i32)
            .i32_add()
            .i32_store(used);
        self.add().local_get(frame).i32_load(used).i32_const(STACK_LIMIT as i32).i32_gt_u();
        self.add().if_(BlockType::Empty).i32_const(1).call(call_host).unreachable().end();

        self.add().i32_const(0).local_get(frame).i32_store(top);
        self.add().local_get(frame).i32_const(0).i64_load(steps).i64_store(first_step);
        // The outermost call is not counted.
        self.add().i32_const(0).i32_const(0).i64_load(calls);
        self.add()
            .local_get(frame)
            .i32_const(FRAME_SIZE as i32)
            .i32_gt_u()
            .i64_extend_i32_u()
            .i64_add()
            .i64_store(calls);
        self.stop_next_if_watched();
    }

    fn leave(&mut self) {
        let (frame, top) = (self.frame, self.field(TOP));
        self.add()
            .i32_const(0)
            .local_get(frame)
            .i32_const(FRAME_SIZE as i32)
            .i32_sub()
            .i32_store(top);
        self.stop_next_if_watched();
    }

    fn step(&mut self, site: usize, line: u32, is_certain: bool) {
        let [steps, next_stop, breakpoint, site_field] =
            [STEPS, NEXT_STOP, BREAKPOINTS + line, FRAMES + SITE].map(|offset| self.field(offset));
        let Self { frame, last_line, has_moved, .. } = *self;
        let call_host = self.hooks.call_host;
        if !is_certain {
            self.add().local_get(last_line).i32_const(line as i32).i32_ne().if_(BlockType::Empty);
        }
        self.add()
            .local_get(last_line)
            .local_set(has_moved)
            .i32_const(line as i32)
            .local_set(last_line);
        self.add().local_get(frame).i32_const(site as i32).i32_store(site_field);
        self.add().i32_const(0).i64_load(steps).i32_const(0).i64_load(next_stop).i64_ge_u();
        self.add().i32_const(0).i32_load8_u(breakpoint).i32_or();
        self.add().if_(BlockType::Empty).i32_const(0).call(call_host).end();
        self.add()
            .i32_const(0)
            .i32_const(0)
            .i64_load(steps)
            .i64_const(1)
            .i64_add()
            .i64_store(steps);
        if !is_certain {
            self.add().end();
        }
    }

    /// Writes a `loop`. If it goes round on one line, it forgets that line, which makes a step.
    fn begin_loop(&mut self, instruction: &[u8]) {
        let Self { last_line, has_moved, .. } = *self;
        self.add().i32_const(1).local_set(has_moved);
        self.code.extend(instruction);
        self.add()
            .local_get(last_line)
            .i32_const(0)
            .local_get(has_moved)
            .select()
            .local_set(last_line);
        self.add().i32_const(0).local_set(has_moved);
    }
}

/// The line on which this instruction may begin a step. A closing brace does nothing that a
/// learner could see, unless it ends the function.
fn step_line(
    operator: &Operator,
    row: Option<&Row>,
    last: Option<u32>,
    hooks: &Hooks,
) -> Option<u32> {
    let line = row?.line?;
    let text = hooks.source_lines.get(line as usize - 1)?.trim();
    let is_only_brace = text.split("//").next()?.trim_matches(['}', ';', ' ', '\t']).is_empty();
    match operator {
        Operator::Block { .. } | Operator::Loop { .. } | Operator::End => None,
        _ if Some(line) == last => Some(line),
        Operator::Br { .. } if text.starts_with('}') => None,
        _ => (!is_only_brace).then_some(line),
    }
}

/// Returns the function's new body, and adds its sites.
pub fn instrument(
    body: &FunctionBody,
    parameters: u32,
    index: usize,
    hooks: &Hooks,
    sites: &mut Vec<Site>,
) -> Result<Vec<u8>, Error> {
    let function = &hooks.symbols.functions[index];
    let rows = hooks.symbols.rows_of(function);
    let rows = &rows[rows.iter().position(|row| row.ends_prologue).unwrap_or(0)..];
    let final_line = rows.iter().filter_map(|row| row.line).max();

    let (mut code, mut local_count, mut stack_size) = (Vec::new(), parameters, 96 + 8 * parameters);
    let locals = body.get_locals_reader()?;
    (locals.get_count() + 1).encode(&mut code);
    for group in locals {
        let (count, kind) = group?;
        let (kind, size) = match kind {
            wasmparser::ValType::I32 => (ValType::I32, 4),
            wasmparser::ValType::F32 => (ValType::F32, 4),
            wasmparser::ValType::I64 => (ValType::I64, 8),
            wasmparser::ValType::F64 => (ValType::F64, 8),
            _ => return Err("a local has an unexpected type".into()),
        };
        count.encode(&mut code);
        kind.encode(&mut code);
        (local_count, stack_size) = (local_count + count, stack_size + count * size);
    }
    3_u32.encode(&mut code);
    ValType::I32.encode(&mut code);
    let mut writer = Writer {
        code,
        hooks,
        frame: local_count,
        last_line: local_count + 1,
        has_moved: local_count + 2,
    };
    let save = |writer: &mut Writer, local: u32| {
        let slots = function.saved_locals.iter().enumerate().filter(|(_, saved)| **saved == local);
        slots.for_each(|(slot, _)| writer.save_local(slot, local));
    };
    writer.enter(stack_size);
    (0..parameters).for_each(|parameter| save(&mut writer, parameter));

    let (mut last_line, mut lines_begun) = (LastLine::Known(0), std::collections::HashSet::new());
    // For each open block, what the branches to its end know. `None` for a loop.
    let mut blocks: Vec<Option<LastLine>> = Vec::new();
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        let in_body = |position| (position - body.range().start) as usize;
        let instruction = &body.as_bytes()[in_body(start)..in_body(operators.original_position())];
        let address = start - hooks.code_start;
        let row = rows[..rows.partition_point(|row| row.address <= address)].last();
        if let Some(line) = step_line(&operator, row, final_line, hooks)
            && ![LastLine::Known(line), LastLine::Unreachable].contains(&last_line)
        {
            writer.step(sites.len(), line, last_line != LastLine::Unknown);
            sites.push(Site {
                function: index,
                address,
                line,
                starts_line: lines_begun.insert(line),
            });
            last_line = LastLine::Known(line);
        }

        let mut branch = |depth: u32| {
            if let Some(Some(at_end)) = blocks.iter_mut().nth_back(depth as usize) {
                *at_end = at_end.merged(last_line);
            }
        };
        match &operator {
            Operator::Loop { .. } => {
                writer.begin_loop(instruction);
                blocks.push(None);
                last_line = LastLine::Unknown;
                continue;
            }
            Operator::Block { .. } => blocks.push(Some(LastLine::Unreachable)),
            Operator::If { .. } => blocks.push(Some(LastLine::Unknown)),
            Operator::Else => last_line = LastLine::Unknown,
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => {
                branch(*relative_depth)
            }
            Operator::BrTable { targets } => {
                targets.targets().flatten().chain([targets.default()]).for_each(branch)
            }
            Operator::Return => writer.leave(),
            Operator::End => match blocks.pop() {
                Some(at_end) => {
                    last_line = last_line.merged(at_end.unwrap_or(LastLine::Unreachable))
                }
                None => writer.leave(),
            },
            _ => {}
        }
        writer.code.extend(instruction);
        match operator {
            Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => {
                save(&mut writer, local_index)
            }
            Operator::Br { .. }
            | Operator::BrTable { .. }
            | Operator::Return
            | Operator::Unreachable => {
                last_line = LastLine::Unreachable;
            }
            _ => {}
        }
    }
    Ok(writer.code)
}
