//! Trunk's post-build hook.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use quay_lui_site::{editor, exercises, imports, lessons, listings, release, teachers};

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("run this through Trunk")?);
    // Tests make further releases from this copy of Trunk's output, without compiling again.
    if env::args().any(|argument| argument == "--keep-compiled") {
        release::copy(&site, Path::new("target/compiled"))?;
    }
    imports::renumber(&site)?;
    editor::write(&site)?;
    exercises::write(&site.join("exercises"))?;
    lessons::write(&site.join("lessons"))?;
    listings::write(&site.join("listings"))?;
    teachers::write(&site.join("teachers"))?;
    release::seal(&site, release::Purpose::from_environment())
}
