//! The files of this release that are loaded after the page: workers and lessons.

use gloo::utils::{document, window};
use js_sys::Promise;
use quay_lui_core::Fault;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

// These are in `web/static/boot.js`, which needs them before the app has loaded.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = isOutdated)]
    fn is_outdated() -> Promise;
    #[wasm_bindgen(js_name = pauseBeforeRetry)]
    fn pause_before_retry(failures: u32) -> Promise;
}

pub fn address(file: &str) -> String {
    let tag = document().query_selector("meta[name=release]").ok().flatten();
    format!("{}/{file}", tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default())
}

/// After `None`, [`load_fault`] tells why.
pub async fn json<T: DeserializeOwned>(file: &str) -> Option<T> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address(file))).await.ok()?.unchecked_into();
    serde_wasm_bindgen::from_value(JsFuture::from(response.json().ok()?).await.ok()?).ok()
}

/// Why a file of this release did not load: either the host has replaced the release, and the
/// person should reload, or the connection has failed.
pub async fn load_fault() -> Fault {
    if JsFuture::from(is_outdated()).await.is_ok_and(|answer| answer.is_truthy()) {
        Fault::new("outdated")
    } else {
        Fault::new("not-loaded")
    }
}

/// Waits until a load that has failed this many times is worth trying again.
pub async fn wait_to_retry(failures: u32) {
    JsFuture::from(pause_before_retry(failures)).await.ok();
}
