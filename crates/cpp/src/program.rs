//! A linked program, made ready for tracing.

use wasm_encoder::{CodeSection, Module, RawSection};
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

use crate::Error;
use crate::instrument::{Hooks, Site, instrument};
use crate::symbols::Symbols;

pub struct Program {
    /// The Wasm to run. It exports `memory`, `_start` and `__quay_lui_flush`.
    pub wasm: Vec<u8>,
    /// The names of its imports, in their order.
    pub(crate) imports: Vec<String>,
    pub(crate) source_lines: Vec<String>,
    pub(crate) symbols: Symbols,
    pub(crate) sites: Vec<Site>,
    /// The address of the block that [`layout`](crate::layout) describes.
    pub(crate) control: u32,
}

/// What is needed of the linked file.
#[derive(Default)]
struct Linked<'a> {
    custom_sections: Vec<(&'a str, &'a [u8])>,
    imports: Vec<String>,
    exports: Vec<(&'a str, ExternalKind, u32)>,
    /// The first value of each global.
    globals: Vec<i32>,
    /// For each type, how many parameters it has.
    parameter_counts: Vec<usize>,
    /// For each function that has a body, its type.
    function_types: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    code_start: u64,
}

impl<'a> Linked<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self, Error> {
        let mut linked = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CustomSection(section) => {
                    linked.custom_sections.push((section.name(), section.data()))
                }
                Payload::TypeSection(types) => {
                    for signature in types.into_iter_err_on_gc_types() {
                        linked.parameter_counts.push(signature?.params().len());
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        let TypeRef::Func(_) = import.ty else {
                            return Err("an import is no function".into());
                        };
                        linked.imports.push(import.name.to_owned());
                    }
                }
                Payload::FunctionSection(types) => {
                    linked.function_types = types.into_iter().collect::<Result<_, _>>()?
                }
                Payload::GlobalSection(globals) => {
                    for global in globals {
                        let first = global?.init_expr.get_operators_reader().read()?;
                        linked.globals.push(if let Operator::I32Const { value } = first {
                            value
                        } else {
                            0
                        });
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        linked
                            .exports
                            .push(export.map(|export| (export.name, export.kind, export.index))?);
                    }
                }
                Payload::CodeSectionStart { unchecked_range, .. } => {
                    linked.code_start = unchecked_range.start
                }
                Payload::CodeSectionEntry(body) => linked.bodies.push(body),
                _ => {}
            }
        }
        Ok(linked)
    }

    fn export(&self, name: &str, kind: ExternalKind) -> Result<u32, Error> {
        let export = self.exports.iter().find(|export| (export.0, export.1) == (name, kind));
        Ok(export.ok_or(format!("{name} is not exported"))?.2)
    }

    fn custom_section(&self, name: &str) -> &'a [u8] {
        self.custom_sections.iter().find(|(other, _)| *other == name).map_or(&[], |(_, data)| data)
    }
}

impl Program {
    pub fn new(wasm: &[u8], source: &str) -> Result<Self, Error> {
        let linked = Linked::read(wasm)?;
        let symbols = Symbols::read(|name| linked.custom_section(name))?;
        let control = linked.export("__quay_lui_control", ExternalKind::Global)?;
        let source_lines: Vec<String> = source.lines().map(str::to_owned).collect();
        let hooks = Hooks {
            control: *linked.globals.get(control as usize).ok_or("no such global")? as u32,
            call_host: linked.export("__quay_lui_call_host", ExternalKind::Func)?,
            code_start: linked.code_start,
            source_lines: &source_lines,
            symbols: &symbols,
        };

        let (mut code, mut sites) = (CodeSection::new(), Vec::new());
        for (body, &signature) in linked.bodies.iter().zip(&linked.function_types) {
            let end = body.range().end - linked.code_start;
            match symbols.functions.iter().position(|function| function.code.end == end) {
                Some(function) => {
                    let parameters =
                        *linked.parameter_counts.get(signature as usize).ok_or("no such type")?;
                    code.raw(&instrument(body, parameters as u32, function, &hooks, &mut sites)?)
                }
                None => code.raw(body.as_bytes()),
            };
        }

        let mut module = Module::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            match (&payload, payload.as_section()) {
                (Payload::CustomSection(_), _) | (_, None) => continue,
                (Payload::CodeSectionStart { .. }, _) => module.section(&code),
                (_, Some((id, range))) => module.section(&RawSection {
                    id,
                    data: &wasm[range.start as usize..range.end as usize],
                }),
            };
        }
        let control = hooks.control;
        Ok(Self {
            wasm: module.finish(),
            imports: linked.imports,
            source_lines,
            symbols,
            sites,
            control,
        })
    }
}
