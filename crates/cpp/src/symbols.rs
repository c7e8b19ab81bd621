//! The program's own functions, variables and lines, from its debug information (DWARF).
//! An address is an offset into the Wasm code section.

use std::ops::Range;

use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, Operation, UnitOffset};

use crate::layout::MOST_SAVED_LOCALS;
use crate::types::{Type, TypeId, TypeReader};
use crate::{Error, SOURCE_FILE};

type Reader<'a> = EndianSlice<'a, LittleEndian>;
pub type Entry<'a> = gimli::DebuggingInformationEntry<Reader<'a>>;

/// The linker gives this address and above to what it has dropped.
const DROPPED: u64 = u32::MAX as u64 - 1;

#[derive(Clone, Copy)]
pub enum Base {
    Address(u32),
    /// An index into the function's [`saved_locals`](Function::saved_locals).
    SavedLocal(usize),
}

/// The variable is at `base + offset` or, if it is indirect, where the pointer there points.
#[derive(Clone, Copy)]
pub struct Location {
    pub base: Base,
    pub offset: u32,
    pub is_indirect: bool,
}

pub struct Variable {
    /// A variable that the compiler made has none.
    pub name: Option<String>,
    pub entry: UnitOffset,
    pub type_id: TypeId,
    pub location: Location,
    pub line: u32,
    pub is_argument: bool,
    /// The code that it is known in. Empty for the whole function.
    pub scope: Vec<Range<u64>>,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub code: Range<u64>,
    /// The Wasm locals that its variables' addresses come from. The host cannot read a Wasm local,
    /// so the added code copies these to the call's frame.
    pub saved_locals: Vec<u32>,
    pub variables: Vec<Variable>,
}

/// The code from `address` on is of this line, if it is of any.
#[derive(Clone, Copy)]
pub struct Row {
    pub address: u64,
    pub line: Option<u32>,
    pub ends_prologue: bool,
}

#[derive(Default)]
pub struct Symbols {
    pub functions: Vec<Function>,
    pub globals: Vec<Variable>,
    pub types: Vec<Type>,
    /// In the order of their addresses.
    pub rows: Vec<Row>,
}

/// The source file's unit of debug information.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    inner: gimli::UnitRef<'a, Reader<'a>>,
    source_index: u64,
}

impl<'a> Unit<'a> {
    pub fn number(entry: &Entry, name: DwAt) -> Option<u32> {
        entry.attr_value(name)?.udata_value()?.try_into().ok()
    }

