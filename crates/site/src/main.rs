//! Trunk's post-build hook.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use quay_lui_site::{lessons, listings, release};

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("run this through Trunk")?);
    lessons::write(&site.join("lessons"))?;
    listings::write(&site.join("listings"))?;
    release::seal(&site, env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release"))
}
