//! Finishes what Trunk has built. `main.rs` runs these parts in order.

pub mod editor;
pub mod exercises;
mod figures;
pub mod imports;
pub mod lessons;
pub mod listings;
pub mod release;
pub mod teachers;

use std::env;
use std::path::{Path, PathBuf};

/// A test sets `QUAY_LUI_WEB` to make a release from other sources.
fn web_folder() -> PathBuf {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    env::var_os("QUAY_LUI_WEB").map_or_else(own, PathBuf::from)
}
