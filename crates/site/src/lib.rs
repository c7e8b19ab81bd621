//! Finishes what Trunk has built. `main.rs` runs these parts in order.

mod figures;
pub mod lessons;
pub mod listings;
pub mod release;

use std::path::{Path, PathBuf};

fn web_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web")
}
