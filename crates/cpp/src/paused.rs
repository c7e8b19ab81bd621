//! A program that stands at a step, as its memory shows it.

use quay_lui_tracer::{Budget, Call, Paused, Position, Value, Variable};

use crate::instrument::Site;
use crate::layout::*;
use crate::memory::{u32_at, u64_at};
use crate::symbols::{self, Base, Location};
use crate::values::ValueReader;
use crate::{Memory, Program};

pub struct PausedProgram<'a> {
    program: &'a Program,
    memory: &'a dyn Memory,
    position: Position,
}

impl<'a> PausedProgram<'a> {
    pub fn new(program: &'a Program, memory: &'a dyn Memory) -> Self {
        let header: [u8; 32] = memory.array(program.control).unwrap_or_default();
        let depth = (u32_at(&header, TOP).unwrap_or(0) / FRAME_SIZE).min(DEEPEST) as usize;
        let [step, calls] = [STEPS, CALLS].map(|offset| u64_at(&header, offset).unwrap_or(0));
        let mut paused =
            Self { program, memory, position: Position { step, line: None, depth, calls } };
        paused.position.line =
            paused.frames(depth).first().and_then(|frame| paused.site(frame)).map(|site| site.line);
        paused
    }

    /// The same, after the last line.
    pub fn at_end(self) -> Self {
        Self { position: Position { line: None, depth: 0, ..self.position }, ..self }
    }

    /// The frames from this depth down.
    fn frames(&self, from: usize) -> Vec<[u8; FRAME_SIZE as usize]> {
        let from = from.max(1);
        let mut frames =
            vec![[0; FRAME_SIZE as usize]; (self.position.depth + 1).saturating_sub(from)];
        self.memory.read(
            self.program.control + FRAMES + from as u32 * FRAME_SIZE,
            frames.as_flattened_mut(),
        );
        frames
    }

    fn site(&self, frame: &[u8]) -> Option<&'a Site> {
        self.program.sites.get(u32_at(frame, SITE)? as usize)
    }

    fn address(
        &self,
        Location { base, offset, is_indirect }: Location,
        frame: &[u8],
    ) -> Option<u32> {
        let base = match base {
            Base::Address(address) => address,
            Base::SavedLocal(slot) => u32_at(frame, SAVED_LOCALS + 4 * slot as u32)?,
        };
        let address = base.wrapping_add(offset);
        if is_indirect { self.memory.u32(address) } else { Some(address) }
    }

    /// `siblings` are the variables of the same function.
    fn read(
        &self,
        variable: &symbols::Variable,
        siblings: &[symbols::Variable],
        frame: &[u8],
        budget: Budget,
    ) -> Option<Variable> {
        let variable_count = |holder| {
            let holder = siblings.iter().find(|sibling| sibling.entry == holder)?;
            self.memory.u32(self.address(holder.location, frame)?)
        };
        let (name, types) = (variable.name.as_ref()?, &self.program.symbols.types);
        let mut reader = ValueReader {
            memory: self.memory,
            types,
            variable_count: &variable_count,
            budget,
            depth: 0,
        };
        Some(Variable::new(
            name,
            reader.at(variable.type_id, self.address(variable.location, frame)?),
        ))
    }

    fn call(&self, frame: &[u8], budget: Budget) -> Option<Call> {
        let site = self.site(frame)?;
        let function = &self.program.symbols.functions[site.function];
        let exists = |variable: &&symbols::Variable| {
            let is_declared =
                variable.line < site.line || variable.line == site.line && !site.starts_line;
            let is_in_scope = variable.scope.is_empty()
                || variable.scope.iter().any(|code| code.contains(&site.address));
            variable.is_argument || is_declared && is_in_scope
        };
        let (mut locals, mut argument_count) = (Vec::<Variable>::new(), 0);
        for variable in function.variables.iter().filter(exists) {
            let Some(local) = self.read(variable, &function.variables, frame, budget) else {
                continue;
            };
            // A variable of an inner block hides one of the same name.
            match locals.iter_mut().find(|outer| outer.name == local.name) {
                Some(outer) => *outer = local,
                None => locals.push(local),
            }
            argument_count += usize::from(variable.is_argument);
        }
        let first_step = u64_at(frame, FIRST_STEP)?;
        Some(Call {
            name: function.name.clone(),
            first_step,
            line: site.line,
            locals,
            argument_count,
        })
    }

    /// The value that this name has in the deepest call.
    pub fn value_of(&self, name: &str) -> Option<Value> {
        let locals = self.calls(self.position.depth, Budget::BRIEF).pop()?.locals;
        Some(
            locals
                .into_iter()
                .chain(self.globals(Some(name)))
                .find(|variable| variable.name == name)?
                .value,
        )
    }
}

impl Paused for PausedProgram<'_> {
    fn position(&self) -> Position {
        self.position
    }

    fn first_steps(&self, count: usize) -> Vec<u64> {
        let frames = self.frames((self.position.depth + 1).saturating_sub(count));
        frames.iter().filter_map(|frame| u64_at(frame, FIRST_STEP)).collect()
    }

    fn calls(&self, from: usize, budget: Budget) -> Vec<Call> {
        let frames = self.frames(from);
        let budget_of =
            |index: usize| if index + 1 == frames.len() { budget } else { Budget::BRIEF };
        frames
            .iter()
            .enumerate()
            .filter_map(|(index, frame)| self.call(frame, budget_of(index)))
            .collect()
    }

    fn globals(&self, only: Option<&str>) -> Vec<Variable> {
        let globals = self.program.symbols.globals.iter();
        let wanted = globals.filter(|global| only.is_none() || global.name.as_deref() == only);
        wanted.filter_map(|global| self.read(global, &[], &[], Budget::FULL)).collect()
    }
}
