//! Turns the bytes of a variable into a value.

use gimli::UnitOffset;
use quay_lui_tracer::{Budget, List, ListKind, Value};

use crate::Memory;
use crate::memory::{integer, u32_at};
use crate::types::{Container, Count, Field, Shape, Type, TypeId};

/// For each value of the budget, this many bytes of an array are looked at. Most are never turned
/// into values, because they are the equal items at its end.
const BYTES_FOR_A_VALUE: usize = 26;
/// Pointers are followed this far, since they may lead round in a circle.
const DEEPEST: usize = 12;

pub struct ValueReader<'a> {
    pub memory: &'a dyn Memory,
    pub types: &'a [Type],
    /// Gives the length of a variable-length array, by the hidden variable that holds it.
    pub variable_count: &'a dyn Fn(UnitOffset) -> Option<u32>,
    pub budget: Budget,
    pub depth: usize,
}

fn unread() -> Value {
    Value::Other("…".to_owned())
}

fn text(bytes: &[u8]) -> Value {
    Value::Text(String::from_utf8_lossy(bytes).into_owned())
}

impl ValueReader<'_> {
    pub fn at(&mut self, type_id: TypeId, address: u32) -> Value {
        let bytes = self.memory.bytes(address, self.size(type_id).min(self.byte_budget()));
        bytes.map_or_else(unread, |bytes| self.whole(type_id, &bytes))
    }

    fn byte_budget(&self) -> usize {
        (self.budget.0 + 10) * BYTES_FOR_A_VALUE
    }

    fn count(&self, count: Count) -> usize {
        match count {
            Count::Fixed(count) => count as usize,
            Count::Variable(holder) => (self.variable_count)(holder).unwrap_or(0) as usize,
        }
    }

    fn size(&self, type_id: TypeId) -> usize {
        match self.types[type_id].shape {
            Shape::Array(item, count) => self.size(item).saturating_mul(self.count(count)),
            _ => self.types[type_id].size as usize,
        }
    }

    /// Like [`Self::value`], but an array of characters that holds a string is read as one.
    fn whole(&mut self, type_id: TypeId, bytes: &[u8]) -> Value {
        let is_chars = matches!(self.types[type_id].shape, Shape::Array(item, _) if matches!(self.types[item].shape, Shape::Char));
        let bytes = &bytes[..bytes.len().min(self.size(type_id))];
        match bytes.iter().position(|&byte| byte == 0).filter(|_| is_chars) {
            Some(length @ 1..) if bytes.get(length + 1).is_none_or(|&next| next == 0) => {
                text(&bytes[..length.min(Budget::LONGEST_LIST)])
            }
            _ => self.value(type_id, bytes),
        }
    }

    /// `bytes` start with the value, and may stop short of its end.
    fn value(&mut self, type_id: TypeId, bytes: &[u8]) -> Value {
        self.budget.0 = self.budget.0.saturating_sub(1);
        self.depth += 1;
        let value = if self.depth > DEEPEST { None } else { self.try_value(type_id, bytes) };
        self.depth -= 1;
        value.unwrap_or_else(unread)
    }

    fn try_value(&mut self, type_id: TypeId, bytes: &[u8]) -> Option<Value> {
        let types = self.types;
        let Type { size, ref shape, .. } = types[type_id];
        let (whole, word) = (bytes.get(..size as usize), |index: u32| u32_at(bytes, 4 * index));
        Some(match *shape {
            Shape::Integer { is_signed } => Value::integer(integer(whole?, is_signed)),
            Shape::Bool => Value::Bool(*bytes.first()? != 0),
            Shape::Char => Value::Char((*bytes.first()?).into()),
            Shape::Float => Value::Number(float(whole?)?),
            Shape::Reference(target) => self.at(target, word(0)?),
            Shape::Pointer(target) => match (word(0)?, &types[target].shape) {
                (0, _) => Value::Other("nullptr".to_owned()),
                (address, Shape::Char) => Value::Text(self.memory.text(address)?),
                (address, Shape::Record(_)) if self.budget.0 > 0 => self.at(target, address),
                _ => return None,
            },
            Shape::Array(item, count) => {
                self.adjacent_items(ListKind::Array, item, self.count(count), bytes)
            }
            Shape::Record(ref fields) => {
                let names = fields.iter().map(|field| field.name.clone());
                Value::Record(names.zip(self.fields(fields, bytes)).collect::<Vec<_>>().into())
            }
            Shape::Tuple(ref fields) => {
                Value::list(ListKind::Tuple, self.fields(fields, bytes), fields.len())
            }
            // A short string is kept in the object itself, with its length in the last byte.
            Shape::String => match *bytes.get(11)? {
                length @ ..0x80 => text(bytes.get(..length.into())?),
                _ => text(
                    &self.memory.bytes(word(0)?, (word(1)? as usize).min(Budget::LONGEST_LIST))?,
                ),
            },
            Shape::Bitset(length) => self.bits(ListKind::Array, bytes, length as usize),
            Shape::BoolVector => {
                let length = word(1)? as usize;
                let words =
                    self.memory.bytes(word(0)?, length.min(Budget::LONGEST_LIST).div_ceil(8))?;
                self.bits(ListKind::Sequence, &words, length)
            }
            Shape::Container(Container::Vector, item, kind) => {
                let used = word(1)?.checked_sub(word(0)?)? as usize;
                let (item_size, most) = (self.size(item).max(1), self.byte_budget());
                let items = self.memory.bytes(
                    word(0)?,
                    used.min(most).min(item_size.saturating_mul(Budget::LONGEST_LIST)),
                )?;
                self.adjacent_items(kind, item, used / item_size, &items)
            }
            Shape::Container(container, item, kind) => {
                let (addresses, length) = self.scattered_items(container, &types[item], bytes)?;
                let items = addresses
                    .into_iter()
                    .map_while(|address| (self.budget.0 > 0).then(|| self.at(item, address)));
                Value::list(kind, items.collect(), length)
            }
            Shape::Opaque => return None,
        })
    }

    fn fields(&mut self, fields: &[Field], bytes: &[u8]) -> Vec<Value> {
        fields
            .iter()
            .map(|field| {
                self.whole(field.type_id, bytes.get(field.offset as usize..).unwrap_or_default())
            })
            .collect()
    }

    fn bits(&mut self, kind: ListKind, bytes: &[u8], length: usize) -> Value {
        let count = length.min(8 * bytes.len()).min(self.budget.0).min(Budget::LONGEST_LIST);
        self.budget.0 -= count;
        Value::list(
            kind,
            (0..count).map(|bit| Value::Bool(bytes[bit / 8] >> (bit % 8) & 1 == 1)).collect(),
            length,
        )
    }

    fn adjacent_items(
        &mut self,
        kind: ListKind,
        item: TypeId,
        length: usize,
        bytes: &[u8],
    ) -> Value {
        let size = self.size(item).max(1);
        // Of an item that is larger than all the bytes, the start is still worth showing.
        let known = (bytes.len() / size).max(1).min(length).min(Budget::LONGEST_LIST);
        let bytes = &bytes[..bytes.len().min(known * size)];
        // The items are equal from where the bytes equal those one item later.
        let last_difference = last_difference(bytes, bytes.get(size..).unwrap_or_default());
        let distinct = last_difference.map_or(1, |offset| offset / size + 2).min(known);
        let items = bytes.chunks(size).take(distinct);
        let items: Vec<_> =
            items.map_while(|bytes| (self.budget.0 > 0).then(|| self.value(item, bytes))).collect();
        let known = if items.len() == distinct { known } else { items.len() };
        Value::List(List::new(kind, items, known, length).into())
    }

    /// The addresses of the first items in order, and how many items there are.
    fn scattered_items(
        &self,
        container: Container,
        item: &Type,
        bytes: &[u8],
    ) -> Option<(Vec<u32>, usize)> {
        let (memory, word) = (self.memory, |index: u32| u32_at(bytes, 4 * index));
        let length = word(match container {
            Container::Deque => 5,
            Container::HashTable => 3,
            _ => 2,
        })? as usize;
        let count = length.min(self.budget.0).min(Budget::LONGEST_LIST);
        let item_in =
            |node: u32, links: u32| node.wrapping_add(links.next_multiple_of(item.alignment));
        let chain = |first: u32, next_offset: u32| {
            let nodes = std::iter::successors(Some(first), move |node| {
                memory.u32(node.wrapping_add(next_offset))
            });
            nodes.take(count).map(|node| item_in(node, 8)).collect()
        };
        let addresses = match container {
            Container::List => chain(word(1)?, 4),
            Container::HashTable => chain(word(2)?, 0),
            Container::Deque => {
                let (blocks, start) = (word(1)?, word(4)?);
                let in_a_block = if item.size < 256 { 4096 / item.size.max(1) } else { 16 };
                let address = |index: u32| {
                    let block =
                        memory.u32(blocks.wrapping_add((index / in_a_block).wrapping_mul(4)))?;
                    Some(block.wrapping_add((index % in_a_block).wrapping_mul(item.size)))
                };
                (0..count as u32).map_while(|index| address(start.wrapping_add(index))).collect()
            }
            // A node has its left and right child, its parent and its colour, and then the item.
            _ => {
                let (mut addresses, mut ancestors, mut node) = (Vec::new(), Vec::new(), word(1)?);
                while addresses.len() < count && ancestors.len() < 64 {
                    if node != 0 {
                        ancestors.push(node);
                        node = memory.u32(node)?;
                    } else {
                        let next = ancestors.pop()?;
                        addresses.push(item_in(next, 13));
                        node = memory.u32(next.wrapping_add(4))?;
                    }
                }
                addresses
            }
        };
        Some((addresses, length))
    }
}

