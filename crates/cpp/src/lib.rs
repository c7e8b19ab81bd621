//! C++ for the tracer.
//!
//! [`compile`] has Clang turn the source into Wasm with debug information. [`Program::new`] reads
//! that information, and adds code that counts steps and keeps a list of the calls. While the
//! program runs, a [`Host`] answers its imports and reads its variables from its memory.
//!
//! This crate runs no Wasm itself: `crates/runner` connects it to the browser.

mod compile;
mod failures;
mod host;
mod instrument;
mod layout;
mod memory;
mod paused;
mod program;
mod symbols;
mod types;
mod values;

pub use compile::{Attempt, compile};
pub use host::{Halt, Host};
pub use memory::Memory;
pub use program::Program;

/// The name under which Clang is given the source.
const SOURCE_FILE: &str = "main.cpp";

/// Why a linked program could not be read. Only a fault in the toolchain leads to one.
pub type Error = Box<dyn std::error::Error>;
