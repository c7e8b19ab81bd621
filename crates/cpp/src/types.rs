//! The types of a program's variables, from its debug information.

use std::collections::HashMap;

use gimli::{AttributeValue, UnitOffset};
use quay_lui_tracer::ListKind;

use crate::symbols::{Entry, Unit};

/// An index into the program's types.
pub type TypeId = usize;

#[derive(Clone)]
pub struct Type {
    pub size: u32,
    pub alignment: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy)]
pub enum Count {
    Fixed(u32),
    /// Held by the hidden variable that has this entry.
    Variable(UnitOffset),
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub offset: u32,
    pub type_id: TypeId,
}

#[derive(Clone)]
pub enum Shape {
    Integer {
        is_signed: bool,
    },
    Bool,
    Char,
    Float,
    Pointer(TypeId),
    Reference(TypeId),
    Array(TypeId, Count),
    Record(Vec<Field>),
    Tuple(Vec<Field>),
    String,
    Bitset(u32),
    BoolVector,
    Container(Container, TypeId, ListKind),
    /// What cannot be shown.
    Opaque,
}

/// How one of libc++'s containers keeps its items.
#[derive(Clone, Copy)]
pub enum Container {
    Vector,
    Deque,
    List,
    Tree,
    HashTable,
}

pub struct TypeReader<'a> {
    unit: Unit<'a>,
    pub types: Vec<Type>,
    ids: HashMap<UnitOffset, TypeId>,
}

const OPAQUE: Type = Type { size: 0, alignment: 1, shape: Shape::Opaque };
const POINTER_SIZE: u32 = 4;

impl<'a> TypeReader<'a> {
    pub fn new(unit: Unit<'a>) -> Self {
        Self { unit, types: vec![OPAQUE], ids: HashMap::new() }
    }

    /// The type that the entry has. `void` is opaque.
    pub fn type_of(&mut self, entry: &Entry<'a>) -> TypeId {
        let Some(mut described) = self.unit.follow(entry, gimli::DW_AT_type) else { return 0 };
        let aliases = [
            gimli::DW_TAG_typedef,
            gimli::DW_TAG_const_type,
            gimli::DW_TAG_volatile_type,
            gimli::DW_TAG_enumeration_type,
        ];
        while aliases.contains(&described.tag()) {
            let Some(aliased) = self.unit.follow(&described, gimli::DW_AT_type) else { return 0 };
            described = aliased;
        }
        if let Some(&id) = self.ids.get(&described.offset()) {
            return id;
        }
        // It has its id before it is read, since it may point to itself.
        let id = self.add(OPAQUE);
        self.ids.insert(described.offset(), id);
        self.types[id] = self.read(&described).unwrap_or(OPAQUE);
        id
    }

    fn add(&mut self, new: Type) -> TypeId {
        self.types.push(new);
        self.types.len() - 1
    }