    pub fn follow(&self, entry: &Entry<'a>, name: DwAt) -> Option<Entry<'a>> {
        let AttributeValue::UnitRef(offset) = entry.attr_value(name)? else { return None };
        self.inner.entry(offset).ok()
    }

    /// A member that is defined apart from its declaration shares the declaration's attributes.
    fn attribute(&self, entry: &Entry<'a>, name: DwAt) -> Option<AttributeValue<Reader<'a>>> {
        entry
            .attr_value(name)
            .or_else(|| self.follow(entry, gimli::DW_AT_specification)?.attr_value(name))
    }

    pub fn name(&self, entry: &Entry<'a>) -> Option<String> {
        let name = self.inner.attr_string(self.attribute(entry, gimli::DW_AT_name)?).ok()?;
        Some(name.to_string_lossy().into_owned())
    }

    pub fn is_in_source(&self, entry: &Entry<'a>) -> bool {
        self.attribute(entry, gimli::DW_AT_decl_file)
            == Some(AttributeValue::FileIndex(self.source_index))
    }

    pub fn children(&self, entry: &Entry<'a>) -> Vec<Entry<'a>> {
        let mut children = Vec::new();
        let Ok(mut tree) = self.inner.entries_tree(Some(entry.offset())) else { return children };
        let Ok(mut nodes) = tree.root().map(|root| root.children()) else { return children };
        while let Ok(Some(node)) = nodes.next() {
            children.push(node.entry().clone());
        }
        children
    }

    fn code(&self, entry: &Entry<'a>) -> Vec<Range<u64>> {
        let Ok(mut ranges) = self.inner.die_ranges(entry) else { return Vec::new() };
        let ranges = std::iter::from_fn(|| ranges.next().ok()?);
        ranges.filter(|range| range.begin < DROPPED).map(|range| range.begin..range.end).collect()
    }

    /// Without optimisation a variable stays in one place, so the first of a list is enough.
    fn location(&self, entry: &Entry<'a>, name: DwAt, function: &mut Function) -> Option<Location> {
        let value = entry.attr_value(name)?;
        let expression = match value.exprloc_value() {
            Some(expression) => expression,
            None => self.inner.attr_locations(value).ok()??.next().ok()??.data,
        };
        let mut operations = expression.operations(self.inner.encoding());
        let (base, offset) = match operations.next().ok()?? {
            Operation::Address { address } if address < DROPPED => {
                (Base::Address(address as u32), 0)
            }
            // The frame's base is always the first to be saved.
            Operation::FrameOffset { offset } if !function.saved_locals.is_empty() => {
                (Base::SavedLocal(0), offset as u32)
            }
            Operation::WasmLocal { index } if function.saved_locals.len() < MOST_SAVED_LOCALS => {
                function.saved_locals.push(index);
                (Base::SavedLocal(function.saved_locals.len() - 1), 0)
            }
            _ => return None,
        };
        let is_indirect = matches!(operations.next(), Ok(Some(Operation::Deref { .. })));
        Some(Location { base, offset, is_indirect })
    }
}

struct SymbolReader<'a> {
    unit: Unit<'a>,
    types: TypeReader<'a>,
    symbols: Symbols,
}

impl<'a> SymbolReader<'a> {
    fn read_within(&mut self, parent: &Entry<'a>) {
        for entry in self.unit.children(parent) {
            match entry.tag() {
                gimli::DW_TAG_namespace if self.unit.name(&entry).as_deref() == Some("std") => {}
                gimli::DW_TAG_namespace => self.read_within(&entry),
                _ if !self.unit.is_in_source(&entry) => {}
                gimli::DW_TAG_subprogram => self.read_function(&entry),
                gimli::DW_TAG_variable => {
                    let global = self.variable(&entry, &mut Function::default(), &[]);
                    self.symbols.globals.extend(global.filter(|global| global.name.is_some()));
                }
                _ => {}
            }
        }
    }

    fn read_function(&mut self, entry: &Entry<'a>) {
        let is_artificial = self.unit.attribute(entry, gimli::DW_AT_artificial).is_some();
        let (Some(code), Some(name), false) =
            (self.unit.code(entry).pop(), self.unit.name(entry), is_artificial)
        else {
            return;
        };
        let name = match name.split('<').next() {
            Some("operator()") => "lambda".to_owned(),
            Some(template) if !name.starts_with("operator") => template.to_owned(),
            _ => name,
        };
        let mut function = Function { name, code, ..Function::default() };
        self.unit.location(entry, gimli::DW_AT_frame_base, &mut function);
        self.read_locals(entry, &mut function, &[]);
        function.variables.sort_by_key(|variable| !variable.is_argument);
        self.symbols.functions.push(function);
    }

    fn read_locals(&mut self, block: &Entry<'a>, function: &mut Function, scope: &[Range<u64>]) {
        for entry in self.unit.children(block) {
            match entry.tag() {
                gimli::DW_TAG_lexical_block => {
                    self.read_locals(&entry, function, &self.unit.code(&entry))
                }
                gimli::DW_TAG_formal_parameter | gimli::DW_TAG_variable => {
                    let variable = self.variable(&entry, function, scope);
                    function.variables.extend(variable);
                }
                _ => {}
            }
        }
    }

    fn variable(
        &mut self,
        entry: &Entry<'a>,
        function: &mut Function,
        scope: &[Range<u64>],
    ) -> Option<Variable> {
        let is_artificial = entry.has_attr(gimli::DW_AT_artificial);
        let name = self.unit.name(entry).filter(|name| !is_artificial || name == "this");
        Some(Variable {
            location: self.unit.location(entry, gimli::DW_AT_location, function)?,
            type_id: if name.is_some() { self.types.type_of(entry) } else { 0 },
            name,
            entry: entry.offset(),
            line: Unit::number(entry, gimli::DW_AT_decl_line).unwrap_or(0),
            is_argument: entry.tag() == gimli::DW_TAG_formal_parameter && !is_artificial,
            scope: scope.to_vec(),
        })
    }
}

impl Symbols {
    /// `section` gives a custom section of the Wasm file by its name.
    pub fn read<'a>(section: impl Fn(&str) -> &'a [u8]) -> Result<Self, Error> {
        let dwarf = gimli::Dwarf::load(|id| {
            Ok::<_, Error>(EndianSlice::new(section(id.name()), LittleEndian))
        })?;
        // Only the program itself is compiled with debug information.
        let unit = dwarf.unit(dwarf.units().next()?.ok_or("no debug information")?)?;
        let inner = unit.unit_ref(&dwarf);
        let lines = unit.line_program.clone().ok_or("no line table")?;
        let is_source = |file: &gimli::FileEntry<_>| {
            inner
                .attr_string(file.path_name())
                .is_ok_and(|path| path.slice() == SOURCE_FILE.as_bytes())
        };
        let source_index =
            1 + lines.header().file_names().iter().position(is_source).ok_or("no source file")?
                as u64;

        let unit = Unit { inner, source_index };
        let mut reader =
            SymbolReader { unit, types: TypeReader::new(unit), symbols: Self::default() };
        reader.read_within(inner.entries_tree(None)?.root()?.entry());
        let mut symbols = Self { types: reader.types.types, ..reader.symbols };
        symbols.globals.sort_by_key(|global| global.line);

        let mut rows = lines.rows();
        while let Some((_, row)) = rows.next_row()? {
            if !row.end_sequence() {
                let line = row
                    .line()
                    .filter(|_| row.file_index() == source_index)
                    .map(|line| line.get() as u32);
                symbols.rows.push(Row {
                    address: row.address(),
                    line,
                    ends_prologue: row.prologue_end(),
                });
            }
        }
        symbols.rows.sort_by_key(|row| row.address);
        Ok(symbols)
    }

    pub fn rows_of(&self, function: &Function) -> &[Row] {
        let index = |address| self.rows.partition_point(|row| row.address < address);
        &self.rows[index(function.code.start)..index(function.code.end)]
    }
}
