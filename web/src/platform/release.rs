//! The files of this release that are loaded after the page: workers and lessons.

use gloo::utils::{document, window};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub fn address(file: &str) -> String {
    let tag = document().query_selector("meta[name=release]").ok().flatten();
    format!("{}/{file}", tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default())
}

pub async fn json<T: DeserializeOwned>(file: &str) -> Option<T> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address(file))).await.ok()?.unchecked_into();
    serde_wasm_bindgen::from_value(JsFuture::from(response.json().ok()?).await.ok()?).ok()
}
