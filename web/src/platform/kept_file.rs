//! One file that a tab keeps over a reload, such as an opened collection. It may be 100 MB, so it
//! is in IndexedDB, under the time at which it was kept. The tab's `sessionStorage` holds that time.

use gloo::utils::window;
use js_sys::Promise;
use quay_lui_core::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

use super::dom;
use super::storage::{BrowserStorage, Storage};

const KEY: &str = "file";
const STORE: &str = "files";
/// A tab that closes cannot say so, so a file is dropped once it is a month old.
const LIFE_MS: f64 = 30.0 * 24.0 * 3600.0 * 1000.0;

fn kept_at() -> Option<JsValue> {
    Some((BrowserStorage::of_tab().get(KEY)?.parse::<u64>().ok()? as f64).into())
}

/// Runs `act` in a transaction, and waits until that is on disk.
async fn transact<T>(
    act: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let opening = window().indexed_db()?.ok_or("denied")?.open_with_u32("quay-lui", 1)?;
    let upgraded = opening.clone();
    let create_store = Closure::<dyn Fn()>::new(move || {
        upgraded
            .result()
            .and_then(|database| {
                database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
            })
            .ok();
    });
    opening.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    JsFuture::from(Promise::new(&mut |opened, failed| {
        opening.set_onsuccess(Some(&opened));
        opening.set_onerror(Some(&failed));
    }))
    .await?;

    let database: IdbDatabase = opening.result()?.unchecked_into();
    let transaction =
        database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
    let result = act(&transaction.object_store(STORE)?);
    database.close();
    JsFuture::from(Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    }))
    .await?;
    result
}

/// Keeps this file in place of the tab's earlier one. `None` only forgets that one.
pub async fn keep(file: Option<Blob>) -> Result<(), Fault> {
    let (earlier, now) = (kept_at(), dom::now());
    BrowserStorage::of_tab().remove(KEY);
    if file.is_none() && earlier.is_none() {
        return Ok(());
    }
    if file.is_some() {
        BrowserStorage::of_tab().set(KEY, &(now as u64).to_string())?;
    }
    let replace = |store: &IdbObjectStore| {
        store.delete(&IdbKeyRange::upper_bound(&(now - LIFE_MS).into())?.into())?;
        earlier.map(|earlier| store.delete(&earlier)).transpose()?;
        file.map(|file| store.put_with_key(&file, &now.into())).transpose()
    };
    transact(replace).await.map(drop).map_err(|_| Fault::new("file-not-kept"))
}

pub async fn kept() -> Option<Blob> {
    let key = kept_at()?;
    transact(|store| store.get(&key)).await.ok()?.result().ok()?.dyn_into().ok()
}