    fn read(&mut self, entry: &Entry<'a>) -> Option<Type> {
        let pointer = |shape| Some(Type { size: POINTER_SIZE, alignment: POINTER_SIZE, shape });
        match entry.tag() {
            gimli::DW_TAG_base_type => {
                let size = Unit::number(entry, gimli::DW_AT_byte_size)?;
                let AttributeValue::Encoding(encoding) = entry.attr_value(gimli::DW_AT_encoding)?
                else {
                    return None;
                };
                let shape = match encoding {
                    gimli::DW_ATE_boolean => Shape::Bool,
                    gimli::DW_ATE_float => Shape::Float,
                    _ if self.unit.name(entry)? == "char" => Shape::Char,
                    _ => Shape::Integer {
                        is_signed: [gimli::DW_ATE_signed, gimli::DW_ATE_signed_char]
                            .contains(&encoding),
                    },
                };
                Some(Type { size, alignment: size.max(1), shape })
            }
            gimli::DW_TAG_pointer_type => pointer(Shape::Pointer(self.type_of(entry))),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                pointer(Shape::Reference(self.type_of(entry)))
            }
            gimli::DW_TAG_array_type => self.array(entry),
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_union_type => {
                if self.unit.is_in_source(entry) {
                    self.record(entry)
                } else {
                    self.library_type(entry)
                }
            }
            _ => None,
        }
    }

    /// An array of several dimensions is an array of arrays.
    fn array(&mut self, entry: &Entry<'a>) -> Option<Type> {
        let mut item = self.type_of(entry);
        for dimension in self.unit.children(entry).iter().rev() {
            let count = match dimension.attr_value(gimli::DW_AT_count)? {
                AttributeValue::UnitRef(variable) => Count::Variable(variable),
                count => Count::Fixed(count.udata_value()? as u32),
            };
            let Type { size, alignment, .. } = self.types[item];
            let size = if let Count::Fixed(count) = count { size.saturating_mul(count) } else { 0 };
            item = self.add(Type { size, alignment, shape: Shape::Array(item, count) });
        }
        Some(self.types[item].clone())
    }

    /// Its own fields, after those of its bases. Bit fields are left out.
    fn fields(&mut self, entry: &Entry<'a>) -> Vec<Field> {
        let mut fields = Vec::new();
        for member in self.unit.children(entry) {
            let Some(offset) = Unit::number(&member, gimli::DW_AT_data_member_location) else {
                continue;
            };
            if member.tag() == gimli::DW_TAG_inheritance {
                let base = self.unit.follow(&member, gimli::DW_AT_type);
                let inherited = base.map(|base| self.fields(&base)).unwrap_or_default();
                fields.extend(
                    inherited
                        .into_iter()
                        .map(|field| Field { offset: offset + field.offset, ..field }),
                );
            } else if let Some(name) =
                self.unit.name(&member).filter(|_| !member.has_attr(gimli::DW_AT_bit_size))
            {
                fields.push(Field { name, offset, type_id: self.type_of(&member) });
            }
        }
        fields
    }

    fn with_fields(&self, size: u32, fields: Vec<Field>, shape: fn(Vec<Field>) -> Shape) -> Type {
        let alignment =
            fields.iter().map(|field| self.types[field.type_id].alignment).max().unwrap_or(1);
        Type { size, alignment, shape: shape(fields) }
    }

    fn record(&mut self, entry: &Entry<'a>) -> Option<Type> {
        let fields = self.fields(entry);
        Some(self.with_fields(Unit::number(entry, gimli::DW_AT_byte_size)?, fields, Shape::Record))
    }

    /// An item of a map, laid out as `std::pair` is.
    fn pair(&mut self, first: TypeId, second: TypeId) -> TypeId {
        let offset = self.types[first].size.next_multiple_of(self.types[second].alignment);
        let fields = [(0, first), (offset, second)].map(|(offset, type_id)| Field {
            name: String::new(),
            offset,
            type_id,
        });
        self.add(self.with_fields(offset + self.types[second].size, fields.into(), Shape::Tuple))
    }

    /// The toolchain is pinned, so the layouts of libc++ are known here and in `values.rs`.
    fn library_type(&mut self, entry: &Entry<'a>) -> Option<Type> {
        let full_name = self.unit.name(entry)?;
        let (name, arguments) = full_name.split_once('<')?;
        if name == "basic_string" && arguments.starts_with("char,") {
            return Some(Type {
                size: 3 * POINTER_SIZE,
                alignment: POINTER_SIZE,
                shape: Shape::String,
            });
        }
        let size = Unit::number(entry, gimli::DW_AT_byte_size)?;
        let mut parameters = self.unit.children(entry);
        parameters.retain(|child| child.tag() == gimli::DW_TAG_template_type_parameter);
        let mut parameter = |index: usize| Some(self.type_of(parameters.get(index)?));
        let ordered =
            if name.starts_with("unordered") { Container::HashTable } else { Container::Tree };
        let shape = match name {
            "vector" if arguments.starts_with("bool,") => Shape::BoolVector,
            "vector" => Shape::Container(Container::Vector, parameter(0)?, ListKind::Sequence),
            "deque" => Shape::Container(Container::Deque, parameter(0)?, ListKind::Sequence),
            "list" => Shape::Container(Container::List, parameter(0)?, ListKind::Sequence),
            "set" | "multiset" | "unordered_set" | "unordered_multiset" => {
                Shape::Container(ordered, parameter(0)?, ListKind::Set)
            }
            "map" | "multimap" | "unordered_map" | "unordered_multimap" => {
                let (key, value) = (parameter(0)?, parameter(1)?);
                Shape::Container(ordered, self.pair(key, value), ListKind::Map)
            }
            "bitset" => Shape::Bitset(arguments.trim_end_matches(['U', 'L', '>']).parse().ok()?),
            "pair" => {
                let fields = self.fields(entry);
                return Some(self.with_fields(size, fields, Shape::Tuple));
            }
            // Each of these only wraps its first field.
            "array" | "stack" | "queue" | "priority_queue" => {
                let wrapped = self.fields(entry).first()?.type_id;
                return Some(Type { size, ..self.types[wrapped].clone() });
            }
            "tuple" => {
                let base = self
                    .unit
                    .children(entry)
                    .into_iter()
                    .find(|child| child.tag() == gimli::DW_TAG_member)?;
                let fields = self.fields(&self.unit.follow(&base, gimli::DW_AT_type)?);
                return Some(self.with_fields(size, fields, Shape::Tuple));
            }
            _ => Shape::Opaque,
        };
        Some(Type { size, alignment: POINTER_SIZE, shape })
    }
}
