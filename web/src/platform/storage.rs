//! `localStorage`, in the format that docs/links.md describes. Every value is a query with a
//! `version`. One that cannot be read is reported and left as it is.

use gloo::utils::window;
use quay_lui_core::{Fault, Params};
use web_sys::Storage;

const PREFIX: &str = "quay-lui:";
const VERSION: &str = "1";

fn storage() -> Result<Storage, Fault> {
    window().local_storage().ok().flatten().ok_or_else(|| Fault::new("storage-denied"))
}

pub fn read(key: &str) -> Result<Option<Params>, Fault> {
    let text = storage()?.get_item(&format!("{PREFIX}{key}")).ok().flatten();
    match text.as_deref().map(Params::parse) {
        Some(record) if record.get("version") != Some(VERSION) => {
            Err(Fault::new("storage-damaged"))
        }
        record => Ok(record),
    }
}

pub fn write(key: &str, record: &Params) -> Result<(), Fault> {
    let text = Params::default().with("version", VERSION).merged(record).to_string();
    storage()?.set_item(&format!("{PREFIX}{key}"), &text).map_err(|_| Fault::new("storage-full"))
}

/// Sets one key of a record and keeps the rest, which another tab may have written.
pub fn amend(key: &str, name: &str, value: &str) -> Result<(), Fault> {
    write(key, &read(key)?.unwrap_or_default().with(name, value))
}

pub fn remove(key: &str) -> Result<(), Fault> {
    storage()?.remove_item(&format!("{PREFIX}{key}")).map_err(|_| Fault::new("storage-denied"))
}

/// The rest of every key that starts with `folder`.
pub fn keys_in(folder: &str) -> Result<Vec<String>, Fault> {
    let storage = storage()?;
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    Ok(keys
        .filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(folder)?.to_owned()))
        .collect())
}
