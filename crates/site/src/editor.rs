//! Adds the code editor, the sandbox's scripts and the compilers, which come from npm packages.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn write(site: &Path) -> Result<()> {
    // Always this checkout's, which has the packages installed and the compilers packed.
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/editor/build.js");
    let status =
        Command::new("node").arg(script).arg(site).status().context("the build needs Node.js")?;
    ensure!(
        status.success(),
        "web/editor/build.js failed; has `npm ci --prefix web/editor` been run?"
    );
    Ok(())
}