/// The last offset at which the two differ. It goes by words, because arrays are large.
fn last_difference(first: &[u8], second: &[u8]) -> Option<usize> {
    let first = &first[..second.len()];
    let words =
        first.as_rchunks::<16>().1.iter().rev().zip(second.as_rchunks::<16>().1.iter().rev());
    let equal_words =
        words.take_while(|(a, b)| u128::from_ne_bytes(**a) == u128::from_ne_bytes(**b)).count();
    (0..second.len() - 16 * equal_words).rfind(|&offset| first[offset] != second[offset])
}

fn float(bytes: &[u8]) -> Option<String> {
    Some(match bytes.len() {
        4 => format!("{:?}", f32::from_le_bytes(bytes.try_into().ok()?)),
        8 => format!("{:?}", f64::from_le_bytes(bytes.try_into().ok()?)),
        // A `long double` has 15 bits of exponent and 112 of fraction. It is shown as a `double`.
        _ => {
            let bits = u128::from_le_bytes(bytes.try_into().ok()?);
            let fraction = 1.0 + (bits << 16) as f64 / 2_f64.powi(128);
            let size = fraction * 2_f64.powi((bits >> 112 & 0x7fff) as i32 - 16383);
            format!("{:?}", if bits >> 127 == 1 { -size } else { size })
        }
    })
}
