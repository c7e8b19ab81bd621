//! The block of the program's memory that the added code and the host share. Each constant is an
//! offset into it, or into a frame. `web/editor/cpp/runtime.cpp` reserves the block.

/// `u64`: how many steps have begun.
pub const STEPS: u32 = 0;
/// `u64`: the program calls the host before this step and all later ones.
pub const NEXT_STOP: u32 = 8;
/// `u64`
pub const CALLS: u32 = 16;
/// `u32`: the depth times [`FRAME_SIZE`], which is where the deepest call's frame is.
pub const TOP: u32 = 24;
/// `u32`, in the same unit: a call this deep or less makes the next step stop.
pub const WATCHED: u32 = 28;
/// A byte for each line.
pub const BREAKPOINTS: u32 = 64;
/// A frame for each depth. That of depth 0 stays zero.
pub const FRAMES: u32 = 1 << 19;

pub const FRAME_SIZE: u32 = 64;
/// `u64`
pub const FIRST_STEP: u32 = 0;
/// `u32`: the index of the site of the call's latest step.
pub const SITE: u32 = 8;
/// `u32`: about how much of the browser's own stack this call and its callers take.
pub const STACK_USED: u32 = 12;
/// A `u32` for each of the function's [`saved_locals`](crate::symbols::Function::saved_locals).
pub const SAVED_LOCALS: u32 = 16;
pub const MOST_SAVED_LOCALS: usize = ((FRAME_SIZE - SAVED_LOCALS) / 4) as usize;

pub const DEEPEST: u32 = FRAMES / FRAME_SIZE - 1;
/// A worker's stack has about 500 KB. The program must stop short of that by itself, so that every
/// run fails at the same step and the host still has room to work.
pub const STACK_LIMIT: u32 = 400_000;
