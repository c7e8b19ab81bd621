//! Names the worker's release after its sources, since Trunk does not hash a worker's files.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for root in ["../crates", "../Cargo.lock", "static/worker-loader.js"] {
        println!("cargo::rerun-if-changed={root}");
        for entry in WalkDir::new(root).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                std::fs::read(entry.path())?.hash(&mut hasher);
            }
        }
    }
    println!("cargo::rustc-env=WORKER_RELEASE={:x}", hasher.finish());
    for embedded in ["locales", "listings"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    Ok(())
}
