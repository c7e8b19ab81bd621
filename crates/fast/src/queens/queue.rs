//! A queue of search nodes, read and written a vector at a time.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{Pod, cast, pod_read_unaligned};
use wide::{i16x8, i32x4, u8x16, u16x8, u32x4};

/// The bytes that one sweep reads from each array of a queue. Long enough that what it writes has
/// left the store buffer before it is read again, and short enough for the first-level cache.
pub const SWEEP: usize = 1024;
pub const VECTOR: usize = 16;
/// A queue is swept as soon as it holds a sweep's worth, so it never holds two.
const CAPACITY: usize = 2 * SWEEP;

pub trait Vector:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANE_BYTES: usize;
    /// For each mask of empty lanes, the shuffle that moves the others to the front, and their bytes.
    const PACKINGS: &'static Packings = &packings(Self::LANE_BYTES);

    fn splat(bits: u32) -> Self;
    /// All ones in each lane that is zero.
    fn emptiness(self) -> Self;
    /// A bit for each lane that is all ones.
    fn mask(self) -> u8;
}

pub struct Packings {
    shuffles: [[u8; VECTOR]; 256],
    lengths: [u8; 256],
}

const fn packings(lane_bytes: usize) -> Packings {
    let mut table = Packings { shuffles: [[0; VECTOR]; 256], lengths: [0; 256] };
    let mut entry = 0;
    while entry < 256 * VECTOR {
        let (empty, byte) = (entry / VECTOR, entry % VECTOR);
        if empty >> (byte / lane_bytes) & 1 == 0 {
            table.shuffles[empty][table.lengths[empty] as usize] = byte as u8;
            table.lengths[empty] += 1;
        }
        entry += 1;
    }
    table
}

macro_rules! vector {
    ($vector:ty, $signed:ty, $lane:ty) => {
        impl Vector for $vector {
            const LANE_BYTES: usize = size_of::<$lane>();

            #[inline(always)]
            fn splat(bits: u32) -> Self {
                Self::splat(bits as $lane)
            }

            #[inline(always)]
            fn emptiness(self) -> Self {
                self.simd_eq(Self::ZERO)
            }

            #[inline(always)]
            fn mask(self) -> u8 {
                cast::<Self, $signed>(self).to_bitmask() as u8
            }
        }
    };
}

vector!(u16x8, i16x8, u16);
vector!(u32x4, i32x4, u32);

/// The nodes that wait in one row, as four arrays: the columns and the two kinds of diagonal that
/// are attacked there, and the columns still to try. The slack lets whole vectors be written.
#[repr(align(16))]
pub struct Queue {
    arrays: [[u8; CAPACITY + VECTOR]; 4],
    /// In bytes.
    pub length: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self { arrays: [[0; CAPACITY + VECTOR]; 4], length: 0 }
    }
}

impl Queue {
    #[inline(always)]
    pub fn read<V: Vector>(&self, at: usize) -> [V; 4] {
        let read =
            |array: usize| pod_read_unaligned(&self.arrays[array][at % CAPACITY..][..VECTOR]);
        [read(0), read(1), read(2), read(3)]
    }

    #[inline(always)]
    pub fn write<V: Vector>(&mut self, at: usize, nodes: [V; 4]) {
        for (array, values) in self.arrays.iter_mut().zip(nodes) {
            array[at % CAPACITY..][..VECTOR].copy_from_slice(bytemuck::bytes_of(&values));
        }
    }

    /// Writes the nodes whose lanes are not `dead`, and returns where they end.
    #[inline(always)]
    pub fn pack<V: Vector, const RELAXED: bool>(
        &mut self,
        at: usize,
        [a, b, c, d]: [V; 4],
        dead: V,
    ) -> usize {
        let dead = usize::from(dead.mask());
        let order = cast(V::PACKINGS.shuffles[dead]);
        self.write(
            at,
            [
                shuffle::<V, RELAXED>(a, order),
                shuffle::<V, RELAXED>(b, order),
                shuffle::<V, RELAXED>(c, order),
                shuffle::<V, RELAXED>(d, order),
            ],
        );
        at + usize::from(V::PACKINGS.lengths[dead])
    }
}

#[inline(always)]
fn shuffle<V: Vector, const RELAXED: bool>(values: V, order: u8x16) -> V {
    #[cfg(target_arch = "wasm32")]
    if RELAXED {
        return cast(std::arch::wasm32::i8x16_relaxed_swizzle(cast(values), cast(order)));
    }
    cast(cast::<V, u8x16>(values).shuffle(order))
}
