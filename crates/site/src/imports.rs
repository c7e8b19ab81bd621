//! Numbers the functions that a Wasm file imports from its script, in place of hashing them.
//!
//! wasm-bindgen ends each name with 16 random digits, which do not compress. They are 7 KB of the
//! Queens page's download.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;

const PREFIX: &[u8] = b"__wbg_";

pub fn renumber(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)?.collect::<Result<Vec<_>, _>>()? {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(stem) = name.strip_suffix("_bg.wasm") else { continue };
        let script = site.join(format!("{stem}.js"));
        let names = new_names(&fs::read_to_string(&script)?)?;
        for file in [script, entry.path()] {
            fs::write(&file, renamed(fs::read(&file)?, &names))?;
        }
    }
    Ok(())
}

/// Each new name is as long as the old one, so no size or offset in the Wasm file changes.
fn new_names(script: &str) -> Result<HashMap<String, String>> {
    let (mut names, mut namesakes) = (HashMap::new(), HashMap::new());
    for found in Regex::new(r"\b(__wbg_\w+_)[0-9a-f]{16}\b")?.captures_iter(script) {
        names.entry(found[0].to_owned()).or_insert_with(|| {
            let count = namesakes.entry(found[1].to_owned()).or_insert(0);
            *count += 1;
            format!("{}{count:016}", &found[1])
        });
    }
    Ok(names)
}

fn renamed(mut bytes: Vec<u8>, names: &HashMap<String, String>) -> Vec<u8> {
    for start in 0..bytes.len() {
        let rest = &mut bytes[start..];
        if rest.starts_with(PREFIX)
            && let Some((_, new)) = names.iter().find(|(old, _)| rest.starts_with(old.as_bytes()))
        {
            rest[..new.len()].copy_from_slice(new.as_bytes());
        }
    }
    bytes
}

#[test]
fn namesakes_stay_apart() {
    let script = "__wbg_new_02b8ce375795f720 __wbg_new_6570ac8c87e3ba49 __wbg_new_02b8ce375795f720";
    assert_eq!(
        renamed(script.into(), &new_names(script).unwrap()),
        b"__wbg_new_0000000000000001 __wbg_new_0000000000000002 __wbg_new_0000000000000001"
    );
}
