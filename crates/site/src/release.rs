//! Makes a build one indivisible release. The app and all that it loads move into a folder named
//! after its content, so a page can never meet the worker or the lessons of another build.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The page's first script. The tags that it reads go before it.
/// In a release, Trunk drops the quotes.
const BOOT_SCRIPT: &str = r#"<script src="boot.js">"#;
/// The scripts that `boot.js` loads. The page names them, so that all three arrive together.
const PRELOADED: [&str; 2] = ["start.js", "offline.js"];
/// How the names of the files that move into the release's folder begin.
const IN_RELEASE: &[&str] = &[
    "start",
    "offline",
    "page",
    "worker",
    "fast-worker",
    "counter",
    "lessons",
    "listings",
    "teachers",
    "editor",
    "exercises",
    "sandbox",
    "runner",
];
/// Every page that works offline contains this. A service worker uninstalls itself when its host
/// serves a page without it, so it must stay the same from release to release.
const OFFLINE_MARK: &str = "quay-lui-offline";

/// The compilers' parts. They are named by their hashes, and the editor fetches and keeps them itself.
const TOOLCHAINS: &str = "toolchains";

/// No other host, and no script but the site's own. The sandbox's frame inherits this policy, so it
/// must allow that frame's script and the blobs from which its worker is made.
fn policy(frame_script: &[u8]) -> String {
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob: '{}'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'",
        integrity(frame_script)
    )
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Each file's address within the site, and its hash.
fn manifest(site: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| it.file_name() != TOOLCHAINS)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let address = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            files.push((address, integrity(&fs::read(entry.path())?)));
        }
    }
    Ok(files)
}

/// Replaces `copy` with a copy of the site.
pub fn copy(site: &Path, copy: &Path) -> Result<()> {
    if copy.exists() {
        fs::remove_dir_all(copy)?;
    }
    for entry in WalkDir::new(site) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(site)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

/// Who a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// For a host: it has the security policy and works offline.
    Publishing,
    /// For `./run`: it has no offline copy, which would outlive the server.
    Preview,
    /// For `trunk serve`: it also has no security policy, which would block automatic reloading.
    Development,
}

impl Purpose {
    /// Trunk names its profile, and `./run` sets `QUAY_LUI_PREVIEW`.
    pub fn from_environment() -> Self {
        match env::var("TRUNK_PROFILE").as_deref() {
            Ok("release") if env::var_os("QUAY_LUI_PREVIEW").is_some() => Self::Preview,
            Ok("release") => Self::Publishing,
            _ => Self::Development,
        }
    }
}

pub fn seal(site: &Path, purpose: Purpose) -> Result<()> {
    let release = move_into_release_folder(site)?;
    complete_page(site, &release, purpose)?;
    fs::write(site.join("service-worker.js"), service_worker(site, &release, purpose)?)?;
    Ok(())
}

/// Returns the folder's name.
fn move_into_release_folder(site: &Path) -> Result<String> {
    let release = format!("release-{:.12x}", Sha256::digest(serde_json::to_vec(&manifest(site)?)?));
    fs::create_dir(site.join(&release))?;
    for entry in fs::read_dir(site)?.collect::<Result<Vec<_>, _>>()? {
        if IN_RELEASE.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
            fs::rename(entry.path(), site.join(&release).join(entry.file_name()))?;
        }
    }
    Ok(release)
}

fn complete_page(site: &Path, release: &str, purpose: Purpose) -> Result<()> {
    let mut tags = format!(r#"<meta name="release" content="{release}">"#);
    if purpose == Purpose::Publishing {
        tags += &format!(r#"<meta name="offline" content="{OFFLINE_MARK}">"#);
    }
    if purpose != Purpose::Development {
        let policy = policy(&fs::read(site.join(release).join("sandbox-frame.js"))?);
        tags += &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    }
    for script in PRELOADED {
        tags += &format!(r#"<link rel="preload" as="script" href="{release}/{script}">"#);
    }
    // The query keeps a browser from pairing this page with an older `boot.js` from its HTTP cache.
    let boot = format!(r#"<script src="boot.js?{release}">"#);
    let page = fs::read_to_string(site.join("index.html"))?;
    let parts =
        page.split_once(BOOT_SCRIPT).or_else(|| page.split_once(&BOOT_SCRIPT.replace('"', "")));
    let (head, rest) = parts.context("index.html does not load boot.js")?;
    Ok(fs::write(site.join("index.html"), format!("{head}{tags}{boot}{rest}"))?)
}

fn service_worker(site: &Path, release: &str, purpose: Purpose) -> Result<String> {
    let source = |name| fs::read_to_string(crate::web_folder().join("offline").join(name));
    if purpose != Purpose::Publishing {
        return Ok(source("uninstall.js")?);
    }
    let mut files = manifest(site)?;
    files.retain(|(address, _)| address != "index.html");
    Ok(format!(
        "const RELEASE = {release:?};\nconst OFFLINE_MARK = {OFFLINE_MARK:?};\nconst FILES = {};\n\n{}",
        serde_json::to_string(&files)?,
        source("service-worker.js")?
    ))
}
