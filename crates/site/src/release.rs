//! Makes a build one indivisible release. The app and all that it loads move into a folder named
//! after its content, so a page can never meet the worker or the lessons of another build.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The tags that are only known now go before the first script, which reads them.
const SLOT: &str = "<script";
const IN_RELEASE: [&str; 6] = ["page", "worker", "fast-worker", "counter", "lessons", "listings"];

/// No other host, and no script but the site's own files.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Each file's address within the site, and its hash.
fn manifest(site: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let address = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            files.push((address, integrity(&fs::read(entry.path())?)));
        }
    }
    Ok(files)
}

/// A build `for_users` also gets its security policy and works offline; both would get in the way
/// of `trunk serve` reloading it.
pub fn seal(site: &Path, for_users: bool) -> Result<()> {
    let folder = format!("release-{:.12x}", Sha256::digest(serde_json::to_vec(&manifest(site)?)?));
    fs::create_dir(site.join(&folder))?;
    for entry in fs::read_dir(site)?.collect::<Result<Vec<_>, _>>()? {
        if IN_RELEASE.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
            fs::rename(entry.path(), site.join(&folder).join(entry.file_name()))?;
        }
    }

    let page = fs::read_to_string(site.join("index.html"))?;
    let (head, rest) = page.split_once(SLOT).context("index.html has no slot for the release")?;
    let mut tags = format!(r#"<meta name="release" content="{folder}">"#);
    if for_users {
        tags += &format!(
            r#"<meta name="offline"><meta http-equiv="Content-Security-Policy" content="{POLICY}">"#
        );
    }
    fs::write(site.join("index.html"), format!("{head}{tags}{SLOT}{rest}"))?;

    if for_users {
        let files = serde_json::to_string(&manifest(site)?)?;
        let script = fs::read_to_string(crate::web_folder().join("offline/service-worker.js"))?;
        fs::write(
            site.join("service-worker.js"),
            format!("const RELEASE = \"{folder}\";\nconst FILES = {files};\n\n{script}"),
        )?;
    }
    Ok(())
}
