//! Trunk's post-build hook.

mod figures;
mod lessons;
mod release;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

fn web_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web")
}

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("run this through Trunk")?);
    lessons::write(&site.join("lessons"))?;
    release::seal(&site, env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release"))
}
